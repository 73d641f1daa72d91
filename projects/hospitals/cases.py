"""Cases for the searches: small landscapes, each of whose states is a letter."""

from collections.abc import Iterator
from itertools import combinations, pairwise, product
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

RUNS = 400  # of a climb whose first move is counted
ANNEALS = 1000


class Landscape(NamedTuple):
    costs: dict[str, float]
    links: dict[str, str]

    def cheaper(self, state: str) -> list[str]:
        return [each for each in self.links[state] if self.costs[each] < self.costs[state]]

    def setup(self) -> str:
        return f"from problem import landscape\nproblem = landscape({self.costs}, {self.links})"

    def __str__(self) -> str:
        return "\n".join(
            f"{state} costs {cost}; its neighbours are {', '.join(self.links[state]) or 'none'}"
            for state, cost in self.costs.items()
        )


class Search(NamedTuple):
    land: Landscape
    start: str
    runs: int = 1
    seed: int = 0
    temperatures: list[float] | None = None  # for annealing

    def arguments(self) -> tuple[object, ...]:
        schedule = [] if self.temperatures is None else [self.temperatures]
        return *self.land, self.runs, self.seed, self.start, *schedule

    def setup(self) -> str:
        schedule = "" if self.temperatures is None else f"\ntemperatures = {self.temperatures}"
        return f"{self.land.setup()}\nstart = {self.start!r}{schedule}"

    def __str__(self) -> str:
        schedule = "" if self.temperatures is None else f", at temperatures {self.temperatures}"
        return f"a search from {self.start}{schedule}, where\n{self.land}"


class Restarts(NamedTuple):
    land: Landscape
    paths: dict[str, str]  # from each start, in the order that random_state gives them
    runs: int

    def arguments(self) -> tuple[object, ...]:
        return *self.land, self.paths, self.runs

    def setup(self) -> str:
        return (
            f"{self.land.setup()}\npaths, runs = {self.paths}, {self.runs}\nimport itertools\n"
            "problem = problem._replace(random_state=itertools.cycle(paths).__next__)\n"
            "climb = lambda problem, start: list(paths[start])"
        )

    def __str__(self) -> str:
        draws = ", ".join(self.paths)
        return f"runs is {self.runs}, random_state gives {draws} in turn, and\n{self.land}"


class Beam(NamedTuple):
    land: Landscape
    starts: str

    def arguments(self) -> tuple[object, ...]:
        return *self.land, self.starts

    def setup(self) -> str:
        return f"{self.land.setup()}\nstarts = {list(self.starts)}"

    def __str__(self) -> str:
        return f"a beam that starts as {list(self.starts)}, where\n{self.land}"


class Proposal(NamedTuple):
    rise: float
    temperature: float

    def arguments(self) -> tuple[object, ...]:
        return tuple(self)

    def setup(self) -> str:
        return f"rise, temperature = {self.rise}, {self.temperature}"

    def __str__(self) -> str:
        return f"the cost rises by {self.rise}, at temperature {self.temperature}"


def land(costs: list[float], pairs: str | None = None) -> Landscape:
    """States a, b, c... with these costs. "ab bc" joins two pairs; by default, they form a row."""
    states = ascii_lowercase[: len(costs)]
    joined = [a + b for a, b in pairwise(states)] if pairs is None else pairs.split()
    links = {s: "".join(pair.replace(s, "") for pair in joined if s in pair) for s in states}
    return Landscape(dict(zip(states, costs, strict=True)), links)


def random_land(random: Random, size: int) -> Landscape:
    """With few different costs, so that there are ties and plateaus."""
    pairs = random.sample(
        list(map("".join, combinations(ascii_lowercase[:size], 2))), size * 3 // 2
    )
    return land([random.randint(-2, size - 3) for _ in range(size)], " ".join(pairs))


