"""Inputs, each with its answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from random import Random

from autograder import spec

from .probes import by_the_law_of_cosines
from .slopes import Matrix, Pairs, chances, descended, slopes
from .taxonomy import taxonomies

WORDS = ["sun", "cat", "oak", "dog", "elm", "ice", "bee", "fog"]
ARRAYS = {"u", "v", "inputs", "outputs", "centres", "contexts", "predicted", "pairs"}
LANGUAGES, KINDS, WORDS_OF_A_KIND = 50, 4, 4

Vectors = dict[str, list[float]]


class Call(spec.Call):
    def written(self, name: str, value: object) -> str:
        if name == "vectors":
            return f"{{word: np.array(vector) for word, vector in {value}.items()}}"
        return f"np.array({value})" if name in ARRAYS else repr(value)

    def __str__(self) -> str:
        return "\n".join(f"{name} = {shortened(value)}" for name, value in self.given.items())


def shortened(value: object) -> str:
    if isinstance(value, list) and len(value) > 10:
        return f"[{value[0]}, {value[1]}, and {len(value) - 2} more]"
    return repr(value)


def matrix(random: Random, rows: int, columns: int, size: float = 1) -> Matrix:
    return [[round(random.uniform(-size, size), 2) for _ in range(columns)] for _ in range(rows)]


def vocabularies(random: Random) -> Iterator[Call]:
    for words in [WORDS[:2], WORDS[:1], random.sample(WORDS, 4), random.sample(WORDS, 8)]:
        yield Call({"vocabulary": words}, {a: [int(a == b) for b in words] for a in words})


def angles(random: Random) -> Iterator[Call]:
    fixed: list[Matrix] = [[[1.0, 0.0], [0.0, 1.0]], [[3.0, 4.0], [6.0, 8.0]], [[2.0], [-1.0]]]
    fixed += [[[0.0, 0.0], [1.0, 2.0]], [[1.0, 2.0], [0.0, 0.0]]]
    for u, v in fixed + [matrix(random, 2, size) for size in range(2, 8)]:
        yield Call({"u": u, "v": v}, by_the_law_of_cosines(u, v))


def space(random: Random, size: int) -> Vectors:
    """The vectors' lengths differ widely, so that angle and distance disagree."""
    return {w: matrix(random, 1, 3, random.choice([1, 9]))[0] for w in random.sample(WORDS, size)}


def likeness(target: Sequence[float], vectors: Vectors, *excluded: str) -> dict[str, float]:
    return {w: by_the_law_of_cosines(target, v) for w, v in vectors.items() if w not in excluded}


def neighbourhoods(random: Random) -> Iterator[Call]:
    fixed = {"sun": [1.0, 0.0], "cat": [4.0, 0.0], "oak": [1.0, 1.0], "dog": [-9.0, 1.0]}
    for vectors in [fixed, *(space(random, size) for size in (4, 6, 8))]:
        for word, k in zip(vectors, [1, 2, 3, 10], strict=False):
            given = {"word": word, "vectors": vectors, "k": k}
            yield Call(given, likeness(vectors[word], vectors, word))


def analogies(random: Random) -> Iterator[Call]:
    fixed = {"sun": [1.0, 0.0], "cat": [1.0, 3.0], "oak": [2.0, 0.0], "dog": [1.0, -3.0]}
    fixed["elm"] = [2.0, 1.0]
    questions = [(fixed, list(words)) for words in permutations(list(fixed)[:4], 3)]
    # Here elm is closest to the target, but ice lies in its very direction.
    questions.append((fixed | {"elm": [2.0, 2.0], "ice": [6.0, 9.0]}, ["sun", "cat", "oak"]))
    for vectors in (space(random, size) for size in (5, 6, 7, 8, 8, 8)):
        questions.append((vectors, random.sample(list(vectors), 3)))
    for vectors, (a, b, c) in questions:
        target = [y - x + z for x, y, z in zip(vectors[a], vectors[b], vectors[c], strict=True)]
        yield Call({"a": a, "b": b, "c": c, "vectors": vectors}, likeness(target, vectors, a, b, c))


