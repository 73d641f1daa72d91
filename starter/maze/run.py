"""Runs the searches on a maze, and draws what each explored."""

import argparse
from collections.abc import Callable
from pathlib import Path

import maze as searches
from grid import Cell, Maze
from picture import Outcome, draw

SEARCHES: dict[str, Callable[[Maze], list[Cell] | None]] = {
    "depth_first": searches.depth_first,
    "breadth_first": searches.breadth_first,
    "greedy": lambda maze: searches.greedy(maze, searches.manhattan),
    "a_star": lambda maze: searches.a_star(maze, searches.manhattan),
}


def attempt(name: str, text: str) -> Outcome:
    """Run one search on a fresh copy of the maze."""
    maze = Maze(text)
    path = SEARCHES[name](maze) or []
    cost = sum(map(maze.cost, path[1:]))
    found = f"{len(path) - 1} steps, cost {cost}" if path else "no path"
    return Outcome(f"{name}: {len(maze.expanded)} expanded, {found}", maze.expanded, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maze", type=Path, help="a text file, such as mazes/marsh.txt")
    parser.add_argument("--only", nargs="+", choices=SEARCHES, default=list(SEARCHES))
    options = parser.parse_args()
    try:
        text = options.maze.read_text(encoding="utf-8-sig")
        Maze(text)
    except (OSError, ValueError) as error:
        parser.error(f"cannot use {options.maze}: {error}")

    outcomes = []
    for name in options.only:
        outcomes.append(attempt(name, text))
        print(outcomes[-1].caption)
    file = f"{options.maze.stem}.png"
    draw(text.split(), outcomes).save(file)
    print(f"Saved {file}")


if __name__ == "__main__":
    main()
