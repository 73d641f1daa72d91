"""Parses a sentence with a context-free grammar, and lists its noun phrase chunks.

Usage: python parser.py [FILE]
"""

import sys
from pathlib import Path

import nltk

# nltk.word_tokenize normally wants a downloaded model, mostly to recognise abbreviations such as
# "Dr." This line lets it work without one.
nltk.PunktTokenizer.load_lang = lambda *_, **__: None

# The words, by part of speech. Leave these as they are.
TERMINALS = """
Adj -> "country" | "dreadful" | "enigmatical" | "little" | "moist" | "red"
Adv -> "down" | "here" | "never"
Conj -> "and" | "until"
Det -> "a" | "an" | "his" | "my" | "the"
N -> "he" | "himself" | "holmes" | "i" | "she" | "we"
N -> "armchair" | "companion" | "day" | "door" | "hand" | "home" | "mess"
N -> "paint" | "palm" | "pipe" | "smile" | "thursday" | "walk" | "word"
P -> "at" | "before" | "in" | "of" | "on" | "to"
V -> "arrived" | "came" | "chuckled" | "sat" | "smiled" | "were"
V -> "had" | "lit" | "said" | "tell"
"""

# How words make phrases, and phrases a sentence. The first rule must be one for S.
NONTERMINALS = """
S -> NP VP
NP -> N
VP -> V
# BEGIN HELPERS

S -> S Conj S
NP -> Det N | AP N | Det AP N | NP PP
VP -> V NP | VP PP | Adv VP | VP Adv | VP Conj VP
AP -> Adj | Adj AP
PP -> P NP
# END HELPERS
"""

grammar = nltk.CFG.fromstring(NONTERMINALS + TERMINALS)
parser = nltk.ChartParser(grammar)


def preprocess(sentence: str) -> list[str]:
    """The sentence's tokens in lower case, less those that have no letter in them."""
    # BEGIN SOLUTION
    tokens = nltk.word_tokenize(sentence)
    return [token.lower() for token in tokens if any(c.isalpha() for c in token)]
    # END SOLUTION


def np_chunk(tree: nltk.Tree) -> list[nltk.Tree]:
    """The subtrees labelled NP that have no other NP anywhere inside them."""
    # BEGIN SOLUTION
    return [phrase for phrase in noun_phrases(tree) if len(noun_phrases(phrase)) == 1]
    # END SOLUTION


# BEGIN HELPERS
def noun_phrases(tree: nltk.Tree) -> list[nltk.Tree]:
    """Every NP in the tree, which may be one itself."""
    return [subtree for subtree in tree.subtrees() if subtree.label() == "NP"]


# END HELPERS
def read_sentence() -> str:
    """The text of the file named on the command line, or else a line that the user types."""
    if len(sys.argv) > 2:
        sys.exit("Usage: python parser.py [FILE]")
    try:
        if len(sys.argv) == 2:
            return Path(sys.argv[1]).read_text(encoding="utf-8-sig")
        return input("Sentence: ")
    except UnicodeError:
        sys.exit("Cannot read the sentence. Save it as UTF-8.")
    except (OSError, EOFError) as error:
        sys.exit(f"Cannot read the sentence: {error}")


def main() -> None:
    """Print each parse of a sentence, with its chunks."""
    words = preprocess(read_sentence())
    try:
        trees = list(parser.parse(words))
    except ValueError as error:  # such as a word that the grammar lacks
        sys.exit(str(error))
    if not trees:
        sys.exit("The grammar cannot parse this sentence.")
    for tree in trees:
        tree.pretty_print()
        print("Noun Phrase Chunks")
        for chunk in np_chunk(tree):
            print(" ".join(chunk.leaves()))


if __name__ == "__main__":
    main()
