"""Prices diamonds with the functions in diamonds.py, from made-up sales or a file of real ones."""

import argparse

import diamonds
import experiments
import numpy as np
import plots
import stones
from diamonds import Vector
from matplotlib.figure import Figure

CARATS = 0.86
SAMPLE, FEW = 200, 8  # stones for the descents, and for the curves


def save(figure: Figure, name: str) -> None:
    figure.savefig(name)
    print(f"Drew {name}.")


def appraise(xs: Vector, ys: Vector) -> None:
    together, r = diamonds.covariance(xs, ys), diamonds.correlation(xs, ys)
    print(f"{len(xs):,} stones: covariance {together:.3f}, correlation {r:.3f}")
    line = np.array(diamonds.least_squares(xs, ys))
    print(f"Price in thousands = {line[0]:.3f} + {line[1]:.3f} * carats")
    print(f"A stone of {CARATS} carat should cost ${1000 * diamonds.predict(line, CARATS):,.0f}.")
    fitted = diamonds.predict(line, xs)
    print(f"L1 loss {diamonds.l1_loss(ys, fitted):.3f}, L2 loss {diamonds.l2_loss(ys, fitted):.3f}")
    save(plots.fit(xs, ys, line, CARATS), "fit.png")


def regularise(xs: Vector, ys: Vector) -> None:
    few = np.argsort(xs, kind="stable")[np.linspace(0, len(xs) - 1, FEW).astype(int)]
    fitted = {
        each: experiments.best_curve(xs[few], ys[few], each) for each in experiments.STRENGTHS
    }
    for strength, weights in fitted.items():
        seen, whole = diamonds.cost(weights, xs[few], ys[few]), diamonds.cost(weights, xs, ys)
        print(f"Strength {strength}: L2 loss {seen:.2f} on {FEW} stones, {whole:.2f} on {len(xs)}")
    save(plots.curves(xs, ys, few, fitted), "regularisation.png")


def go_downhill(xs: Vector, ys: Vector) -> None:
    best = np.array(diamonds.least_squares(xs, ys))
    for experiment in (experiments.learning_rates, experiments.optimisers):
        paths = experiment(xs, ys)
        for name, path in paths.items():
            print(f"{name}: cost {diamonds.cost(path[-1], xs, ys):.3f}")
        save(plots.descents(xs, ys, best, paths), f"{experiment.__name__}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="a CSV file with the columns carat and price")
    file = parser.parse_args().file
    try:
        xs, ys = stones.load(file) if file else stones.made_up()
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {file}: {error}")
    appraise(xs, ys)
    sample = np.random.default_rng(0).permutation(len(xs))[:SAMPLE]
    regularise(xs[sample], ys[sample])
    go_downhill(xs[sample], ys[sample])


if __name__ == "__main__":
    main()
