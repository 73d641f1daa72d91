"""What `verify` leaves out: the statistics, the game itself, and how well the reference learns."""

import doctest
import importlib
import re
import subprocess
import sys
from functools import reduce
from itertools import product
from operator import xor
from random import Random
from runpy import run_path
from types import SimpleNamespace

import pytest
from scipy.stats import binom

from autograder.spec.catalog import find_project
from autograder.spec.checks import Failure

PROJECT = find_project("nim")
HANDOUT = (PROJECT.folder / "README.md").read_text(encoding="utf-8")
checks = importlib.import_module(PROJECT.checks()[1].run.__module__)
cases, odds = checks.cases, checks.odds


@pytest.fixture
def nim(monkeypatch):
    module = SimpleNamespace(**run_path(str(PROJECT.solution / "nim.py")))
    monkeypatch.setitem(sys.modules, "nim", module)
    return module


def run(*arguments, typed="", folder=PROJECT.solution):
    command = [sys.executable, "-B", *arguments]
    return subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True)


def limits(seed):
    """Each count that the checks judge: its case, the actions counted, and what is accepted."""
    counted = [(case, case.position.worse) for case in cases.rates(Random(seed))]
    for case in cases.spreads(Random(seed)):
        counted += [(case, [action]) for action in case.position.worse]
    return [(c, some, odds.allowed(c.position, some, c.epsilon, c.calls)) for c, some in counted]


def explorers(position):
    """The chance of each action, in each way of exploring that the handout accepts."""
    piles = [pile for pile, size in enumerate(position.state) if size]
    yield {action: 1 / len(position.values) for action in position.values}
    yield {action: 1 / len(piles) / position.state[action[0]] for action in position.values}
    if position.worse:
        yield {
            action: (action in position.worse) / len(position.worse) for action in position.values
        }


def chance_outside(allowed, calls, p):
    p = min(max(p, 0), 1)
    return binom.cdf(allowed[0] - 1, calls, p) + binom.sf(allowed[-1], calls, p)


@pytest.mark.parametrize("seed", range(3))
def test_right_work_fails_less_than_once_in_a_million(seed):
    """A union bound. Each tail is monotonic in p, so it is at its worst at one end of p's range."""
    total = 0
    for case, actions, allowed in limits(seed):
        rates = max(case.epsilon - 0.015, 0), min(case.epsilon + 0.015, 1)
        shares = [sum(map(way.get, actions)) for way in explorers(case.position)]
        total += binom.cdf(allowed[0] - 1, case.calls, min(rates) * min(shares))
        total += binom.sf(allowed[-1], case.calls, max(rates) * max(shares))
    assert 0 < total < 1e-6


def test_the_limits_are_few_and_the_same_on_every_seed():
    accepted = {tuple(allowed for *_, allowed in limits(seed)) for seed in range(50)}
    assert len(accepted) == 1
    assert 2 * len(accepted.pop()) * odds.TAIL < 1e-6


WRONG_RATES = {
    "always": lambda epsilon: 1,
    "never": lambda epsilon: 0,
    "swapped": lambda epsilon: 1 - epsilon,
    "fixed": lambda epsilon: 0.1,
    "halved": lambda epsilon: epsilon / 2,
    "doubled": lambda epsilon: min(2 * epsilon, 1),
    "squared": lambda epsilon: epsilon**2,
    "as odds": lambda epsilon: epsilon / (1 + epsilon),
    "ten points high": lambda epsilon: min(epsilon + 0.1, 1),
}


@pytest.mark.parametrize("fault", WRONG_RATES)
def test_a_wrong_rate_passes_less_than_once_in_a_million(fault):
    passes = 1
    for case, actions, allowed in limits(0):
        if actions == case.position.worse:  # one count a case, so they are independent
            p = WRONG_RATES[fault](case.epsilon) * len(actions) / len(case.position.values)
            passes *= 1 - chance_outside(allowed, case.calls, p)
    assert passes < 1e-6