def climbs(random: Random) -> Iterator[Search]:
    fixed = [
        land([3]),
        land([2, 1]),
        land([1, 1]),
        land([3, 2, 2, 0]),  # a shoulder
        land([0.5, 0.25, 0, -0.25]),
        land([5, 4, 2, 3, 0], "ab ac ad be"),  # the steepest step leads away from the best state
        land([5, 6, 7, 5, 8, 4], "ab ac ad ae af"),  # one way down, which luck alone may miss
    ]
    for each in fixed + [random_land(random, size) for size in (5, 6, 8, 10)]:
        yield from (Search(each, start, 4, random.getrandbits(32)) for start in each.costs)
    yield Search(land(list(range(12, 0, -1))), "a")


def random_climbs(random: Random) -> Iterator[Search]:
    """Then hubs, which are climbed often enough to show each neighbour's chance."""
    yield from climbs(random)
    yield Search(land([9, 8, 0], "ab ac"), "a", RUNS, random.getrandbits(32))
    spokes: list[float] = [random.randint(0, 4), 5, 6, 7, 9]
    random.shuffle(spokes)
    yield Search(land([7, *spokes], "ab ac ad ae af"), "a", RUNS, random.getrandbits(32))


def restarts(random: Random) -> Iterator[Restarts]:
    # The best end has neither the cheapest start nor the shortest or longest path.
    hills = land([2, 9, 8, 7, 3, 6, 1], "bc cd de fg")
    paths = {"a": "a", "b": "bcde", "f": "fg", "c": "cde", "d": "de", "e": "e", "g": "g"}
    yield from (Restarts(hills, paths, runs) for runs in (1, 2, 3, 4))
    for size, runs in (5, 3), (8, 5), (10, 7):
        each, paths = random_land(random, size), {}
        for start in random.sample(list(each.costs), size):
            paths[start] = start
            while ways := each.cheaper(paths[start][-1]):
                paths[start] += random.choice(ways)
        yield Restarts(each, paths, runs)


def beams(random: Random) -> Iterator[Beam]:
    yield Beam(land([3]), "a")
    yield Beam(land([1, 1]), "a")
    yield Beam(land([3, 2, 1]), "a")
    yield Beam(land([5, 1, 6, 3], "ab bc cd"), "ac")  # a shared neighbour
    yield Beam(land([5, 2, 3], "ac"), "ab")  # only the dearer state can improve
    yield Beam(land([5, 6, 1, 2, 4], "ac ad be"), "ab")  # one state supplies the whole beam
    yield Beam(land([5, 6, 4, 9, 0], "ac bd de"), "ab")  # a dear state leads to the best
    yield Beam(land([7, 8, 5, 3, 4], "ac bc cd ce"), "ab")  # the beam narrows, and widens again
    for size, width in product((6, 8, 10, 12), (1, 2, 3)):
        each = random_land(random, size)
        yield Beam(each, "".join(sorted(each.costs, key=each.costs.__getitem__)[-width:]))
        yield Beam(each, "".join(random.sample(list(each.costs), width)))


def proposals(random: Random) -> Iterator[Proposal]:
    pairs = product([1, 2, -1, 0, 0.25, -1000, 1000], [1, 4, 0.01, 0])
    yield from (Proposal(*pair) for pair in pairs)
    for _ in range(6):
        yield Proposal(random.randint(1, 99) / 10, random.randint(10, 99) / 10)


def anneals(random: Random) -> Iterator[Search]:
    plan: list[tuple[Landscape, str, list[float], int]] = [
        (land([0, 1]), "a", [], 1),
        (land([1, 0]), "a", [0, 0], 1),
        (land([1, 1]), "a", [0, 0, 0], 1),
        (land([9, 0, 5]), "a", [0.01, 0.01, 1e9], 20),  # the rise is from the current state
        (land([0, 2]), "a", [2], ANNEALS),
        (land([0, 5, 5]), "a", [0.01, 20, 0.01], ANNEALS),  # each step has its own temperature
        (land([2, 3, 0, 9], "ab ac ad"), "a", [1.5, 1], ANNEALS),  # one proposal a step
        (land([random.randint(0, 4) for _ in range(4)]), "b", [4, 2, 1], ANNEALS // 2),
    ]
    for each, start, temperatures, runs in plan:
        yield Search(each, start, runs, random.getrandbits(32), temperatures)
