"""A toy language, made up for the lab, in which each word keeps company of a known kind."""

from random import Random

PEOPLE = {  # a pair of words, and what is said of both
    ("king", "queen"): ["rules", "commands", "reigns"],
    ("man", "woman"): ["works", "travels", "votes"],
    ("boy", "girl"): ["plays", "learns", "grows"],
    ("father", "mother"): ["comforts", "scolds", "worries"],
}
THINGS = {
    ("cat", "dog", "horse", "goat"): ["sleeps", "bites", "runs"],
    ("bread", "soup", "rice", "cheese"): ["cooks", "cools", "nourishes"],
    ("red", "green", "blue", "yellow"): ["fades", "glows", "clashes"],
}
PRONOUNS = ["himself", "herself"]
SHOWN = [word for group in PEOPLE | THINGS for word in group]


def tales(count: int, random: Random) -> list[str]:
    """Sentences such as "the queen herself rules" and "the soup itself cools"."""
    subjects = [
        (word, verbs, pronoun)
        for pair, verbs in PEOPLE.items()
        for word, pronoun in zip(pair, PRONOUNS, strict=True)
    ]
    subjects += [(word, verbs, "itself") for group, verbs in THINGS.items() for word in group]
    drawn = random.choices(subjects, k=count)
    return [f"the {word} {pronoun} {random.choice(verbs)}" for word, verbs, pronoun in drawn]
