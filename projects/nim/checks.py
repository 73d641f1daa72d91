"""Every function is given a ready-made Q-table. Chance is judged by the limits in odds.py."""

from collections import Counter
from collections.abc import Iterable
from math import isclose

from autograder.spec import Student, Text, check, expect, fail

from . import cases, odds, probes
from .tables import Action, Position, Table

ERROR = 1e-9


def same(got: float, expected: float) -> bool:
    return isclose(got, expected, abs_tol=ERROR)


def either(actions: Iterable[Action]) -> Text:
    return Text(" or ".join(map(str, actions)))


def expect_table(got: probes.Table, expected: Table) -> None:
    """A missing entry and a stored 0 mean the same."""
    wanted: probes.Table = dict(expected.items())
    for key, value in wanted.items():
        if not same(got.get(key, 0), value):
            found = got.get(key, Text("no such entry"))
            fail(f"Afterwards, ai.q[{key}] is wrong.", expected=round(value, 12), got=found)
    for key, value in got.items():
        if value and key not in wanted:
            fail("Afterwards, ai.q has an entry that does not belong.", got={key: value})


def expect_left(got: probes.Afterwards, before: Position, changes: Table | None = None) -> None:
    state = list(before.state)
    expect(got.state == state, "The call changed the list, state.", expected=state, got=got.state)
    expect_table(got.q, before.q | (changes or {}))


def expect_available(action: Action, position: Position) -> None:
    if action not in position.values:
        fail("That action is not available.", expected=either(position.values), got=action)


def counted(case: cases.Draws, tally: probes.Tally) -> Counter[Action]:
    counts: Counter[Action] = Counter()
    for action, count in tally:
        expect_available(action, case.position)
        expect(count > 0, "The calls could not be counted.")
        counts[action] += count
    expect(counts.total() == case.calls, "The calls could not be counted.")
    return counts


def expect_count(what: str, count: int, allowed: range, calls: int) -> None:
    if count not in allowed:
        fail(
            f"{what} too {'seldom' if count < allowed[0] else 'often'} for chance to explain.",
            expected=Text(f"in {allowed[0]} to {allowed[-1]} of the {calls} calls"),
            got=Text(f"in {count}"),
        )


@check(points=1, hint="What type is state, and what type is the first half of a key in self.q?")
def get_q_value(student: Student) -> None:
    """get_q_value returns the stored value, or 0 if there is none"""
    for case, got in student.map(probes.q_value, cases.lookups):
        value = case.position.values[case.action]
        expect(same(got, value), "That is not this action's Q-value.", expected=value, got=got)
    for case, left in student.map(probes.after_q_value, cases.few_lookups):
        expect_left(left, case.position)


@check(points=2, hint="Work the formula by hand. Is the result stored, and under which key?")
def update_q_value(student: Student) -> None:
    """update_q_value stores the new estimate, and changes nothing else"""
    for case, left in student.map(probes.after_update, cases.updates):
        expect_left(left, case.position, case.after)


@check(points=2, hint="Can the best value be negative? What is an action worth if it has no entry?")
def best_future_reward(student: Student) -> None:
    """best_future_reward returns the highest Q-value of any available action"""
    for case, got in student.map(probes.future, cases.futures):
        message = "That is not the best future reward."
        expect(same(got, case.future), message, expected=case.future, got=got)
    for case, left in student.map(probes.after_future, cases.few_positions):
        expect_left(left, case)


@check(points=2, hint="Some action is best even if none is positive. Do those with no entry count?")
def best_action(student: Student) -> None:
    """choose_action finds an action with the highest Q-value"""
    for case, got in student.map(probes.choice, cases.positions):
        if got not in case.best:
            expect_available(got, case)
            fail("Another action has a higher Q-value.", expected=either(case.best), got=got)
    for case, left in student.map(probes.after_choice, cases.few_positions):
        expect_left(left, case)


@check(points=1, hint="There are two epsilons. Which says whether to explore, and which how often?")
def no_exploration(student: Student) -> None:
    """choose_action never explores when it is told epsilon=False"""
    for case, tally in student.map(probes.greedy_draws, cases.temptations):
        counts = counted(case, tally)
        if any(counts[action] for action in case.position.worse):
            expected = Text(f"{either(case.position.best)} every time")
            fail("A worse action was chosen.", expected=expected, got=dict(counts))


@check(
    points=2,
    hint="Mend best_action first, if it fails. Which epsilon is the probability, and of what?",
)
def exploration_rate(student: Student) -> None:
    """choose_action explores with probability self.epsilon, and otherwise takes a best action"""
    for case, tally in student.map(probes.draws, cases.rates):
        counts, worse = counted(case, tally), case.position.worse
        count = sum(counts[action] for action in worse)
        allowed = odds.allowed(case.position, worse, case.epsilon, case.calls)
        expect_count("An action other than the best was chosen", count, allowed, case.calls)
        if count and not case.epsilon:
            student.advise(
                "choose_action sometimes takes a worse action even when self.epsilon is 0. "
                "random.random() < p is true with a probability of exactly p."
            )


@check(points=1, hint="Can every action be drawn, even one with no entry? A set is not shuffled.")
def exploration_spread(student: Student) -> None:
    """choose_action gives every other action a fair chance when it explores"""
    for case, tally in student.map(probes.draws, cases.spreads):
        counts = counted(case, tally)
        for action in case.position.worse:
            allowed = odds.allowed(case.position, [action], case.epsilon, case.calls)
            expect_count(f"Action {action} was chosen", counts[action], allowed, case.calls)


@check(
    points=1,
    hint="Mend any other failing check first. Then: is self.q the AI's only memory, "
    "and is the given code as it was?",
)
def learning(student: Student) -> None:
    """The four methods work together, over many updates and in train"""
    for case, got in student.map(probes.replay, cases.replays):
        expect_table(got, case.after)
    for _, got in student.map(probes.trained, cases.trainings):
        # Whichever moves were drawn, the last game ended with a punishment and a reward.
        values = got.values()
        expect(
            min(values, default=0) < 0 < max(values, default=0),
            "Training did not learn from both winning and losing.",
            expected=Text("some positive Q-values, and some negative ones"),
            got=got,
        )
