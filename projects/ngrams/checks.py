"""Text is judged by whether the chain could have written it, and the network by what it learns."""

import math
from collections import Counter

from autograder.spec import Student, Text, check, expect

from . import cases, lessons, probes

# By Hoeffding's inequality, one of 9 shares of 2,000 fair samples strays so far with a chance
# below 18 exp(-2 * 2000 * 0.07 ** 2), which is 6e-8.
TOLERANCE = 0.07

# Training goes on until a model knows 97% of its own windows. One that is right on only 90% of new
# ones falls short on our 300 with a chance below 1e-13. Knowing both animals but not their order
# gives 50%, which passes with less than 1e-17.
PASS_MARK = 0.75


@check(points=2, hint="An apostrophe stays only between two letters or digits. Is _ a letter?")
def tokenise(student: Student) -> None:
    """tokenise splits a text into lower-case words and punctuation marks"""
    for case, got in student.map(probes.tokenise, cases.passages):
        expect(list(got) == case.tokens, "Those are not its tokens.", expected=case.tokens, got=got)


@check(points=2, hint="N-grams overlap, and each is a tuple. Where does the last one start?")
def count_ngrams(student: Student) -> None:
    """count_ngrams counts every run of n tokens"""
    for case, got in student.map(probes.count_ngrams, cases.runs):
        endings = [tuple(case.tokens[: end + 1][-case.n :]) for end in range(len(case.tokens))]
        wanted = {gram: endings.count(gram) for gram in endings if len(gram) == case.n}
        expect(got == wanted, "Those are not the counts.", expected=wanted, got=got)


@check(
    points=2, hint="A context is a tuple, even of one token or none. What do its chances add to?"
)
def markov_chain(student: Student) -> None:
    """markov_chain gives the probability of each token after each context"""
    for case, got in student.map(probes.markov_chain, cases.counts):
        contexts, message = list(case.weights), "Those are not the contexts."
        expect(got.keys() == set(contexts), message, expected=contexts, got=list(got))
        for context, row in case.weights.items():
            wanted, theirs = {t: n / sum(row.values()) for t, n in row.items()}, got[context]
            right = theirs.keys() == row.keys() and all(
                math.isclose(theirs[token], wanted[token], abs_tol=1e-6) for token in row
            )
            expect(right, f"The chances after {context} are wrong.", expected=wanted, got=theirs)


@check(
    points=3, hint="The context moves on with each token. What if it is (), or not in the chain?"
)
def generate(student: Student) -> None:
    """generate writes text that the chain allows, until it is long enough or at a dead end"""
    for case, texts in student.map(probes.generate, cases.walks):
        order = len(case.start)
        expect(len(texts) == 2, "The texts could not be read.")
        for text in texts:
            expect(tuple(text[:order]) == case.start, "It should begin with the start.", got=text)
            expect(len(text) <= case.length, f"That is more than {case.length} tokens.", got=text)
            for at in range(order, len(text)):
                context = tuple(text[at - order : at])
                allowed = text[at] in case.chain.get(context, {})
                expect(allowed, f"In the chain, {text[at]!r} never follows {context}.", got=text)
            finished = (
                len(text) == case.length or tuple(text[len(text) - order :]) not in case.chain
            )
            expect(finished, "The text is short, but has not come to a dead end.", got=text)
        message = f"Two calls, each given Random({case.seeds[0]}), wrote different texts."
        expect(texts[0] == texts[1], message, expected=texts[0], got=texts[1])


@check(
    points=2, hint="A token with a chance of 0.6 should be drawn 6 times in 10, afresh each time."
)
def generate_chances(student: Student) -> None:
    """generate draws each token with the probability that the chain gives it"""
    for case, texts in student.map(probes.sample, cases.many_walks):
        endings = Counter(tuple(text[1:3]) for text in texts)
        for first, chance in case.chain[case.start].items():
            for second, then in case.chain[first,].items():
                wanted, share = chance * then, endings[first, second] / cases.SAMPLES
                expect(
                    abs(share - wanted) <= TOLERANCE,
                    f"Of {cases.SAMPLES:,} texts, the wrong share begin 'go {first} {second}'.",
                    expected=Text(f"{wanted:.1%}, give or take {TOLERANCE:.0%}"),
                    got=Text(f"{share:.1%}"),
                )


@check(
    points=2, hint="Windows move on one place at a time, and a target lies just past its window."
)
def windows(student: Student) -> None:
    """windows pairs every run of numbers with the number after it"""
    for case, got in student.map(probes.windows, cases.numbers):
        ends = range(case.width, len(case.numbers))
        inputs = [case.numbers[:end][-case.width :] for end in ends]
        right = [list(row) for row in got.inputs] == inputs
        expect(right, "Those are not the windows.", expected=inputs, got=got.inputs)
        targets, message = [case.numbers[end] for end in ends], "Those are not what follow them."
        expect(list(got.targets) == targets, message, expected=targets, got=got.targets)


@check(points=2, hint="One answer for the whole window, with a probability for every token.")
def recurrent_network(student: Student) -> None:
    """recurrent_model builds and compiles a recurrent network with an output for each token"""
    for case, got in student.map(probes.network, cases.batches):
        expect(got.recurrent, "The network has no recurrent layer.", got=got.layers)
        wanted, shape = (len(case.inputs), case.vocabulary), tuple(got.shape)
        expect(shape == wanted, "The output has the wrong shape.", expected=wanted, got=shape)
        total = sum(got.outputs)
        sound = abs(total - 1) < 0.01 and min(got.outputs) >= 0
        message = "A window's outputs are not probabilities that add up to 1."
        expect(sound, message, got=Text(f"a total of {total:.3f}"))


@check(
    points=3,
    hint="Does the loss take whole numbers as targets? Has the recurrent layer room to remember?",
    needs=recurrent_network,
    cpu_seconds=120,
    trains=True,
)
def learns(student: Student) -> None:
    """the network learns to predict a word from one that came five places before it"""
    for lesson, exam in student.map(probes.short_run, lessons.animals):
        accuracy = lesson.accuracy(exam.guesses)
        student.measure("accuracy", accuracy)
        student.measure("training steps", exam.steps)
        message = "After training, the network finishes too few new sentences correctly."
        wanted = Text(f"{PASS_MARK:.0%} or more (guessing a verb gives 20%)")
        expect(accuracy >= PASS_MARK, message, expected=wanted, got=Text(f"{accuracy:.1%}"))
