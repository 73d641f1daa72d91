"""Draws road signs as a passing car might photograph them, in the layout of the GTSRB data set.

python make_signs.py [FOLDER] [--tracks N] [--seed N]
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[Any]  # rows, columns, then blue, green and red, as in OpenCV
Colour = tuple[int, int, int]

FRAMES = 30  # in a track: the photographs of one sign, as the car draws near
CANVAS = 100  # a sign is painted on a square of this side

WHITE, BLACK, GREY = (240, 240, 240), (25, 25, 25), (140, 140, 140)
RED, BLUE, YELLOW, GREEN = (40, 30, 205), (185, 85, 20), (20, 195, 245), (70, 160, 20)

# A sign is painted in layers. Each is a shape, a colour, and then the shape's numbers:
#   disc: x, y, radius     polygon: x, y, x, y...     line, arrow: thickness, x, y, x, y...
#   text: the words, and their width
Layer = tuple[Any, ...]

RING: list[Layer] = [("disc", RED, 50, 50, 49), ("disc", WHITE, 50, 50, 37)]
ORDER: list[Layer] = [("disc", WHITE, 50, 50, 49), ("disc", BLUE, 50, 50, 46)]
PLAIN: list[Layer] = [("disc", BLACK, 50, 50, 49), ("disc", WHITE, 50, 50, 46)]
STRUCK: list[Layer] = [("line", BLACK, 2, 17 + d, 81 + d, 81 + d, 17 + d) for d in (-4, 0, 4)]
WARNING: list[Layer] = [
    ("polygon", RED, 50, 3, 99, 92, 1, 92),
    ("polygon", WHITE, 50, 23, 83, 83, 17, 83),
]


def car(colour: Colour, x: int) -> list[Layer]:
    return [("line", colour, 10, x - 6, 55, x + 6, 55), ("disc", colour, x, 48, 7)]


def lorry(colour: Colour, x: int) -> list[Layer]:
    return [("polygon", colour, x - 12, 32, x + 12, 32, x + 12, 64, x - 12, 64)]


def walker(x: int, top: int) -> list[Layer]:
    legs = ("line", BLACK, 3, x - 6, 78, x, (top + 82) // 2, x + 6, 78)
    return [("disc", BLACK, x, top, 4), ("line", BLACK, 5, x, top + 4, x, (top + 82) // 2), legs]


def limit(speed: int) -> tuple[str, list[Layer]]:
    return f"speed limit {speed}", [*RING, ("text", BLACK, str(speed), 52 if speed < 100 else 62)]


def warning(*strokes: tuple[int, ...]) -> list[Layer]:
    return [*WARNING, *(("line", BLACK, *stroke) for stroke in strokes)]


def order(*arrows: tuple[int, ...]) -> list[Layer]:
    return [*ORDER, *(("arrow", WHITE, *arrow) for arrow in arrows)]


# fmt: off
SIGNS: list[tuple[str, list[Layer]]] = [  # in GTSRB's order
    *map(limit, (20, 30, 50, 60, 70, 80)),
    ("end of speed limit 80", [*PLAIN, ("text", GREY, "80", 56), *STRUCK]),
    *map(limit, (100, 120)),
    ("no overtaking", [*RING, *car(RED, 35), *car(BLACK, 65)]),
    ("no overtaking by lorries", [*RING, *lorry(RED, 36), *car(BLACK, 67)]),
    ("priority at next junction", warning((10, 50, 46, 50, 75), (4, 36, 62, 64, 62))),
    ("priority road", [("polygon", WHITE, 50, 0, 99, 50, 50, 99, 0, 50),
                       ("polygon", YELLOW, 50, 19, 81, 50, 50, 81, 19, 50)]),
    ("give way", [("polygon", RED, 1, 8, 99, 8, 50, 97),
                  ("polygon", WHITE, 18, 18, 82, 18, 50, 76)]),
    ("stop", [("polygon", RED, 30, 2, 70, 2, 98, 30, 98, 70, 70, 98, 30, 98, 2, 70, 2, 30),
              ("text", WHITE, "STOP", 80)]),
    ("no vehicles", RING),
    ("no lorries", [*RING, *lorry(BLACK, 58), *car(BLACK, 36)]),
    ("no entry", [("disc", RED, 50, 50, 49), ("polygon", WHITE, 12, 41, 88, 41, 88, 59, 12, 59)]),
    ("danger", warning((6, 50, 42, 50, 64), (7, 50, 76, 50, 76))),
    ("bend to the left", warning((6, 56, 78, 56, 60, 43, 50))),
    ("bend to the right", warning((6, 44, 78, 44, 60, 57, 50))),
    ("double bend", warning((5, 42, 78, 42, 56, 57, 66, 57, 48))),
    ("uneven road", warning((6, 29, 77, 40, 70, 50, 77, 60, 70, 71, 77))),
    ("slippery road", [*warning((2, 36, 79, 46, 72, 40, 66), (2, 56, 79, 64, 72, 57, 66)),
                       *car(BLACK, 50)]),
    ("road narrows", warning((4, 43, 79, 43, 50), (4, 63, 79, 63, 68, 54, 60, 54, 48))),
    ("road works", [*warning((3, 44, 56, 62, 72), (10, 62, 77, 70, 77)), *walker(43, 50)]),
    ("traffic lights", [*WARNING, ("disc", RED, 50, 46, 6), ("disc", YELLOW, 50, 60, 6),
                        ("disc", GREEN, 50, 74, 6)]),
    ("pedestrians", [*WARNING, *walker(50, 43)]),
    ("children", [*WARNING, *walker(40, 59), *walker(57, 50)]),
    ("cyclists", [*warning((3, 38, 73, 46, 59, 57, 59, 62, 73)),
                  *(("disc", c, x, 73, r) for x in (37, 63) for c, r in [(BLACK, 8), (WHITE, 5)])]),
    ("ice", warning((2, 50, 48, 50, 80), (2, 36, 56, 64, 72), (2, 36, 72, 64, 56))),
    ("animals", warning((8, 42, 66, 58, 62), (3, 32, 79, 42, 66, 43, 49), (3, 58, 62, 70, 78))),
    ("end of all limits", [*PLAIN, *STRUCK]),
    ("turn right", order((10, 36, 80, 36, 42, 66, 42))),
    ("turn left", order((10, 64, 80, 64, 42, 34, 42))),
    ("ahead only", order((10, 50, 84, 50, 32))),
    ("ahead or right", order((8, 40, 82, 40, 28), (8, 40, 60, 68, 60))),
    ("ahead or left", order((8, 60, 82, 60, 28), (8, 60, 60, 32, 60))),
    ("keep right", order((10, 27, 27, 62, 62))),
    ("keep left", order((10, 73, 27, 38, 62))),
    ("roundabout", order((6, 62, 26, 40, 28), (6, 23, 52, 35, 70), (6, 65, 73, 74, 54))),
    ("end of no overtaking", [*PLAIN, *car(GREY, 33), *car(GREY, 67), *STRUCK]),
    ("end of no overtaking by lorries", [*PLAIN, *lorry(GREY, 33), *car(GREY, 67), *STRUCK]),
]
# fmt: on
NAMES = [name for name, _ in SIGNS]


def paint(canvas: Image, shape: str, colour: tuple[int, ...], *numbers: Any) -> None:
    """Add one layer to a sign."""
    if shape == "disc":
        cv2.circle(canvas, numbers[:2], numbers[2], colour, cv2.FILLED)
    elif shape == "polygon":
        cv2.fillPoly(canvas, [np.array(numbers, np.int32).reshape(-1, 2)], colour)
    elif shape == "text":
        words, width = numbers
        page = np.zeros((100, 300), np.uint8)
        cv2.putText(page, words, (10, 75), cv2.FONT_HERSHEY_SIMPLEX, 2, (255,), 6)
        x, y, w, h = cv2.boundingRect(page)
        ink = cv2.resize(page[y : y + h, x : x + w], (width, 38)) > 127
        canvas[31:69, (CANVAS - width) // 2 : (CANVAS + width) // 2][ink] = colour
    else:
        thickness, points = numbers[0], np.array(numbers[1:], np.int32).reshape(-1, 2)
        cv2.polylines(canvas, [points], False, colour, thickness)
        if shape == "arrow":
            end, step = points[-1], points[-1] - points[-2]
            ahead = step / np.hypot(*step) * thickness
            aside = 1.6 * np.array([ahead[1], -ahead[0]])
            paint(canvas, "polygon", colour, *(end + aside), *(end + 2.2 * ahead), *(end - aside))


@cache
def artwork(kind: int) -> Image:
    """A brand-new sign, seen head on. A fourth channel is 1 on the sign and 0 around it."""
    canvas = np.zeros((CANVAS, CANVAS, 4), np.uint8)
    for shape, colour, *numbers in SIGNS[kind][1]:
        paint(canvas, shape, (*colour, 255), *numbers)
    return canvas.astype(np.float32) / 255


def track(kind: int, sizes: list[int], random: np.random.Generator) -> Iterator[Image]:
    """Photographs of one sign, of about these sizes. They share its lean, scenery and weather."""
    patches = random.uniform(0.1, 0.8, (6, 6, 1)) * random.uniform(0.7, 1.2, (6, 6, 3))
    scenery = cv2.resize(patches.astype(np.float32), (CANVAS, CANVAS))
    lean = random.normal(0, 4)
    light = random.uniform(0.3, 1.15) * random.uniform(0.88, 1.12, 3)
    haze = random.uniform(0, 0.25)
    for size in sizes:
        middle = (CANVAS / 2, CANVAS / 2)
        scale = random.uniform(0.7, 0.88)
        pose: Image = cv2.getRotationMatrix2D(middle, lean + random.normal(), scale)
        pose[:, 2] += random.uniform(-5, 5, 2)
        sign = cv2.warpAffine(artwork(kind), pose, (CANVAS, CANVAS))
        scene = sign[..., :3] + scenery * (1 - sign[..., 3:])
        if random.random() < 0.2:  # a branch passes in front
            left, right = map(int, random.integers(CANVAS, size=2))
            cv2.line(
                scene, (0, left), (CANVAS, right), (0.1, 0.2, 0.2), int(random.integers(3, 12))
            )
        shape = (size, round(size * random.uniform(0.92, 1.12)))
        photo = cv2.resize(scene, shape, interpolation=cv2.INTER_AREA)
        photo = cv2.GaussianBlur(photo, (0, 0), random.uniform(0.3, 1.3))
        shade: Image = cv2.resize(random.uniform(0.55, 1.2, (3, 3)), shape)[..., None]
        exposed = (photo * shade * (1 - haze) + haze) * light * random.uniform(0.9, 1.1)
        noise = random.standard_normal(photo.shape, np.float32) * random.uniform(0.005, 0.035)
        yield np.clip(255 * (exposed + noise), 0, 255).astype(np.uint8)


def file_name(number: int) -> str:
    """GTSRB's name for a folder's nth photograph: its track, then its frame."""
    return f"{number // FRAMES:05}_{number % FRAMES:05}.ppm"


def ppm(image: Image) -> bytes:
    """The contents of an image's file."""
    return cv2.imencode(".ppm", image)[1].tobytes()


