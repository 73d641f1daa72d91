"""Draws a board: X red, O yellow, the discs numbered in order, and a winning line ringed."""

from board import CELLS, COLUMNS, LINES, ROWS, Board, Cell
from PIL import Image, ImageDraw, ImageFont

SIZE = 160  # of a cell, in pixels; the picture is then halved, which smooths its edges
COLOURS = {"X": "#d8342c", "O": "#f7c531", ".": "white"}


def move_numbers(board: Board) -> dict[Cell, int]:
    """When each disc was played."""
    return {
        (ROWS - board.moves[:number].count(column), int(column)): number
        for number, column in enumerate(board.moves, start=1)
    }


def winning_cells(board: Board) -> set[Cell]:
    """The cells of every four in a line."""
    fours = [line for line in LINES if all(board.rows[r][c] == board.winner for r, c in line)]
    return {cell for line in fours for cell in line}


def draw(board: Board) -> Image.Image:
    image = Image.new("RGB", (COLUMNS * SIZE, ROWS * SIZE), "#1d4fa8")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(SIZE // 3)
    numbers, ringed = move_numbers(board), winning_cells(board)
    for cell in CELLS:
        row, column = cell
        x, y, radius = (column + 0.5) * SIZE, (row + 0.5) * SIZE, 0.42 * SIZE
        disc, ring = board.rows[row][column], "white" if cell in ringed else None
        box = x - radius, y - radius, x + radius, y + radius
        pen.ellipse(box, COLOURS[disc], ring, SIZE // 12)
        if cell in numbers:
            pen.text((x, y), str(numbers[cell]), "white" if disc == "X" else "black", font, "mm")
    return image.reduce(2)
