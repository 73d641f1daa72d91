"""The rules of tic-tac-toe, and a player that never loses."""

X = "X"
O = "O"
EMPTY = None

Board = list[list[str | None]]  # three rows, each of three cells
Action = tuple[int, int]  # (row, column), each from 0 to 2


def initial_state() -> Board:
    """The board before the first move."""
    return [[EMPTY] * 3 for _ in range(3)]


def player(board: Board) -> str:
    """Whose turn it is: X or O."""
    raise NotImplementedError


def actions(board: Board) -> set[Action]:
    """The moves that can be made."""
    raise NotImplementedError


def result(board: Board, action: Action) -> Board:
    """A new board with the move made. Raises an exception if the move is not legal."""
    raise NotImplementedError


def winner(board: Board) -> str | None:
    """Who has three in a line: X, O or None."""
    raise NotImplementedError


def terminal(board: Board) -> bool:
    """Whether the game is over."""
    raise NotImplementedError


def utility(board: Board) -> int:
    """What a finished game is worth to X: 1 for a win, -1 for a loss, 0 for a draw."""
    raise NotImplementedError


def minimax(board: Board) -> Action | None:
    """A best move for whoever is to play, or None if the game is over."""
    raise NotImplementedError
