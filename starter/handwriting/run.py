"""Trains one of the networks in handwriting.py, tests it and draws the results."""

import argparse
import sys
from pathlib import Path
from random import Random
from zipfile import is_zipfile

import data
import handwriting
import keras
import numpy as np
import plots
from handwriting import Examples, Settings, Space

USUAL: Settings = {"units": 256, "learning_rate": 0.001}
SPACE: Space = {"units": [16, 64, 256], "learning_rate": [0.0001, 0.001, 0.01, 0.1]}
TRIALS = 5


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["dense", "convolutional"])
    parser.add_argument("data", nargs="?", default="digits", help="digits (default), or a folder")
    parser.add_argument("--epochs", type=int, default=6, help="default: 6")
    parser.add_argument("--search", choices=["grid", "random"], help="tune the dense network first")
    parser.add_argument("--model", metavar="FILE.keras", help="load it, or else train and save it")
    chosen = parser.parse_args()
    if chosen.epochs < 1:
        parser.error("--epochs must be 1 or more")
    if chosen.search and chosen.network != "dense":
        parser.error("--search tunes the dense network")
    if chosen.model and not (
        chosen.model.endswith(".keras") and Path(chosen.model).parent.is_dir()
    ):
        parser.error("--model must end in .keras, and be in a folder that exists")
    if chosen.model and Path(chosen.model).exists() and not is_zipfile(chosen.model):
        parser.error(f"{chosen.model} is damaged, or is no saved model. Name a new file.")
    return chosen


def dense(training: Examples, settings: Settings) -> keras.Model:
    images, rows = training
    return handwriting.dense_model(images.shape[1:], rows.shape[1], **settings)


def tune(search: str, training: Examples, validation: Examples, epochs: int) -> Settings:
    """The settings that do best on the validation images. The test images play no part."""

    def score(settings: Settings) -> float:
        model = dense(training, settings)
        accuracy = handwriting.train(model, training, validation, epochs)["val_accuracy"][-1]
        print(f"Validation accuracy {accuracy:.2%} with {settings}")
        return accuracy

    if search == "grid":
        return handwriting.grid_search(score, SPACE)
    return handwriting.random_search(score, SPACE, TRIALS, Random())


def trained_model(chosen: argparse.Namespace, sets: data.DataSet) -> keras.Model:
    training, validation = (
        (images, np.asarray(handwriting.one_hot(labels, len(sets.names))))
        for images, labels in (sets.training, sets.validation)
    )
    if chosen.network == "convolutional":
        model = handwriting.convolutional_model(sets.test.images.shape[1:], len(sets.names))
    elif chosen.search:
        best = tune(chosen.search, training, validation, chosen.epochs)
        print(f"Best: {best}")
        model = dense(training, best)
    else:
        model = dense(training, USUAL)
    history = handwriting.train(model, training, validation, chosen.epochs)
    plots.curves(history).savefig("training.png")
    print("Drew training.png.")
    return model


def report(model: keras.Model, test: data.Part, names: list[str]) -> None:
    probabilities = model.predict(test.images, verbose=0)
    counts = np.asarray(handwriting.confusion_matrix(test.labels, probabilities))
    print(f"Test accuracy: {counts.trace() / counts.sum():.2%}")
    plots.confusion(counts, names).savefig("confusion.png")
    plots.hardest(test, probabilities, names).savefig("hardest.png")
    print("Drew confusion.png and hardest.png.")


def main() -> None:
    chosen = options()
    try:
        sets = data.load(chosen.data)
    except ValueError as error:
        sys.exit(str(error))
    if chosen.model:
        model = handwriting.load_or_make(chosen.model, lambda: trained_model(chosen, sets))
        shape = sets.test.images.shape[1:]
        if getattr(model, "input_shape", (None, *shape))[1:] != shape:
            sys.exit(f"{chosen.model} was made for images of another shape. Name a new file.")
    else:
        model = trained_model(chosen, sets)
    report(model, sets.test, sets.names)


if __name__ == "__main__":
    main()
