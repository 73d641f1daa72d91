"""Files for load_data. Each is written out from its answer, so nothing is parsed here.

A file varies only the column that its check is about, so one slip costs one check. None has a
visit in January or April: the real data has none, and so shows no spelling for them.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .probes import FILENAME

HEADER = (
    "Administrative,Administrative_Duration,Informational,Informational_Duration,"
    "ProductRelated,ProductRelated_Duration,BounceRates,ExitRates,PageValues,SpecialDay,"
    "Month,OperatingSystems,Browser,Region,TrafficType,VisitorType,Weekend,Revenue"
)
COLUMNS = HEADER.split(",")
WIDTH = len(COLUMNS) - 1  # of a row of evidence

MONTHS = {"Feb": 1, "Mar": 2, "May": 4, "June": 5, "Jul": 6}
MONTHS |= {"Aug": 7, "Sep": 8, "Oct": 9, "Nov": 10, "Dec": 11}
TRUTH = {"FALSE": 0, "TRUE": 1}
CODES = {
    "Month": MONTHS,
    "VisitorType": {"Returning_Visitor": 1, "New_Visitor": 0, "Other": 0},
    "Weekend": TRUTH,
    "Revenue": TRUTH,
}
NUMERIC = [column for column in COLUMNS if column not in CODES]
LARGEST_FLOAT = {column: 3000.0 for column in COLUMNS if column.endswith("Duration")}
LARGEST_FLOAT |= {"BounceRates": 0.2, "ExitRates": 0.2, "PageValues": 300.0, "SpecialDay": 1.0}


class Cell(NamedTuple):
    text: str
    value: float


Visit = dict[str, Cell]


class File(NamedTuple):
    visits: list[Visit]

    @property
    def rows(self) -> str:
        return "\n".join(",".join(visit[name].text for name in COLUMNS) for visit in self.visits)

    def arguments(self) -> tuple[object, ...]:
        return (f"{HEADER}\n{self.rows}\n",)

    def setup(self) -> str:
        [text] = self.arguments()
        return (
            f'import pathlib\nfilename = "{FILENAME}"\n'
            f'_ = pathlib.Path(filename).write_text("""{text}""", newline="\\r\\n")'
        )

    def __str__(self) -> str:
        return f"{FILENAME}, with the usual header and these rows:\n{self.rows}"


def _cell(column: str, text: str) -> Cell:
    if column in CODES:
        return Cell(text, CODES[column][text])
    return Cell(text, float(text) if column in LARGEST_FLOAT else int(text))


def _visit(row: str) -> Visit:
    return dict(zip(COLUMNS, map(_cell, COLUMNS, row.split(",")), strict=True))


# No two numbers in the first are alike, so columns cannot change places unnoticed.
BUYER = _visit(
    "6,80.5,7,12.25,19,640.8333333,0.015789474,0.024561404,31.5,0.4,Feb,2,4,3,5,"
    "Returning_Visitor,FALSE,TRUE"
)
BROWSER = _visit("0,0,0,0,1,0,0.2,0.2,0,0,Mar,1,1,1,1,New_Visitor,TRUE,FALSE")


def _random_visit(random: Random) -> Visit:
    visit = dict(random.choice([BUYER, BROWSER]))
    for column in NUMERIC:
        if column in LARGEST_FLOAT:
            number = random.choice([0, random.uniform(0.01, 1) * LARGEST_FLOAT[column]])
            visit[column] = _cell(column, f"{number:.9g}")
        else:
            visit[column] = _cell(column, str(random.randint(1, 8)))
    return visit


def _random_file(random: Random, length: int) -> File:
    return File([BROWSER, BUYER, *(_random_visit(random) for _ in range(length - 2))])


def of_several_lengths(random: Random) -> Iterator[File]:
    yield File([BUYER, BROWSER])
    yield File([BUYER, BROWSER, BROWSER])  # the real data repeats rows too
    yield _random_file(random, random.randint(15, 25))


def numbers(random: Random) -> Iterator[File]:
    yield File([BUYER, BROWSER])
    busy = {"ProductRelated": Cell("705", 705), "ProductRelated_Duration": Cell("43171", 43171.0)}
    yield File([BROWSER, BUYER | busy, BROWSER | {"BounceRates": Cell("2.73E-05", 2.73e-5)}])
    yield _random_file(random, 10)


def _spellings(random: Random, column: str) -> Iterator[File]:
    """A file with each of the column's values in turn, then one with them in no order."""
    texts = list(CODES[column])
    shuffled = random.sample(texts + random.choices(texts, k=8), len(texts) + 8)
    for chosen in (texts, shuffled):
        plain = [BUYER, BROWSER] * len(chosen)
        yield File([plain[n] | {column: _cell(column, text)} for n, text in enumerate(chosen)])


def months(random: Random) -> Iterator[File]:
    yield File([BUYER, BROWSER])
    yield from _spellings(random, "Month")


def visitor_types(random: Random) -> Iterator[File]:
    return _spellings(random, "VisitorType")


def weekends(random: Random) -> Iterator[File]:
    return _spellings(random, "Weekend")


def labels(random: Random) -> Iterator[File]:
    return _spellings(random, "Revenue")
