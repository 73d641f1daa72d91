"""Finds a leaf that alpha-beta would have pruned, whatever order the student tries moves in.

Knuth and Moore showed that alpha-beta visits a board just when, along the way to it, the best of
X's earlier choices is worth less than the best of O's. That needs only the true values and the
order of the choices, which the student's leaves reveal. A choice that led to none of their leaves
is left out, which can only make the test more lenient.
"""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from .game import Tree, player


class Waste(NamedTuple):
    line: str  # the moves from the root to the leaf
    alpha: float
    beta: float


def first_waste(tree: Tree, lines: Iterable[str]) -> Waste | None:
    """The first of these leaves that could not have mattered, if there is one."""
    tried: dict[str, list[int]] = {}
    for line in lines:
        board, alpha, beta = tree.root, -inf, inf
        for number, column in enumerate(line):
            children, move = tree.children.get(board, {}), "0123456".find(column)
            if move not in children:  # no line of play: an honest probe never reports one
                break
            order = tried.setdefault(line[:number], [])
            if move not in order:
                order.append(move)
            earlier = [tree.values[children[other]] for other in order[: order.index(move)]]
            if player(board) == "X":
                alpha = max([alpha, *earlier])
            else:
                beta = min([beta, *earlier])
            board = children[move]
        if alpha >= beta:
            return Waste(line, alpha, beta)
    return None
