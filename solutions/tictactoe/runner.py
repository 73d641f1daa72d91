"""A window in which to play against your tictactoe.py: python runner.py"""

import sys

import tictactoe as game

try:
    import pygame
except ImportError:
    sys.exit("The window needs pygame. Run: python -m pip install pygame-ce")

CELL, MARGIN, BANNER = 130, 45, 90
WIDTH, HEIGHT = 3 * CELL + 2 * MARGIN, 3 * CELL + 2 * BANNER + 10
PAPER, TILE, INK = "#f6f3ec", "#e4ded0", "#2d3142"
COLOURS = {game.X: "#c8452d", game.O: "#23708a"}

CELLS = {
    (row, column): pygame.Rect(MARGIN + column * CELL, BANNER + row * CELL, CELL, CELL)
    for row in range(3)
    for column in range(3)
}
BUTTONS = {
    side: pygame.Rect(MARGIN + 5 + offset, BANNER + 3 * CELL + 22, 185, 52)
    for side, offset in [(game.X, 0), (game.O, 195)]
}


class Match:
    """One game between a person and minimax."""

    def __init__(self, person: str) -> None:
        self.person = person
        self.board = game.initial_state()

    def computer_is_next(self) -> bool:
        return not game.terminal(self.board) and game.player(self.board) != self.person

    def computer_moves(self) -> None:
        action = game.minimax(self.board)
        if action is None:
            sys.exit(f"minimax returned None, but this game is not over: {self.board}")
        self.board = game.result(self.board, action)

    def person_moves(self, row: int, column: int) -> None:
        their_turn = not game.terminal(self.board) and not self.computer_is_next()
        if their_turn and self.board[row][column] == game.EMPTY:
            self.board = game.result(self.board, (row, column))

    def headline(self) -> str:
        if not game.terminal(self.board):
            return "Thinking..." if self.computer_is_next() else f"Your move, as {self.person}"
        winner = game.winner(self.board)
        return "A draw" if winner is None else f"{winner} wins"


def click(match: Match | None, position: tuple[int, int]) -> Match | None:
    """The match that is on after a click."""
    for side, button in BUTTONS.items():
        if button.collidepoint(position):
            return Match(side)
    for cell, area in CELLS.items():
        if match and area.collidepoint(position):
            match.person_moves(*cell)
    return match


def write(screen: pygame.Surface, text: str, size: int, colour: str, at: tuple[int, int]) -> None:
    image = pygame.font.Font(None, size).render(text, True, colour)
    screen.blit(image, image.get_rect(center=at))


def draw(screen: pygame.Surface, match: Match | None) -> None:
    screen.fill(PAPER)
    write(screen, match.headline() if match else "Choose a side", 48, INK, (WIDTH // 2, 50))
    for (row, column), area in CELLS.items():
        pygame.draw.rect(screen, TILE, area.inflate(-10, -10), border_radius=12)
        if match and (mark := match.board[row][column]):
            write(screen, mark, 130, COLOURS[mark], (area.centerx, area.centery + 4))
    for side, button in BUTTONS.items():
        pygame.draw.rect(screen, COLOURS[side], button, border_radius=10)
        write(screen, f"New game as {side}", 30, PAPER, button.center)
    pygame.display.flip()


def main() -> None:
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("Tic-tac-toe")
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    match = None
    while True:
        draw(screen, match)
        if match and match.computer_is_next():
            match.computer_moves()
            continue
        event = pygame.event.wait()
        if event.type == pygame.QUIT:
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            match = click(match, event.pos)


if __name__ == "__main__":
    try:
        main()
    except NotImplementedError:
        sys.exit("To play, first write the functions in tictactoe.py.")
