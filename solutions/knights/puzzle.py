"""Knights always tell the truth, and knaves always lie. Who is which?"""

from logic import And, Biconditional, Implication, Not, Or, Sentence, Symbol, model_check

AKnight, AKnave = Symbol("A is a Knight"), Symbol("A is a Knave")
BKnight, BKnave = Symbol("B is a Knight"), Symbol("B is a Knave")
CKnight, CKnave = Symbol("C is a Knight"), Symbol("C is a Knave")

# BEGIN HELPERS
Islander = tuple[Symbol, Symbol]
A, B, C = (AKnight, AKnave), (BKnight, BKnave), (CKnight, CKnave)


def rules(*islanders: Islander) -> Sentence:
    """Each islander is a knight exactly when they are not a knave."""
    return And(*(Biconditional(knight, Not(knave)) for knight, knave in islanders))


def says(speaker: Islander, claim: Sentence) -> Sentence:
    """A claim is true exactly when its speaker is a knight."""
    knight, _ = speaker
    return Biconditional(knight, claim)


# END HELPERS
# Puzzle 0. A claims to be a knight and a knave at once.
# BEGIN SOLUTION: knowledge0 = And()
knowledge0 = And(
    rules(A),
    says(A, And(AKnight, AKnave)),
)
# END SOLUTION

# Puzzle 1. A claims that A and B are both knaves. B keeps quiet.
# BEGIN SOLUTION: knowledge1 = And()
knowledge1 = And(
    rules(A, B),
    says(A, And(AKnave, BKnave)),
)
# END SOLUTION

# Puzzle 2. A claims that A and B are of one kind. B claims that they are not.
# BEGIN SOLUTION: knowledge2 = And()
alike = Or(And(AKnight, BKnight), And(AKnave, BKnave))
knowledge2 = And(
    rules(A, B),
    says(A, alike),
    says(B, Not(alike)),
)
# END SOLUTION

# Puzzle 3. A claims to be a knight or claims to be a knave, but you did not hear which.
# B claims that A's word was "knave". B also claims that C is a knave.
# C claims that A is a knight.
# BEGIN SOLUTION: knowledge3 = And()
said_knave = Symbol("A's word was knave")
knowledge3 = And(
    rules(A, B, C),
    Implication(said_knave, says(A, AKnave)),
    Implication(Not(said_knave), says(A, AKnight)),
    says(B, said_knave),
    says(B, CKnave),
    says(C, AKnight),
)
# END SOLUTION


def main() -> None:
    for number, knowledge in enumerate([knowledge0, knowledge1, knowledge2, knowledge3]):
        print(f"Puzzle {number}")
        if not knowledge.conjuncts:
            print("    Not started.")
        for symbol in [AKnight, AKnave, BKnight, BKnave, CKnight, CKnave]:
            if model_check(knowledge, symbol):
                print(f"    {symbol}")


if __name__ == "__main__":
    main()
