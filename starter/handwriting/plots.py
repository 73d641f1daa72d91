"""Pictures of a training run, and of what the network still gets wrong. None needs a display."""

import numpy as np
from data import Array, Part
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator


def curves(history: dict[str, list[float]]) -> Figure:
    """The loss and the accuracy after each epoch."""
    figure = Figure(figsize=(10, 4), layout="constrained")
    for axes, name in zip(figure.subplots(1, 2), ["loss", "accuracy"], strict=True):
        epochs = np.arange(len(history[name])) + 1
        axes.plot(epochs, history[name], "o-", label="training")
        axes.plot(epochs, history[f"val_{name}"], "s--", label="validation")
        axes.set(xlabel="epoch", ylabel=name)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.legend()
    return figure


def confusion(counts: Array, names: list[str]) -> Figure:
    """The confusion matrix, shaded so that small counts show."""
    figure = Figure(figsize=(7, 6.5), layout="constrained")
    axes = figure.subplots()
    axes.imshow(counts, cmap="Blues", norm=PowerNorm(0.4))
    for row, column in np.argwhere(counts):
        colour = "white" if counts[row, column] > counts.max() / 3 else "black"
        axes.text(column, row, f"{counts[row, column]:g}", ha="center", va="center", color=colour)
    axes.set(xlabel="what the network said", ylabel="what the test image was")
    axes.set_xticks(range(len(names)), names, rotation=0 if names[0].isdigit() else 45)
    axes.set_yticks(range(len(names)), names)
    return figure


def hardest(test: Part, probabilities: Array, names: list[str]) -> Figure:
    """The test images whose own class got the least probability."""
    figure = Figure(figsize=(10, 6), layout="constrained")
    order = np.argsort(probabilities[np.arange(len(test.labels)), test.labels])
    for axes in figure.subplots(3, 6).flat:
        axes.axis("off")
    for axes, n in zip(figure.axes, order, strict=False):
        label, guess = test.labels[n], probabilities[n].argmax()
        axes.imshow(test.images[n].squeeze(), cmap="gray_r", vmin=0, vmax=1)
        title = f"is {names[label]}\nsaid {names[guess]} ({probabilities[n, guess]:.0%})"
        axes.set_title(title, fontsize=9, color="black" if guess == label else "firebrick")
    return figure
