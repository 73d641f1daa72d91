"""The rules of tic-tac-toe, and a player that never loses."""

X = "X"
O = "O"
EMPTY = None

Board = list[list[str | None]]  # three rows, each of three cells
Action = tuple[int, int]  # (row, column), each from 0 to 2

# BEGIN HELPERS
CELLS = [(row, column) for row in range(3) for column in range(3)]
ROWS = [[(row, column) for column in range(3)] for row in range(3)]
COLUMNS = [[(row, column) for row in range(3)] for column in range(3)]
DIAGONALS = [[(n, n) for n in range(3)], [(n, 2 - n) for n in range(3)]]
LINES = ROWS + COLUMNS + DIAGONALS
# END HELPERS


def initial_state() -> Board:
    """The board before the first move."""
    return [[EMPTY] * 3 for _ in range(3)]


def player(board: Board) -> str:
    """Whose turn it is: X or O."""
    # BEGIN SOLUTION
    marks = sum(cell != EMPTY for row in board for cell in row)
    return X if marks % 2 == 0 else O
    # END SOLUTION


def actions(board: Board) -> set[Action]:
    """The moves that can be made."""
    # BEGIN SOLUTION
    return {(row, column) for row, column in CELLS if board[row][column] == EMPTY}
    # END SOLUTION


def result(board: Board, action: Action) -> Board:
    """A new board with the move made. Raises an exception if the move is not legal."""
    # BEGIN SOLUTION
    row, column = action
    if (row, column) not in CELLS or board[row][column] != EMPTY:
        raise ValueError(f"{action} is not a free cell")
    after = [cells.copy() for cells in board]
    after[row][column] = player(board)
    return after
    # END SOLUTION


def winner(board: Board) -> str | None:
    """Who has three in a line: X, O or None."""
    # BEGIN SOLUTION
    for line in LINES:
        first, second, third = (board[row][column] for row, column in line)
        if first == second == third != EMPTY:
            return first
    return None
    # END SOLUTION


def terminal(board: Board) -> bool:
    """Whether the game is over."""
    # BEGIN SOLUTION
    return winner(board) is not None or not actions(board)
    # END SOLUTION


def utility(board: Board) -> int:
    """What a finished game is worth to X: 1 for a win, -1 for a loss, 0 for a draw."""
    # BEGIN SOLUTION
    return {X: 1, O: -1, None: 0}[winner(board)]
    # END SOLUTION


def minimax(board: Board) -> Action | None:
    """A best move for whoever is to play, or None if the game is over."""
    # BEGIN SOLUTION
    if terminal(board):
        return None
    best = max if player(board) == X else min
    return best(sorted(actions(board)), key=lambda action: value(result(board, action)))
    # END SOLUTION


# BEGIN HELPERS
def value(board: Board, alpha: int = -1, beta: int = 1) -> int:
    """The utility that perfect play leads to, given that X is sure of alpha and O of beta."""
    if terminal(board):
        return utility(board)
    maximising = player(board) == X
    for action in actions(board):
        outcome = value(result(board, action), alpha, beta)
        if maximising:
            alpha = max(alpha, outcome)
        else:
            beta = min(beta, outcome)
        if alpha >= beta:  # the opponent will never let the game come here
            break
    return alpha if maximising else beta


# END HELPERS
