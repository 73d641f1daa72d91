"""Draws what the hidden units look for, and the digits that the network misreads."""

import numpy as np
from backprop import Array
from digits import FAINT, Digits, Reader
from matplotlib.figure import Figure, SubFigure

ROWS, COLUMNS = 2, 10


def tiles(panel: SubFigure, title: str, images: Array, captions: list[str], colours: str) -> None:
    panel.suptitle(title)
    for place, axes in enumerate(np.ravel(panel.subplots(ROWS, COLUMNS))):
        axes.set_axis_off()
        if place < len(images):
            reach = abs(images[place]).max()
            low = -reach if images.min() < 0 else 0
            axes.imshow(images[place], cmap=colours, vmin=low, vmax=reach)
            axes.set_title(captions[place], fontsize=9)


def draw(reader: Reader, test: Digits, guesses: Array, path: str) -> None:
    figure = Figure(figsize=(10, 5.6), layout="constrained")
    top, bottom = figure.subfigures(2, 1, squeeze=False).flat

    loudest = np.argsort(-abs(reader.network.w2).sum(axis=1))[: ROWS * COLUMNS]
    weights = np.zeros((len(loudest), *reader.average.shape))
    weights[:, reader.average >= FAINT] = reader.network.w1.T[loudest]
    title = "The units with most say: ink on red excites them, and ink on blue quietens them"
    tiles(top, title, weights, [f"unit {unit}" for unit in loudest], "RdBu_r")

    wrong = np.flatnonzero(guesses != test.labels)
    captions = [f"{test.labels[row]} read as {guesses[row]}" for row in wrong]
    title = f"Misread: {len(wrong)} of {len(guesses)}"
    tiles(bottom, title, test.images[wrong], captions, "gray_r")
    figure.savefig(path)
