"""Cases for enforce_node_consistency, revise and ac3. Each has exactly one right outcome."""

from collections.abc import Callable, Iterator
from itertools import chain, islice, repeat, starmap
from random import Random
from string import ascii_uppercase

from .grids import (
    CHAIN,
    CORNER,
    FORK,
    HOOK,
    LARGE,
    LONE,
    RING,
    SMALL,
    SQUARE,
    Arc,
    Domains,
    Grid,
    grid_of,
    turned,
)
from .question import Question

HOOKED = grid_of(HOOK)
TOP, SIDE, BOTTOM = HOOKED.slots
EXAMPLE = {TOP: {"CAT"}, SIDE: {"TEN", "RUG"}, BOTTOM: {"SUN", "DOG"}}
HOPELESS = EXAMPLE | {BOTTOM: {"DOG"}}

APART_ARC = Question(HOOKED, domains=EXAMPLE, arc=(TOP, BOTTOM))


def alphabet(rng: Random, size: int) -> str:
    return "".join(rng.sample(ascii_uppercase, size))


def word(rng: Random, letters: str, length: int) -> str:
    return "".join(rng.choices(letters, k=length))


def planted(rng: Random, grid: Grid, letters: str, fills: int, strays: int = 0) -> Domains:
    """The words of some fills, in which every arc holds, and some stray words in each slot."""
    scribbles = [grid.scribble(rng, letters) for _ in range(fills)]
    return {
        slot: {fill[slot] for fill in scribbles}
        | {word(rng, letters, slot.length) for _ in range(strays)}
        for slot in grid.slots
    }


def outcome(grid: Grid, domains: Domains, arcs: list[Arc]) -> Domains | None:
    """The settled domains, unless it matters whether a word may be its own partner."""
    after = grid.settled(domains, arcs)
    shared = any(after[x] & after[y] for x, y in arcs)
    return None if shared and after != grid.settled(after, arcs, strict=True) else after


def some(count: int, attempt: Callable[..., Question | None], *given: object) -> Iterator[Question]:
    """The first attempts that come off."""
    return islice(filter(None, starmap(attempt, repeat(given))), count)


def word_lists(rng: Random) -> Iterator[Question]:
    yield Question(grid_of(LONE), words=["CAT", "MOON", "OX"])
    yield Question(grid_of(CORNER), words=["MOON", "OX"])
    for picture in [*SMALL, FORK]:
        lengths = [*range(1, 7)] * 3
        yield Question(turned(rng, picture), words=[word(rng, "AEILNRST", n) for n in lengths])


def _revision(rng: Random, picture: str, removes: bool) -> Question | None:
    grid = turned(rng, picture)
    domains = planted(rng, grid, alphabet(rng, rng.randint(3, 6)), 1, rng.randint(1, 4))
    arc = rng.choice(list(grid.arcs))
    after = outcome(grid, domains, [arc])
    if after and (after != domains) == removes:
        return Question(grid, after, domains=domains, arc=arc)
    return None


def revisions(rng: Random) -> Iterator[Question]:
    many = EXAMPLE | {SIDE: {"TEN", "TOP", "RUG", "RAT", "PIN"}}
    shared = EXAMPLE | {TOP: {"CAT", "TOT", "FAR"}, SIDE: {"TEN", "TOT", "CAT"}}
    for domains, arc in [
        (EXAMPLE, (SIDE, TOP)),
        (EXAMPLE, (TOP, SIDE)),
        (many, (SIDE, TOP)),
        (HOPELESS | {SIDE: {"TEN", "TOP"}}, (SIDE, BOTTOM)),
        (shared, (TOP, SIDE)),
    ]:
        yield Question(HOOKED, HOOKED.settled(domains, [arc]), domains=domains, arc=arc)
    for picture in [pic for pic in SMALL + LARGE if grid_of(pic).arcs]:
        yield from some(1, _revision, rng, picture, True)
        yield from some(1, _revision, rng, picture, rng.random() < 0.4)


def _all_arcs(grid: Grid, domains: Domains) -> Question | None:
    after = outcome(grid, domains, list(grid.arcs))
    return Question(grid, after, domains=domains) if after else None


def _one_bad_arc(rng: Random, grid: Grid, arc: Arc) -> Question | None:
    """Only this arc fails at first, so a queue that lacks it is found out in any order."""
    letters = alphabet(rng, 12)
    domains = planted(rng, grid, letters[1:], 1)
    (x, _), (i, _) = arc, grid.arcs[arc]
    domains[x] |= {each[:i] + letters[0] + each[i + 1 :] for each in domains[x]}
    return _all_arcs(grid, domains)


