"""Infers the weather from umbrellas, compares the answers with pomegranate's, and draws them."""

import argparse
from copy import deepcopy
from random import Random

import weather
from model import WEATHER, Distribution, simulate

LETTERS = {"U": "umbrella", "N": "none"}
FORECAST_DAYS = 7
PICTURE = "beliefs.png"


def history() -> tuple[list[str], list[str]]:
    """The true states, if they are known, and the observations, as the command line asks."""
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("days", nargs="?", help="a letter a day: U for an umbrella, N for none")
    source.add_argument("--simulate", type=int, metavar="DAYS", help="make up a history instead")
    parser.add_argument("--seed", type=int, help="to make up the same history again")
    arguments = parser.parse_args()
    if arguments.simulate is not None:
        if arguments.simulate < 1:
            parser.error("--simulate needs at least 1 day")
        return simulate(WEATHER, arguments.simulate, Random(arguments.seed))
    letters = (arguments.days or "UUNUUUUNN").upper()
    if not set(letters) <= LETTERS.keys():
        parser.error(f"write each day as U or N, as in UUNU, not {arguments.days!r}")
    return [], [LETTERS[letter] for letter in letters]


def day_by_day(beliefs: list[Distribution]) -> list[str]:
    return [max(belief, key=belief.__getitem__) for belief in beliefs]


def print_table(columns: dict[str, list[str]]) -> None:
    print("Day" + "".join(f"{title:>12}" for title in columns))
    for day, cells in enumerate(zip(*columns.values(), strict=True), 1):
        print(f"{day:>3}" + "".join(f"{cell:>12}" for cell in cells))


def chance_of_rain(beliefs: list[Distribution]) -> list[str]:
    return [f"{belief['rain']:.4f}" for belief in beliefs]


def compare(
    seen: list[str], filtered: list[Distribution], smoothed: list[Distribution], path: list[str]
) -> None:
    chance = weather.chain_probability(WEATHER, path)
    import library  # PyTorch takes seconds to import, so your own answers come first

    theirs = library.answers(WEATHER, seen)
    print("\nAgainst pomegranate")
    pairs = {"Filtering": (filtered, theirs.filtered), "Smoothing": (smoothed, theirs.smoothed)}
    for name, pair in pairs.items():
        gap = max(abs(a["rain"] - b["rain"]) for a, b in zip(*pair, strict=True))
        print(f"  {name}: differs by at most {gap:.4f}")
    print(f"  Viterbi: the same on {matches(path, theirs.likeliest)} of {len(path)} days")
    their_chance = library.chain_probability(WEATHER, path)
    print(f"  That path's probability in the chain: {chance:.4g} against {their_chance:.4g}")


def matches(these: list[str], those: list[str]) -> int:
    return sum(a == b for a, b in zip(these, those, strict=True))


def main() -> None:
    truth, seen = history()
    filtered = weather.filtering(WEATHER, seen)
    smoothed = weather.smoothing(WEATHER, seen, deepcopy(filtered))
    path = weather.viterbi(WEATHER, seen)
    forecast = [weather.predict(WEATHER, dict(filtered[-1]), n) for n in range(FORECAST_DAYS + 1)]

    strips = {"Day by day": day_by_day(smoothed), "Viterbi": path}
    strips |= {"Truth": truth} if truth else {}
    beliefs = {"Filtering": chance_of_rain(filtered), "Smoothing": chance_of_rain(smoothed)}
    print_table({"Seen": seen} | beliefs | strips)
    print("\nP(rain) in the week ahead:", *chance_of_rain(forecast[1:]))
    if truth:
        guesses = {"filtering": day_by_day(filtered), "smoothing": strips["Day by day"]}
        scores = (f"{k} {matches(v, truth)}" for k, v in (guesses | {"Viterbi": path}).items())
        print(f"Days right, of {len(truth)}:", ", ".join(scores))
    compare(seen, filtered, smoothed, path)

    from plots import draw_beliefs

    draw_beliefs(filtered, smoothed, forecast, {"Seen": seen} | strips).savefig(PICTURE)
    print(f"\nSaved {PICTURE}")


if __name__ == "__main__":
    main()
