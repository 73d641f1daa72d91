"""Makes or loads a picture to work on, and lays results out on a sheet."""

import numpy as np
from convolution import Array
from PIL import Image, ImageDraw, ImageFont, ImageOps

SIDE, SMALLEST = 128, 8  # of a picture to work on
TILE, MARGIN, CAPTION, COLUMNS = 256, 12, 26, 4


def scene() -> Array:
    """A house in the sun: flat colours, with edges in every direction."""
    image = Image.new("RGB", (SIDE, SIDE), (120, 170, 230))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 100, SIDE, SIDE), (50, 120, 60))
    pen.ellipse((92, 10, 117, 35), (255, 235, 110))
    pen.rectangle((20, 60, 76, 108), (235, 225, 205))
    pen.polygon([(12, 60), (48, 26), (84, 60)], (190, 40, 35))
    pen.rectangle((54, 78, 68, 108), (150, 30, 30))
    for left, top in [(27, 72), (37, 72), (27, 82), (37, 82)]:
        pen.rectangle((left, top, left + 7, top + 7), (30, 50, 90))
    for left in range(86, SIDE, 7):
        pen.line((left, 90, left, 112), "white")
    pen.line((82, 96, SIDE, 96), "white")
    return np.asarray(image, float)


def load(path: str) -> Array:
    """A photograph, upright and in RGB, made small enough for plain loops."""
    with Image.open(path) as file:
        image = (ImageOps.exif_transpose(file) or file).convert("RGB")
    image.thumbnail((SIDE, SIDE))
    if min(image.size) < SMALLEST:
        raise ValueError(f"it is too small or too narrow, at {image.width} x {image.height}")
    return np.asarray(image, float)


def save_sheet(results: dict[str, Array], path: str) -> None:
    """Values are clipped to 0 to 255. Small results are enlarged, so that their pixels show."""
    across, down, rows = TILE + MARGIN, TILE + CAPTION + MARGIN, -(-len(results) // COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * across + MARGIN, rows * down), "white")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(14)
    for place, (title, values) in enumerate(results.items()):
        left, top = MARGIN + place % COLUMNS * across, place // COLUMNS * down
        tile = Image.fromarray(np.clip(values, 0, 255).round().astype(np.uint8))
        pen.text((left, top + 6), f"{title} ({tile.height} x {tile.width})", "black", font)
        tile = ImageOps.contain(tile, (TILE, TILE), Image.Resampling.NEAREST)
        sheet.paste(tile, (left, top + CAPTION))
    sheet.save(path)
