"""Draws where each search ended, and how its cost fell on the way."""

from collections.abc import Callable
from functools import cache
from typing import Any

from hospitals import Cells, Path
from problem import State

Axes = Any
Drawing = Callable[[Axes, Path], None]


def draw_town(houses: Cells, height: int, width: int, axes: Axes, path: Path) -> None:
    """Each house, joined to its nearest hospital. Pale crosses are where the hospitals began."""
    for row, column in houses:
        r, c = min(path[-1], key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column))
        axes.plot([column, c], [row, r], color="silver", linewidth=1, zorder=0)
    for cells, marker, size, colour in [
        (houses, "s", 25, "steelblue"),
        (path[0], "P", 70, "pink"),
        (path[-1], "P", 110, "crimson"),
    ]:
        rows, columns = zip(*cells, strict=True)
        axes.scatter(columns, rows, size, colour, marker=marker)
    axes.set(xlim=(-1, width), ylim=(height, -1))


def draw_tour(axes: Axes, path: Path) -> None:
    """The last tour, over a pale copy of the first."""
    axes.plot(*zip(*path[0], path[0][0], strict=True), color="mistyrose", linewidth=1)
    axes.plot(*zip(*path[-1], path[-1][0], strict=True), "o-", color="steelblue", markersize=4)


def save(file: str, paths: dict[str, Path], cost: Callable[[State], float], draw: Drawing) -> None:
    """A map for each search, above the costs along the climbs and along the annealing."""
    from matplotlib.figure import Figure  # slow to import, so not until there is a result

    figure, cost = Figure(figsize=(12, 8.5), layout="constrained"), cache(cost)
    grid = figure.add_gridspec(3, 6)
    climbs, annealing = figure.add_subplot(grid[2, :3]), figure.add_subplot(grid[2, 3:])
    for number, (name, path) in enumerate(paths.items()):
        row, column = divmod(2 * number, 6)
        axes = figure.add_subplot(grid[row, column : column + 2])
        draw(axes, path)
        axes.set(title=f"{name}: {cost(path[-1]):.0f}", xticks=[], yticks=[], aspect="equal")
        chart = annealing if name == "Annealing" else climbs
        chart.plot(list(map(cost, path)), label=name, color=f"C{number}", linewidth=1.2)
    for chart in climbs, annealing:
        chart.set(xlabel="Step", ylabel="Cost", visible=bool(chart.lines))
        if chart.lines:
            chart.legend(loc="upper right")
    figure.savefig(file, dpi=90)
