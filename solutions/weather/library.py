"""The same questions, put to pomegranate. It numbers the states and observations that we name."""

from typing import NamedTuple

import torch
from model import Distribution, Model
from pomegranate.distributions import Categorical, ConditionalCategorical
from pomegranate.hmm import DenseHMM
from pomegranate.markov_chain import MarkovChain


class Answers(NamedTuple):
    filtered: list[Distribution]
    smoothed: list[Distribution]
    likeliest: list[str]


def matrix(rows: list[Distribution], columns: list[str]) -> torch.Tensor:
    return torch.tensor([[row[column] for column in columns] for row in rows], dtype=torch.float64)


def encode(sequence: list[str], names: list[str]) -> torch.Tensor:
    """pomegranate's data has three axes: which sequence, which day, and which measurement."""
    return torch.tensor([[[names.index(item)] for item in sequence]])


def chain_probability(model: Model, sequence: list[str]) -> float:
    states = list(model.start)
    transition = matrix([model.transition[state] for state in states], states)
    first_day = Categorical(matrix([model.start], states))
    chain = MarkovChain([first_day, ConditionalCategorical([transition])])
    return float(chain.log_probability(encode(sequence, states)).double().exp())


def answers(model: Model, observations: list[str]) -> Answers:
    states = list(model.start)
    signs = list(model.sensor[states[0]])
    hmm = DenseHMM(
        [Categorical(matrix([model.sensor[state]], signs)) for state in states],
        edges=matrix([model.transition[state] for state in states], states),
        starts=matrix([model.start], states)[0],
    ).double()
    data = encode(observations, signs)

    def named(beliefs: torch.Tensor) -> list[Distribution]:
        return [dict(zip(states, day, strict=True)) for day in beliefs[0].tolist()]

    filtered = hmm.forward(data).softmax(dim=-1)  # from log P(state, the observations so far)
    # predict_proba raises on a single day, where there is no hindsight to add.
    smoothed = hmm.predict_proba(data) if len(observations) > 1 else filtered
    likeliest = [states[number] for number in hmm.viterbi(data)[0].tolist()]
    return Answers(named(filtered), named(smoothed), likeliest)
