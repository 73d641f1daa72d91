import sys
from math import inf
from random import Random
from runpy import run_path

import pytest
from PIL import Image
from support import ROOT, run

from projects.connect4 import cases, game, waste
from projects.connect4.probes import scramble

SOLUTION = ROOT / "solutions/connect4"
HANDOUT = (ROOT / "projects/connect4/README.md").read_text()
Board = run_path(str(SOLUTION / "board.py"))["Board"]


def printed_by(code):
    return run(sys.executable, "-c", f"from connect4 import *\n{code}", cwd=SOLUTION).stdout


def test_the_judge_and_the_students_board_agree_on_the_rules():
    random = Random(1)
    for _ in range(100):
        board, drawing = Board(), game.EMPTY
        while not board.terminal():
            assert board.actions() == game.open_columns(drawing)
            assert board.player == game.player(drawing)
            column = random.choice(board.actions())
            board, (drawing, utility) = board.result(column), game.drop(drawing, column)
            assert str(board) == drawing
            assert utility == (board.utility() if board.terminal() else None)


def test_the_tree_has_the_known_numbers_of_positions():
    assert len(game.Tree("", 4, scramble).values) == 1 + 7 + 49 + 238 + 1120


def test_the_hard_cases_are_what_they_claim_to_be():
    assert [Board.after(moves).winner for moves in cases.FINISHED] == ["X", "O", None]
    assert Board.after(cases.DRAWN).terminal()
    assert [game.Tree(moves, 2, scramble).value for moves in cases.TACTICS[-2:]] == [1035, -1034]
    for position in cases.won_positions(Random(1)):
        assert position.tree.value * (-1) ** len(position.moves) >= game.WIN


def leaves_of_alphabeta(board, depth, random, leaves, alpha=-inf, beta=inf):
    """The textbook's search in a random order, which notes each leaf with its bounds."""
    if board.terminal():
        return board.utility()
    if depth == 0:
        leaves.append((board.moves, alpha >= beta))
        return scramble(board)
    values = []
    for column in random.sample(board.actions(), len(board.actions())):
        values.append(
            leaves_of_alphabeta(board.result(column), depth - 1, random, leaves, alpha, beta)
        )
        alpha, beta = (
            (max(alpha, *values), beta) if board.player == "X" else (alpha, min(beta, *values))
        )
        if alpha >= beta and random.random() > 0.002:  # once in a while it forgets to prune
            break
    return max(values) if board.player == "X" else min(values)


def test_the_first_wasted_leaf_is_found_in_any_order_of_moves():
    tree, random, clean = game.Tree("", 4, scramble), Random(1), set()
    for _ in range(30):
        leaves = []
        assert leaves_of_alphabeta(Board(), 4, random, leaves) == tree.value
        found = waste.first_waste(tree, [line for line, _ in leaves])
        assert (found and found.line) == next((line for line, wasted in leaves if wasted), None)
        clean.add(found is None)
    assert clean == {True, False}


def test_the_handouts_calls():
    rows = [line.split("`") for line in HANDOUT.splitlines() if ", evaluate)` |" in line]
    assert len(rows) == 3
    assert printed_by("\n".join(f"print({row[1]})" for row in rows)).split() == [r[3] for r in rows]
    assert f"= {printed_by('print(evaluate(Board.after(str(334))))').strip()}." in HANDOUT


def test_the_handouts_tree_is_pruned_as_it_says():
    code = """
class Node:
    def __init__(self, below, player): self.below, self.player = below, player
    def terminal(self): return False
    def actions(self): return [3, 4, 5]
    def result(self, column): return Node(self.below[column - 3], "O")
tree = Node([[4, 8, 5], [9, 3, None], [4, None, None]], "X")
print(alphabeta(tree, 2, lambda leaf: print(leaf.below) or leaf.below))
"""
    assert printed_by(code).split() == ["4", "8", "5", "9", "3", "4", "4"]


def test_two_people_play_and_the_board_is_drawn(tmp_path):
    typed = "\n".join(["7", "", "left", *"0101010"])
    done = run(sys.executable, SOLUTION / "play.py", "human", "human", input=typed, cwd=tmp_path)
    assert done.stdout.count("Choose one of 0, 1") == 3
    assert done.stdout.endswith("X wins.\nSaved game.png\n")
    with Image.open(tmp_path / "game.png") as picture:
        bottom_row = [picture.getpixel((40 + 80 * column, 420)) for column in range(3)]
    assert bottom_row == [(0xD8, 0x34, 0x2C), (0xF7, 0xC5, 0x31), (255, 255, 255)]


@pytest.mark.parametrize(
    ("folder", "players", "said"),
    [
        ("solutions", ["3", "4"], "O wins."),
        ("solutions", ["1", "4"], "A draw."),
        ("solutions", [], "Game abandoned."),
        ("solutions", ["0"], "a depth of 1 or more"),
        ("starter", ["2", "random"], "NotImplementedError"),
    ],
)
def test_how_a_game_ends(tmp_path, folder, players, said):
    done = run(sys.executable, ROOT / folder / "connect4/play.py", *players, input="", cwd=tmp_path)
    assert said in done.stdout + done.stderr
