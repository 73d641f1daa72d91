import copy
import os
import sys
from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, edited, graded, run

from projects.tictactoe import cases, probes

# Clicks "New game as O", then every cell in turn, and reports the headline.
PLAYER = """
import pygame, runner
clicks = [runner.BUTTONS["O"].center, *(area.center for area in runner.CELLS.values())]
events = [pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=at) for at in clicks]
pygame.event.wait = iter([*events, pygame.event.Event(pygame.QUIT)]).__next__
draw = runner.draw
runner.draw = lambda screen, match: (draw(screen, match), match and print(match.headline()))
runner.main()
"""


def test_the_table_of_boards_has_the_known_counts():
    boards = cases.boards()
    assert len(boards) == 5478
    assert Counter(b.winner for b in cases.finished(Random())) == {"X": 626, "O": 316, None: 16}
    assert boards["........."].value == 0
    assert boards["......XXO"].best_moves == [(0, 2), (1, 2)]
    assert boards["XOXOO..XX"].best_moves == [(1, 2)]  # the handout's example


def test_the_reference_is_perfect_on_every_board():
    script = "import sys, tictactoe\nfor line in sys.stdin: print(tictactoe.minimax(eval(line)))"
    boards = cases.unfinished(Random())
    lines = "\n".join(str(probes.board_from(board.marks)) for board in boards)
    moves = run(sys.executable, "-c", script, input=lines, cwd=ROOT / "solutions/tictactoe").stdout
    for board, move in zip(boards, moves.splitlines(), strict=True):
        assert move in map(str, board.best_moves)


@given(
    st.recursive(st.sampled_from(["X", None, 1]), lambda inner: st.lists(inner, max_size=3)),
    st.booleans(),
)
def test_the_quick_deepcopy_copies_just_as_the_standard_one(row, shared):
    def skeleton(value, seen):
        if not isinstance(value, list):
            return value
        return seen.setdefault(id(value), len(seen)), [skeleton(item, seen) for item in value]

    board = [row, row if shared else ["X"], [None]]
    ours, standard = probes._deepcopy(board), copy.deepcopy(board)
    assert skeleton([board, ours], {}) == skeleton([board, standard], {})


def test_a_search_that_swallows_exceptions_or_fills_a_table_is_not_harmed_by_being_cut_short():
    code = """
table = {}
def fill(board):
    if str(board) not in table:
        table[str(board)] = None
        try:
            values = [] if terminal(board) else [fill(result(board, a)) for a in actions(board)]
        except:
            values = [9]
        best = max if player(board) == X else min
        table[str(board)] = best(values) if values else utility(board)
    return table[str(board)]

def value(board):
    if not table:
        fill(initial_state())
    return table[str(board)]
"""
    assert graded("tictactoe", edited("tictactoe", code))["minimax_opening"].status == "passed"


def test_a_game_can_be_played_in_the_window():
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    done = run(sys.executable, "-c", PLAYER, cwd=ROOT / "solutions/tictactoe", env=environment)
    assert "Your move, as O" in done.stdout
    assert done.stdout.splitlines()[-1] == "X wins"
