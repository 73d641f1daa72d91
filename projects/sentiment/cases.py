"""Inputs, each with its answer. All of the text is made up for the lab."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from random import Random

from autograder import spec

from .urns import Urns, likeliest

WORDS = ["good", "bad", "fun", "dull", "plot", "cast", "long", "warm", "flat", "fine", "slow", "a"]
LABELS = ["positive", "negative", "mixed"]
ALPHAS = [1, 0.5, 2, 0.25]
REVIEWS, PASS_MARK = 60, 48

Pair = tuple[str, str]


class Call(spec.Call):
    def written(self, name: str, value: object) -> str:
        """The same on every run."""
        if isinstance(value, set) and value:
            return "{" + ", ".join(map(repr, sorted(value))) + "}"
        return repr(value)


def bag(text: str) -> dict[str, int]:
    return dict(Counter(text.split()))


def floats(chances: dict[str, Fraction]) -> dict[str, float]:
    return {key: float(chance) for key, chance in chances.items()}


def texts(random: Random) -> Iterator[Call]:
    """Each text is made from its words, so the answer needs no tokeniser."""
    for text, words in [
        ("good fun", "good fun"),
        ("Good, good fun!", "good good fun"),
        ("", ""),
        ("?! ' ...", ""),
        ("It isn't 'fun'", "it isn't fun"),
        ("so-so: 3/10", "so so 3 10"),
        ("rock'n'roll in_4K''s 1990's mark'2", "rock'n'roll in 4k s 1990's mark'2"),
    ]:
        yield Call({"text": text}, bag(words))
    gaps = [" ", " ", ", ", ".\n", "--", "\t", "' ", " '", " (", "!", '" ']
    for size in range(3, 13):
        drawn = random.choices([*WORDS[:4], "don't", "i'd", "mp3", "42"], k=size)
        cased = (random.choice([word, word.title(), word.upper()]) for word in drawn)
        text = "".join(word + random.choice(gaps) for word in cased)
        yield Call({"text": text}, bag(" ".join(drawn)))


def phrase(random: Random, words: list[str]) -> str:
    return " ".join(random.choices(words, k=random.randint(1, 5)))


def corpora(random: Random) -> Iterator[Urns]:
    yield Urns([("good", "positive"), ("bad", "negative")], 1)
    yield Urns([("good good fun", "positive"), ("fun", "positive"), ("bad", "negative")], 0.5)
    yield Urns([("good", "positive"), ("good", "positive"), ("", "negative")], 2)
    yield Urns([("fun plot", "positive")], 1)
    for size in range(3, 11):
        labels = LABELS[: 2 + size % 2]
        labelled = [(phrase(random, WORDS[:size]), random.choice(labels)) for _ in range(size)]
        yield Urns(labelled, ALPHAS[size % 4])


def examples_of(urns: Urns) -> list[tuple[dict[str, int], str]]:
    return [(bag(text), label) for text, label in urns.labelled]


def label_counts(random: Random) -> Iterator[Call]:
    for urns in corpora(random):
        yield Call({"examples": examples_of(urns)}, floats(urns.labels()))


def word_counts(random: Random) -> Iterator[Call]:
    for urns in corpora(random):
        answer = {label: floats(urn) for label, urn in urns.words().items()}
        yield Call({"examples": examples_of(urns), "alpha": urns.alpha}, answer)


def question(urns: Urns, text: str) -> Call:
    likelihood = {label: floats(urn) for label, urn in urns.words().items()}
    given = {"bag": bag(text), "prior": floats(urns.labels()), "likelihood": likelihood}
    return Call(given, urns.beliefs([text])[0])


def short_bags(random: Random) -> Iterator[Call]:
    for urns in corpora(random):
        for text in ["good", "", "good good bad", "good unheard", phrase(random, WORDS)]:
            yield question(urns, text)


def long_bags(random: Random) -> Iterator[Call]:
    """In the close ones the evidence nearly cancels, so that 0 and 1 will not do."""
    mirrored = Urns(
        [("good fun", "positive"), ("good", "positive"), ("bad bad fun", "negative")], 1
    )
    for lead in (1, -2, 3, 1500):
        n = random.randint(400, 600)
        yield question(mirrored, "good " * (n + lead) + "bad " * n)
    for urns in list(corpora(random))[-3:]:
        yield question(urns, " ".join(random.choices(WORDS, k=1000)))


def decisions(random: Random) -> Iterator[Call]:
    # Here "bad" is negative with light smoothing, and positive with heavy.
    lopsided = [("good", "positive")] * 3 + [("bad", "negative")]
    # And here it is negative only if every use counts.
    wordy = [
        ("good good good bad", "positive"),
        ("fun", "positive"),
        ("bad bad bad good", "negative"),
    ]
    for urns in [Urns(lopsided, 0.25), Urns(lopsided, 4), Urns(wordy, 1), *corpora(random)]:
        new = ["bad", "good", "", "bad bad good", phrase(random, WORDS), phrase(random, WORDS)]
        labelled = [(f"{text.capitalize()}.", label) for text, label in urns.labelled]
        given = {"labelled": labelled, "texts": [f"{t.upper()}!" for t in new], "alpha": urns.alpha}
        yield Call(given, [likeliest(each) for each in urns.beliefs(new)])


def reviews(random: Random) -> Iterator[Call]:
    """Which words go with which label changes with the seed, so it has to be learnt.

    A draw is kept only if naive Bayes reaches the pass mark however it breaks ties, so right
    work never fails.
    """
    while True:
        words = random.sample(WORDS, len(WORDS))
        usage = {"positive": words + 4 * words[:3], "negative": words + 4 * words[3:6]}
        labels = random.sample(LABELS[:2] * REVIEWS, 2 * REVIEWS)
        labelled = [(" ".join(random.choices(usage[each], k=4)), each) for each in labels]
        training, new = labelled[:REVIEWS], [text for text, _ in labelled[REVIEWS:]]
        hidden = labels[REVIEWS:]
        guesses = zip(Urns(training, 1).beliefs(new), hidden, strict=True)
        if sum(likeliest(belief) == {label} for belief, label in guesses) >= PASS_MARK:
            yield Call({"labelled": training, "texts": new, "alpha": 1}, hidden)
            return


def fills(sentences: list[str], template: str, pair: Pair) -> bool:
    """The definition: with the pair written into its slots, the template occurs in a sentence."""
    filled = template.replace("X", pair[0]).replace("Y", pair[1])
    return any(f" {filled} " in f" {sentence} " for sentence in sentences)


def template_search(sentences: list[str], known: set[Pair], max_gap: int, support: int) -> Call:
    """Tries every run of tokens as a template's middle."""
    middles = {
        " ".join(tokens[start : start + gap])
        for tokens in map(str.split, sentences)
        for start in range(len(tokens))
        for gap in range(1, max_gap + 1)
    }
    guesses = {form.format(middle) for middle in middles for form in ("X {} Y", "Y {} X")}
    answer = {t for t in guesses if sum(fills(sentences, t, pair) for pair in known) >= support}
    given = {"sentences": sentences, "known": known, "max_gap": max_gap, "support": support}
    return Call(given, answer)


