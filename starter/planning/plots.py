"""Pictures of a linear program with two variables, and of a solved constraint problem."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from problems import Amounts, Assignment, Machines, Neighbours, Plan

COLOURS = ["#56b4e9", "#e69f00", "#7fd1b9", "#f0e442", "#cc79a7", "#d55e00", "#bbbbbb"]


def draw_region(
    machines: Machines, supplies: Amounts, orders: Amounts, plan: Plan, filename: str
) -> None:
    """Every plan for two machines is a point. Shade the feasible ones, and mark this one."""
    (across, a), (up, b) = machines.items()
    # Each as (label, p, q, r), meaning p * x + q * y <= r.
    limits = [
        (f"uses at most {amount:g} {name}", a.uses.get(name, 0), b.uses.get(name, 0), amount)
        for name, amount in supplies.items()
    ] + [
        (f"makes at least {amount:g} {name}", -a.makes.get(name, 0), -b.makes.get(name, 0), -amount)
        for name, amount in orders.items()
    ]
    width = 1.1 * (max((r / p for _, p, _, r in limits if p), default=0) or 1)
    height = 1.1 * (max((r / q for _, _, q, r in limits if q), default=0) or 1)
    x, y = np.meshgrid(np.linspace(0, width, 400), np.linspace(0, height, 400))

    axes = (figure := Figure(figsize=(7, 5.5), layout="constrained")).subplots()
    excess = np.max([p * x + q * y - r for _, p, q, r in limits], axis=0)
    axes.contourf(x, y, excess, levels=[-1e300, 0], colors=["#cdebdc"])
    axes.fill([], [], color="#cdebdc", label="feasible region")
    for number, (label, p, q, r) in enumerate(limits):
        axes.contour(x, y, p * x + q * y, levels=[r], colors=[f"C{number}"], linestyles="solid")
        axes.plot([], [], color=f"C{number}", label=label)

    cost = a.cost * plan[across] + b.cost * plan[up]
    levels = np.unique([0.75 * cost, cost, 1.25 * cost])
    axes.contour(x, y, a.cost * x + b.cost * y, levels, colors="grey", linestyles="dashed")
    axes.plot([], [], "--", color="grey", label="cost " + ", ".join(f"{n:.4g}" for n in levels))
    axes.plot(plan[across], plan[up], "ko", clip_on=False, label=f"your plan, at {cost:g}")
    axes.set(xlabel=f"hours of the {across}", ylabel=f"hours of the {up}")
    axes.legend(loc="upper right")
    figure.savefig(filename)


def draw_schedule(
    neighbours: Neighbours, schedule: Assignment, days: Sequence[str], filename: str
) -> None:
    """Courses on a ring, joined if they share a student, and coloured by day."""
    angles = np.linspace(0, 2 * np.pi, len(schedule), endpoint=False)
    courses = sorted(schedule, key=str)
    place = dict(zip(courses, np.column_stack([np.sin(angles), np.cos(angles)]), strict=True))

    axes = (figure := Figure(figsize=(6, 6), layout="constrained")).subplots()
    for course in courses:
        for other in neighbours[course]:
            colour = "red" if schedule[course] == schedule[other] else "grey"
            axes.plot(*np.transpose([place[course], place[other]]), color=colour, zorder=0)
        axes.annotate(str(course), tuple(place[course]), ha="center", va="center", size=14)
    for number, day in enumerate(days):
        points = np.reshape([place[each] for each in courses if schedule[each] == day], (-1, 2))
        colour = COLOURS[number % len(COLOURS)]
        axes.scatter(points[:, 0], points[:, 1], s=1100, color=colour, label=day)
    axes.set(aspect="equal", xlim=(-1.2, 1.2), ylim=(-1.2, 1.2))
    axes.set_axis_off()
    figure.legend(loc="outside lower center", ncols=4, markerscale=0.4, frameon=False)
    figure.savefig(filename)
