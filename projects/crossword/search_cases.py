"""Cases for backtrack and solve: tiny puzzles, each with every one of its solutions known."""

from collections.abc import Iterable, Iterator
from random import Random

from . import grids
from .grids import LARGE, SMALL, Grid, grid_of, turned
from .pruning_cases import BOTTOM, HOOKED, SIDE, TOP, alphabet, planted
from .question import Question

PLAIN = [
    (grids.LONE, "CAT"),
    (grids.LONE, "OX MOON"),
    (grids.CORNER, "CAT COW"),
    (grids.CORNER, "CAT DOG"),
    (grids.CORNER, "CAT"),
    (grids.APART, "CAT DOG"),
    (grids.APART, "CAT"),
    (grids.HOOK, "CAT DOG MOON OX SUN TEN"),
    (grids.ISLAND, "CAT COW WE OX"),
    (grids.STAIRS, "AA AB BA BB"),
]

# Few random puzzles punish a search that fails to undo its work. These solvable ones were sifted
# from thousands: in each, the heuristics led into a dead end however their ties were broken.
TRAPS = [
    (grids.RING, "AEB BCC BDC DCA DCB DCD"),
    (grids.RING, "ACE ADC BAA BBA CBC ECC"),
    (grids.RING, "CDD DAC DAD DDD EAE EBE EDC EDE"),
    (grids.SQUARE, "BC BE CB CC DC DD DE EB EE"),
    (grids.SQUARE, "AE BA BD CB CE DC DD EC ED"),
    (grids.KITE, "AAA AAAB AAB AABA AB ABA BB"),
    (grids.KITE, "AA BA BCBB BDB BEE CBE CCC EBEA EDB"),
    (grids.BLOCK, "AA AAB AB ADC BBA BC BD CDB"),
    (grids.BLOCK, "ACB BB BBB BD BDB DA DC DDB"),
    (grids.BLOCK, "AC BB BCA BD BDC CC DB DBB DCC"),
    (grids.BLOCK, "AC ADA BAB BAC BB CA CB CCA DA"),
    (grids.BLOCK, "AA AAC AC BAD BDA BDB CB CCC CD DB DCA"),
    (grids.FORK, "AAAA AAAB AABAC AACCA ACBA BA BC CB"),
    (grids.FORK, "AA AABA ABABA ABBC BA BCACA CAAA CB"),
]

# Here most first choices are dead ends, which catches a search that follows the order of a set.
MINEFIELDS = [
    (grids.CHAIN, "AB AD CD DA DC DD"),
    (grids.CHAIN, "AB AD BA BC BD CC DA"),
    (grids.BLOCK, "AA AC ACA BA BAB BBC BC BCA CB CBC CCC"),
    (grids.BLOCK, "AB ACA BA BDC CC CD CDC CED DC DEB ED EE"),
    (grids.BLOCK, "AA AC ADC BB BD CA CAA CB CBC CC CCC DD DDC"),
    (grids.BLOCK, "BD BDE BEC CC CD CEC DB DCB DD DE EB EBD EEC"),
]

Puzzle = tuple[Grid, list[str]]


def _relettered(rng: Random, table: list[tuple[str, str]]) -> Iterator[Puzzle]:
    """New letters put the sets in a new order, and stored answers out of use."""
    for picture, words in table:
        yield grid_of(picture), words.translate(str.maketrans("ABCDE", alphabet(rng, 5))).split()


def _random(rng: Random, pictures: list[str]) -> Iterator[Puzzle]:
    for picture in pictures:
        grid, letters = turned(rng, picture), alphabet(rng, rng.randint(2, 4))
        domains = planted(rng, grid, letters, rng.randint(0, 1), rng.randint(1, 2))
        yield grid, sorted(set().union(*domains.values()))


def _plain() -> Iterator[Puzzle]:
    return ((grid_of(picture), words.split()) for picture, words in PLAIN)


def _searches(rng: Random, puzzles: Iterable[Puzzle], midway: bool = False) -> Iterator[Question]:
    """Domains come arc consistent, so that a slip in pruning is not charged again."""
    for grid, words in puzzles:
        domains = grid.settled(grid.fitting(words), grid.arcs, strict=True)
        if all(domains.values()):
            slot = rng.choice(grid.slots)
            start = {slot: rng.choice(sorted(domains[slot]))} if midway else {}
            fills = (fill for fill in grid.fills(domains) if start.items() <= fill.items())
            yield Question(grid, next(fills, None), words, domains, start)


def searches(rng: Random) -> Iterator[Question]:
    yield from _searches(rng, _plain())
    # A search that ignores its assignment cannot keep both of these by luck.
    domains = {TOP: {"CAT", "CAN"}, SIDE: {"TEN", "NUN"}, BOTTOM: {"SUN"}}
    for fill in HOOKED.fills(domains):
        yield Question(HOOKED, fill, domains=domains, assignment={TOP: fill[TOP]})
    yield from _searches(rng, _random(rng, SMALL + LARGE))
    yield from _searches(rng, _relettered(rng, TRAPS + MINEFIELDS * 4))
    yield from _searches(rng, [*_random(rng, SMALL + LARGE), *_relettered(rng, TRAPS)], midway=True)


def puzzles(rng: Random) -> Iterator[Question]:
    hard = _relettered(rng, TRAPS + MINEFIELDS)
    for grid, words in [*_plain(), *_random(rng, SMALL * 2 + LARGE * 8), *hard]:
        yield Question(grid, next(iter(grid.fills(grid.fitting(words))), None), words)
