"""Cases for the four methods that look at an assignment without changing anything."""

from collections.abc import Iterator
from itertools import combinations, permutations
from random import Random
from string import ascii_uppercase

from .grids import (
    APART,
    BLOCK,
    CHAIN,
    COMB,
    CORNER,
    CROSS,
    FORK,
    HOOK,
    ISLAND,
    KITE,
    LONE,
    RING,
    STAIRS,
    Domains,
    Fill,
    Grid,
    Slot,
    grid_of,
    turned,
)
from .pruning_cases import BOTTOM, HOOKED, SIDE, TOP, alphabet, some, word
from .question import Question

SOLVED = {TOP: "CAT", SIDE: "TEN", BOTTOM: "SUN"}
TOO_SHORT = Question(HOOKED, assignment={SIDE: "TEN", TOP: "OX", BOTTOM: "AN"})


def _solution(rng: Random, grid: Grid) -> Fill:
    while True:
        fill = grid.scribble(rng, ascii_uppercase)
        if len(set(fill.values())) == len(fill):
            return fill


def _part(rng: Random, fill: Fill, size: int) -> Fill:
    return dict(rng.sample(list(fill.items()), size))


def _subsets(fill: Fill) -> Iterator[Fill]:
    return (dict(part) for n in range(len(fill) + 1) for part in combinations(fill.items(), n))


def completions(rng: Random) -> Iterator[Question]:
    for part in [*_subsets(SOLVED), SOLVED | {BOTTOM: "DOG"}, SOLVED | {BOTTOM: "CAT"}]:
        yield Question(HOOKED, len(part) == 3, SOLVED.values(), assignment=part)
    for picture in [LONE, ISLAND, RING, FORK]:
        grid = turned(rng, picture)
        fill = _solution(rng, grid)
        for size in [len(fill) - 1, len(fill)]:
            yield Question(grid, size == len(fill), fill.values(), None, _part(rng, fill, size))


def _judged(grid: Grid, assignment: Fill) -> Question:
    return Question(grid, next(grid.flaws(assignment), ""), ["CAT"], assignment=assignment)


def assignments(rng: Random) -> Iterator[Question]:
    """Each flaw comes alone, and in each place, so no order of looking can miss it by luck.

    No word ends before it meets another: that only earns advice.
    """
    for part in [
        *_subsets(SOLVED),
        *({TOP: each} for each in ["CATS", "OX"]),
        {TOP: "CAT", BOTTOM: "CAT"},
        {TOP: "TOT", SIDE: "TOT"},
        {TOP: "CAT", SIDE: "RUG"},
        {TOP: "CAT", BOTTOM: "OX"},
    ]:
        yield _judged(HOOKED, part)
    for change in [{BOTTOM: "SUNS"}, {BOTTOM: "DOG"}, {SIDE: "TOT", BOTTOM: "CAT"}]:
        for order in permutations((SOLVED | change).items()):
            yield _judged(HOOKED, dict(order))
    yield _judged(grid_of(APART), dict.fromkeys(grid_of(APART).slots, "CAT"))
    for picture in [CROSS, ISLAND, COMB, KITE, BLOCK]:
        grid = turned(rng, picture)
        fill = _solution(rng, grid)
        yield _judged(grid, _part(rng, fill, len(fill)))
        yield _judged(grid, _part(rng, fill, len(fill) - 1))
        for (x, y), (i, _) in grid.arcs.items():
            if x < y:
                wrong = rng.choice(ascii_uppercase.replace(fill[x][i], ""))
                spoilt = fill | {x: fill[x][:i] + wrong + fill[x][i + 1 :]}
                yield _judged(grid, _part(rng, spoilt, len(fill)))


def _disjoint(rng: Random, letters: str, sizes: dict[Slot, int]) -> Domains:
    """Domains that share no word, so that it cannot matter whether a repeat is counted."""
    domains: Domains = {slot: set() for slot in sizes}
    used: set[str] = set()
    for slot, size in sizes.items():
        while len(domains[slot]) < size:
            domains[slot] |= {word(rng, letters, slot.length)} - used
        used |= domains[slot]
    return domains


def _chosen(rng: Random, grid: Grid, domains: Domains, slots: list[Slot]) -> Fill | None:
    assignment = {slot: rng.choice(sorted(domains[slot])) for slot in slots}
    return None if any(grid.flaws(assignment)) else assignment


def _ordering(grid: Grid, domains: Domains, var: Slot, assignment: Fill) -> Question:
    rivals = [(y, each) for y in grid.neighbours[var] if y not in assignment for each in domains[y]]
    costs = {
        mine: sum(not grid.agree(var, mine, y, theirs) for y, theirs in rivals)
        for mine in sorted(domains[var])
    }
    return Question(grid, costs, domains=domains, assignment=assignment, var=var)


