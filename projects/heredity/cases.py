"""Families, and worlds that agree with what was observed of them."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import product
from random import Random
from typing import NamedTuple

from . import network
from .network import Family, Person, Probabilities

TREES = "Alder Aspen Beech Birch Cedar Elm Fir Hazel Holly Larch Maple Oak Rowan Yew".split()  # noqa: SIM905

# Each person as the positions of their mother and father.
Tree = list[tuple[int, ...]]
TRIO: Tree = [(), (), (0, 1)]
LARGER: list[Tree] = [
    [*TRIO, (0, 1)],  # siblings
    [*TRIO, (), (2, 3)],  # three generations
    [*TRIO, (), (0, 3)],  # half-siblings
    [*TRIO, (), (), (3, 4), (2, 5)],  # four grandparents
]


def _set(names: set[str]) -> str:
    return "{" + repr(sorted(names))[1:-1] + "}" if names else "set()"


def _dictionary(name: str, rows: dict[str, object] | Probabilities) -> str:
    return "\n".join([f"{name} = {{", *(f"    {key!r}: {row}," for key, row in rows.items()), "}"])


def _lines(probabilities: Probabilities) -> str:
    return "\n".join(f"{name}: {row}" for name, row in probabilities.items())


def _introduce(person: Person) -> str:
    return person.name + (f" (child of {' and '.join(person.parents)})" if person.parents else "")


class World(NamedTuple):
    genes: dict[str, int]
    traits: dict[str, bool]

    def sets(self) -> list[set[str]]:
        one, two = ({name for name in self.genes if self.genes[name] == n} for n in (1, 2))
        return [one, two, {name for name in self.traits if self.traits[name]}]

    def setup(self) -> str:
        return "one_gene, two_genes, have_trait = " + ", ".join(map(_set, self.sets()))

    def of(self, name: str) -> str:
        copies = ["no copies", "one copy", "two copies"][self.genes[name]]
        return f"has {copies} and {'the' if self.traits[name] else 'no'} trait"


class Joint(NamedTuple):
    family: Family
    world: World
    probability: float

    def people(self) -> dict[str, object]:
        columns = "name", "mother", "father", "trait"
        return {
            name: dict(zip(columns, [name, *(parents or [None, None]), trait], strict=True))
            for name, parents, trait in self.family
        }

    def arguments(self) -> tuple[object, ...]:
        return self.people(), *self.world.sets()

    def setup(self) -> str:
        return f"{_dictionary('people', self.people())}\n{self.world.setup()}"

    def __str__(self) -> str:
        return "\n".join(f"{_introduce(one)} {self.world.of(one.name)}" for one in self.family)


class Update(NamedTuple):
    before: Probabilities
    world: World
    p: float
    after: Probabilities

    def arguments(self) -> tuple[object, ...]:
        return self.before, *self.world.sets(), self.p

    def setup(self) -> str:
        return f"{_dictionary('probabilities', self.before)}\n{self.world.setup()}\np = {self.p}"

    def __str__(self) -> str:
        world = ", ".join(f"{name} {self.world.of(name)}" for name in self.before)
        return f"{_lines(self.before)}\nand a world with p = {self.p}: {world}"


class Normalize(NamedTuple):
    before: Probabilities
    after: Probabilities

    def arguments(self) -> tuple[object, ...]:
        return (self.before,)

    def setup(self) -> str:
        return _dictionary("probabilities", self.before)

    def __str__(self) -> str:
        return _lines(self.before)


class Run(NamedTuple):
    family: Family
    answer: Probabilities

    def arguments(self) -> tuple[object, ...]:
        return (f"{self}\n",)

    def setup(self) -> str:
        return (
            "import pathlib, sys, tempfile\n"
            'sys.argv[1:] = [tempfile.mkdtemp() + "/family.csv"]\n'
            f"_ = pathlib.Path(sys.argv[1]).write_text({str(self)!r})"
        )

    def __str__(self) -> str:
        rows = (
            [name, *(parents or ["", ""]), "" if trait is None else str(int(trait))]
            for name, parents, trait in self.family
        )
        return "\n".join(["name,mother,father,trait", *map(",".join, rows)])


def family_of(random: Random, tree: Tree) -> Family:
    names = random.sample(TREES, len(tree))
    return [Person(names[n], tuple(names[p] for p in parents)) for n, parents in enumerate(tree)]


def _any_world(random: Random, names: list[str]) -> World:
    return World({n: random.randrange(3) for n in names}, {n: random.random() < 0.5 for n in names})


def _every_world(names: list[str]) -> Iterator[World]:
    for traits in product([False, True], repeat=len(names)):
        for genes in product(range(3), repeat=len(names)):
            yield World(dict(zip(names, genes, strict=True)), dict(zip(names, traits, strict=True)))


def _joint(random: Random, family: Family, world: World) -> Joint:
    seen = [one._replace(trait=random.choice([None, world.traits[one.name]])) for one in family]
    return Joint(seen, world, network.weight(family, world.genes, dict(world.traits)))


def _names(family: Family) -> list[str]:
    return [person.name for person in family]


def unrelated(random: Random) -> Iterator[Joint]:
    for size in (1, 2):
        family = family_of(random, [()] * size)
        yield from (_joint(random, family, world) for world in _every_world(_names(family)))


def trios(random: Random) -> Iterator[Joint]:
    family = family_of(random, TRIO)
    return (_joint(random, family, world) for world in _every_world(_names(family)))


def families(random: Random) -> Iterator[Joint]:
    for tree in LARGER:
        family = family_of(random, tree)
        for _ in range(15):
            any_order = random.sample(family, len(family))
            yield _joint(random, any_order, _any_world(random, _names(family)))


def _totals(random: Random, names: list[str], scale: float = 1) -> Probabilities:
    def row(*values: int) -> dict[int, float]:
        return {value: float(f"{random.randint(1, 40) / 100 * scale:.2g}") for value in values}

    return {name: {"gene": row(2, 1, 0), "trait": row(True, False)} for name in names}


def updates(random: Random) -> Iterator[Update]:
    worlds = [world for size in (1, 2) for world in _every_world(random.sample(TREES, size))]
    worlds += [_any_world(random, random.sample(TREES, 5)) for _ in range(4)]
    for number, world in enumerate(worlds):
        scale = 1e-12 if len(world.genes) == 5 and number % 2 else 1
        before = _totals(random, list(world.genes), scale if number else 0)
        p = float(f"{random.randint(1, 40) / 100 * scale:.2g}")
        after = deepcopy(before)
        for name in after:
            after[name]["gene"][world.genes[name]] += p
            after[name]["trait"][world.traits[name]] += p
        yield Update(before, world, p, after)


def unnormalized(random: Random) -> Iterator[Normalize]:
    for size, scale in [(1, 1), (1, 100), (1, 1e-12), (2, 1), (3, 0.001), (5, 1e-6)]:
        before = _totals(random, random.sample(TREES, size), scale)
        if size > 1:  # an observed trait leaves a zero
            for row, value in zip(before.values(), [True, False], strict=False):
                row["trait"][value] = 0
        after = {
            name: {
                variable: {value: p / sum(row.values()) for value, p in row.items()}
                for variable, row in rows.items()
            }
            for name, rows in before.items()
        }
        yield Normalize(before, after)


def runs(random: Random) -> Iterator[Run]:
    evidence: list[tuple[Tree, list[bool | None]]] = [
        ([()], [True]),
        (TRIO, random.sample([True, False, None], 3)),
        (LARGER[0], random.sample([True, True, False, None], 4)),
    ]
    for tree, traits in evidence:
        people = zip(family_of(random, tree), traits, strict=True)
        family = [person._replace(trait=trait) for person, trait in people][::-1]
        yield Run(family, network.posterior(family))
