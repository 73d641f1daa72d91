"""Runs beside the student's backprop.py."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Annotated, Any, NamedTuple

Vector = list[float]
Matrix = list[list[float]]
Parts = dict[str, Any]


class Parameters(NamedTuple):
    w1: Annotated[Matrix, "w1"]
    b1: Annotated[Vector, "b1"]
    w2: Annotated[Matrix, "w2"]
    b2: Annotated[Vector, "b2"]


class Start(NamedTuple):
    network: Annotated[Parameters, "The result"]
    same_seed: Annotated[Parameters, "The result"]
    next_call: Annotated[Parameters, "The result"]


class Slopes(NamedTuple):
    slopes: Annotated[Vector | Matrix, "The result"]
    array: Annotated[Vector | Matrix, "The array afterwards"]


class Gradients(NamedTuple):
    gradients: Annotated[Parameters, "The result"]
    estimated: bool  # by a call of numerical_gradient


class Epochs(NamedTuple):
    batches: Annotated[list[list[int]], "The result"]
    same_seed: Annotated[list[list[int]], "The result"]
    next_call: Annotated[list[list[int]], "The result"]


def _array(value: object) -> Any:
    import numpy as np

    return np.array(value)


def _lists(value: Any) -> Any:
    """Arrays and tuples as lists, so that the judge can hold every number to a shape."""
    if isinstance(value, list | tuple | range):
        return [_lists(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _fields(value: Any) -> Any:
    return tuple(_lists(value)) if isinstance(value, list | tuple) else value


def _network(backprop: Any, parts: Parts) -> Any:
    return backprop.Network(*map(_array, parts.values()))


def _thrice(function: Callable[..., Any], *sizes: int, seed: int) -> Iterator[Any]:
    """With a generator, with another like it, and with the first again."""
    from numpy.random import default_rng

    first = default_rng(seed)
    return (function(*sizes, random) for random in (first, default_rng(seed), first))


@contextmanager
def _replaced(backprop: Any, name: str, function: Callable[..., Any]) -> Iterator[None]:
    theirs = getattr(backprop, name, None)
    setattr(backprop, name, function)
    try:
        yield
    finally:
        setattr(backprop, name, theirs)


def _lent(backprop: Any, name: str, right: Callable[..., Any], *arguments: Any) -> Any:
    """Their function stays if it is right on these arguments. Otherwise ours stands in."""
    import numpy as np

    try:
        theirs = getattr(backprop, name)
        pairs = zip(theirs(*deepcopy(arguments)), right(*arguments), strict=True)
        agrees = all(a.shape == b.shape and np.allclose(a, b, 0, 1e-6) for a, b in pairs)
    except Exception:  # that function's own check reports it
        agrees = False
    return _replaced(backprop, name, theirs if agrees else right)


def _softmax(scores: Any) -> Any:
    import numpy as np

    return 1 / np.exp(scores[:, None, :] - scores[:, :, None]).sum(2)


def _forward(network: Any, x: Any) -> Any:
    w1, b1, w2, b2 = network
    totals = x.dot(w1) + b1
    hidden = totals * (totals.real > 0)
    return hidden, _softmax(hidden.dot(w2) + b2)


def _backward(network: Any, x: Any, hidden: Any, probabilities: Any, labels: Any) -> Any:
    """No backpropagation: a tiny imaginary step in a parameter shows the slope in the loss."""
    import numpy as np

    moved = [parameter.astype(complex) for parameter in network]
    slopes = [np.zeros(parameter.shape) for parameter in network]
    for parameter, slope in zip(moved, slopes, strict=True):
        for index in np.ndindex(slope.shape):
            parameter[index] += 1e-20j
            slope[index] = -np.log(labels.choose(_forward(moved, x)[1].T)).mean().imag * 1e20
            parameter[index] -= 1e-20j
    return type(network)(*slopes) if hasattr(network, "_fields") else slopes


def initialise(backprop: Any, inputs: int, units: int, classes: int, seed: int) -> Start:
    """initialise(inputs, units, classes, np.random.default_rng(seed))"""
    return Start(*map(_fields, _thrice(backprop.initialise, inputs, units, classes, seed=seed)))


def softmax(backprop: Any, scores: Matrix) -> Matrix:
    """softmax(scores)"""
    return _lists(backprop.softmax(_array(scores)))


def forward(backprop: Any, network: Parts, x: Matrix) -> tuple[Matrix, Matrix]:
    """forward(network, x)"""
    with _lent(backprop, "softmax", _softmax, _array([[0.0, 1.0, 3.0], [2.0, -1.0, 0.5]])):
        return _fields(backprop.forward(_network(backprop, network), _array(x)))


def cross_entropy(backprop: Any, probabilities: Matrix, labels: list[int]) -> float:
    """cross_entropy(probabilities, labels)"""
    return backprop.cross_entropy(_array(probabilities), _array(labels))


def numerical_gradient(backprop: Any, entries: Vector | Matrix, h: float) -> Slopes:
    """numerical_gradient(lambda: (array**3).sum() + array.sum() ** 2, array, h)"""
    array = _array(entries)
    slopes = backprop.numerical_gradient(lambda: (array**3).sum() + array.sum() ** 2, array, h)
    return Slopes(_lists(slopes), _lists(array))


def backward(backprop: Any, network: Parts, *rest: Matrix | list[int]) -> Gradients:
    """backward(network, x, hidden, probabilities, labels)"""
    theirs: Any = getattr(backprop, "numerical_gradient", None)
    calls = []

    def watched(*arguments: Any, **options: Any) -> Any:
        calls.append(arguments)
        return theirs(*arguments, **options)

    with _replaced(backprop, "numerical_gradient", watched):
        gradients = backprop.backward(_network(backprop, network), *map(_array, rest))
    return Gradients(_fields(gradients), bool(calls))


def batches(backprop: Any, count: int, size: int, seed: int) -> Epochs:
    """batches(count, size, np.random.default_rng(seed))"""
    return Epochs(*map(_lists, _thrice(backprop.batches, count, size, seed=seed)))


def train(
    backprop: Any, parts: Parts, rows: Matrix, classes: list[int], steps: list[tuple[Any, float]]
) -> Parameters:
    """train(network, x, labels, steps)"""
    network, x, labels = _network(backprop, parts), _array(rows), _array(classes)
    with (
        _lent(backprop, "forward", _forward, network, x),
        _lent(backprop, "backward", _backward, network, x, *_forward(network, x), labels),
    ):
        return _fields(backprop.train(network, x, labels, [(_array(r), a) for r, a in steps]))


def learn(
    backprop: Any, x: Matrix, labels: list[int], unseen: Matrix, recipe: Any, seeds: list[int]
) -> list[Annotated[list[int], "The predictions"]]:
    """predict(fit(x, labels, recipe, seed), unseen)"""
    training = __import__("training")
    recipe = training.Recipe(*recipe)
    networks = (training.fit(_array(x), _array(labels), recipe, seed) for seed in seeds)
    return [_lists(training.predict(network, _array(unseen))) for network in networks]
