"""Ranked pairs as a table, as JSON and as a page."""

import json
from collections.abc import Iterator, Sequence

from tabulate import tabulate

from autograder.course.code_tokens import text_of
from autograder.course.passages import passages
from autograder.course.similarity import Ranking
from autograder.judge.display import plain
from autograder.output.log import inert
from autograder.output.pages import templates
from autograder.output.tables import one_line

# What the page shows of one pair. The score counts everything.
MOST_PASSAGES = 20
MOST_FILES = 3
MOST_LINES = 600
MOST_COLUMNS = 300


def pair_lines(rankings: Sequence[Ranking]) -> Iterator[str]:
    for ranking in rankings:
        for place, pair in enumerate(ranking.pairs, start=1):
            yield json.dumps(
                {
                    "project": ranking.project,
                    "rank": place,
                    "score": round(pair.score, 1),
                    "student": pair.first.name,
                    "other": pair.second.name,
                    "kind": pair.second.kind,
                    "student_share": round(pair.shares[0], 1),
                    "other_share": round(pair.shares[1], 1),
                    "student_commit": pair.first.commit,
                    "other_commit": pair.second.commit,
                }
            )


def pair_table(rankings: Sequence[Ranking]) -> str:
    rows = [
        [
            ranking.project,
            f"{pair.score:.0f}",
            one_line(pair.first.name),
            f"{pair.shares[0]:.0f}%",
            one_line(pair.second.name),
            f"{pair.shares[1]:.0f}%",
        ]
        for ranking in rankings
        for pair in ranking.pairs
    ]
    if not rows:
        return "No two works share any code beyond the starter."
    headers = ["project", "score", "student", "shared", "other", "shared"]
    table = tabulate(rows, headers, colalign=["left", "right"] * 3, disable_numparse=True)
    return "\n".join(map(inert, table.split("\n")))


def _lines(source: bytes) -> list[str]:
    return text_of(source).removesuffix("\n").split("\n")


def _clipped(line: str) -> str:
    return plain(line[:MOST_COLUMNS].expandtabs(4)) + ("…" if len(line) > MOST_COLUMNS else "")


def similar_page(rankings: Sequence[Ranking]) -> str:
    environment = templates()
    environment.filters.update(passages=passages, lines=_lines, clipped=_clipped, plain=plain)
    return environment.get_template("similar_page.html").render(
        rankings=rankings, most_passages=MOST_PASSAGES, most_files=MOST_FILES, most_lines=MOST_LINES
    )
