"""Pictures of fitted curves and of descents. None needs a display."""

import numpy as np
from diamonds import Vector, cost, predict
from experiments import Paths
from matplotlib.axes import Axes
from matplotlib.figure import Figure

CLOSE_ENOUGH = 1e-4  # the foot of the scale of costs


def _scatter(axes: Axes, xs: Vector, ys: Vector) -> None:
    axes.scatter(xs, ys, s=10, color="silver")
    axes.set(xlabel="carats", ylabel="thousands of dollars")


def fit(xs: Vector, ys: Vector, line: Vector, carats: float) -> Figure:
    """The stones, the line through them, and one appraisal."""
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    _scatter(axes, xs, ys)
    ends, price = np.array([xs.min(), xs.max()]), predict(line, carats)
    axes.plot(ends, predict(line, ends), label="least squares")
    axes.plot(carats, price, "D", label=f"{carats} carat: ${1000 * price:,.0f}")
    axes.legend()
    return figure


def curves(xs: Vector, ys: Vector, few: Vector, fitted: dict[float, Vector]) -> Figure:
    """Curves fitted to only a few of the stones, at each strength of regularisation."""
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    _scatter(axes, xs, ys)
    axes.scatter(xs[few], ys[few], color="black", zorder=3, label="stones learnt from")
    grid = np.linspace(xs.min(), xs.max(), 300)
    for strength, weights in fitted.items():
        axes.plot(grid, predict(weights, grid), label=f"strength {strength}")
    axes.set_ylim(-0.2 * ys.max(), 1.2 * ys.max())
    axes.legend()
    return figure


def descents(xs: Vector, ys: Vector, best: Vector, paths: Paths) -> Figure:
    """Above, each path on a contour map of the cost. Below, how far it is from the least cost."""
    reach = 1.3 * abs(best).max()
    intercepts, slopes = np.linspace(best - reach, best + reach, 40).T
    heights = [[cost(np.array([a, b]), xs, ys) for a in intercepts] for b in slopes]
    figure = Figure(figsize=(3.3 * len(paths), 6), layout="constrained")
    panels = figure.subplots(2, len(paths), sharex="row", sharey="row", squeeze=False)
    for (above, below), (name, path) in zip(panels.T, paths.items(), strict=True):
        above.contour(intercepts, slopes, np.sqrt(heights), 10, colors="silver", linewidths=0.7)
        above.autoscale(False)
        above.plot(*np.transpose(path), ".-", linewidth=0.8)
        above.plot(*best, "*", markersize=11)
        above.set(title=name, xlabel="intercept")
        excess = [cost(weights, xs, ys) - cost(best, xs, ys) for weights in path]
        below.semilogy(np.maximum(excess, CLOSE_ENOUGH))
        below.set(xlabel="epoch")
        below.grid(alpha=0.3)
    panels[0, 0].set(ylabel="slope")
    panels[1, 0].set(ylabel="cost, less the least possible")
    return figure
