"""No check is statistical: see `learns`."""

from collections import Counter
from collections.abc import Sequence
from math import hypot, prod

from autograder.spec import Student, Text, check, expect

from . import cases, probes
from .probes import Matrix

TOLERANCE = 1e-4
CLEAR = 0.05  # a smaller lead may be luck; right training always has over 0.2
WEIGHTS = ["inputs", "outputs"]


def expect_shape(name: str, got: Matrix, like: Matrix) -> None:
    widths = {len(row) for row in got}
    expect(
        len(got) == len(like) and widths == {len(like[0])},
        f"The shape of {name} is wrong.",
        expected=(len(like), len(like[0])),
        got=(len(got), *sorted(widths)),
    )


def table(matrix: Matrix) -> Text:
    return Text("\n".join(" ".join(f"{entry:8.4f}" for entry in row) for row in matrix))


def expect_matrix(name: str, got: Matrix, expected: Matrix) -> None:
    expect_shape(name, got, expected)
    rows = zip(got, expected, strict=True)
    close = all(abs(a - b) <= TOLERANCE for both in rows for a, b in zip(*both, strict=True))
    expect(close, f"The entries of {name} are wrong.", expected=table(expected), got=table(got))


def expect_count(things: str, got: Sequence[object], count: int) -> None:
    expect(
        len(got) == count, f"That is the wrong number of {things}.", expected=count, got=len(got)
    )


def expect_weights(name: str, got: Sequence[Matrix], expected: list[Matrix]) -> None:
    expect_count("matrices", got, 2)
    for which, theirs, ours in zip(WEIGHTS, got, expected, strict=True):
        expect_matrix(f"{name} {which}", theirs, ours)


def expect_best(got: Sequence[str], likeness: dict[str, float]) -> None:
    """Each word must be as good as any that is left, so ties may go either way."""
    left = dict(likeness)
    best = sorted(left, key=lambda word: -left[word])[: len(got)]
    for word in got:
        message = f"{word!r} is repeated, or is not among the words to choose from."
        expect(word in left, message, expected=best, got=got)
        top = max(left, key=left.__getitem__)
        message = f"The cosine for {word} is {left[word]:.4f}, but for {top} it is {left[top]:.4f}."
        expect(left[top] - left.pop(word) <= TOLERANCE, message, expected=best, got=got)


def margin(vectors: Matrix, kinds: list[int], word: int) -> float:
    """By how much a word's best cosine within its kind beats its best cosine outside."""
    units = [[entry / (hypot(*vector) or 1) for entry in vector] for vector in vectors]
    best = {True: -1.0, False: -1.0}
    for other, unit in enumerate(units):
        if other != word:
            akin = kinds[other] == kinds[word]
            best[akin] = max(best[akin], probes.by_the_law_of_cosines(units[word], unit))
    return best[True] - best[False]


def lead(inputs: Matrix, outputs: Matrix, kinds: list[int], word: int) -> float:
    """By how much a word's best score for its usual kind of context beats any other."""
    usual = (kinds[word] + 1) % cases.KINDS
    scores: dict[bool, list[float]] = {True: [], False: []}
    for kind, row in zip(kinds, outputs, strict=True):
        scores[kind == usual].append(sum(map(prod, zip(inputs[word], row, strict=True))))
    return max(scores[True]) - max(scores[False])


@check(points=1, hint="How long is each vector? What decides where its 1 goes?")
def one_hot(student: Student) -> None:
    """one_hot gives each word a dimension of its own"""
    for case, got in student.map(probes.one_hot, cases.vocabularies):
        same = {word: list(vector) for word, vector in got.items()} == case.answer
        expect(same, "Those are not the vectors.", expected=case.answer, got=got)


@check(points=1, hint="Should doubling a vector change the angle? What if it has no length?")
def cosine(student: Student) -> None:
    """cosine compares the directions of two vectors"""
    for case, got in student.map(probes.cosine, cases.angles):
        close = abs(got - case.answer) <= TOLERANCE
        expect(close, "That is not the cosine.", expected=round(case.answer, 6), got=got)


