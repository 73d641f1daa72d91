"""What is known in each puzzle, as a sentence."""

from collections.abc import Sequence

from inference import exactly
from logic import And, Exists, ForAll, Implication, Not, Or, Predicate, Sentence, Symbol, fact

CARDS = [
    ["mustard", "plum", "scarlet"],
    ["ballroom", "kitchen", "library"],
    ["knife", "revolver", "wrench"],
]
SEEN = ["mustard", "kitchen", "revolver", "plum", "ballroom"]
WRONG_GUESSES = [["scarlet", "library", "wrench"]]

Guess = tuple[Sequence[str], int]  # colours in order, and how many are in the right place
COLOURS = ["red", "blue", "green", "yellow"]
GUESSES: list[Guess] = [(COLOURS, 2), (["blue", "red", "green", "yellow"], 0)]

OPENS = Predicate("Opens", "key", "lock")
MASTER_KEY = Exists("key", ForAll("lock", OPENS))
EVERY_LOCK_OPENS = ForAll("lock", Exists("key", OPENS))


def visits() -> Sentence:
    """No rain means a visit to hagrid. Exactly one visit was made, and it was to dumbledore."""
    rain, hagrid, dumbledore = map(Symbol, ["rain", "hagrid", "dumbledore"])
    one_visit = And(Or(hagrid, dumbledore), Not(And(hagrid, dumbledore)))
    return And(Implication(Not(rain), hagrid), one_visit, dumbledore)


def envelope() -> Sentence:
    """Each symbol says that a card is in the envelope, which holds one of each kind."""
    return And(*(exactly(1, [Symbol(card) for card in kind]) for kind in CARDS))


def clue(seen: Sequence[str], wrong_guesses: Sequence[Sequence[str]]) -> Sentence:
    """It holds something of each kind, no card that was seen, and not all of any wrong guess."""
    return And(
        *(Or(*map(Symbol, kind)) for kind in CARDS),
        *(Not(Symbol(card)) for card in seen),
        *(Not(And(*map(Symbol, guess))) for guess in wrong_guesses),
    )


def at(colour: str, place: int) -> Symbol:
    return fact("At", colour, str(place))


def mastermind(colours: Sequence[str], guesses: Sequence[Guess]) -> Sentence:
    """The hidden row has each colour once, and agrees with the score of every guess."""
    places = range(len(colours))
    return And(
        *(exactly(1, [at(colour, place) for place in places]) for colour in colours),
        *(exactly(1, [at(colour, place) for colour in colours]) for place in places),
        *(exactly(score, list(map(at, row, places))) for row, score in guesses),
    )