@pytest.mark.parametrize(
    "tally",
    [[], [((3, 1), 1)], [((3, 1), 51), ((3, 1), -1)], [((3, 1), 2**63)], [((0, 1), 50)]],
)
def test_forged_counts_fail(tally):
    student = SimpleNamespace(map=lambda _, made: [(next(made(Random(0))), tally)])
    with pytest.raises(Failure):
        checks.no_exploration.run(student)


def test_every_case_could_arise_in_a_game(nim):
    for seed in range(20):
        for position in cases.futures(Random(seed)):
            assert position.values.keys() == nim.Nim.available_actions(position.state)
            for (state, action), value in position.q.items():
                assert action in nim.Nim.available_actions(state)
                assert -1 <= value <= 1
        assert all(abs(case.reward + case.future) <= 1 for case in cases.updates(Random(seed)))


def test_the_handout_examples(nim):
    examples = doctest.DocTestParser().get_doctest(HANDOUT, {}, "README.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_the_handout_lists_the_points():
    listed = re.findall(r"^\| `(\w+)` \| (\d) \|", HANDOUT, re.MULTILINE)
    assert listed == [(check.name, str(check.points)) for check in PROJECT.checks()[1:]]


def test_perfect_play_agrees_with_boutons_theorem(nim):
    winning_actions = run_path(str(PROJECT.solution / "evaluate.py"))["winning_actions"]
    for piles in filter(any, product(range(2), range(4), range(6), range(8))):
        nim_sum = reduce(xor, piles)
        winnable = nim_sum != 0 if max(piles) > 1 else nim_sum == 0
        assert bool(winning_actions(piles)) == winnable


def measure(*arguments):
    report = run("evaluate.py", *arguments).stdout
    known, wins = re.search(r"(\d+) of 335 winnable.*\n.* (\d+) of 1000 games", report).groups()
    return int(known), int(wins)


@pytest.mark.parametrize("seed", "123")
def test_the_trained_reference_plays_almost_perfectly(seed):
    known, wins = measure("--seed", seed)
    assert known >= 0.95 * 335
    assert wins >= 990


def test_an_untrained_reference_does_not():
    known, wins = measure("0", "--seed", "1")
    assert known < 100
    assert wins < 50


@pytest.mark.parametrize("action", [(0, 0), (0, 2), (-1, 1), (4, 1), (1, -1)])
def test_an_illegal_move_changes_nothing(nim, action):
    game = nim.Nim()
    with pytest.raises(ValueError, match="Cannot take"):
        game.move(action)
    assert (game.piles, game.player) == ([1, 3, 5, 7], 0)


def play_against(replies, human_player, typed):
    """A game through a pipe, against an opponent whose moves are known."""
    program = (
        f"import nim; nim.time.sleep = id; ai = nim.NimAI(); replies = iter({replies});"
        f"ai.choose_action = lambda state, epsilon: next(replies); nim.play(ai, {human_player})"
    )
    return run("-c", program, typed="".join(f"{line}\n" for line in typed))


def test_a_human_can_win_after_bad_input():
    bad_piles, bad_counts = ["", "two", "-1", "4", "1.5", "3 7"], ["0", "8", "x"]
    typed = [*bad_piles, " 3 ", *bad_counts, 7, 3, 1, 3]  # the second 3 is an empty pile
    game = play_against([(2, 5), (0, 1)], 0, typed)
    assert game.stdout.count("Please type one of") == 10
    assert game.stdout.endswith("You win!\n")


def test_a_human_can_lose():
    game = play_against([(3, 7), (1, 3)], 1, [2, 5, 0, 1])
    assert game.stdout.endswith("The AI wins.\n")


def test_the_program_trains_and_leaves_quietly_when_input_ends():
    game = run("play.py", typed="nine\n")
    assert (game.returncode, game.stderr) == (0, "")
    assert "Played 10000 of 10000" in game.stdout
    assert "Please type one of" in game.stdout
    assert game.stdout.endswith("Goodbye.\n")


def test_the_starter_runs_as_far_as_the_first_stub():
    assert run("play.py", folder=PROJECT.starter).stderr.endswith("NotImplementedError\n")
