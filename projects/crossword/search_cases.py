"""Cases for backtrack and solve: tiny puzzles, each with every one of its solutions known."""

from collections.abc import Iterator
from random import Random

from . import grids
from .grids import LARGE, SMALL, Fill, Grid, grid_of, turned
from .pruning_cases import alphabet, planted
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


def _puzzles(rng: Random, pictures: list[str]) -> Iterator[tuple[Grid, list[str]]]:
    yield from ((grid_of(picture), words.split()) for picture, words in PLAIN)
    for picture, words in TRAPS:
        # New letters, so that the answers cannot be stored, and sets take a new order.
        yield grid_of(picture), words.translate(str.maketrans("ABCDE", alphabet(rng, 5))).split()
    for picture in pictures:
        grid, letters = turned(rng, picture), alphabet(rng, rng.randint(2, 4))
        domains = planted(rng, grid, letters, rng.randint(0, 1), rng.randint(1, 2))
        yield grid, sorted(set().union(*domains.values()))


def _search(grid: Grid, words: list[str], start: Fill, fills: list[Fill]) -> Question:
    answer = next((fill for fill in fills if start.items() <= fill.items()), None)
    return Question(grid, answer, words, assignment=start)


def searches(rng: Random) -> Iterator[Question]:
    """Domains are as solve would leave them, so a slip in pruning is not charged again."""
    for grid, words in _puzzles(rng, SMALL + LARGE * 2):
        domains = grid.settled(grid.fitting(words), grid.arcs, strict=True)
        if all(domains.values()):
            fills = grid.fills(domains)
            slot = rng.choice(grid.slots)
            starts = [{}, {slot: rng.choice(sorted(domains[slot]))}]
            for start in starts:
                yield _search(grid, words, start, fills)._replace(domains=domains)


def puzzles(rng: Random) -> Iterator[Question]:
    for grid, words in _puzzles(rng, SMALL + LARGE * 6):
        yield Question(grid, next(iter(grid.fills(grid.fitting(words))), None), words)