def sentences(random: Random) -> Iterator[Call]:
    fixed = [WORDS[:2], WORDS[:1], [], WORDS[:4], ["cat", "cat", "dog", "cat"]]
    for sentence, window in product([*fixed, random.choices(WORDS, k=9)], [1, 2, 5]):
        positions = permutations(range(len(sentence)), 2)
        pairs = Counter((sentence[i], sentence[j]) for i, j in positions if abs(i - j) <= window)
        yield Call({"sentence": sentence, "window": window}, pairs)


def networks(random: Random) -> Iterator[tuple[Matrix, Matrix, Pairs]]:
    """Weights and pairs. Some are square, where a lost transpose raises no error."""
    for words, dimensions, batch in [
        (3, 2, [[0, 1]]),
        (3, 2, [[2, 0], [1, 2]]),
        (3, 3, [[1, 0], [1, 2], [0, 2]]),
        (4, 2, [[3, 3], [0, 1], [0, 1], [2, 0], [1, 3]]),
        (5, 3, [random.choices(range(5), k=2) for _ in range(7)]),
    ]:
        yield matrix(random, words, dimensions), matrix(random, words, dimensions), batch


def predictions(random: Random) -> Iterator[Call]:
    loud = [[40.0], [-40.0], [0.1]], [[30.0], [30.01], [29.0]], [[0, 0], [1, 0], [2, 0]]
    for inputs, outputs, batch in [*networks(random), loud]:
        centres = [centre for centre, _ in batch]
        given = {"inputs": inputs, "outputs": outputs, "centres": centres}
        yield Call(given, [chances(inputs, outputs, centre) for centre in centres])


def batches(random: Random) -> Iterator[Call]:
    for inputs, outputs, batch in networks(random):
        centres, contexts = map(list, zip(*batch, strict=True))
        given = {"inputs": inputs, "outputs": outputs, "centres": centres, "contexts": contexts}
        given["predicted"] = [chances(inputs, outputs, centre) for centre, _ in batch]
        yield Call(given, slopes(inputs, outputs, batch))


def descents(random: Random) -> Iterator[Call]:
    plans = [(1.0, 1, 1), (0.5, 1, 1), (0.5, 2, 1), (0.3, 8, 3), (0.4, 3, 2)]
    for (inputs, outputs, pairs), (rate, size, epochs) in zip(networks(random), plans, strict=True):
        steps = epochs * [pairs[start : start + size] for start in range(0, len(pairs), size)]
        given = {"inputs": inputs, "outputs": outputs, "pairs": pairs}
        settings = {"rate": rate, "batch_size": size, "epochs": epochs}
        yield Call(given | settings, descended(inputs, outputs, steps, rate))


def language(number: int, random: Random) -> Call:
    """Words of one kind keep the same company: mostly words of the next kind, never their own.

    `number` fixes the pairs and the first weights. `random` only renumbers the words, which
    changes the hidden kinds but not the course of training.
    """
    fixed, size = Random(number), KINDS * WORDS_OF_A_KIND
    old = random.sample(range(size), size)
    pairs = []
    for centre in fixed.sample(range(size), size) * 40:
        kind = (centre + fixed.choice([1] * 8 + [2, 3])) % KINDS
        context = kind + KINDS * fixed.randrange(WORDS_OF_A_KIND)
        pairs.append([old.index(centre), old.index(context)])
    # The outputs start at 0, so that nothing is learnt unless both matrices move.
    inputs = matrix(fixed, size, 4, 0.2)
    given = {"inputs": [inputs[i] for i in old], "outputs": [[0.0] * 4 for _ in old]}
    settings = {"pairs": pairs, "rate": 1.0, "batch_size": 32, "epochs": 10}
    return Call(given | settings, [word % KINDS for word in old])


def languages(random: Random) -> Iterator[Call]:
    yield language(random.randrange(LANGUAGES), random)


def lookups(random: Random) -> Iterator[Call]:
    for taxonomy in taxonomies(random):
        for word in [*taxonomy.senses, "unknown"]:
            yield Call({"word": word} | taxonomy._asdict(), taxonomy.related(word))


def comparisons(random: Random) -> Iterator[Call]:
    for taxonomy in taxonomies(random):
        for first, second in product([*taxonomy.senses, "unknown"], repeat=2):
            given = {"first": first, "second": second} | taxonomy._asdict()
            yield Call(given, taxonomy.similarity(first, second))
