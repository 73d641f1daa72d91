"""Reduces a picture to a few colours with k-means, and draws the results."""

import argparse
import sys
from pathlib import Path

import clusters
import numpy as np
import pictures
import plots
from PIL.Image import DecompressionBombError

OUTPUT = "segments.png"


def chosen_picture(file: str | None) -> clusters.Picture:
    if file is None:
        return pictures.seaside()
    if Path(file).resolve() == Path(OUTPUT).resolve():
        sys.exit(f"The result would overwrite {file}. Give your picture another name.")
    try:
        return pictures.load(file)
    except (OSError, ValueError, DecompressionBombError) as error:
        sys.exit(f"Cannot read {file} as an image: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="any image (default: a painted seaside)")
    parser.add_argument("-k", type=int, nargs="+", default=[2, 4, 8], help="numbers of colours")
    parser.add_argument("--seed", type=int, default=0, help="another number gives other starts")
    options = parser.parse_args()
    if min(options.k) < 1 or options.seed < 0:
        parser.error("k must be at least 1, and the seed at least 0")

    picture = chosen_picture(options.file)
    pixels = picture.reshape(-1, 3).astype(float)
    colours = len(np.unique(pixels @ [65536, 256, 1]))
    print(f"{len(pixels)} pixels, {colours} colour{'s' * (colours > 1)}")
    segmented = {}
    for k in sorted({min(k, colours) for k in options.k}):
        start = clusters.choose_centres(pixels, k, np.random.default_rng(options.seed))
        segmented[k] = clusters.segment(picture, np.asarray(start, float))
        palette, labels = np.unique(segmented[k].reshape(-1, 3), axis=0, return_inverse=True)
        inertia = clusters.inertia(pixels, labels.ravel(), palette.astype(float))
        print(f"k = {k}: inertia {inertia / len(pixels):.0f} a pixel")
    plots.save(OUTPUT, picture, segmented)
    print(f"Saved {OUTPUT}")


if __name__ == "__main__":
    main()
