"""Filters and pools a picture with your functions, and sizes up two networks.

python run.py [PICTURE]
"""

import argparse
import sys

import convolution as yours
import numpy as np
import pictures
from convolution import Array
from layers import Conv, Dense, Flatten, Layer, Pool, Shape

PICTURE = "convolution.png"
DIGIT = (28, 28, 1)
NETWORKS: dict[str, list[Layer]] = {
    "A dense network": [Flatten(), Dense(256), Dense(10)],
    "A convolutional network": [
        Conv(32, 3),
        Pool(2, 2),
        Conv(64, 3),
        Pool(2, 2),
        Flatten(),
        Dense(10),
    ],
}


def filtered(colour: Array) -> dict[str, Array]:
    grey = colour.mean(axis=2)
    left_to_right = np.array([[-1, 0, 1]] * 3) / 3
    red_filter = np.reshape([2.0, -2.0, 0.0], (1, 1, 3, 1))
    return {
        "Original": colour,
        "Edges": abs(yours.convolve(grey, yours.edge_kernel())),
        "Brighter to the right": 128 + yours.convolve(grey, left_to_right),
        "Blur, with padding 3": yours.convolve(grey, yours.blur_kernel(7), 1, 3),
        "Blur, with stride 2": yours.convolve(grey, yours.blur_kernel(3), 2, 1),
        "Max pooling": yours.max_pool(grey, 4, 4),
        "Average pooling": yours.average_pool(grey, 4, 4),
        "A filter for red": yours.feature_maps(colour, red_filter, np.array([-40.0]))[:, :, 0],
    }


def summary(layers: list[Layer], shape: Shape) -> str:
    lines, total = [], 0
    for layer in layers:
        count, shape = yours.parameter_count(layer, shape), yours.output_shape(layer, shape)
        lines.append(f"  {type(layer).__name__:8}{' x '.join(map(str, shape)):>14}{count:10,}")
        total += count
    return "\n".join([*lines, f"  {'In all':22}{total:10,}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("picture", nargs="?", help="a photograph, in place of the drawn house")
    path = parser.parse_args().picture
    try:
        colour = pictures.load(path) if path else pictures.scene()
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot use {path}: {error}")
    pictures.save_sheet(filtered(colour), PICTURE)
    print(f"Saved {PICTURE}")
    for name, layers in NETWORKS.items():
        print(f"{name}\n{summary(layers, DIGIT)}")


if __name__ == "__main__":
    main()