def _spiral(rng: Random, picture: str, laps: int) -> Question | None:
    """Words that wind round a ring of four slots, each held up only by the one before and after.

    They fall one at a time from the ends, so no order of arcs gets by without queueing again.
    """
    grid, letters = turned(rng, picture), alphabet(rng, 26)
    domains = planted(rng, grid, letters[-7:], 1)
    ring = [grid.slots[0], grid.neighbours[grid.slots[0]][0]]
    while len(ring) < 4:
        ring += [slot for slot in grid.neighbours[ring[-1]] if slot not in ring]
    for step in range(4 * laps):
        before, slot, after = (ring[(step + n) % 4] for n in (-1, 0, 1))
        cells = list(word(rng, letters, slot.length))
        cells[grid.arcs[slot, before][0]] = letters[step % 19]
        cells[grid.arcs[slot, after][0]] = letters[(step + 1) % 19]
        domains[slot].add("".join(cells))
    question = _all_arcs(grid, domains)
    return question if question and len(question.answer[ring[0]]) == 1 else None


def _tangle(rng: Random, picture: str, fills: int) -> Question | None:
    grid = turned(rng, picture)
    return _all_arcs(grid, planted(rng, grid, alphabet(rng, 4), fills, 3))


def whole_problems(rng: Random) -> Iterator[Question]:
    # One arc must remove three words at once, since nothing brings it back into the queue.
    many = {TOP: {"CAT", "CAR", "FAR", "JAR"}, SIDE: {"TEN"}, BOTTOM: {"SUN"}}
    for domains in [EXAMPLE, HOOKED.settled(EXAMPLE, HOOKED.arcs), HOPELESS, many]:
        yield Question(HOOKED, HOOKED.settled(domains, HOOKED.arcs), domains=domains)
    for grid in [HOOKED, turned(rng, RING)]:
        yield from chain.from_iterable(some(1, _one_bad_arc, rng, grid, arc) for arc in grid.arcs)
    for picture, laps in [(SQUARE, 2), (RING, 3), (SQUARE, 8)]:
        yield from some(1, _spiral, rng, picture, laps)
    for picture in SMALL + LARGE:
        yield from some(1, _tangle, rng, picture, 1)
    for picture in [CORNER, HOOK, RING, CHAIN]:
        yield from some(1, _tangle, rng, picture, 0)


def _from(grid: Grid, domains: Domains, arcs: list[Arc]) -> Question | None:
    """Right programs differ in what they queue again, so only cases where it cannot matter.

    Every arc that touches a shrinking domain must have been given, or must hold at the start.
    """
    reached = list(arcs)
    while after := outcome(grid, domains, reached):
        touched = [arc for arc in grid.arcs if any(after[x] != domains[x] for x in arc)]
        new = [arc for arc in touched if arc not in reached]
        if not new:
            return Question(grid, after, domains=domains, arcs=arcs)
        if any(grid.unsupported(domains, arc, strict=True) for arc in new):
            break
        reached += new
    return None


def _after_a_choice(rng: Random, picture: str) -> Question | None:
    """As in a search: all arcs held, until one slot was narrowed to a word."""
    grid = turned(rng, picture)
    domains, chosen = planted(rng, grid, alphabet(rng, 9), 3), rng.choice(grid.slots)
    domains[chosen] = {rng.choice(sorted(domains[chosen]))}
    question = _from(grid, domains, [(y, chosen) for y in grid.neighbours[chosen]])
    return question if question and question.answer != domains else None


def _some_arcs(rng: Random, picture: str) -> Question | None:
    """Arcs that fail, but that nothing leads to, must be left alone."""
    grid, letters = turned(rng, picture), alphabet(rng, 6)
    domains = planted(rng, grid, letters, 1)
    for slot in rng.sample(grid.slots, 2):
        domains[slot].add(word(rng, letters, slot.length))
    return _from(grid, domains, rng.sample(list(grid.arcs), rng.randint(1, 3)))


def _given_spiral(rng: Random, laps: int) -> Question | None:
    if spiral := _spiral(rng, RING, laps):
        grid, domains = spiral.grid, spiral.domains or {}
        return _from(grid, domains, [arc for arc in grid.arcs if grid.unsupported(domains, arc)])
    return None


def given_arcs(rng: Random) -> Iterator[Question]:
    for domains, arcs in [
        (EXAMPLE, [(SIDE, TOP)]),
        (EXAMPLE, []),
        (EXAMPLE, [(TOP, SIDE)]),
        (HOPELESS, [(SIDE, TOP), (SIDE, BOTTOM)]),
    ]:
        yield from filter(None, [_from(HOOKED, domains, arcs)])
    for picture in [HOOK, *LARGE]:
        yield from some(1, _after_a_choice, rng, picture)
        yield from some(1, _some_arcs, rng, picture)
    for laps in [2, 4]:
        yield from some(1, _given_spiral, rng, laps)
