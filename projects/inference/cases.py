"""Sentences and clauses. An answer is held as rows of a truth table, never as a sentence."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from .meaning import Table, resolvent
from .notation import code, conjunction, formula, names_in, node, symbol, written
from .probes import Node

PLAIN = ["Not", "And", "Or"]
CONNECTIVES = [*PLAIN, "Implication", "Biconditional"]
NAMES = ["P", "Q", "R", "rain", "sun"]
OBJECTS = ["oak", "elm", "box"]  # the last holds a variable's name, to defeat str.replace

P, Q, R = map(symbol, "PQR")
TRUE, FALSE = node("And"), node("Or")


def _setup(**values: object) -> str:
    return "\n".join(["from logic import *", *(f"{name} = {values[name]}" for name in values)])


class Question(NamedTuple):
    knowledge: Node
    query: Node
    table: Table
    counterexamples: int

    def arguments(self) -> tuple[object, ...]:
        return code(self.knowledge), code(self.query)

    def setup(self) -> str:
        return _setup(knowledge=code(self.knowledge), query=code(self.query))

    def __str__(self) -> str:
        return f"knowledge: {formula(self.knowledge)}\nquery: {formula(self.query)}"


class Rewrite(NamedTuple):
    sentence: Node
    table: Table
    rows: int

    def arguments(self) -> tuple[object, ...]:
        return (code(self.sentence),)

    def setup(self) -> str:
        return _setup(sentence=code(self.sentence))

    def __str__(self) -> str:
        return formula(self.sentence)


class Grounding(Rewrite):
    def arguments(self) -> tuple[object, ...]:
        return code(self.sentence), self.table.domain

    def setup(self) -> str:
        return _setup(sentence=code(self.sentence), domain=self.table.domain)

    def __str__(self) -> str:
        return f"{formula(self.sentence)}, in the domain {self.table.domain}"


class Counting(NamedTuple):
    k: int
    sentences: list[Node]
    table: Table
    rows: int

    def arguments(self) -> tuple[object, ...]:
        return self.k, list(map(code, self.sentences))

    def setup(self) -> str:
        return _setup(k=self.k, sentences=f"[{', '.join(map(code, self.sentences))}]")

    def __str__(self) -> str:
        return f"exactly {self.k} of [{', '.join(map(formula, self.sentences))}]"


class Pair(NamedTuple):
    a: list[str]
    b: list[str]
    resolvent: frozenset[str] | None

    def arguments(self) -> tuple[object, ...]:
        return self.a, self.b

    def setup(self) -> str:
        return f"a, b = frozenset({self.a}), frozenset({self.b})"

    def __str__(self) -> str:
        return f"{written(self.a)} and {written(self.b)}"


class Clauses(NamedTuple):
    clauses: list[list[str]]
    model: dict[str, bool] | None

    def arguments(self) -> tuple[object, ...]:
        return (self.clauses,)

    def setup(self) -> str:
        return f"clauses = set(map(frozenset, {self.clauses}))"

    def __str__(self) -> str:
        return " and ".join(map(written, self.clauses)) or "no clauses"


def _grow(random: Random, size: int, kinds: Sequence[str], leaf: Callable[[], Node]) -> Node:
    """A sentence with this many connectives."""
    if not size:
        return leaf()
    kind = random.choice(kinds)
    sizes = [0] * (1 if kind == "Not" else random.choice([2, 2, 3]) if kind in PLAIN else 2)
    for _ in range(size - 1):
        sizes[random.randrange(len(sizes))] += 1
    return node(kind, *(_grow(random, each, kinds, leaf) for each in sizes))


def _sentence(random: Random, size: int, kinds: Sequence[str] = CONNECTIVES) -> Node:
    def leaf() -> Node:
        atom = symbol(random.choice(NAMES[: size + 2]))
        return node("Not", atom) if random.random() < 0.3 else atom

    return _grow(random, size, kinds, leaf)


def questions(random: Random) -> Iterator[Question]:
    small = [P, Q, node("Not", P), node("Or", P, Q), node("And", P, node("Not", P)), TRUE, FALSE]
    pairs = list(product(small, repeat=2))
    pairs += [(_sentence(random, 1 + n // 10), _sentence(random, n % 3)) for n in range(50)]
    for signs in ("", "~", None):  # one counterexample in 256: the first, the last, or any
        literals = [(random.choice(["", "~"]) if signs is None else signs) + n for n in "ABCDEFGH"]
        pairs.append((conjunction([each] for each in literals), FALSE))
    for knowledge, query in pairs:
        table = Table(names_in(knowledge, query))
        yield Question(knowledge, query, table, table.rows(knowledge) & ~table.rows(query))


def _rewrites(random: Random, hard: list[Node], kinds: Sequence[str]) -> Iterator[Rewrite]:
    for sentence in [P, node("Not", P), *hard] + [
        _sentence(random, 1 + n // 8, kinds) for n in range(40)
    ]:
        table = Table(names_in(sentence))
        yield Rewrite(sentence, table, table.rows(sentence))


def with_arrows(random: Random) -> Iterator[Rewrite]:
    arrows = [node(kind, P, Q) for kind in CONNECTIVES[3:]]
    nested = [node("Not", arrow) for arrow in arrows]
    for kind, arrow in product(CONNECTIVES[1:], arrows):
        nested += [node(kind, arrow, R), node(kind, R, arrow)]
    lecture = node("Implication", node("Or", P, Q), R)
    return _rewrites(random, [*arrows, lecture, *nested, TRUE, FALSE], CONNECTIVES)


def with_negations(random: Random) -> Iterator[Rewrite]:
    both, either = node("And", P, Q), node("Or", P, Q)
    layer = [P, both, either, node("Or", both, R, node("Not", either)), TRUE, FALSE]
    hard: list[Node] = []
    for _ in range(4):
        layer = [node("Not", sentence) for sentence in layer]
        hard += layer
    return _rewrites(random, hard, ["Not", *PLAIN])


def with_literals(random: Random) -> Iterator[Rewrite]:
    both, others = node("And", P, Q), node("And", R, symbol("S"))
    parts = [(P, Q), (P, Q, R), (both, R), (R, both), (both, others), (), (P, TRUE), (P, FALSE)]
    parts.append((node("And", P, node("Or", Q, others)), symbol("T")))
    hard = [node(kind, *each) for each in parts for kind in ("And", "Or")]
    return _rewrites(random, hard, ["And", "Or"])


def _clause(random: Random, names: Sequence[str], size: int) -> list[str]:
    return sorted(random.choice(["", "~"]) + name for name in random.sample(names, size))


def pairs(random: Random) -> Iterator[Pair]:
    """Every pair of clauses over two symbols, then larger ones."""
    choices = product(["", "P", "~P"], ["", "Q", "~Q"])
    small = sorted(([literal for literal in each if literal] for each in choices), key=len)
    chosen = list(product(small, repeat=2))
    chosen += [(_clause(random, NAMES, 3), _clause(random, NAMES, 2 + n // 20)) for n in range(60)]
    return (Pair(a, b, resolvent(a, b)) for a, b in chosen)


HARD_CLAUSES = [
    "P, ~P",
    "P",
    "P Q, ~P ~Q",
    "A B, ~B C, ~C, ~A",
    "P Q, P ~Q, ~P Q, ~P ~Q",  # has no unit clause, and needs two resolvents to meet
    "A, ~A B, ~B C, ~C D, ~D E, ~E F, ~F G, ~G",
    ", ".join(map(" ".join, product(["P", "~P"], ["Q", "~Q"], ["R", "~R"]))),
]


def clause_sets(random: Random) -> Iterator[Clauses]:
    chosen = [[clause.split() for clause in text.split(",")] for text in HARD_CLAUSES]
    chosen += [[], [[]], [["P"], []]]
    for count in range(3, 16):
        for sizes in ([1, 2, 2], [2, 2, 3]):
            drawn = (_clause(random, NAMES[:4], random.choice(sizes)) for _ in range(count))
            chosen.append([list(each) for each in dict.fromkeys(map(tuple, drawn))])
    for clauses in sorted(chosen, key=lambda each: len(each) if each and all(each) else 3):
        sentence = conjunction(clauses)
        table = Table(names_in(sentence))
        rows = table.rows(sentence)
        yield Clauses(clauses, table.first_model(rows) if rows else None)


def _predicate(*terms: str) -> Node:
    return Node("Predicate", ["Tall" if len(terms) == 1 else "Shades", *terms], [])


def _first_order(random: Random, depth: int, terms: list[str]) -> Node:
    variable = random.choice("xy")
    terms = [*terms, variable, variable]

    def leaf() -> Node:
        if depth and random.random() < 0.6:
            return _first_order(random, depth - 1, terms)
        return _predicate(*random.choices(terms, k=random.randint(1, 2)))

    body = _grow(random, random.randrange(2), CONNECTIVES, leaf)
    return Node(random.choice(["ForAll", "Exists"]), [variable], [body])


def quantified(random: Random) -> Iterator[Grounding]:
    tall, shades = _predicate("x"), _predicate("x", "y")
    kinds, two = ["ForAll", "Exists"], OBJECTS[1:]
    chosen = [(_predicate("elm"), two), (node("Or", P, _predicate("elm", "box")), two)]
    chosen += [(Node(kind, ["x"], [tall]), OBJECTS[:n]) for n in (2, 1, 3, 0) for kind in kinds]
    for outer, inner in product(kinds, repeat=2):
        reused = Node(inner, ["x"], [tall])
        bodies = [Node(inner, ["y"], [shades]), node("Biconditional", reused, tall)]
        bodies += [node("And", node("Not", reused), tall), node("Or", node("Not", reused), tall)]
        chosen += [(Node(outer, ["x"], [body]), two) for body in bodies]
    chosen += [(_first_order(random, n // 7, two[:1]), random.sample(two, 2)) for n in range(21)]
    for sentence, domain in chosen:
        facts = [formula(_predicate(*terms)) for n in (1, 2) for terms in product(domain, repeat=n)]
        table = Table(names_in(sentence) + facts, domain)
        yield Grounding(sentence, table, table.rows(sentence))


def countings(random: Random) -> Iterator[Counting]:
    lists = [[symbol(name) for name in random.sample(NAMES, n)] for n in (1, 2, 3, 0, 4, 5)]
    lists += [[P, P], [P, Q, P], [_sentence(random, 1) for _ in range(3)]]
    for sentences in lists:
        table = Table(names_in(*sentences))
        for k, rows in enumerate([*table.counts(list(map(table.rows, sentences))), 0]):
            yield Counting(k, sentences, table, rows)
