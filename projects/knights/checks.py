"""A knowledge base must entail exactly the answer, without stating any of it."""

from typing import NamedTuple

from autograder.spec import Student, Text, check, expect

from . import probes
from .sentences import TruthTable, stated, walk

SYMBOLS = [f"{islander} is a {kind}" for islander in "ABC" for kind in ("Knight", "Knave")]
MAX_SYMBOLS = 16
MAX_PARTS = 10_000


class Puzzle(NamedTuple):
    number: int
    story: str
    kinds: list[str]  # of A, B and C, as far as they appear

    def arguments(self) -> tuple[object, ...]:
        return (self.number,)

    def setup(self) -> str:
        return (
            f"knowledge = knowledge{self.number}\n"
            "symbols = [AKnight, AKnave, BKnight, BKnave, CKnight, CKnave]"
        )

    def __str__(self) -> str:
        return self.story


def expect_solved(student: Student, puzzle: Puzzle) -> None:
    knowledge = student.call(probes.knowledge, puzzle)
    parts = list(walk(knowledge))
    symbols = {*SYMBOLS, *(part for part in parts if isinstance(part, str))}
    expect(len(symbols) <= MAX_SYMBOLS, f"Use at most {MAX_SYMBOLS} symbols, our six included.")
    expect(len(parts) <= MAX_PARTS, f"Use at most {MAX_PARTS:,} symbols and connectives in all.")

    table = TruthTable(sorted(symbols))
    models = table.models(knowledge)
    expect(models, "Your knowledge contradicts itself. No model fits it, so it entails anything.")

    answer = [f"{who} is a {kind}" for who, kind in zip("ABC", puzzle.kinds, strict=False)]
    entailed = [symbol for symbol in SYMBOLS if models & table.columns[symbol] == models]
    got = Text(", ".join(entailed) or "nothing follows")
    for symbol in entailed:
        expect(
            symbol in answer, f'"{symbol}" follows from your knowledge, but should not.', got=got
        )
    for symbol in answer:
        expected = Text(f"{symbol[0]}'s kind follows")
        problem = f"Your knowledge is too weak to tell what {symbol[0]} is."
        expect(symbol in entailed, problem, expected=expected, got=got)

    present = SYMBOLS[: 2 * len(answer)]
    for symbol, truth in sorted(stated(knowledge)):
        expect(
            symbol not in present,
            f'Your knowledge states outright that "{symbol}" is {str(truth).lower()}. '
            "Write down only the rules and what was said, and let model_check find the answer.",
        )


@check(points=2, hint="What do you know before anyone speaks? And if A is a knight? A knave?")
def puzzle0(student: Student) -> None:
    """knowledge0 leads to the answer to puzzle 0"""
    expect_solved(student, Puzzle(0, "A claims to be a knight and a knave at once.", ["Knave"]))


@check(points=2, hint="A lie tells you something too. And do the rules cover the silent B?")
def puzzle1(student: Student) -> None:
    """knowledge1 leads to the answer to puzzle 1"""
    story = "A claims that A and B are both knaves. B keeps quiet."
    expect_solved(student, Puzzle(1, story, ["Knave", "Knight"]))


@check(points=3, hint="In how many ways can two islanders be of one kind?")
def puzzle2(student: Student) -> None:
    """knowledge2 leads to the answer to puzzle 2"""
    story = "A claims that A and B are of one kind. B claims that they are not."
    expect_solved(student, Puzzle(2, story, ["Knave", "Knight"]))


@check(points=3, hint="B makes two claims, and one of them is about what somebody else said.")
def puzzle3(student: Student) -> None:
    """knowledge3 leads to the answer to puzzle 3"""
    story = (
        "A claims to be a knight or claims to be a knave, but you did not hear which.\n"
        'B claims that A\'s word was "knave", and that C is a knave.\n'
        "C claims that A is a knight."
    )
    expect_solved(student, Puzzle(3, story, ["Knight", "Knave", "Knight"]))
