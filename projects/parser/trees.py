"""Inputs for np_chunk, in NLTK's bracket notation. Each is built together with its answer."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .sentences import FAMILIES


class Tree(NamedTuple):
    brackets: str
    chunks: tuple[str, ...] = ()
    outer: tuple[str, ...] = ()  # the noun phrases that are not chunks

    def arguments(self) -> tuple[object, ...]:
        return (self.brackets,)

    def setup(self) -> str:
        return f"import nltk\ntree = nltk.Tree.fromstring({self.brackets!r})"

    def __str__(self) -> str:
        return self.brackets


def node(label: str, *parts: Tree | str) -> Tree:
    """A part that is text holds no noun phrase."""
    children = [Tree(part) if isinstance(part, str) else part for part in parts]
    brackets = f"({label} {' '.join(child.brackets for child in children)})"
    chunks = tuple(chunk for child in children for chunk in child.chunks)
    outer = tuple(phrase for child in children for phrase in child.outer)
    return Tree(brackets, chunks, (*outer, brackets) if label == "NP" else outer)


def chunk(inside: str) -> Tree:
    return Tree(f"(NP {inside})", (f"(NP {inside})",))


HE, PIPE, HAND = chunk("(N he)"), chunk("(N pipe)"), chunk("(N hand)")
A_PIPE = chunk("(Det a) (N pipe)")
IN_HAND = node("PP", "(P in)", HAND)
SAT, LIT = "(VP (V sat))", "(V lit)"


def _word(category: str, random: Random) -> str:
    return f"({category} {random.choice(' '.join(FAMILIES[category]).split())})"


def _noun_phrase(random: Random, depth: int) -> Tree:
    det, adj, noun, p = (_word(category, random) for category in ("Det", "Adj", "N", "P"))
    if depth == 0:
        return chunk(random.choice([noun, f"{det} {noun}", f"{det} (Nom {adj} (Nom {noun}))"]))
    inner = _noun_phrase(random, depth - 1)
    other = _noun_phrase(random, random.randrange(depth))
    shapes: list[list[Tree | str]] = [
        [adj, inner],
        [noun, node("PP", p, inner)],
        [other, node("PP", p, inner)],
        [inner, "(Conj and)", other],
        [det, node("Nom", noun, node("PP", p, inner))],
    ]
    return node("NP", *random.choice(shapes))


def _sentence(random: Random, depth: int, phrases: int) -> Tree:
    verb = node("VP", _word("V", random), _noun_phrase(random, depth))
    for _ in range(phrases):
        verb = node("VP", verb, node("PP", _word("P", random), _noun_phrase(random, 0)))
    return node("S", _noun_phrase(random, random.randint(0, depth)), verb)


def side_by_side(random: Random) -> Iterator[Tree]:
    yield node("S", HE, SAT)
    yield node("S", SAT)
    yield node("S", node("VP", HE))
    yield node("S", HE, node("VP", LIT, A_PIPE))
    yield node("S", chunk("(Nom (N he))"), SAT)
    yield node("S", chunk("(Det his) (Adj little) (Adj red) (N door)"), SAT)
    yield node("S", chunk("(Det my) (Nom (AP (Adj red) (AP (Adj moist))) (N palm))"), SAT)
    yield node("S", chunk("(N pipe) (PP (P in) (N hand))"), SAT)
    yield node("S", PIPE, node("VP", LIT, A_PIPE))
    yield node("S", A_PIPE, node("VP", LIT, A_PIPE))
    yield node("S", HE, node("VP", node("VP", node("VP", LIT, A_PIPE, IN_HAND)), "(Adv here)"))
    yield node("S", node("S", HE, SAT), "(Conj and)", node("S", PIPE, node("VP", LIT, IN_HAND)))
    for phrases in range(4):
        yield _sentence(random, 0, phrases)


def nested(random: Random) -> Iterator[Tree]:
    yield node("S", node("NP", "(Det a)", PIPE), SAT)
    yield node("S", node("NP", HE), SAT)
    yield node("S", node("NP", "(N pipe)", IN_HAND), SAT)
    yield node("S", node("NP", A_PIPE, IN_HAND), SAT)
    yield node("S", node("NP", HE, "(Conj and)", A_PIPE), SAT)
    yield node("S", node("NP", IN_HAND, "(N pipe)"), SAT)
    yield node("S", HE, node("VP", LIT, node("NP", "(Det a)", node("NP", "(Adj red)", PIPE))))
    yield node("S", node("NP", "(Det a)", node("Nom", "(N pipe)", IN_HAND)), SAT)
    yield node("S", node("NP", node("Nom", node("Nom", node("Nom", "(N pipe)", IN_HAND)))), SAT)
    yield node("S", node("NP", "(Det a)", "(N pipe)", node("S", HE, node("VP", LIT))), SAT)
    yield node("S", node("NP", PIPE, IN_HAND), node("VP", LIT, node("NP", "(Det a)", PIPE)))
    for depth in (1, 1, 2, 2, 3):
        yield _sentence(random, depth, depth - 1)
