"""Knights always tell the truth, and knaves always lie. Who is which?"""

from logic import And, Biconditional, Implication, Not, Or, Sentence, Symbol, model_check

AKnight, AKnave = Symbol("A is a Knight"), Symbol("A is a Knave")
BKnight, BKnave = Symbol("B is a Knight"), Symbol("B is a Knave")
CKnight, CKnave = Symbol("C is a Knight"), Symbol("C is a Knave")

# Puzzle 0. A claims to be a knight and a knave at once.
knowledge0 = And()

# Puzzle 1. A claims that A and B are both knaves. B keeps quiet.
knowledge1 = And()

# Puzzle 2. A claims that A and B are of one kind. B claims that they are not.
knowledge2 = And()

# Puzzle 3. A claims to be a knight or claims to be a knave, but you did not hear which.
# B claims that A's word was "knave". B also claims that C is a knave.
# C claims that A is a knight.
knowledge3 = And()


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
