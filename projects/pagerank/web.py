"""A corpus as a Markov chain, with its exact ranks from a linear system."""

from functools import cached_property

Matrix = list[list[float]]


def solve(rows: Matrix) -> list[float]:
    """Gauss-Jordan on [A | b]. Our A has dominant diagonals by column, so needs no pivoting."""
    for i in range(len(rows)):
        pivot = [entry / rows[i][i] for entry in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


class Web:
    def __init__(self, sketch: str, damping: float = 0.85) -> None:
        """In the sketch `a:bc b: c:a`, a.html links to b.html and c.html, and b.html to nothing."""
        parts = (part.split(":") for part in sketch.split())
        self.links = {f"{page}.html": [f"{to}.html" for to in sorted(out)] for page, out in parts}
        self.pages, self.damping = list(self.links), damping

    @cached_property
    def moves(self) -> Matrix:
        """[i][j] is the probability of going from the ith page to the jth."""
        jump = (1 - self.damping) / len(self.pages)
        targets = (out or self.pages for out in self.links.values())
        return [
            [jump + self.damping * (to in out) / len(out) for to in self.pages] for out in targets
        ]

    @cached_property
    def model(self) -> dict[str, dict[str, float]]:
        return dict(zip(self.pages, map(self._by_page, self.moves), strict=True))

    @cached_property
    def ranks(self) -> dict[str, float]:
        jump = (1 - self.damping) / len(self.pages)
        equations = [
            [(i == j) - (row[j] - jump) for i, row in enumerate(self.moves)] + [jump]
            for j in range(len(self.pages))
        ]
        return self._by_page(solve(equations))

    def _by_page(self, values: list[float]) -> dict[str, float]:
        return dict(zip(self.pages, values, strict=True))

    def corpus(self) -> dict[str, set[str]]:
        return {page: set(out) for page, out in self.links.items()}

    def setup(self) -> str:
        sets = {
            page: f"{{{repr(out)[1:-1]}}}" if out else "set()" for page, out in self.links.items()
        }
        rows = (f"    {page!r}: {out}," for page, out in sets.items())
        return "\n".join(["corpus = {", *rows, "}", f"damping_factor = {self.damping}"])

    def __str__(self) -> str:
        rows = (
            f"{page} links to {', '.join(out) or 'nothing'}" for page, out in self.links.items()
        )
        return "\n".join([*rows, f"The damping factor is {self.damping}"])
