"""Cases for the linear programs. Every figure is whole, so that the answers can be exact."""

from collections.abc import Iterator, Mapping
from itertools import count, islice
from random import Random
from typing import NamedTuple

from .corners import corners

MACHINES = ["drill", "kiln", "lathe", "mill", "press"]
RESOURCES = ["labour", "power", "steel"]
GOODS = ["bolts", "gears", "nuts"]
SIZES = [(1, 1, 1), (2, 1, 1), (2, 2, 1), (2, 1, 2), (3, 2, 2), (4, 2, 2), (3, 3, 3)]

Amounts = dict[str, int]


class Machine(NamedTuple):
    cost: int
    uses: Amounts
    makes: Amounts


class Factory(NamedTuple):
    machines: dict[str, Machine]
    supplies: Amounts
    orders: Amounts
    good: str = ""  # the one to make most of, if the aim is not least cost

    def used(self, plan: Mapping[str, float], resource: str) -> float:
        return sum(plan[name] * self.machines[name].uses.get(resource, 0) for name in plan)

    def made(self, plan: Mapping[str, float], good: str) -> float:
        return sum(plan[name] * self.machines[name].makes.get(good, 0) for name in plan)

    def loss(self, plan: Mapping[str, float]) -> float:
        """What the best plan has least of."""
        cost = sum(plan[name] * self.machines[name].cost for name in plan)
        return -self.made(plan, self.good) if self.good else cost

    def best(self) -> dict[str, float] | None:
        hour = [{name: 1} for name in self.machines]
        limits = [[*(self.used(h, r) for h in hour), n] for r, n in self.supplies.items()]
        limits += [[*(-self.made(h, g) for h in hour), -n] for g, n in self.orders.items()]
        points = corners([list(map(int, row)) for row in limits])
        plans = (dict(zip(self.machines, map(float, point), strict=True)) for point in points)
        return min(plans, key=self.loss, default=None)


class Production(NamedTuple):
    factory: Factory
    best: dict[str, float] | None

    def arguments(self) -> tuple[object, ...]:
        machines, supplies, orders, good = self.factory
        return {name: tuple(machines[name]) for name in machines}, supplies, good or orders

    def setup(self) -> str:
        return f"from problems import Machine\n{self}"

    def __str__(self) -> str:
        machines, supplies, orders, good = self.factory
        rows = "".join(f"    {name!r}: {machines[name]},\n" for name in machines)
        aim = f"good = {good!r}" if good else f"orders = {orders}"
        return f"machines = {{\n{rows}}}\nsupplies = {supplies}\n{aim}"


HARD = [
    Factory(  # the handout's
        {
            "lathe": Machine(50, {"labour": 5}, {"bolts": 10}),
            "press": Machine(80, {"labour": 2}, {"bolts": 12}),
        },
        {"labour": 20},
        {"bolts": 90},
    ),
    # Nothing to do; a surplus that cannot be avoided; just enough.
    Factory({"mill": Machine(4, {"power": 3}, {"gears": 2})}, {"power": 9}, {}),
    Factory(
        {"mill": Machine(4, {"power": 3}, {"gears": 3, "nuts": 7})},
        {"power": 9},
        {"nuts": 2, "gears": 4},
    ),
    Factory({"mill": Machine(4, {"power": 3}, {"gears": 2})}, {"power": 9}, {"gears": 6}),
]
HOPELESS = [HARD[1]._replace(orders=orders) for orders in ({"gears": 7}, {"bolts": 1})]


def _factory(random: Random, machines: int, resources: int, goods: int) -> Factory:
    supplies = {name: random.randint(20, 90) for name in random.sample(RESOURCES, resources)}
    orders = {name: random.randint(10, 70) for name in random.sample(GOODS, goods)}

    def some(names: Amounts) -> Amounts:
        chosen = random.sample(list(names), random.randint(1, len(names)))
        return {name: random.randint(1, 9) for name in chosen}

    names = random.sample(MACHINES, machines)
    built = {
        name: Machine(random.randint(1, 9) * 10, some(supplies), some(orders)) for name in names
    }
    return Factory(built, supplies, orders)


def _solved(factory: Factory) -> Production:
    return Production(factory, factory.best())


def _drawn(random: Random, size: tuple[int, int, int], possible: bool) -> Iterator[Production]:
    drawn = (_solved(_factory(random, *size)) for _ in count())
    return (case for case in drawn if (case.best is not None) == possible)


def possible(random: Random) -> Iterator[Production]:
    yield from map(_solved, HARD)
    for size in SIZES:
        yield from islice(_drawn(random, size, True), 2)


def either(random: Random) -> Iterator[Production]:
    yield from map(_solved, [*HOPELESS, *HARD[1:]])
    for size in SIZES[1:5]:
        yield from (next(_drawn(random, size, each)) for each in random.sample([True, False], 2))


def outputs(random: Random) -> Iterator[Production]:
    thrifty = {"kiln": Machine(4, {"power": 1}, {"nuts": 5})}  # tempting, but makes no gears
    rivals = HARD[3]._replace(machines=HARD[3].machines | thrifty)
    for factory in [
        HARD[0],
        HARD[2],
        HOPELESS[1],
        rivals,
        *(_factory(random, *size) for size in SIZES),
    ]:
        for good in list(factory.orders)[:2]:
            yield _solved(factory._replace(orders={}, good=good))
