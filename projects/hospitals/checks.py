"""A search is judged by the steps that it reports. chances.py bounds the luck in each count."""

from collections.abc import Sequence
from itertools import pairwise

from autograder.spec import Student, Text, check, expect, fail

from . import cases, maps, probes
from .chances import plausible, whereabouts


def expect_start(case: cases.Search, path: Sequence[str]) -> None:
    expect(path and path[0] == case.start, f"The path must begin with {case.start}.", got=path)


def expect_descent(case: cases.Search, path: Sequence[str]) -> None:
    """Every step goes to a cheaper neighbour, until there is none."""
    expect_start(case, path)
    for state, to in pairwise(path):
        message = f"The path goes from {state} to {to}, which is not a cheaper neighbour."
        expect(to in case.land.cheaper(state), message, got=path)
    message = f"The path stops at {path[-1]}, which has a cheaper neighbour."
    expect(not case.land.cheaper(path[-1]), message, got=path)


def expect_chances(
    case: cases.Search, outcomes: list[probes.Outcome], step: int, chances: dict[str, float]
) -> None:
    times = [each.times for each in outcomes]
    expect(sum(times) == case.runs and min(times) > 0, "The runs do not add up.")
    for state, chance in chances.items():
        count = sum(each.times for each in outcomes if each.path[step] == state)
        if not plausible(count, case.runs, chance):
            how = "often" if count > chance * case.runs else "rarely"
            fail(
                f"Step {step} ends in {state} too {how}.",
                expected=Text(f"about {chance * case.runs:.0f} of {case.runs} runs"),
                got=count,
            )


def expect_random_descents(case: cases.Search, outcomes: list[probes.Outcome]) -> None:
    for outcome in outcomes:
        expect_descent(case, outcome.path)
    if case.runs == cases.RUNS:
        ways = case.land.cheaper(case.start)
        expect_chances(case, outcomes, 1, dict.fromkeys(ways, 1 / len(ways)))


@check(points=1, hint="How many hospitals does one house use? And can it travel diagonally?")
def distance(student: Student) -> None:
    """total_distance adds up each house's way to its nearest hospital"""
    for town, got in student.map(probes.distance, maps.towns):
        expected = town.total_distance()
        expect(got == expected, "That is not the total distance.", expected=expected, got=got)


@check(points=1, hint="What three things can stop a hospital from taking a step?")
def moves(student: Student) -> None:
    """moves gives each placement that is one step away, once"""
    for town, placements in student.map(probes.moves, maps.towns):
        expected, got = town.placements(), sorted(map(sorted, placements))
        expect(got == expected, "Those are not the placements.", expected=expected, got=got)


@check(points=1, hint="How many legs has a tour of three cities?")
def length(student: Student) -> None:
    """tour_length measures the whole loop, in straight lines"""
    for tour, got in student.map(probes.length, maps.tours):
        expected = tour.length()
        expect(abs(got - expected) < 1e-6, "That is not its length.", expected=expected, got=got)


@check(points=1, hint="Does a slice include its end? Try the first and last positions too.")
def reversal(student: Student) -> None:
    """reverse_stretch turns round positions i to j, and nothing else"""
    for tour, got in student.map(probes.reversal, maps.stretches):
        expected = tuple(tour.mirrored())
        expect(tuple(got) == expected, "That is not the new tour.", expected=expected, got=got)


@check(points=2, hint="What if the best neighbour costs the same as this state, or there is none?")
def steepest(student: Student) -> None:
    """steepest_climb takes the cheapest neighbour, until none is an improvement"""
    for case, outcomes in student.map(probes.steepest, cases.climbs):
        costs, links = case.land
        for path, _, _ in outcomes:
            expect_descent(case, path)
            for state, to in pairwise(path):
                message = f"The path goes from {state} to {to}, but another neighbour is cheaper."
                expect(all(costs[to] <= costs[each] for each in links[state]), message, got=path)


@check(points=1, hint="Which neighbours go into the draw, and has each the same chance?")
def stochastic(student: Student) -> None:
    """stochastic_climb chooses evenly among the cheaper neighbours"""
    for case, outcomes in student.map(probes.stochastic, cases.random_climbs):
        expect_random_descents(case, outcomes)


