"""Values are compared with those of the whole tree. Any move that keeps the best value passes."""

from collections.abc import Callable, Iterable
from random import Random

from autograder.spec import Student, Text, check, expect, fail

from . import cases, probes
from .cases import Position
from .waste import first_waste


def expect_value(position: Position, got: float) -> None:
    value = position.tree.value
    expect(abs(got - value) < 1e-6, "That is not the board's value.", expected=value, got=got)


def expect_best(position: Position, column: int | None) -> int:
    """The column, once it is known to be a best one in a game that is not over."""
    tree = position.tree
    options, best = tree.options(), Text(" or ".join(map(str, tree.best_moves())))
    if column is None or column not in options:
        fail("That is not a column that can be played.", expected=best, got=column)
    message = (
        f"Column {column} leads to a value of {options[column]}, and the best to {tree.value}."
    )
    expect(options[column] == tree.value, message, expected=best, got=column)
    return column


def play_out(
    student: Student,
    probe: Callable[..., int | None],
    starts: Callable[[Random], Iterable[Position]],
) -> None:
    """Play each game to its end, against an opponent that sees as far as the student just did."""
    begun = [(start, expect_best(start, column)) for start, column in student.map(probe, starts)]
    for position, column in begun:
        while turn := after_reply(position, column):
            position, column = turn, expect_best(turn, student.call(probe, turn))


def after_reply(position: Position, column: int) -> Position | None:
    """The student's next turn, unless the game ends first."""
    tree = position.tree
    replies = tree.children.get(tree.children[tree.root][column])
    if not replies:
        return None
    best = min if len(position.moves) % 2 == 0 else max
    turn = position.then(column).then(best(replies, key=lambda move: tree.values[replies[move]]))
    return None if turn.tree.over else turn


@check(points=2, hint="Which lines can each player still complete? Whose side is the score on?")
def evaluation(student: Student) -> None:
    """evaluate scores the lines that each player could still complete"""
    for position, got in student.map(probes.evaluate, cases.boards):
        expect_value(position, got)


@check(points=3, hint="There are two reasons to stop searching. Which wins when both hold?")
def minimax_values(student: Student) -> None:
    """minimax finds a board's value, looking the given number of moves ahead"""
    for position, got in student.map(probes.minimax, cases.searches):
        expect_value(position, got)


@check(points=2, hint="Compare it with minimax. Who may raise alpha, and who may lower beta?")
def alphabeta_values(student: Student) -> None:
    """alphabeta finds the same values as minimax"""
    for position, got in student.map(probes.alphabeta, cases.searches):
        expect_value(position, got)


@check(points=3, hint="Do both bounds reach every level? Can a move that only ties be of use?")
def pruning(student: Student) -> None:
    """alphabeta estimates no board that cannot affect the value"""
    for position, (value, estimated) in student.map(probes.watched_alphabeta, cases.prunable):
        expect_value(position, value)
        lines = [moves.removeprefix(position.moves) for moves in estimated]
        leaves = [line for line in lines if len(line) == position.depth]
        expect(leaves, "alphabeta never called estimate on a board at the depth limit.")
        if waste := first_waste(position.tree, leaves):
            fail(
                f"You estimated the board after columns {', '.join(waste.line)}. By then X was "
                f"sure of {waste.alpha} or more, and O of {waste.beta} or less, by other moves."
            )


@check(points=2, hint="Who is choosing? Is each value that you compare exact, or only a bound?")
def best_moves(student: Student) -> None:
    """best_move chooses a column of the best value, or None once the game is over"""
    for position, column in student.map(probes.best_move, cases.choices):
        if position.tree.over:
            expect(column is None, "The game is over.", expected=None, got=column)
        else:
            expect_best(position, column)


@check(points=1, hint="A win is there to be had. How many moves ahead does your search see?")
def forced_wins(student: Student) -> None:
    """best_move wins a won game as fast as it can, against the best defence"""
    play_out(student, probes.best_move, cases.won_positions)


@check(points=1, hint="Does anything carry over between moves? Is a column full?", needs=evaluation)
def whole_games(student: Student) -> None:
    """best_move and evaluate together play a whole game, as X and as O"""
    play_out(student, probes.own_move, cases.openings)