PLACES = [("lima", "peru"), ("oslo", "norway"), ("rome", "italy"), ("cusco", "peru")]
FORMS = ["X is in Y", "X , Y", "Y ( see X", "X lies far inside Y", "Y has X"]


def gazetteer(random: Random, size: int) -> list[str]:
    def statement() -> str:
        x, y = random.choice(PLACES)
        return random.choice(FORMS).replace("X", x).replace("Y", y)

    return [
        random.choice(["", "so "]) + statement() + random.choice(["", " .", f" , {statement()}"])
        for _ in range(size)
    ]


def single_pairs(random: Random) -> Iterator[Call]:
    for sentences in [
        ["lima is in peru"],
        ["so peru has lima ."],
        ["lima peru", "lima is far inside peru"],
        ["lima is", "in peru"],
        ["limassol is in peru", "lima or perugia"],
        ["lima , lima in peru has lima"],
    ]:
        yield template_search(sentences, {PLACES[0]}, 2, 1)
    for size in range(2, 8):
        yield template_search(gazetteer(random, size), set(PLACES[:3]), 1 + size % 4, 1)


def several_pairs(random: Random) -> Iterator[Call]:
    for sentences in [
        ["lima is in peru", "oslo is in norway", "peru has lima"],
        ["lima is in peru", "so lima is in peru"],
        ["lima , peru", "norway , oslo"],
        ["lima , peru", "cusco , peru", "oslo , norway", "lima or norway", "oslo or peru"],
    ]:
        yield template_search(sentences, set(PLACES), 2, 2)
    for size in range(6, 18, 2):
        yield template_search(gazetteer(random, size), set(PLACES), 3, 2 + size // 14)


def extractions(random: Random) -> Iterator[Call]:
    fixed = [
        (["oslo is in norway"], {"X is in Y"}),
        (["so italy has rome ."], {"Y has X"}),
        (["oslo is in", "is in norway", "oslo is inside norway"], {"X is in Y"}),
        (["rome , italy , europe"], {"X , Y"}),
        (["stoke-on-trent . uk", "oslo , norway"], {"X . Y"}),
        (["oslo is in norway"], set()),
    ]
    drawn = [(gazetteer(random, size), set(random.sample(FORMS, 3))) for size in range(2, 8)]
    for sentences, templates in fixed + drawn:
        tokens = set(" ".join(sentences).split())
        pairs = {(x, y) for x in tokens for y in tokens}
        answer = {pair for pair in pairs if any(fills(sentences, t, pair) for t in templates)}
        yield Call({"sentences": sentences, "templates": templates}, answer)
