"""Which pages matter? PageRank, by following a random surfer and by iterating a formula."""

import os
import random
import re
import sys
from pathlib import Path

DAMPING = 0.85
SAMPLES = 10000
THRESHOLD = 0.001  # iteration stops once no rank changes by more than this

Corpus = dict[str, set[str]]  # each page, and the pages that it links to
Distribution = dict[str, float]  # each page, and its probability

LINK = re.compile(r"""<a\s(?:[^>]*?\s)?href\s*=\s*["'](?:\./)?([^"'#?]*)""", re.IGNORECASE)


def transition_model(corpus: Corpus, page: str, damping_factor: float) -> Distribution:
    """For every page, the probability that a surfer who is on `page` goes there next."""
    # BEGIN SOLUTION
    model = dict.fromkeys(corpus, (1 - damping_factor) / len(corpus))
    links = links_from(corpus, page)
    for link in links:
        model[link] += damping_factor / len(links)
    return model
    # END SOLUTION


# BEGIN HELPERS
def links_from(corpus: Corpus, page: str) -> set[str]:
    """A page with no links counts as linking to every page, itself included."""
    return corpus[page] or set(corpus)


# END HELPERS
def sample_pagerank(corpus: Corpus, damping_factor: float, n: int) -> Distribution:
    """For every page, its share of the n pages that one random surfer visits."""
    # BEGIN SOLUTION
    visits = dict.fromkeys(corpus, 0)
    page = random.choice(list(corpus))
    for _ in range(n):
        visits[page] += 1
        page = draw(transition_model(corpus, page, damping_factor))
    return {page: count / n for page, count in visits.items()}
    # END SOLUTION


# BEGIN HELPERS
def draw(model: Distribution) -> str:
    """One page, chosen with these probabilities."""
    return random.choices(list(model), list(model.values()))[0]


# END HELPERS
def iterate_pagerank(corpus: Corpus, damping_factor: float) -> Distribution:
    """Every page's rank, from applying the PageRank formula until the ranks settle."""
    # BEGIN SOLUTION
    ranks = dict.fromkeys(corpus, 1 / len(corpus))
    while True:
        old, ranks = ranks, next_ranks(corpus, ranks, damping_factor)
        if all(abs(ranks[page] - old[page]) <= THRESHOLD for page in corpus):
            return ranks
    # END SOLUTION


# BEGIN HELPERS
def next_ranks(corpus: Corpus, ranks: Distribution, d: float) -> Distribution:
    """One round of the formula: each page shares out its rank among its links."""
    received = dict.fromkeys(corpus, 0.0)
    for page in corpus:
        links = links_from(corpus, page)
        for link in links:
            received[link] += ranks[page] / len(links)
    return {page: (1 - d) / len(corpus) + d * received[page] for page in corpus}


# END HELPERS
def crawl(directory: str) -> Corpus:
    """Each .html file in a folder, and the other files there that it links to."""
    pages = {name for name in os.listdir(directory) if name.endswith(".html")}
    return {page: (links_in(Path(directory, page)) & pages) - {page} for page in sorted(pages)}


def links_in(file: Path) -> set[str]:
    """Where the <a href="..."> tags in a file lead."""
    html = file.read_text(encoding="utf-8", errors="replace")
    return set(LINK.findall(re.sub("<!--.*?-->", "", html, flags=re.DOTALL)))


def show(heading: str, ranks: Distribution) -> None:
    print(heading)
    for page in sorted(ranks):
        print(f"  {page}: {ranks[page]:.4f}")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("Usage: python pagerank.py corpus0")
    try:
        corpus = crawl(sys.argv[1])
    except OSError as error:
        sys.exit(f"Cannot read {error.filename}: {error.strerror}. Name a folder of .html files.")
    if not corpus:
        sys.exit(f"There are no .html files in {sys.argv[1]}.")
    show(f"Ranks from {SAMPLES} samples", sample_pagerank(corpus, DAMPING, SAMPLES))
    show("Ranks from iteration", iterate_pagerank(corpus, DAMPING))


if __name__ == "__main__":
    main()
