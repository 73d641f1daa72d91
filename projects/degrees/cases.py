"""Small casts, and questions about them. Each generator starts with its smallest."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count, pairwise, permutations
from random import Random
from typing import NamedTuple

ANIMALS = """Ant Bee Cat Dog Elk Fox Gnu Hen Ibis Jay Koi Lark Mole Newt Owl Pig Quail Rat Seal Toad
Urchin Vole Wren Xerus Yak Zebra""".split()  # noqa: SIM905

Films = Sequence[Sequence[int]]  # each film as the numbers of its actors


class Cast:
    def __init__(self, films: Films, ids: Iterator[str], size: int = 0) -> None:
        size = max([size, *(max(film) + 1 for film in films)])
        self.people = [next(ids) for _ in range(size)]
        self.stars = {next(ids): [self.people[n] for n in film] for film in films}
        self.names = dict(zip(self.people, ANIMALS[:size], strict=True))

    @cached_property
    def tables(self) -> dict[str, str]:
        rows = {
            "people.csv": ["id,name,birth", *(f"{id},{n},1980" for id, n in self.names.items())],
            "movies.csv": ["id,title,year", *(f"{id},Film {id},2000" for id in self.stars)],
            "stars.csv": ["person_id,movie_id"]
            + [f"{star},{film}" for film, stars in self.stars.items() for star in stars],
        }
        return {name: "\n".join(lines) + "\n" for name, lines in rows.items()}

    def distance(self, source: str, target: str) -> int | None:
        """How many rounds of adding everyone's co-stars it takes to include the target."""
        circle = {source}
        for rounds in count():
            if target in circle:
                return rounds
            wider = circle.union(*(s for s in self.stars.values() if not circle.isdisjoint(s)))
            if wider == circle:
                break
            circle = wider
        return None

    def label(self, person: str) -> str:
        return f"{self.names[person]} ({person})"

    def query(self, source: int, target: int) -> "Query":
        pair = self.people[source], self.people[target]
        return Query(self, *pair, self.distance(*pair))

    def all_queries(self) -> list["Query"]:
        return [self.query(*pair) for pair in permutations(range(len(self.people)), 2)]


class Query(NamedTuple):
    cast: Cast
    source: str
    target: str
    distance: int | None

    def arguments(self) -> tuple[object, ...]:
        return self.cast.tables, self.source, self.target

    def example(self) -> list[tuple[str, str]]:
        """One of the shortest paths. Slow, and used only to explain a failure."""
        if not self.distance:
            return []
        film, person = next(
            (film, person)
            for film, stars in self.cast.stars.items()
            for person in stars
            if self.source in stars and self.cast.distance(person, self.target) == self.distance - 1
        )
        return [(film, person), *self._replace(source=person, distance=self.distance - 1).example()]

    def setup(self) -> str:
        return (
            f"casts = {self.cast.stars}\n"
            'movies.update({m: {"stars": set(casts[m])} for m in casts})\n'
            'people.update({p: {"movies": {m for m in casts if p in casts[m]}}'
            f" for p in {self.cast.people}}})\n"
            f"source, target = {self.source!r}, {self.target!r}"
        )

    def __str__(self) -> str:
        label, stars = self.cast.label, self.cast.stars
        idle = [p for p in self.cast.people if not any(p in film for film in stars.values())]
        lines = [f"from {label(self.source)} to {label(self.target)}, where"]
        lines += [f"film {film} stars {', '.join(map(label, stars[film]))}" for film in stars]
        return "\n".join(lines + [f"{label(person)} is in no film" for person in idle])


def _ids(random: Random) -> Iterator[str]:
    """In no order, and never used twice, so that a student's cache stays valid."""
    for digits in range(2, 6):
        start = 10 ** (digits - 1)
        yield from map(str, random.sample(range(start, 10 * start), min(9 * start, 2000)))


def _chain(people: int) -> Films:
    return list(pairwise(range(people)))


def _ring(people: int) -> Films:
    return [*_chain(people), (people - 1, 0)]


