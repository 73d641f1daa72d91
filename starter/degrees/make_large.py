"""Writes a made-up cast of a million into the folder `large`: python make_large.py [people]"""

import csv
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

FOLDER = Path("large")


def cast(random: Random, film: int, people: int) -> set[int]:
    """Two newcomers, and up to three others. Low numbers are chosen most: they are the stars."""
    others = {1 + int(people * random.random() ** 2) for _ in range(random.randint(0, 3))}
    return {2 * film - 1, 2 * film} | others


def write(filename: str, header: list[str], rows: Iterable[Iterable[object]]) -> None:
    with open(FOLDER / filename, "w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows)


def main() -> None:
    size = sys.argv[1] if len(sys.argv) > 1 else "1000000"
    if len(sys.argv) > 2 or not size.isdecimal() or not 10 <= int(size) <= 10_000_000:
        sys.exit("Usage: python make_large.py [people, from 10 to 10000000]")
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists already. To make it anew, delete it first.")
    FOLDER.mkdir()
    people, films, random = int(size), int(size) // 2, Random(0)

    def numbered(word: str, count: int) -> Iterator[tuple[int, str, int]]:
        return ((n, f"{word} {n}", random.randint(1930, 2020)) for n in range(1, count + 1))

    credits = (
        (actor, film) for film in range(1, films + 1) for actor in cast(random, film, people)
    )
    write("people.csv", ["id", "name", "birth"], numbered("Actor", people))
    write("movies.csv", ["id", "title", "year"], numbered("Film", films))
    write("stars.csv", ["person_id", "movie_id"], credits)
    print(f'Wrote {FOLDER}, with "Actor 1" to "Actor {people}".')


if __name__ == "__main__":
    main()
