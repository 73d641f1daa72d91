"""Measures the reference solution to traffic on real photographs.

    python benchmarks/traffic_accuracy.py GTSRB.npz [--runs N]

The file holds RGB `images`, their `labels`, and their `tracks`. They are written out as a data
directory, which the solution's own main() reads, splits at random, trains on and tests. Frames of
one track are near-duplicates, so a second figure keeps each track on one side of the split.
"""

import argparse
import io
import re
import sys
import time
from contextlib import chdir, redirect_stdout
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any

import keras
import numpy as np

SOLUTION = Path(__file__).resolve().parents[1] / "solutions" / "traffic"
sys.path.insert(0, str(SOLUTION))
make_signs, traffic = map(__import__, ["make_signs", "traffic"])


def split_by_track(tracks: Any, images: Any, one_hot: Any, test_size: float) -> list[Any]:
    """Stands in for train_test_split, holding out that share of each kind's tracks."""
    labels, test = one_hot.argmax(axis=1), np.zeros(len(images), bool)
    for label in np.unique(labels):
        own = np.random.permutation(np.unique(tracks[labels == label]))
        test |= (labels == label) & np.isin(tracks, own[: round(test_size * len(own))])
    return [images[~test], images[test], one_hot[~test], one_hot[test]]


def accuracy(seed: int) -> float:
    """What `python traffic.py data` prints, in percent."""
    keras.utils.set_random_seed(seed)
    sys.argv = ["traffic.py", "data"]
    with redirect_stdout(io.StringIO()) as output:
        traffic.main()
    return float(re.findall(r"Test accuracy: (.*)%", output.getvalue())[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("npz", type=Path)
    parser.add_argument("--runs", type=int, default=3, help="seeds for each kind of split")
    arguments = parser.parse_args()
    data = np.load(arguments.npz)
    order = np.argsort(data["labels"], kind="stable")  # as load_data will return them
    images, labels, tracks = (data[name][order] for name in ("images", "labels", "tracks"))
    files = (
        (f"{label}/{make_signs.file_name(n)}", make_signs.ppm(image[..., ::-1]))
        for n, (image, label) in enumerate(zip(images, labels, strict=True))
    )
    splits = {"at random": traffic.train_test_split, "by track": partial(split_by_track, tracks)}
    with TemporaryDirectory() as work, chdir(work):
        make_signs.save("data", files)
        for name, split in splits.items():
            vars(traffic)["train_test_split"] = split
            start = time.process_time()
            scores = [accuracy(seed) for seed in range(arguments.runs)]
            seconds = (time.process_time() - start) / arguments.runs
            print(f"Split {name}: mean {mean(scores):.2f}% of {scores}; {seconds:.0f} CPU s a run")


if __name__ == "__main__":
    main()
