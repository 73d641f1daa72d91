"""Writes a made-up cast of a million into the folder `large`: python make_large.py [people]"""

import csv
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

FOLDER = Path("large")
PEOPLE_PER_FILM = 2


def cast(random: Random, people: int) -> set[int]:
    """Three to six actors. Low numbers are chosen most often: they are the stars."""
    return {1 + int(people * random.random() ** 2) for _ in range(random.randint(3, 6))}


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
    people, films, random = int(size), int(size) // PEOPLE_PER_FILM, Random(0)

    def numbered(word: str, count: int) -> Iterator[tuple[int, str, int]]:
        return ((n, f"{word} {n}", random.randint(1930, 2020)) for n in range(1, count + 1))

    credits = ((actor, film) for film in range(1, films + 1) for actor in cast(random, people))
    write("people.csv", ["id", "name", "birth"], numbered("Actor", people))
    write("movies.csv", ["id", "title", "year"], numbered("Film", films))
    write("stars.csv", ["person_id", "movie_id"], credits)
    print(f'Wrote {FOLDER}, with "Actor 1" to "Actor {people}".')


if __name__ == "__main__":
    main()
