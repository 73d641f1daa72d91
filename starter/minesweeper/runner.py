"""A window in which to play, with help from your minesweeper.py: python runner.py"""

import argparse
import sys

from minesweeper import Minesweeper, MinesweeperAI

try:
    import pygame
except ImportError:
    sys.exit("The window needs pygame. Run: python -m pip install pygame-ce")

Cell = tuple[int, int]

HEIGHT, WIDTH, MINES = 8, 8, 8
CELL, MARGIN, BANNER, NARROWEST = 44, 24, 70, 400
PAPER, COVERED, OPEN, INK = "#f6f3ec", "#b9b3a3", "#e9e4d8", "#2d3142"
RED, BLUE, SAFE, DANGER = "#c8452d", "#23708a", "#9ccb9a", "#eeb0a2"
DIGITS = [OPEN, BLUE, "#2f7d3b", RED, "#5b3f94", "#8a4b1f", INK, INK, INK]


class Match:
    """One game, in which a person and the AI may both move."""

    def __init__(self, height: int, width: int, mines: int) -> None:
        self.game = Minesweeper(height=height, width=width, mines=mines)
        self.ai = MinesweeperAI(height=height, width=width)
        self.covered = {(row, column) for row in range(height) for column in range(width)}
        self.flags = self.game.mines_found
        self.exploded: Cell | None = None
        self.news = "Click to reveal, right-click to flag"

    def over(self) -> bool:
        return self.exploded is not None or self.covered == self.game.mines

    def reveal(self, cell: Cell) -> None:
        self.flags.discard(cell)
        if self.game.is_mine(cell):
            self.exploded, self.news = cell, f"{cell} was a mine"
            return
        self.covered.remove(cell)
        self.ai.add_knowledge(cell, self.game.nearby_mines(cell))
        if self.over():
            self.flags |= self.covered
            self.news = "Cleared!"

    def person_moves(self, cell: Cell, button: int) -> None:
        if self.over() or cell not in self.covered:
            return
        if button == pygame.BUTTON_RIGHT:
            self.flags ^= {cell}
        elif button == pygame.BUTTON_LEFT and cell not in self.flags:
            self.news = f"You revealed {cell}"
            self.reveal(cell)

    def ai_moves(self) -> None:
        if self.over():
            return
        safe = self.ai.make_safe_move()
        move = safe or self.ai.make_random_move()
        if isinstance(move, tuple) and move in self.covered:
            self.news = f"The AI {'knew' if safe else 'guessed'} that {move} is safe"
            self.reveal(move)
        else:
            self.news = f"The AI chose {move}: not a covered cell"


class Window:
    """Where everything is, for a board of one size."""

    def __init__(self, height: int, width: int, mines: int) -> None:
        self.settings = height, width, mines
        self.match = Match(*self.settings)
        across, bottom = max(width * CELL + 2 * MARGIN, NARROWEST), BANNER + height * CELL
        self.screen = pygame.display.set_mode((across, bottom + 116))
        left = (across - width * CELL) // 2
        self.cells = {
            (row, column): pygame.Rect(left + column * CELL, BANNER + row * CELL, CELL, CELL)
            for row, column in self.match.covered
        }
        self.buttons = {
            label: pygame.Rect(across // 2 + offset, bottom + 48, 168, 48)
            for label, offset in [("AI move (space)", -174), ("New game", 6)]
        }

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self.match.ai_moves()
        if event.type != pygame.MOUSEBUTTONDOWN:
            return
        for cell, area in self.cells.items():
            if area.collidepoint(event.pos):
                self.match.person_moves(cell, event.button)
        help_me, restart = self.buttons.values()
        if event.button == pygame.BUTTON_LEFT and help_me.collidepoint(event.pos):
            self.match.ai_moves()
        if event.button == pygame.BUTTON_LEFT and restart.collidepoint(event.pos):
            self.match = Match(*self.settings)

    def write(self, text: str, size: int, colour: str, at: tuple[int, int]) -> None:
        image = pygame.font.Font(None, size).render(text, True, colour)
        self.screen.blit(image, image.get_rect(center=at))

    def draw_cell(self, cell: Cell, area: pygame.Rect) -> None:
        match, screen, (x, y) = self.match, self.screen, area.center
        colour = DANGER if cell in match.ai.mines else SAFE if cell in match.ai.safes else COVERED
        colour = RED if cell == match.exploded else colour if cell in match.covered else OPEN
        pygame.draw.rect(screen, colour, area.inflate(-4, -4), border_radius=6)
        if cell not in match.covered:
            count = match.game.nearby_mines(cell)
            self.write(str(count or ""), 36, DIGITS[count], (x, y + 1))
        elif match.exploded and match.game.is_mine(cell):
            pygame.draw.circle(screen, INK, (x, y), 10)
            for dx, dy in (14, 0), (0, 14), (10, 10), (10, -10):
                pygame.draw.line(screen, INK, (x - dx, y - dy), (x + dx, y + dy), 3)
        elif cell in match.flags:
            pygame.draw.polygon(screen, RED, [(x - 6, y - 13), (x + 12, y - 6), (x - 6, y + 2)])
            pygame.draw.line(screen, INK, (x - 7, y - 13), (x - 7, y + 13), 3)

    def draw(self) -> None:
        self.screen.fill(PAPER)
        middle, bottom = self.screen.get_rect().midbottom
        self.write(self.match.news, 28, INK, (middle, BANNER // 2 + 3))
        for cell, area in self.cells.items():
            self.draw_cell(cell, area)
        self.write("Green is in ai.safes, and pink is in ai.mines", 22, INK, (middle, bottom - 92))
        for label, button in self.buttons.items():
            pygame.draw.rect(self.screen, BLUE, button, border_radius=10)
            self.write(label, 28, PAPER, button.center)
        pygame.display.flip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"height": HEIGHT, "width": WIDTH, "mines": MINES}.items():
        parser.add_argument(f"--{name}", type=int, default=default, help=f"default: {default}")
    height, width, mines = vars(parser.parse_args()).values()
    if not (1 <= height <= 20 and 1 <= width <= 40):
        parser.error("the height must be from 1 to 20, and the width from 1 to 40")
    if not 0 <= mines < height * width:
        parser.error(f"this board has room for 0 to {height * width - 1} mines")
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("Minesweeper")
    window = Window(height, width, mines)
    window.draw()
    while (event := pygame.event.wait()).type != pygame.QUIT:
        window.handle(event)
        if event.type != pygame.MOUSEMOTION:
            window.draw()


if __name__ == "__main__":
    try:
        main()
    except NotImplementedError:
        sys.exit("To play, first write the methods in minesweeper.py.")
