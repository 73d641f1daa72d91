"""Answers found from the other end: each pixel is handed to the windows that cover it."""

from itertools import count, product, takewhile
from operator import mul

Grid = list[list[float]]
Volume = list[Grid]  # [row][column][channel]


def stops(length: int, size: int, stride: int, padding: int = 0) -> list[int]:
    """Where a window starts, as it slides until it would fall off."""
    return list(takewhile(lambda at: at + size <= length + padding, count(-padding, stride)))


def covered(
    image: Grid, height: int, width: int, stride: int, padding: int = 0
) -> list[list[dict[tuple[int, int], float]]]:
    """For each window, the pixels that it covers, by their place in it. Padding is left out."""
    tops = stops(len(image), height, stride, padding)
    lefts = stops(len(image[0]), width, stride, padding)
    found: list[list[dict[tuple[int, int], float]]] = [[{} for _ in lefts] for _ in tops]
    for y, x, a, b in product(*map(range, (len(image), len(image[0]), height, width))):
        if y - a in tops and x - b in lefts:
            found[tops.index(y - a)][lefts.index(x - b)][a, b] = image[y][x]
    return found


def convolved(image: Grid, kernel: Grid, stride: int, padding: int) -> Grid:
    return [
        [sum(map(mul, window.values(), (kernel[a][b] for a, b in window))) for window in row]
        for row in covered(image, len(kernel), len(kernel[0]), stride, padding)
    ]


def layered(
    image: Volume, filters: list[Volume], biases: list[float], stride: int, padding: int
) -> Volume:
    channels = [[[pixel[c] for pixel in row] for row in image] for c in range(len(image[0][0]))]
    windows = [covered(each, len(filters), len(filters[0]), stride, padding) for each in channels]

    def output(i: int, j: int, f: int) -> float:
        pixels = ((c, *item) for c, each in enumerate(windows) for item in each[i][j].items())
        return biases[f] + sum(value * filters[a][b][c][f] for c, (a, b), value in pixels)

    return [
        [[output(i, j, f) for f in range(len(biases))] for j in range(len(row))]
        for i, row in enumerate(windows[0])
    ]
