"""Solves the puzzles with your functions: python run.py [PUZZLE...]"""

import sys
from collections.abc import Iterable, Iterator

import puzzles
from inference import counterexample, ground, model_check, prove, to_cnf
from logic import And, Clause, Implication, Model, Not, Or, Sentence, Step, Symbol


def written(clause: Iterable[str]) -> str:
    return "(" + " or ".join(sorted(clause, key=lambda literal: literal.lstrip("~"))) + ")"


def true_in(model: Model) -> list[str]:
    return sorted(name for name in model if model[name])


def needed(steps: list[Step]) -> list[Step]:
    """The steps that the empty clause rests on."""
    wanted, kept = {Clause()}, []
    for a, b, resolvent in reversed(steps):
        if Clause(resolvent) in wanted:
            wanted |= {Clause(a), Clause(b)}
            kept.append((a, b, resolvent))
    return kept[::-1]


def print_proof(knowledge: Sentence, name: str) -> None:
    steps = prove(knowledge, Symbol(name))
    print(f"No proof of {name}." if steps is None else f"Suppose ~{name}. Then:")
    for a, b, resolvent in needed(steps or []):
        print(f"  {written(a)} and {written(b)} give {written(resolvent)}")


def print_verdicts(knowledge: Sentence, names: Iterable[str]) -> None:
    def verdict(symbol: Symbol) -> str:
        if model_check(knowledge, symbol):
            return "yes"
        return "no" if model_check(knowledge, Not(symbol)) else "maybe"

    print("  " + ", ".join(f"{name}: {verdict(Symbol(name))}" for name in names))


def models(knowledge: Sentence) -> Iterator[Model]:
    """A counterexample to "it is one of those found so far" is a new model."""
    found: list[Sentence] = []
    while (model := counterexample(knowledge, Or(*found))) is not None:
        yield model
        found.append(And(*(Symbol(name) if model[name] else Not(Symbol(name)) for name in model)))


def visits() -> None:
    print_verdicts(puzzles.visits(), ["rain", "hagrid", "dumbledore"])


def cnf() -> None:
    p, q, r = map(Symbol, "PQR")
    clauses = sorted(map(written, to_cnf(Implication(Or(p, q), r))))
    print("(P or Q) implies R becomes", " and ".join(clauses))


def resolution() -> None:
    a, b, c = map(Symbol, "ABC")
    print_proof(And(Or(a, b), Or(Not(b), c), Not(c)), "A")


def keys() -> None:
    master, every = (ground(s, ["a", "b"]) for s in (puzzles.MASTER_KEY, puzzles.EVERY_LOCK_OPENS))
    for question, model in [
        ("If one key opens every lock, has every lock a key?", counterexample(master, every)),
        ("And the other way round?", counterexample(every, master)),
    ]:
        print(question, "Yes." if model is None else "Not if only " + " and ".join(true_in(model)))


def clue() -> None:
    for seen in (puzzles.SEEN[:3], puzzles.SEEN):
        print(f"After a wrong guess, and seeing {', '.join(seen)}:")
        knowledge = puzzles.clue(seen, puzzles.WRONG_GUESSES)
        for kind in puzzles.CARDS:
            print_verdicts(And(knowledge, puzzles.envelope()), kind)
    # The proof needs no "at most one", whose clauses would swamp a simple refute.
    print_proof(knowledge, "knife")


def mastermind() -> None:
    for row, score in puzzles.GUESSES:
        print(f"{' '.join(row)} scores {score}")
    for model in models(puzzles.mastermind(puzzles.COLOURS, puzzles.GUESSES)):
        places = range(len(puzzles.COLOURS))
        row = [c for place in places for c in puzzles.COLOURS if model[puzzles.at(c, place).name]]
        print("A row that fits:", *row)


def main() -> None:
    shows = {show.__name__: show for show in (visits, cnf, resolution, keys, clue, mastermind)}
    if not set(sys.argv[1:]) <= shows.keys():
        sys.exit(f"Usage: python run.py [{' | '.join(shows)}]...")
    for name in sys.argv[1:] or shows:
        print(f"== {name}")
        shows[name]()


if __name__ == "__main__":
    main()
