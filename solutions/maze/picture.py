"""Draws searches side by side. Cells that were expanded run from yellow (first) to red (last)."""

from typing import NamedTuple

from grid import MUD, WALL, Cell
from PIL import Image, ImageDraw, ImageFont

WIDTH, MARGIN, HEADING = 560, 16, 30  # of one panel, in pixels


class Outcome(NamedTuple):
    caption: str
    expanded: list[Cell]
    path: list[Cell]


def panel(rows: list[str], outcome: Outcome) -> Image.Image:
    """One search: its caption, the cells that it expanded, and its path."""
    size = max(4, WIDTH // max(len(rows), len(rows[0])))
    shape = max(WIDTH, size * len(rows[0])), HEADING + size * len(rows)
    image = Image.new("RGB", shape, "white")
    pen = ImageDraw.Draw(image)
    pen.text((0, 2), outcome.caption, "black", ImageFont.load_default(18))

    def centre(cell: Cell) -> tuple[float, float]:
        return (cell[1] + 0.5) * size, HEADING + (cell[0] + 0.5) * size

    def box(cell: Cell, share: float) -> tuple[float, float, float, float]:
        (x, y), half = centre(cell), share * size / 2
        return x - half, y - half, x + half, y + half

    lateness = {cell: n / len(outcome.expanded) for n, cell in enumerate(outcome.expanded)}
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    for cell, mark in marks.items():
        colour = (50, 54, 62) if mark == WALL else (238, 240, 243)
        if cell in lateness:
            colour = (255, round(238 - 130 * lateness[cell]), round(150 - 60 * lateness[cell]))
        pen.rectangle(box(cell, 1), colour)
        if mark == MUD:
            pen.ellipse(box(cell, 0.55), "#7a5230")
    if outcome.path:
        pen.line([centre(cell) for cell in outcome.path], "#1450c8", max(1, size // 5), "curve")
    for cell, mark in marks.items():
        if mark in "AB":
            pen.ellipse(box(cell, 1), "#1450c8")
            pen.text(centre(cell), mark, "white", ImageFont.load_default(size * 0.75), "mm")
    return image


def draw(rows: list[str], outcomes: list[Outcome]) -> Image.Image:
    """A panel for each search, two to a row."""
    panels = [panel(rows, outcome) for outcome in outcomes]
    width, height = panels[0].width + MARGIN, panels[0].height + MARGIN
    across, down = min(2, len(panels)), (len(panels) + 1) // 2
    sheet = Image.new("RGB", (MARGIN + across * width, MARGIN + down * height), "white")
    for n, image in enumerate(panels):
        sheet.paste(image, (MARGIN + n % 2 * width, MARGIN + n // 2 * height))
    return sheet