@check(points=1, hint="Is a large cosine near or far? Can another word tie with the word itself?")
def nearest(student: Student) -> None:
    """nearest lists the other words that are most alike, in order"""
    for case, got in student.map(probes.nearest, cases.neighbourhoods):
        expect_count("words", got, min(case.given["k"], len(case.answer)))
        expect_best(got, case.answer)


@check(points=1, hint="Which arrow is moved, and to where? Which words may be the answer?")
def analogy(student: Student) -> None:
    """analogy finds the word that completes the parallelogram"""
    for case, got in student.map(probes.analogy, cases.analogies):
        expect_best([got], case.answer)


@check(points=1, hint="What happens near the ends? And when a word stands beside itself?")
def context_pairs(student: Student) -> None:
    """context_pairs pairs each word with its neighbours on both sides"""
    for case, got in student.map(probes.context_pairs, cases.sentences):
        pairs, expected = Counter(map(tuple, got)), sorted(case.answer.elements())
        message = "Those are not the pairs, in any order."
        expect(pairs == case.answer, message, expected=expected, got=sorted(pairs.elements()))


@check(points=2, hint="Does every row sum to 1? What does NumPy make of exp(1200)?")
def predict(student: Student) -> None:
    """predict gives each centre a distribution over contexts"""
    for case, got in student.map(probes.predict, cases.predictions):
        expect_matrix("the result", got, case.answer)


@check(points=3, hint="The loss is a mean. What if one word is the centre twice in a batch?")
def gradients(student: Student) -> None:
    """gradients agrees with the slopes that come from nudging each weight"""
    for case, got in student.map(probes.gradients, cases.batches):
        expect_weights("the gradient for", got, case.answer)


@check(points=1, hint="Is every pair used in every epoch? Do both matrices move, and together?")
def descent(student: Student) -> None:
    """train takes one step downhill for each batch"""
    for case, got in student.map(probes.train, cases.descents):
        expect_weights("the new", got, case.answer)


@check(points=2, cpu_seconds=5, hint="Print the loss as you go. Does it fall?")
def learns(student: Student) -> None:
    """train brings together words that keep the same company, and predicts that company"""
    # Right work cannot fail by chance: train makes no random choice, there are only
    # cases.LANGUAGES languages, and a test shows that each is learnt with a wide margin.
    for case, got in student.map(probes.train, cases.languages):
        expect_count("matrices", got, 2)
        for name, matrix in zip(WEIGHTS, got, strict=True):
            expect_shape(f"the new {name}", matrix, case.given[name])
        size = len(case.answer)
        right = sum(margin(got[0], case.answer, word) > CLEAR for word in range(size))
        message = "Too few words are clearly nearest to a word of their own kind."
        expect(right == size, message, expected=size, got=right)
        right = sum(lead(got[0], got[1], case.answer, word) > CLEAR for word in range(size))
        message = "Too few words clearly predict the kind of word that they mostly occur with."
        expect(right == size, message, expected=size, got=right)


@check(points=2, hint="How many senses can a word have? Which way do the hypernyms point?")
def related(student: Student) -> None:
    """related finds a word's synonyms, broader words and narrower words"""
    for case, got in student.map(probes.related, cases.lookups):
        expect_count("groups", got, 3)
        names = ["synonyms", "broader words", "narrower words"]
        for name, theirs, ours in zip(names, got, case.answer, strict=True):
            message = f"Those are not the {name}."
            expect(set(theirs) == ours, message, expected=sorted(ours), got=sorted(theirs))


@check(points=2, hint="Is there more than one way up? Is the first that you find the shortest?")
def path_similarity(student: Student) -> None:
    """path_similarity measures the shortest way up to a shared sense"""
    for case, got in student.map(probes.path_similarity, cases.comparisons):
        close = abs(got - case.answer) <= TOLERANCE
        expect(close, "That is not the similarity.", expected=case.answer, got=got)
