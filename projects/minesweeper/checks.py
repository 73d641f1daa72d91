"""The AI is judged by its safes and mines. How it keeps its sentences is its own affair."""

from collections.abc import Iterable

from autograder.spec import Student, Text, check, expect, fail

from . import game_cases, probes, sentence_cases
from .boards import Cell, Game
from .judging import expect_right, expect_right_throughout

EMPTY_SET = "If nothing is certain, the answer is an empty set: set(), not None or {}."


def expect_marked(case: sentence_cases.Statement, got: probes.Said, mine: bool) -> None:
    cells = set(case.cells) - {case.cell}
    count = case.number - (mine and case.cell in case.cells)
    message = "Afterwards, sentence.{} is wrong."
    expect(got.cells == cells, message.format("cells"), expected=cells, got=got.cells)
    expect(got.number == count, message.format("count"), expected=count, got=got.number)


def expect_allowed(game: Game, allowed: set[Cell], moves: Iterable[Cell | None]) -> None:
    for move in moves:
        if move in allowed or (move is None and not allowed):
            continue
        played, _, mines = map(game.cells, game.known)
        faults = {
            "The AI gave up, but there is a move to make.": move is None,
            "That cell is not on the board.": move not in game.cells(game.board),
            "That cell has been played already.": move in played,
            "That cell is a known mine.": move in mines,
            "That cell is not known to be safe.": True,
        }
        expected = Text(" or ".join(map(str, sorted(allowed))) or "None")
        fail(next(filter(faults.get, faults)), expected=expected, got=move)


@check(points=1, hint=f"For which count must every cell be a mine? {EMPTY_SET}")
def known_mines(student: Student) -> None:
    """Sentence.known_mines returns the cells that must be mines"""
    for case, got in student.map(probes.known_mines, sentence_cases.sentences):
        mines = set(case.cells if case.number == len(case.cells) else [])
        expect(got == mines, "Those are not the certain mines.", expected=mines, got=got)


@check(points=1, hint=f"For which count must every cell be safe? {EMPTY_SET}")
def known_safes(student: Student) -> None:
    """Sentence.known_safes returns the cells that must be safe"""
    for case, got in student.map(probes.known_safes, sentence_cases.sentences):
        safes = set([] if case.number else case.cells)
        expect(got == safes, "Those are not the cells certain to be safe.", expected=safes, got=got)


@check(points=1, hint="How many mines are among the other cells? What if the cell is not there?")
def mark_mine(student: Student) -> None:
    """Sentence.mark_mine takes out a mine, and keeps the sentence true"""
    for case, got in student.map(probes.after_mine, sentence_cases.mine_markings):
        expect_marked(case, got, mine=True)


@check(points=1, hint="How many mines are among the other cells? What if the cell is not there?")
def mark_safe(student: Student) -> None:
    """Sentence.mark_safe takes out a safe cell, and keeps the sentence true"""
    for case, got in student.map(probes.after_safe, sentence_cases.safe_markings):
        expect_marked(case, got, mine=False)


@check(points=1, hint="Which cells touch this one? Does height limit the row, or the column?")
def one_clue(student: Student) -> None:
    """add_knowledge records a move, and draws the conclusions of one clue"""
    for game, record in student.map(probes.record, game_cases.first_moves):
        expect_right_throughout(student, game, record)


@check(
    points=2,
    hint="What should a new sentence say if a neighbour is already known? "
    "And once a cell is marked, which older sentences might have more to tell?",
)
def earlier_clues(student: Student) -> None:
    """add_knowledge uses what is already known, and looks again at old sentences"""
    for game, got in student.map(probes.beliefs, game_cases.plain_games):
        expect_right(game, got)


@check(
    points=2,
    hint="Write out both sentences. Either may be the subset. What happens to their difference?",
)
def subset_rule(student: Student) -> None:
    """add_knowledge subtracts one sentence from another, and uses the result"""
    for game, got in student.map(probes.beliefs, game_cases.subset_games):
        expect_right(game, got)


@check(
    points=2,
    needs=subset_rule,
    hint="Print ai.knowledge, and try the rules on it by hand. Can one still be applied? "
    "Has a sentence gone that was still needed?",
)
def chains(student: Student) -> None:
    """add_knowledge keeps going until nothing more follows"""
    for game, record in student.map(probes.record, game_cases.chain_games):
        expect_right_throughout(student, game, record)


@check(
    points=2,
    needs=chains,
    cpu_seconds=6,
    hint="Print ai.knowledge after each move. Is every sentence true, and can a rule still be "
    "applied? Does a list or set change while you loop over it?",
)
def full_games(student: Student) -> None:
    """After every move of whole games, the AI knows all it should and nothing it cannot"""
    for game, record in student.map(probes.record, game_cases.whole_games):
        expect_right_throughout(student, game, record)


@check(points=1, hint="Which safe cells are left to play? Choosing one is not yet playing it.")
def safe_move(student: Student) -> None:
    """make_safe_move returns an unplayed safe cell or None, and changes nothing"""
    for (game,), (move, before, after) in student.map(probes.safe_move, game_cases.turns):
        played, safes, _ = game.known
        expect_allowed(game, game.cells(safes & ~played), [move])
        for name, was in before.items():
            if (now := after.get(name, "")) != was:
                fail(f"make_safe_move changed ai.{name}.", expected=Text(was), got=Text(now))


@check(points=2, hint="Which cells may be chosen on a board of this size? What if one is, or none?")
def random_move(student: Student) -> None:
    """make_random_move returns an unplayed cell that is not a known mine, or None"""
    for (game,), tally in student.map(probes.random_moves, game_cases.turns_and_endings):
        expect(sum(times for _, times in tally) == probes.DRAWS, "The moves could not be counted.")
        played, _, mines = game.known
        allowed, moves = game.cells(game.board & ~played & ~mines), [move for move, _ in tally]
        if allowed and moves[-1] is None and dict(tally[:-1]) == dict.fromkeys(allowed, 1):
            student.advise(
                "make_random_move never offers a cell twice, even if it was not played. "
                "Leave it to add_knowledge to record a move."
            )
            continue
        expect_allowed(game, allowed, moves)
        if not game.moves and len(moves) == 1:
            student.advise("make_random_move chose the same cell every time. It is not random.")
