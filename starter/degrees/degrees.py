"""Degrees of separation: how few films does it take to link two actors?"""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from util import Node, QueueFrontier, StackFrontier


class Person(TypedDict):
    name: str
    birth: str
    movies: set[str]


class Movie(TypedDict):
    title: str
    year: str
    stars: set[str]


Step = tuple[str, str]  # (movie_id, person_id): "through this film, to this person"

people: dict[str, Person] = {}  # by id
movies: dict[str, Movie] = {}  # by id
names: dict[str, set[str]] = {}  # from a name in lower case to the ids of all who bear it


def shortest_path(source: str, target: str) -> list[Step] | None:
    """The fewest steps that lead from source to target, or None if no path does."""
    raise NotImplementedError


def neighbors_for_person(person_id: str) -> set[Step]:
    """Every step that this person can take, including steps back to themselves."""
    return {
        (movie_id, star)
        for movie_id in people[person_id]["movies"]
        for star in movies[movie_id]["stars"]
    }


def rows(directory: str, filename: str) -> Iterator[dict[str, str]]:
    """The rows of a CSV file, each as a dictionary by column name."""
    with open(Path(directory, filename), encoding="utf-8-sig", newline="") as file:
        yield from csv.DictReader(file)


def load_data(directory: str) -> None:
    """Add a folder's people, films and credits to `people`, `movies` and `names`."""
    for row in rows(directory, "people.csv"):
        people[row["id"]] = {"name": row["name"], "birth": row["birth"], "movies": set()}
        names.setdefault(row["name"].lower(), set()).add(row["id"])
    for row in rows(directory, "movies.csv"):
        movies[row["id"]] = {"title": row["title"], "year": row["year"], "stars": set()}
    for row in rows(directory, "stars.csv"):
        person_id, movie_id = row["person_id"], row["movie_id"]
        if person_id in people and movie_id in movies:
            people[person_id]["movies"].add(movie_id)
            movies[movie_id]["stars"].add(person_id)


def person_id_for_name(name: str) -> str | None:
    """The id of the person with this name, or None. Asks which one if several share it."""
    ids = sorted(names.get(name.strip().lower(), set()))
    if len(ids) <= 1:
        return ids[0] if ids else None
    for person_id in ids:
        print(f"  {person_id}: {people[person_id]['name']}, born {people[person_id]['birth']}")
    choice = input("Which id do you mean? ").strip()
    return choice if choice in ids else None


def ask_for_person() -> str:
    """The id of the person whose name the user types."""
    name = input("Name: ")
    return person_id_for_name(name) or sys.exit(f"Found nobody called {name!r}.")


def main() -> None:
    if len(sys.argv) > 2:
        sys.exit("Usage: python degrees.py [directory]")
    default = "large" if Path("large").is_dir() else "small"
    directory = sys.argv[1] if len(sys.argv) == 2 else default
    if not Path(directory, "people.csv").is_file():
        sys.exit(f"There is no people.csv in {directory}. (make_large.py writes the large cast.)")
    print(f"Loading {directory}...")
    load_data(directory)

    source, target = ask_for_person(), ask_for_person()
    path = shortest_path(source, target)
    if path is None:
        print("Not connected.")
        return
    print(f"{len(path)} degrees of separation.")
    here = source
    for number, (movie_id, there) in enumerate(path, start=1):
        pair = f"{people[here]['name']} and {people[there]['name']}"
        print(f"{number}: {pair} were both in {movies[movie_id]['title']}")
        here = there


if __name__ == "__main__":
    main()
