"""A picture of what each method has learnt. It needs no display."""

import numpy as np
from banknotes import Labels, Method, Rows
from matplotlib.figure import Figure
from notes import MEASUREMENTS

KINDS = {"genuine": "tab:blue", "forged": "tab:orange"}
SIDE = 70  # points along each edge of the grid


def boundaries(methods: dict[str, Method], rows: Rows, labels: Labels) -> Figure:
    """Where each method says "forged", once trained on the first two measurements alone."""
    every = len(rows) // 300 + 1
    points, kinds = np.array(rows)[::every, :2], np.array(labels)[::every]
    xs, ys = np.meshgrid(*np.linspace(points.min(0) - 1, points.max(0) + 1, SIDE).T)
    grid = np.column_stack([xs.ravel(), ys.ravel()]).tolist()
    figure = Figure(figsize=(3.4 * len(methods), 4), layout="constrained")
    panels = figure.subplots(1, len(methods), sharey=True, squeeze=False)[0]
    for axes, (name, method) in zip(panels, methods.items(), strict=True):
        said = np.reshape(method(points.tolist(), kinds.tolist(), grid), xs.shape)
        axes.contourf(xs, ys, said, [-0.5, 0.5, 1.5], colors=list(KINDS.values()), alpha=0.2)
        for label, (kind, colour) in enumerate(KINDS.items()):
            axes.scatter(*points[kinds == label].T, s=9, c=colour, marker="o^"[label], label=kind)
        axes.set(title=name, xlabel=MEASUREMENTS[0])
    panels[0].set(ylabel=MEASUREMENTS[1])
    panels[0].legend()
    return figure