def data_set(tracks: int, seed: int) -> Iterator[tuple[str, bytes]]:
    """The path and contents of each file in a data set with this many tracks of every kind."""
    random = np.random.default_rng(seed)
    for kind in range(len(SIGNS)):
        for number in range(tracks):
            sizes = np.geomspace(random.uniform(16, 26), random.uniform(36, 80), FRAMES)
            for frame, photo in enumerate(track(kind, [*map(round, sizes)], random)):
                yield f"{kind}/{file_name(number * FRAMES + frame)}", ppm(photo)


def save(folder: Path | str, files: Iterable[tuple[str, bytes]]) -> None:
    """Write the files into a new folder. Raises FileExistsError if it is not new."""
    Path(folder).mkdir(parents=True)
    for name, contents in files:
        path = Path(folder, name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(contents)


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw a data set of road signs.")
    parser.add_argument("folder", nargs="?", default="signs", help="default: signs")
    parser.add_argument("--tracks", type=int, default=8, help="of 30 images, for each kind (8)")
    parser.add_argument("--seed", type=int, default=0, help="the same seed draws the same images")
    arguments = parser.parse_args()
    folder, tracks = arguments.folder, arguments.tracks
    if tracks < 1 or arguments.seed < 0:
        parser.error("--tracks must be 1 or more, and --seed 0 or more")
    try:
        save(folder, data_set(tracks, arguments.seed))
    except FileExistsError:
        sys.exit(f"{folder} already exists, and was left alone. Delete it, or name another folder.")
    except OSError as error:
        sys.exit(f"Cannot write to {folder}: {error.strerror}.")
    print(f"Drew {len(SIGNS) * tracks * FRAMES:,} images of {len(SIGNS)} kinds in {folder}.")


if __name__ == "__main__":
    main()
