"""Draws word vectors."""

import numpy as np
from matplotlib.figure import Figure
from vectors import Vectors


def draw(vectors: Vectors, arrows: list[tuple[str, str]], file: str) -> None:
    """The cosine of every two words, and a flat map of the words with arrows between some."""
    words = list(vectors)
    units = np.array([vector / np.linalg.norm(vector) for vector in vectors.values()])
    figure = Figure(figsize=(13, 6), layout="constrained")
    table, chart = figure.subplots(1, 2)

    image = table.imshow(units @ units.T, vmin=-1, vmax=1, cmap="RdBu_r")
    table.set_xticks(range(len(words)), words, rotation=90)
    table.set_yticks(range(len(words)), words)
    table.set_title("Cosines (one-hot vectors would give only the diagonal)")
    figure.colorbar(image, shrink=0.8)

    # The map is of the words with arrows, if any: two dimensions have little room.
    mapped = [word for arrow in arrows for word in arrow] or words
    points = np.array([vectors[word] for word in mapped])
    flat, spread, _ = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)
    place = dict(zip(mapped, flat[:, :2] * spread[:2], strict=True))
    for word, (x, y) in place.items():
        chart.plot(x, y, "o", color="tab:blue")
        chart.annotate(word, (x, y), (6, -12), textcoords="offset points")
    for tail, head in arrows:
        chart.annotate(
            "", place[head], place[tail], arrowprops={"arrowstyle": "->", "color": "grey"}
        )
    chart.set(title="Projected on the two directions of most spread", xticks=[], yticks=[])
    chart.margins(0.15)
    figure.savefig(file)
