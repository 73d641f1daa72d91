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
    raise NotImplementedError


def sample_pagerank(corpus: Corpus, damping_factor: float, n: int) -> Distribution:
    """For every page, its share of the n pages that one random surfer visits."""
    raise NotImplementedError


def iterate_pagerank(corpus: Corpus, damping_factor: float) -> Distribution:
    """Every page's rank, from applying the PageRank formula until the ranks settle."""
    raise NotImplementedError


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