@check(points=2, hint="Once you have found an improvement, which costs do you still need?")
def first_choice(student: Student) -> None:
    """first_choice_climb tries neighbours in a random order, and looks no further than it must"""
    for case, outcomes in student.map(probes.first_choice, cases.random_climbs):
        expect_random_descents(case, outcomes)
        if case.runs == cases.RUNS:  # a hub, whose spokes can be seen from nowhere else
            for path, costed, _ in outcomes:
                found = [each for each in case.land.cheaper(case.start) if each in costed]
                message = f"It costed {', '.join(found)}, though any one of them is an improvement."
                expect(len(found) <= 1, message, got=path)


@check(points=1, hint="Where does each climb begin, and which of its states says how well it did?")
def restarts(student: Student) -> None:
    """random_restart climbs from new random states, and keeps the best path"""
    for (land, paths, runs), (path, drawn, climbed) in student.map(probes.restarts, cases.restarts):
        message = "It must call climb once for each run."
        expect(len(climbed) == runs, message, expected=runs, got=len(climbed))
        fresh = all(each in paths and climbed.count(each) <= drawn.count(each) for each in climbed)
        expect(fresh, "Each climb needs its own start from problem.random_state().", got=climbed)
        least = min(land.costs[paths[start][-1]] for start in climbed)
        best = [list(paths[start]) for start in climbed if land.costs[paths[start][-1]] == least]
        message = "That is not the path with the cheapest end."
        expect(list(path) in best, message, expected=best[0], got=path)


@check(points=2, hint="Do the states compete in one pool? Can a state be in that pool twice?")
def beam(student: Student) -> None:
    """local_beam keeps the cheapest of all the neighbours, while the best improves"""
    for ((costs, links), starts), beams in student.map(probes.beams, cases.beams):
        message = "The first beam must be the starts."
        expect(beams and sorted(beams[0]) == sorted(starts), message, got=beams)
        for old, new in zip(beams, [*beams[1:], None], strict=True):
            pool = {each for each in costs if any(each in links[state] for state in old)}
            improves = any(all(costs[each] < costs[state] for state in old) for each in pool)
            if new is None:
                message = "It stops, though a neighbour is cheaper than every state in the beam."
                expect(not improves, message, got=beams)
                break
            message = f"It goes on from {sorted(old)}, though no neighbour beats the best of them."
            expect(improves, message, got=beams)
            after, size = f"The beam after {sorted(old)}", min(len(starts), len(pool))
            message = f"{after} must hold different neighbours of those states, {size} in all."
            expect(len(new) == len(pool & set(new)) == size, message, got=beams)
            cheapest = all(costs[a] <= costs[b] for a in new for b in pool - set(new))
            expect(cheapest, f"{after} leaves out a cheaper neighbour.", got=beams)


@check(points=1, hint="Which cases need no exponential at all?")
def acceptance(student: Student) -> None:
    """acceptance gives the probability of taking a move"""
    for case, got in student.map(probes.acceptance, cases.proposals):
        expected = probes.metropolis(*case)
        expect(abs(got - expected) < 1e-6, "That is not its chance.", expected=expected, got=got)


@check(points=3, hint="A rise from which state's cost? And what is recorded after a refusal?")
def annealing(student: Student) -> None:
    """simulated_annealing proposes one move at each temperature, and accepts it by chance"""
    for case, outcomes in student.map(probes.annealing, cases.anneals):
        temperatures = case.temperatures or []
        for path, _, _ in outcomes:
            expect_start(case, path)
            message = "The path must hold the start, and then one state for each temperature."
            expect(len(path) == 1 + len(temperatures), message, got=path)
            for state, to in pairwise(path):
                message = f"The path goes from {state} to {to}, which is not a neighbour."
                expect(to in [state, *case.land.links[state]], message, got=path)
        for step, chances in enumerate(whereabouts(case.land, case.start, temperatures), 1):
            expect_chances(case, outcomes, step, chances)
