"""Draws pictures side by side, each above its pixels as points."""

import numpy as np
from clusters import Picture
from PIL import Image, ImageDraw

SIDE, MARGIN, COLUMNS = 320, 28, 5


def scatter(original: Picture, painted: Picture) -> Image.Image:
    """Each pixel, placed by its original red (across) and blue (up), in its painted colour."""
    red, _, blue = original.reshape(-1, 3).T
    chart = np.full((256, 256, 3), 205, np.uint8)
    chart[255 - blue, red] = painted.reshape(-1, 3)
    return Image.fromarray(chart).resize((SIDE, SIDE), Image.Resampling.NEAREST)


def save(file: str, original: Picture, segmented: dict[int, Picture]) -> None:
    panels = {"Original": original} | {f"k = {k}": each for k, each in segmented.items()}
    height, width, _ = original.shape
    size = [max(1, side * SIDE // max(height, width)) for side in (width, height)]
    across, down = SIDE + MARGIN, size[1] + SIDE + 2 * MARGIN
    columns, rows = min(len(panels), COLUMNS), (len(panels) - 1) // COLUMNS + 1
    sheet = Image.new("RGB", (columns * across + MARGIN, rows * down + MARGIN), "white")
    draw = ImageDraw.Draw(sheet)
    for number, (title, picture) in enumerate(panels.items()):
        x, y = MARGIN + number % COLUMNS * across, MARGIN + number // COLUMNS * down
        sheet.paste(Image.fromarray(picture).resize(size, Image.Resampling.NEAREST), (x, y))
        draw.text((x, y - 21), title, "black", font_size=16)
        y += size[1] + MARGIN
        sheet.paste(scatter(original, picture), (x, y))
        draw.text((x, y - 18), "Pixels by red (across) and blue (up)", "dimgrey", font_size=13)
    sheet.save(file)
