"""The grammar's rules are copied out and tried here, so its number of parses does not matter."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from autograder.spec import Student, Text, check, expect, fail

from . import probes, sentences, texts, trees
from .recognizer import Recognizer

MAX_SYMBOLS = 1000

# Most grammars let some of these through, and it costs nothing.
DOUBTFUL = ["she lit the the pipe", "she lit red the pipe", "she lit the", "lit a pipe"]


def expect_words(student: Student, cases: Callable[[Random], Iterator[texts.Raw]]) -> None:
    for raw, got in student.map(probes.words, cases):
        right = list(got) == raw.words
        expect(right, "Those are not the words of this text.", expected=raw.words, got=got)


def expect_grammar(
    student: Student, cases: Callable[[Random], Iterator[sentences.Sample]]
) -> Recognizer:
    [(sample, (start, rules))] = student.map(probes.rules, cases)
    size = sum(1 + len(body) for _, body in rules)
    expect(size <= MAX_SYMBOLS, f"Your grammar has {size:,} symbols. Use at most {MAX_SYMBOLS:,}.")
    grammar = Recognizer(start, rules)
    for sentence in sample.sentences:
        if grammar.accepts(sentence.words) != sentence.parses:
            student.call(probes.rules, sentence)  # so that the feedback shows this sentence
            fail(misjudged(sentence, grammar))
    return grammar


def misjudged(sentence: sentences.Sentence, grammar: Recognizer) -> str:
    if not sentence.parses:
        return "Your grammar parses this word salad, but must not."
    for word in sentence.words:
        if not grammar.knows(word):
            return f'Your grammar lacks the word "{word}". Leave TERMINALS as it was given.'
    problem = f"Your grammar cannot parse {sentence.source}."
    if grammar.start != "S":
        problem += f" Its first rule makes {grammar.start[:40]} the symbol for a whole sentence."
    return problem


def expect_chunks(student: Student, cases: Callable[[Random], Iterator[trees.Tree]]) -> None:
    for tree, (kind, items) in student.map(probes.chunks, cases):
        if items is None:
            got = None if kind == "NoneType" else Text(f"a value of type {kind[:40]}")
            fail("np_chunk must return a list of trees.", expected=listing(tree.chunks), got=got)
        if problem := flaw(tree, items):
            fail(problem, expected=listing(tree.chunks), got=listing(tuple(items)))
        if kind != "list":
            student.advise("Have np_chunk return a list, which a caller can count and read twice.")
        if len(items) < len(tree.chunks):
            student.advise("When the same chunk occurs twice in a sentence, report it twice.")


def flaw(tree: trees.Tree, items: list[str]) -> str | None:
    """Why these are not the tree's chunks, if they are not."""
    for item in Counter(items) - Counter(tree.chunks):
        if item in tree.chunks:
            return f"{item} is in your list more often than it is in the tree."
        if item in tree.outer:
            return f"{item} is not a chunk: it has another NP inside it."
        if not item.startswith("("):
            return f"Each chunk must be an nltk.Tree, but your list holds {item[:80]}."
        return f"{item[:200]} is not one of this tree's NP subtrees."
    return next((f"You missed the chunk {it}." for it in tree.chunks if it not in items), None)


def listing(chunks: tuple[str, ...]) -> Text:
    return Text("\n".join(chunks[: probes.KEPT_CHUNKS]) or "[]")


@check(points=1, hint="Is every word there, in its place, and in lower case?")
def words(student: Student) -> None:
    """preprocess splits a sentence into lower-case words"""
    expect_words(student, texts.plain)


@check(points=1, hint="Which tokens have no letter? Does your loop change the list that it reads?")
def non_words(student: Student) -> None:
    """preprocess leaves out punctuation and numbers"""
    expect_words(student, texts.punctuated)


@check(points=1, hint="How many of a token's characters must be letters, and which ones?")
def mixed_words(student: Student) -> None:
    """preprocess keeps a word that mixes letters with other characters"""
    expect_words(student, texts.mixed)


@check(points=2, hint="Group these words into phrases on paper. Is each group a rule, and no more?")
def short_sentences(student: Student) -> None:
    """the grammar parses sentences shaped like 1, 2, 3, 5 and 6"""
    if expect_grammar(student, sentences.short).start != "S":
        student.advise("Call the symbol for a whole sentence S, and put its rule first.")


@check(points=3, hint="Take words away until the verdict changes. Which rule does that point to?")
def long_sentences(student: Student) -> None:
    """the grammar parses sentences shaped like 4, 7, 8, 9 and 10"""
    expect_grammar(student, sentences.long)


@check(points=1, needs=short_sentences, hint="Print the tree. Which of its phrases is not one?")
def word_salad(student: Student) -> None:
    """the grammar does not parse word salad"""
    grammar = expect_grammar(student, sentences.salad)
    if loose := [f'"{text}"' for text in DOUBTFUL if grammar.accepts(text.split())]:
        student.advise(f"Your grammar also parses {', '.join(loose)}. Can you tighten it?")


@check(points=1, hint="An NP can be anywhere in the tree, and of any height. Do you reach it?")
def chunks(student: Student) -> None:
    """np_chunk finds every noun phrase when none is inside another"""
    expect_chunks(student, trees.side_by_side)


@check(points=2, hint="How far below an NP can another one lie? The tree is not from your grammar.")
def nested_chunks(student: Student) -> None:
    """np_chunk keeps only the innermost noun phrases"""
    expect_chunks(student, trees.nested)
