"""Pictures of a training run. Neither needs a display."""

from typing import Any

from make_signs import NAMES
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray
from sklearn.metrics import confusion_matrix


def curves(history: dict[str, list[float]]) -> Figure:
    """The loss and each metric after every epoch, on the training and the test images."""
    metrics = [name for name in history if f"val_{name}" in history]
    figure = Figure(figsize=(5 * len(metrics), 4), layout="constrained")
    for axes, metric in zip(
        figure.subplots(1, len(metrics), squeeze=False)[0], metrics, strict=True
    ):
        for name, label in [(metric, "training images"), (f"val_{metric}", "test images")]:
            axes.plot(range(1, len(history[name]) + 1), history[name], marker="o", label=label)
        axes.set(xlabel="epoch", ylabel=metric)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(alpha=0.3)
        axes.legend()
    return figure


def confusion(truth: NDArray[Any], guesses: NDArray[Any], categories: int) -> Figure:
    """How often each kind was taken for each other. A log scale lets a single mistake show."""
    kinds = range(categories)
    counts = confusion_matrix(truth, guesses, labels=kinds)
    figure = Figure(figsize=(11, 8.5), layout="constrained")
    axes = figure.subplots()
    cells = axes.imshow(counts, cmap="viridis_r", norm=LogNorm(1, max(counts.max(), 10)))
    figure.colorbar(cells, label="test images", format="%d", shrink=0.6)
    axes.set(xlabel="what the network said", ylabel="what the sign was")
    axes.set_xticks(kinds)
    axes.set_yticks(kinds, [f"{name} {kind:2}" for kind, name in zip(kinds, NAMES, strict=False)])
    axes.tick_params(labelsize=8)
    axes.grid(alpha=0.15)
    return figure
