"""A ranking is right if nothing in it, or left out of it, beats something that comes earlier."""

from collections.abc import Callable, Iterator
from random import Random

from autograder.spec import Student, check, expect, fail

from . import probes, searches, texts
from .searches import Search

TOLERANCE = 1e-6


def expect_words(student: Student, cases: Callable[[Random], Iterator[texts.Raw]]) -> None:
    for raw, got in student.map(probes.words, cases):
        expect(got == raw.words, "Those are not this text's words.", expected=raw.words, got=got)


def expect_ranking(
    student: Student, probe: Callable[..., list[str]], cases: Callable[[Random], Iterator[Search]]
) -> None:
    for search, got in student.map(probe, cases):
        if problem := flaw(search, got):
            fail(problem, expected=search.best, got=got)


def flaw(search: Search, ranking: list[str]) -> str | None:
    """Why this is not a list of the best n, best first, if it is not."""
    if len(ranking) != search.n:
        return f"n is {search.n}, but the length of your list is {len(ranking)}."
    rest = dict(search.scores)
    for name in ranking:
        if name not in search.scores:
            return f"{name[:80]!r} is not one of the keys of `{search.kind}`."
        if name not in rest:
            return f"{name!r} is in your list twice."
        score = rest.pop(name)
        rival = max(rest, key=rest.__getitem__, default=name)
        if search.scores[rival] > score:
            return f"{rival!r} must rank above {name!r}: {reason(rest[rival], score)}."
    return None


def reason(better: searches.Score, worse: searches.Score) -> str:
    if better[0] > worse[0]:
        return f"it scores {better[0]:g}, against {worse[0]:g}"
    return f"both score {better[0]:g}, but its density is {better[1]}, against {worse[1]}"


@check(points=1, hint="Is each key just the file's name? Is each value all of it, as one string?")
def loading(student: Student) -> None:
    """load_files maps the name of each text file to its text"""
    for folder, got in student.map(probes.load, texts.folders):
        right = {name: text for name, text in folder.texts.items() if name.endswith(".txt")}
        named = right.keys() <= got.keys() <= folder.texts.keys()
        problem = "The keys are not the names of this folder's .txt files."
        expect(named, problem, expected=sorted(right), got=sorted(got))
        for name, text in right.items():
            whole = got[name].strip() == text.strip()
            expect(whole, f"That is not the text of {name}.", expected=text, got=got[name])
        if len(got) > len(right):
            student.advise("Load only .txt files. Folders gather others, which may not be text.")


@check(points=1, hint="Is every word there, as often as it occurs, in order and in lower case?")
def words(student: Student) -> None:
    """tokenize splits a text into lower-case words"""
    expect_words(student, texts.plain)


@check(points=1, hint='Is "The" on the list of stop words? Does your loop change what it reads?')
def filtering(student: Student) -> None:
    """tokenize leaves out punctuation and stop words"""
    expect_words(student, texts.noisy)


@check(points=2, hint="Are you counting documents, or occurrences? Which logarithm is it?")
def idfs(student: Student) -> None:
    """compute_idfs gives every word its inverse document frequency"""
    for corpus, got in student.map(probes.idfs, texts.corpora):
        right = sorted(corpus.holders)
        problem = "The keys must be the words of the documents, and nothing else."
        expect(sorted(got) == right, problem, expected=right, got=sorted(got))
        for word in right:
            idf, share = corpus.idf(word), f"{corpus.holders[word]} of {len(corpus.documents)}"
            problem = f"The IDF of {word!r} is wrong. It is in {share} documents."
            expect(abs(got[word] - idf) <= TOLERANCE, problem, expected=idf, got=got[word])


@check(points=2, hint="Work out each file's score by hand. Does anything else affect your order?")
def best_files(student: Student) -> None:
    """top_files ranks files by tf-idf"""
    expect_ranking(student, probes.top_files, searches.files)


@check(points=1, hint="What does a word add if no file has it? Is a file that scores 0 ranked?")
def file_misses(student: Student) -> None:
    """top_files copes with unknown words, and with files that score 0"""
    expect_ranking(student, probes.top_files, searches.files_with_misses)


@check(points=2, hint="Which words add to a sentence's score, and how many times does each?")
def best_sentences(student: Student) -> None:
    """top_sentences ranks sentences by the IDFs of the query words in them"""
    expect_ranking(student, probes.top_sentences, searches.sentences)


@check(points=1, hint="Do repeats count, above and below the line? What if three sentences tie?")
def density(student: Student) -> None:
    """top_sentences breaks ties by query term density"""
    expect_ranking(student, probes.top_sentences, searches.tied_sentences)


@check(points=1, hint="What does an unknown word add? Is a sentence that scores 0 ranked?")
def sentence_misses(student: Student) -> None:
    """top_sentences copes with unknown words, and with sentences that score 0"""
    expect_ranking(student, probes.top_sentences, searches.sentences_with_misses)
