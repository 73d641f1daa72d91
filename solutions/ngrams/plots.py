"""Pictures of a text's counts and of a training run. Neither needs a display."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, ScalarFormatter


def frequencies(
    words: Mapping[tuple[str, ...], int], grams: Mapping[tuple[str, ...], int]
) -> Figure:
    """The commonest n-grams, beside every token's count against its rank."""
    figure = Figure(figsize=(11, 4.5), layout="constrained")
    left, right = figure.subplots(1, 2)
    commonest = Counter(grams).most_common(15)[::-1]
    left.barh([" ".join(gram) for gram, _ in commonest], [count for _, count in commonest])
    left.set(title="The commonest n-grams", xlabel="count")
    left.xaxis.set_major_locator(MaxNLocator(integer=True))
    counts, ranks = sorted(words.values(), reverse=True), np.arange(len(words)) + 1
    right.loglog(ranks, counts, ".", label="tokens of this text")
    right.loglog(ranks, counts[0] / ranks, "--", label="Zipf's law: the top count / rank")
    right.set(title="A few tokens are common, and most are rare", xlabel="rank", ylabel="count")
    right.legend()
    return figure


def perplexity(history: dict[str, list[float]], vocabulary: int) -> Figure:
    """After each epoch, the number of tokens that the network is in effect choosing among."""
    figure = Figure(figsize=(6.5, 4.5), layout="constrained")
    axes = figure.subplots()
    epochs = np.arange(len(history["loss"])) + 1
    axes.semilogy(epochs, np.exp(history["loss"]), "o-", label="training text")
    axes.semilogy(epochs, np.exp(history["val_loss"]), "s--", label="held-out text")
    axes.axhline(vocabulary, color="grey", linestyle=":", label="guessing")
    axes.set(xlabel="epoch", ylabel="perplexity (lower is better)")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(ScalarFormatter())
    axes.legend()
    return figure
