"""Invents visits to a shop, in the format of the real data. With its defaults, shopping.csv.

Usage: python make_visits.py FILE [--visits N] [--seed N]
"""

import argparse
import csv
from random import Random

BUYERS = 0.155  # their share of the real visits
MONTHS = ["Feb", "Mar", "May", "June", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
VISITORS = ["Returning_Visitor", "New_Visitor", "Other"]


def invent_visit(random: Random) -> dict[str, object]:
    """A visit. Buyers tend to read more, leave less readily, and see more valuable pages."""
    buys = random.random() < BUYERS
    interest = 2 if buys else 1
    visit: dict[str, object] = {}
    for kind, usual, least in (
        ("Administrative", 2, 0),
        ("Informational", 0.6, 0),
        ("ProductRelated", 25, 1),
    ):
        visit[kind] = pages = least + int(random.expovariate(1 / (usual * interest)))
        visit[f"{kind}_Duration"] = f"{pages * random.uniform(10, 60):.5g}"
    exits = min(0.2, 0.002 + random.expovariate(22 * interest))
    valuable = random.random() < (0.8 if buys else 0.12)
    month = random.choices(MONTHS, weights=[2, 15, 27, 3, 4, 4, 4, 5, 22 * interest, 14])[0]
    return visit | {
        "BounceRates": f"{exits * random.choice([0, 0.3, 0.7]):.3g}",
        "ExitRates": f"{exits:.3g}",
        "PageValues": f"{random.expovariate(1 / (16 * interest)):.4g}" if valuable else 0,
        "SpecialDay": random.choice([0, 0, 0.4, 0.8, 1]) if month in ("Feb", "May") else 0,
        "Month": month,
        "OperatingSystems": random.randint(1, 8),
        "Browser": random.randint(1, 13),
        "Region": random.randint(1, 9),
        "TrafficType": random.randint(1, 20),
        "VisitorType": random.choices(VISITORS, weights=[85, 13 * interest, 2])[0],
        "Weekend": "TRUE" if random.random() < 0.25 else "FALSE",
        "Revenue": "TRUE" if buys else "FALSE",
    }


def main() -> None:
    """Write the file that the command line names, unless it is there already."""
    parser = argparse.ArgumentParser(description="Invent visits to a shop.")
    parser.add_argument("file")
    parser.add_argument("--visits", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.visits < 1:
        parser.error("--visits must be at least 1")
    random = Random(arguments.seed)
    visits = [invent_visit(random) for _ in range(arguments.visits)]
    try:
        with open(arguments.file, "x", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(visits[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(visits)
    except OSError as error:
        parser.error(f"cannot write {arguments.file}: {error.strerror}")


if __name__ == "__main__":
    main()
