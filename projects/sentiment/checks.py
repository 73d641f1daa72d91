"""Probabilities are compared with exact fractions, and templates with a search by brute force."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from autograder.spec import Student, Text, check, expect

from . import cases, probes

TOLERANCE = 1e-6

Cases = Callable[[Random], Iterable[cases.Call]]


def expect_chances(name: str, got: dict[str, float], expected: dict[str, float]) -> None:
    """`name` says what an entry is, with {} for its key."""
    message = f"There must be a {name.format('k')} for each of these k, and for no other."
    expect(got.keys() == expected.keys(), message, expected=sorted(expected), got=sorted(got))
    for key, chance in expected.items():
        close = abs(got[key] - chance) <= TOLERANCE
        expect(close, f"{name.format(key)} is wrong.", expected=chance, got=got[key])


def expect_posteriors(student: Student, bags: Cases) -> None:
    for case, got in student.map(probes.posterior, bags):
        expect_chances("P({} | bag)", got, case.answer)


def expect_a_label_each(case: cases.Call, got: Sequence[str]) -> None:
    wanted = len(case.answer)
    expect(
        len(got) == wanted, "There must be one label for each text.", expected=wanted, got=len(got)
    )


def expect_templates(student: Student, searches: Cases) -> None:
    for case, got in student.map(probes.find_templates, searches):
        message = "Those are not the templates."
        expect(set(got) == case.answer, message, expected=sorted(case.answer), got=sorted(got))


@check(points=2, hint="What separates words? When is an apostrophe part of one?")
def words(student: Student) -> None:
    """bag_of_words counts the words of a text"""
    for case, got in student.map(probes.bag_of_words, cases.texts):
        expect(got == case.answer, "Those are not the counts.", expected=case.answer, got=got)


@check(points=1, hint="Before you read a text, what do you know of its label?")
def label_shares(student: Student) -> None:
    """priors gives each label's share of the examples"""
    for case, got in student.map(probes.priors, cases.label_counts):
        expect_chances("P({})", got, case.answer)


@check(points=3, hint="Do a label's probabilities sum to 1? Which words get the extra alpha?")
def smoothing(student: Student) -> None:
    """likelihoods gives every word a smoothed probability under every label"""
    for case, got in student.map(probes.likelihoods, cases.word_counts):
        labels, message = sorted(case.answer), "The result's keys must be the labels."
        expect(sorted(got) == labels, message, expected=labels, got=sorted(got))
        for label in labels:
            expect_chances(f"P({{}} | {label})", got[label], case.answer[label])


@check(points=2, hint="What does a repeated word contribute? A new word? What if there is none?")
def bayes_rule(student: Student) -> None:
    """posterior weighs the prior and the words"""
    expect_posteriors(student, cases.short_bags)


@check(points=1, needs=bayes_rule, hint="What does Python make of 0.1 ** 400, or math.exp(-800)?")
def long_texts(student: Student) -> None:
    """posterior is still right for a thousand words or more"""
    expect_posteriors(student, cases.long_bags)


@check(points=1, hint="Does every text go through the same steps? Where does alpha go?")
def likeliest_label(student: Student) -> None:
    """classify gives each text a most probable label"""
    for case, got in student.map(probes.classify, cases.decisions):
        expect_a_label_each(case, got)
        for text, best, label in zip(case.given["texts"], case.answer, got, strict=True):
            message = f"That is not the most probable label for {text!r}."
            expect(label in best, message, expected=Text(" or ".join(sorted(best))), got=label)


@check(points=1, hint="Print the posterior of one text. Which label should win?")
def new_reviews(student: Student) -> None:
    """classify predicts the labels of reviews that it has not seen"""
    for case, got in student.map(probes.classify, cases.reviews):
        expect_a_label_each(case, got)
        right = sum(guess == label for guess, label in zip(got, case.answer, strict=True))
        student.measure("accuracy", right / cases.REVIEWS)
        message, mark = f"Too few of the {cases.REVIEWS} labels are right.", cases.PASS_MARK
        expect(right >= mark, message, expected=Text(f"at least {mark}"), got=right)


@check(points=2, hint="Which word may come first, how far from the other, and how many times?")
def templates(student: Student) -> None:
    """find_templates finds every way in which a known pair is joined"""
    expect_templates(student, cases.single_pairs)


@check(points=1, needs=templates, hint="Is a fact that is stated twice one example, or two?")
def template_support(student: Student) -> None:
    """find_templates keeps only what enough different pairs fill"""
    expect_templates(student, cases.several_pairs)


@check(points=2, hint="Which slot comes first? Can one token be part of two matches?")
def facts(student: Student) -> None:
    """extract finds every pair that fills a template"""
    for case, got in student.map(probes.extract, cases.extractions):
        pairs, message = set(map(tuple, got)), "Those are not the pairs."
        expect(pairs == case.answer, message, expected=sorted(case.answer), got=sorted(pairs))
