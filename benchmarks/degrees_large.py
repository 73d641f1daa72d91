"""Times the reference search on the cast of a million: python benchmarks/degrees_large.py"""

import importlib
import subprocess
import sys
import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from autograder.spec.catalog import find_project

QUERIES = 200


def main() -> None:
    solution = find_project("degrees").solution
    sys.path.insert(0, str(solution))
    degrees = importlib.import_module("degrees")
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, solution / "make_large.py"], cwd=folder, check=True)
        start = time.process_time()
        degrees.load_data(f"{folder}/large")
    print(f"Loaded {len(degrees.people):,} people in {time.process_time() - start:.1f} CPU s")

    random, everyone = Random(0), list(degrees.people)
    seconds, lengths = [], []
    for _ in range(QUERIES):
        start = time.process_time()
        path = degrees.shortest_path(*random.sample(everyone, 2))
        seconds.append(time.process_time() - start)
        lengths += [len(path)] if path else []
    print(f"{QUERIES} random pairs, {len(lengths)} connected, by up to {max(lengths)} steps")
    print(f"A search: median {median(seconds):.3f} CPU s, slowest {max(seconds):.3f} CPU s")


if __name__ == "__main__":
    main()
