"""Reading without grammar: opinions by naive Bayes, and facts by templates."""

import math
import re
from collections import Counter
from itertools import product

Bag = dict[str, int]  # each word, and how often it occurs
Distribution = dict[str, float]  # each word or label, and its probability
Example = tuple[Bag, str]  # a text's words, and its label
Pair = tuple[str, str]  # a fact, such as ("paris", "france")


def bag_of_words(text: str) -> Bag:
    """How often each word occurs in the text, in lower case."""
    # BEGIN SOLUTION
    return Counter(re.findall(r"[a-z0-9]+(?:'[a-z0-9]+)*", text.lower()))
    # END SOLUTION


def priors(examples: list[Example]) -> Distribution:
    """P(label), for each label."""
    # BEGIN SOLUTION
    labels = Counter(label for _, label in examples)
    return {label: count / len(examples) for label, count in labels.items()}
    # END SOLUTION


def likelihoods(examples: list[Example], alpha: float) -> dict[str, Distribution]:
    """For each label, P(word | label) for every word of the vocabulary, smoothed by alpha."""
    # BEGIN SOLUTION
    vocabulary = {word for bag, _ in examples for word in bag}
    labels = {label for _, label in examples}
    counts = {label: dict.fromkeys(vocabulary, alpha) for label in labels}
    for bag, label in examples:
        for word in bag:
            counts[label][word] += bag[word]
    return {label: normalised(counts[label]) for label in counts}
    # END SOLUTION


# BEGIN HELPERS
def normalised(weights: dict[str, float]) -> Distribution:
    """The weights, scaled to sum to 1."""
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items()}


# END HELPERS
def posterior(bag: Bag, prior: Distribution, likelihood: dict[str, Distribution]) -> Distribution:
    """P(label | bag), for each label. Words outside the vocabulary are ignored."""
    # BEGIN SOLUTION
    logs = {label: math.log(prior[label]) + log_chance(bag, likelihood[label]) for label in prior}
    best = max(logs.values())
    return normalised({label: math.exp(logs[label] - best) for label in logs})
    # END SOLUTION


# BEGIN HELPERS
def log_chance(bag: Bag, chance: Distribution) -> float:
    """The logarithm of the product of the known words' probabilities."""
    return sum(bag[word] * math.log(chance[word]) for word in bag if word in chance)


# END HELPERS
def classify(labelled: list[tuple[str, str]], texts: list[str], alpha: float) -> list[str]:
    """Learn from (text, label) pairs, and return the most probable label for each new text."""
    # BEGIN SOLUTION
    examples = [(bag_of_words(text), label) for text, label in labelled]
    prior, likelihood = priors(examples), likelihoods(examples, alpha)
    beliefs = (posterior(bag_of_words(text), prior, likelihood) for text in texts)
    return [max(belief, key=belief.__getitem__) for belief in beliefs]
    # END SOLUTION


def find_templates(sentences: list[str], known: set[Pair], max_gap: int, support: int) -> set[str]:
    """The templates, such as "X is in Y", that at least `support` of the known pairs fill."""
    # BEGIN SOLUTION
    fillers = Counter(
        template for pair in known for template in templates_of(pair, sentences, max_gap)
    )
    return {template for template in fillers if fillers[template] >= support}
    # END SOLUTION


# BEGIN HELPERS
def templates_of(pair: Pair, sentences: list[str], max_gap: int) -> set[str]:
    """Every way in which the sentences join the two words of a pair."""
    x, y = pair
    slots = {(x, y): ("X", "Y"), (y, x): ("Y", "X")}
    found = set()
    for sentence, gap in product(sentences, range(1, max_gap + 1)):
        for first, *between, last in stretches(sentence, gap + 2):
            if (first, last) in slots:
                left, right = slots[first, last]
                found.add(" ".join([left, *between, right]))
    return found


def stretches(sentence: str, n: int) -> list[list[str]]:
    """Every run of n tokens in the sentence."""
    tokens = sentence.split()
    return [tokens[start : start + n] for start in range(len(tokens) - n + 1)]


# END HELPERS
def extract(sentences: list[str], templates: set[str]) -> set[Pair]:
    """Every (x, y) that fills one of the templates somewhere in the sentences."""
    # BEGIN SOLUTION
    facts = set()
    for sentence, template in product(sentences, templates):
        slot, *middle, _ = template.split()
        for first, *between, last in stretches(sentence, len(middle) + 2):
            if between == middle:
                facts.add((first, last) if slot == "X" else (last, first))
    return facts
    # END SOLUTION
