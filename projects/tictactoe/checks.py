"""The rules are checked on every board; minimax on a sample, where any best move passes."""

from collections.abc import Callable, Iterator
from random import Random

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes
from .cases import Board, Play, drawing


def shown(board: probes.Drawn) -> object:
    return drawing(board) if isinstance(board, str) else board[0]


def expect_board(returned: probes.Drawn) -> None:
    problem = "result must return a board: a list of three lists, of X, O and EMPTY."
    expect(isinstance(returned, str), problem, got=shown(returned))


def expect_refusals(student: Student, plays: Callable[[Random], Iterator[Play]], why: str) -> None:
    # Raising is worth nothing in a function that always raises.
    legal = Play(cases.boards()["........."], (1, 1))
    expect_board(student.call(probes.result, legal))
    for _, returned in student.map(probes.refusal, plays):
        if returned is not None:
            fail(why, expected=Text("an exception"), got=shown(returned))


def expect_best(student: Student, board: Board, move: probes.Move) -> None:
    if isinstance(move, list):
        student.advise("Return the move as a tuple, as actions does, not as a list.")
    best = board.best_moves
    cell = next((cell for cell in board.moves if move in (cell, [*cell])), None)
    if cell in best:
        return
    if cell is None:
        problem = "The game is not over, so minimax must choose a free cell."
    else:
        could, will = board.outcome(board.turn), board.moves[cell].outcome(board.turn)
        problem = f"{board.turn} can make sure of {could}, but this move leads to {will}."
    fail(problem, expected=Text(" or ".join(map(str, best))), got=move)


@check(points=2, hint="X moves first. What do the marks on the board tell you?")
def player(student: Student) -> None:
    """player says whose turn it is"""
    for board, got in student.map(probes.player, cases.unfinished):
        if got != board.turn:
            fail("It is the other's turn.", expected=board.turn, got=got)


@check(points=2, hint="An action is (row, column), and both count from 0.")
def actions(student: Student) -> None:
    """actions gives every free cell"""
    for board, answer in student.map(probes.actions, cases.unfinished):
        if answer != board.free:
            got = answer[0] if isinstance(answer, tuple) else probes.unspelt(answer)
            right = sorted(got) == list(board.moves)
            expect(right, "These are not the free cells.", expected=set(board.moves), got=got)
            student.advise("actions should return a set.")


@check(points=2, hint="Which mark goes in, where does it go, and what else may change?")
def result_moves(student: Student) -> None:
    """result puts the right mark in the right cell"""
    for play, got in student.map(probes.result, cases.legal_plays):
        if got != play.after:
            expect_board(got)
            fail(
                "This is not the board after that move.",
                expected=drawing(play.after),
                got=shown(got),
            )


@check(points=1, hint="A board is a list of lists. What does a copy of the outer list share?")
def result_copies(student: Student) -> None:
    """result leaves the board that it was given as it was"""
    for play, (left, returned) in student.map(probes.board_after_result, cases.some_plays):
        if left != play.board.marks:
            fail(
                "result changed its argument.", expected=drawing(play.board.marks), got=shown(left)
            )
        expect_board(returned)


@check(points=1, hint="Which of your other functions already knows what is legal?")
def result_taken(student: Student) -> None:
    """result raises an exception for a cell that is taken"""
    expect_refusals(student, cases.taken_cells, "That cell is taken.")


@check(points=1, hint="Python raises IndexError for board[3]. What does it do for board[-1]?")
def result_off_board(student: Student) -> None:
    """result raises an exception for a cell that is off the board"""
    expect_refusals(student, cases.cells_off_the_board, "That cell is not on the board.")


@check(points=2, hint="There are eight lines. Are three equal cells always a win?")
def winner(student: Student) -> None:
    """winner finds three in a line, and otherwise returns None"""
    for board, got in student.map(probes.winner, cases.every_board):
        if got != board.winner:
            fail("That is not who has won.", expected=board.winner, got=got)


@check(points=2, hint="A game can end in two ways.")
def terminal(student: Student) -> None:
    """terminal says whether the game is over"""
    for board, got in student.map(probes.terminal, cases.every_board):
        over = not board.moves
        if got != over:
            fail("This game is over." if over else "This game goes on.", expected=over, got=got)


@check(points=1, hint="Utility is always from X's point of view.")
def utility(student: Student) -> None:
    """utility scores a finished game"""
    for board, got in student.map(probes.utility, cases.finished):
        expect(got == board.value, "That is not this game's score.", expected=board.value, got=got)


@check(points=4, hint="After your move, which reply will the opponent choose?", cpu_seconds=4)
def minimax_best_move(student: Student) -> None:
    """minimax chooses a best move"""
    for board, move in student.map(probes.minimax, cases.decisions):
        expect_best(student, board, move)


@check(
    points=1,
    hint="If no move beats the value that you start from, which one is chosen?",
    cpu_seconds=4,
)
def minimax_lost(student: Student) -> None:
    """minimax still moves when every move loses"""
    for board, move in student.map(probes.minimax, cases.lost):
        expect_best(student, board, move)


@check(points=1, hint="A game can be over while cells are still free.", cpu_seconds=4)
def minimax_game_over(student: Student) -> None:
    """minimax returns None once the game is over"""
    for _, move in student.map(probes.minimax, cases.finished):
        expect(move is None, "This game is over.", expected=None, got=move)
    # Returning None is worth nothing in a function that never returns anything else.
    board = cases.boards()["XX.OO.XO."]
    expect(student.call(probes.minimax, board), "This game is not over.", got=None)


@check(
    points=1, needs=minimax_best_move, hint="Would the full search choose the same?", cpu_seconds=4
)
def minimax_opening(student: Student) -> None:
    """minimax takes no wrong shortcut early in the game"""
    # A full search from here takes seconds, and is the same code that the other checks have run.
    for board, move in student.map(probes.shortcut, cases.openings):
        if move != "searching":
            expect_best(student, board, move)
