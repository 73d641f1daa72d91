"""Small corpora: fixed ones on which known mistakes show most, and then random ones."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from .tolerances import likely_counts
from .web import Web

DAMPINGS = [0.85, 0.85, 0.7, 0.5, 0.3]


class Step(NamedTuple):
    web: Web
    page: str

    def arguments(self) -> tuple[object, ...]:
        return self.web.corpus(), self.page, self.web.damping

    def setup(self) -> str:
        return f"{self.web.setup()}\npage = {self.page!r}"

    def __str__(self) -> str:
        return f"{self.web}, and the surfer is on {self.page}"


class Walk(NamedTuple):
    web: Web
    n: int
    seed: int
    likely: dict[str, range]  # each page's count, if the walk is long enough to judge

    def arguments(self) -> tuple[object, ...]:
        return self.web.corpus(), self.web.damping, self.n, self.seed, self.web.model

    def setup(self) -> str:
        return f"{self.web.setup()}\nn = {self.n}\nimport random; random.seed({self.seed})"

    def __str__(self) -> str:
        return f"{self.web}, and n is {self.n}"


class Iteration(NamedTuple):
    web: Web

    def arguments(self) -> tuple[object, ...]:
        return self.web.corpus(), self.web.damping

    def setup(self) -> str:
        return self.web.setup()

    def __str__(self) -> str:
        return str(self.web)


def random_web(random: Random, size: int, no_way_in: int = 0, no_way_out: int = 0) -> Web:
    """A corpus in no particular order, with exactly this many pages that lack links in, or out."""
    pages = list(ascii_lowercase[:size])
    while True:
        targets = random.sample(pages, size - no_way_in)
        links: dict[str, list[str]] = {page: [] for page in random.sample(pages, size)}
        for page in random.sample(pages, size - no_way_out):
            others = [each for each in targets if each != page]
            links[page] = random.sample(others, random.randint(1, min(3, len(others))))
        if {to for out in links.values() for to in out} == set(targets):
            sketch = " ".join(f"{page}:{''.join(out)}" for page, out in links.items())
            web = Web(sketch, random.choice(DAMPINGS))
            if max(web.ranks.values()) > 1.1 / size:  # equal ranks would show nothing
                return web


def _steps(random: Random, fixed: list[Web], linked: bool) -> Iterator[Step]:
    drawn = [random_web(random, size, 1, 1 if linked else 2) for size in (4, 5, 7)]
    for web in fixed + drawn:
        yield from (Step(web, page) for page in web.pages if bool(web.links[page]) == linked)


def steps_with_links(random: Random) -> Iterator[Step]:
    return _steps(random, [Web("a:b b:a"), Web("a:bc b:c c:b", 0.4)], linked=True)


def steps_without_links(random: Random) -> Iterator[Step]:
    fixed = [Web("a:b b:"), Web("a:"), Web("a: b:"), Web("a:b b: c:b", 0.4)]
    return _steps(random, fixed, linked=False)


def short_walks(random: Random) -> Iterator[Walk]:
    for web in [Web("a:b b:a"), Web("a:b b:c c:"), random_web(random, 6, 1, 1)]:
        for n in (1, 2, 10, 23):
            yield Walk(web, n, random.getrandbits(32), {})


def long_walks(random: Random) -> Iterator[Walk]:
    # Samples are most of the cost of grading, so each corpus is one that magnifies some bias.
    plan = [
        (Web("a:b b:"), 1024),  # a page with no links must lead to itself too
        (Web("a:b b:", 0.3), 512),  # and so must a jump
        (Web("a:b b:a c:ab", 0.3), 2048),  # another damping factor; where a jump may land
        (Web("a:b b:ac c: d:b"), 1024),  # a surfer who is stuck, or who keeps to one link
        (Web("a: b:a c:a d:a", 0.5), 2048),  # damping that is applied twice
        (random_web(random, 4, 1, 1), 2048),
        (random_web(random, 6, 1, 1), 1024),
    ]
    for web, n in plan:
        likely = {page: likely_counts(web, page, n) for page in web.pages}
        yield Walk(web, n, random.getrandbits(32), likely)


def _iterations(
    random: Random, fixed: list[Web], lacking: list[tuple[int, int]]
) -> list[Iteration]:
    drawn = [random_web(random, size, *each) for size in (4, 5, 6, 8) for each in lacking]
    return list(map(Iteration, sorted(fixed + drawn, key=lambda web: len(web.pages))))


# In the larger fixed corpora, some rank pauses or creeps while it is still far from its limit.
def well_linked(random: Random) -> list[Iteration]:
    fixed = [Web("a:b b:a"), Web("a:c b:ac c:b"), Web("a:b b:ac c:b"), Web("a:b b:ac c:b", 0.4)]
    fixed += map(
        Web, ["a:de b:d c:a d:b e:c", "a:d b:a c:be d:c e:b", "a:be b:ac c:ab d:f e:c f:ad"]
    )
    return _iterations(random, fixed, [(0, 0), (0, 0)])


def with_no_way_in(random: Random) -> list[Iteration]:
    fixed = [Web("a:b b:a c:a"), Web("a:b b:c c:b"), Web("a:b b:a c:a d:a", 0.4)]
    fixed += map(Web, ["a:bc b:d c:b d:c", "a:e b:e c:a d:e e:c", "a:c b:a c:b d:b e:b"])
    fixed += map(Web, ["a:b b:a c:d d:f e:d f:e", "a:b b:a c:d d:bc e:a f:b"])
    fixed.append(Web("a:b b:a c:d d:a", 0.5))  # the rounds land on the ranks, to the last bit
    return _iterations(random, fixed, [(1, 0), (2, 0)])


def with_no_way_out(random: Random) -> list[Iteration]:
    fixed = [Web("a:b b:"), Web("a:b b:", 0.4), Web("a: b:c c: d:b"), Web("a: b: c:ab d:c")]
    fixed += map(Web, ["a:e b:d c:d d: e:a", "a:f b: c:a d:a e:a f:c"])
    fixed += map(Web, ["a: b:ad c:b d:c e:d f:d", "a:f b:d c:e d: e:f f:c"])
    fixed.append(Web("a:b b:a c:", 0.1))  # so little can leak away that the total still looks right
    return _iterations(random, fixed, [(0, 1), (1, 1), (1, 2)])