def _tangle(random: Random, people: Sequence[int]) -> Films:
    """Connected, with detours. Sparse, as some sound searches queue a person many times."""
    tree = [(people[n], random.choice(people[max(0, n - 4) : n])) for n in range(1, len(people))]
    more = [random.sample(people, random.choice([2, 2, 3])) for _ in range(len(people) // 3)]
    return random.sample([*tree, *more], len(tree) + len(more))


def _some(random: Random, queries: Iterable[Query], most: int) -> list[Query]:
    every = list(queries)
    return sorted(random.sample(every, min(most, len(every))), key=lambda q: q.distance or 0)


def _far_apart(random: Random, cast: Cast, most: int) -> list[Query]:
    pairs = {tuple(random.sample(range(len(cast.people)), 2)): None for _ in range(2 * most)}
    queries = (cast.query(*pair) for pair in pairs)
    # Longer paths belong to one check, so that a slow or shallow search loses the same on any seed.
    return _some(random, (query for query in queries if 1 < (query.distance or 2) < 6), most)


def co_stars(random: Random) -> Iterator[Query]:
    ids = _ids(random)
    for films in ([(0, 1)], [(0, 1, 2)], [(0, 1), (0, 1)], [(0, 1, 2), (2, 3), (3, 0)]):
        yield from (query for query in Cast(films, ids).all_queries() if query.distance == 1)
    crowd = Cast([range(12)], ids)
    yield from (crowd.query(0, other) for other in range(1, 12))


def indirect(random: Random) -> Iterator[Query]:
    ids = _ids(random)
    for films in (_chain(3), _chain(4), [(0, 1, 2), (2, 3, 4), (1, 5), (5, 6)]):
        yield from (query for query in Cast(films, ids).all_queries() if query.distance != 1)
    for size in (8, 14):
        yield from _far_apart(random, Cast(_tangle(random, range(size)), ids), 10)


def detours(random: Random) -> Iterator[Query]:
    ids = _ids(random)
    # Whichever way a search sets off round a ring, some pair lies the other way.
    for films in (_ring(3), _ring(5), [(0, 1, 2), (2, 3), (3, 4), (4, 5, 6), (6, 0)]):
        yield from Cast(films, ids).all_queries()
    for size in (7, 9, 12, 15, 20, 25):
        yield from _far_apart(random, Cast(_tangle(random, range(size)), ids), 25)
    # Routes of two and three films cross here, in every order: the trap for a two-ended search.
    for _ in range(4):
        short = [(0, 2), (2, 3), (3, 1)]
        long = [film for n in (4, 7, 10) for film in pairwise([0, n, n + 1, n + 2, 1])]
        cast = Cast(short + long, ids)
        yield from (cast.query(0, 1), cast.query(1, 0))


def long_chains(random: Random) -> Iterator[Query]:
    ids = _ids(random)
    for people in (8, 9, 12, 26):
        cast = Cast(_chain(people), ids)
        yield from (cast.query(0, people - 1), cast.query(people - 1, 0))


def strangers(random: Random) -> Iterator[Query]:
    ids = _ids(random)
    casts = [Cast([(0, 1)], ids, size=3), Cast([], ids, size=2), Cast([(0, 1), (2, 3)], ids)]
    casts.append(Cast([*_ring(4), (4, 5, 6)], ids))
    for cast in casts:
        yield from [query for query in cast.all_queries() if query.distance is None][:8]
    for size in (6, 12):
        cast = Cast([*_tangle(random, range(size)), *_tangle(random, range(size, 2 * size))], ids)
        for _ in range(3):
            here, there = random.randrange(size), random.randrange(size, 2 * size)
            yield from (cast.query(here, there), cast.query(there, here))


def oneself(random: Random) -> Iterator[Query]:
    ids = _ids(random)
    for cast in (Cast([(0, 1)], ids, size=3), Cast(_ring(3), ids)):
        yield from (cast.query(person, person) for person in range(3))
