"""The picture to segment: read from a file, or painted."""

import numpy as np
from clusters import Picture
from PIL import Image, ImageDraw, ImageFilter, ImageOps

LONGEST_SIDE = 320


def load(file: str) -> Picture:
    """Any image that Pillow reads, upright, in 8-bit colour on white, and shrunk if it is large."""
    with Image.open(file) as opened:
        image = ImageOps.exif_transpose(opened)
    if image.mode.startswith("I;16"):  # converting would turn all but the darkest greys white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return np.array(image.convert("RGB"))


def seaside() -> Picture:
    """A boat at sunset, with the shading and grain of a photograph."""
    height, width, horizon = 200, 300, 120
    stops = [0, horizon, horizon + 1, height]
    shades = [(70, 100, 180), (255, 185, 130), (50, 125, 155), (10, 45, 90)]
    column = np.transpose([np.interp(range(height), stops, each) for each in np.transpose(shades)])
    image = Image.fromarray(column[:, None].repeat(width, axis=1).astype(np.uint8))
    draw = ImageDraw.Draw(image)
    draw.ellipse((205, 55, 255, 105), "#ffe45c")
    draw.polygon([(0, 124), (0, 70), (35, 52), (70, 85), (95, 78), (140, 124)], "#2f6b3a")
    draw.polygon([(0, 200), (0, 150), (50, 165), (115, 200)], "#dcc08a")
    draw.polygon([(135, 158), (215, 158), (200, 176), (148, 176)], "#c22d2d")
    draw.polygon([(176, 154), (176, 84), (140, 154)], "#f7f4ec")
    draw.polygon([(180, 154), (180, 104), (208, 154)], "#e6e2da")
    grain = np.random.default_rng(0).normal(0, 5, (height, width, 3))
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(0.7))) + grain
    return np.array(pixels.clip(0, 255), np.uint8)