def _random_ordering(rng: Random, picture: str, size: int, assigned: int) -> Question | None:
    """Three different counts at least, so that an arbitrary order is seldom right."""
    grid = turned(rng, picture)
    var = rng.choice([slot for slot in grid.slots if len(grid.neighbours[slot]) > assigned])
    sizes = {y: rng.randint(4, 8) if y in grid.neighbours[var] else 2 for y in grid.slots}
    domains = _disjoint(rng, alphabet(rng, 6), sizes | {var: size})
    assignment = _chosen(rng, grid, domains, rng.sample(grid.neighbours[var], assigned))
    question = _ordering(grid, domains, var, assignment or {})
    return question if assignment is not None and len(set(question.answer.values())) > 2 else None


def orderings(rng: Random) -> Iterator[Question]:
    domains = {
        TOP: {"CAT", "CAR", "FAR", "JAR"},
        SIDE: {"TEN", "RUG"},
        BOTTOM: {"SUN", "PEN", "DOG"},
    }
    for assignment in [{}, {TOP: "CAT"}, {BOTTOM: "SUN"}, {TOP: "CAT", BOTTOM: "SUN"}]:
        yield _ordering(HOOKED, domains, SIDE, assignment)
    yield _ordering(grid_of(LONE), {TOP: {"CAT", "DOG"}}, TOP, {})
    both = {"CAT", "HAT", "RAT", "SUN"}  # a word counts once for each neighbour that loses it
    yield _ordering(HOOKED, {TOP: both, SIDE: {"TEN", "NUN"}, BOTTOM: both}, SIDE, {})
    for picture in [CORNER, CROSS, HOOK, STAIRS]:
        yield from some(1, _random_ordering, rng, picture, 5, 0)
    for picture in [HOOK, RING, RING, COMB, COMB, KITE, BLOCK, FORK]:
        for assigned in [0, 1, 1]:
            yield from some(1, _random_ordering, rng, picture, 9, assigned)


def _selection(rng: Random, grid: Grid, sizes: list[int], assigned: list[Slot]) -> Question:
    """Degree may count all neighbours, or only the unassigned ones."""
    domains, fill = None, _solution(rng, grid)
    while not domains or any(fill[x] in words for x in fill for words in domains.values()):
        extra = {slot: size - 1 for slot, size in zip(grid.slots, sizes, strict=True)}
        domains = _disjoint(rng, ascii_uppercase, extra)
    domains = {slot: words | {fill[slot]} for slot, words in domains.items()}
    free = [slot for slot in grid.slots if slot not in assigned]
    smallest = [x for x in free if all(len(domains[x]) <= len(domains[y]) for y in free)]
    best: set[Slot] = set()
    for counted in [set(grid.slots), set(free)]:
        degree = {x: len(counted.intersection(grid.neighbours[x])) for x in smallest}
        best |= {x for x in smallest if degree[x] == max(degree.values())}
    assignment = {slot: fill[slot] for slot in assigned}
    return Question(grid, (smallest, sorted(best)), domains=domains, assignment=assignment)


def selections(rng: Random) -> Iterator[Question]:
    yield _selection(rng, grid_of(LONE), [2], [])
    for sizes in [[1, 2, 2], [2, 2, 1], [2, 1, 2], [2, 2, 2], [2, 3, 2], [3, 2, 2], [10, 11, 9]]:
        yield _selection(rng, HOOKED, sizes, [])
    for assigned in [[TOP], [SIDE], [TOP, SIDE]]:
        yield _selection(rng, HOOKED, [1, 2, 3], assigned)
    # The same two variables tie in both grids, with the degrees swapped: no fixed order suits both.
    for picture in ["___ _#_ _##", "___ _## __#"]:
        grid = grid_of(picture)
        yield _selection(rng, grid, [2, 2, 3], [])
    # Having three neighbours must not make up for one word more.
    comb = grid_of(COMB)
    yield _selection(rng, comb, [6, 5, 6, 6], [])
    for picture in [HOOK, ISLAND, STAIRS, COMB, KITE, BLOCK, CHAIN, FORK]:
        for count in [0, 0, 1, 2]:
            grid = turned(rng, picture)
            sizes = [rng.choice([2, 2, 2, 3] if count else [2, 2, 2, 2, 2, 3]) for _ in grid.slots]
            yield _selection(rng, grid, sizes, rng.sample(grid.slots, count))
