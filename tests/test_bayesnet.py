import runpy
import sys
from importlib import import_module
from itertools import product
from math import comb, exp
from random import Random

import pytest
import torch
from pomegranate.bayesian_network import BayesianNetwork
from pomegranate.distributions import Categorical, ConditionalCategorical
from support import ROOT

from projects.bayesnet import cases, checks, tables

HANDOUT = (ROOT / "projects/bayesnet/README.md").read_text()


@pytest.fixture
def folder(request, monkeypatch):
    """The lab's modules are imported into this process, so that PyTorch is imported once."""
    folder = ROOT / getattr(request, "param", "solutions") / "bayesnet"
    monkeypatch.syspath_prepend(folder)
    for path in folder.glob("*.py"):
        monkeypatch.delitem(sys.modules, path.stem, raising=False)
    yield folder
    for path in folder.glob("*.py"):
        sys.modules.pop(path.stem, None)


@pytest.fixture
def program(folder, monkeypatch, capsys):
    def printed(*arguments):
        monkeypatch.setattr(sys, "argv", ["run.py", *arguments])
        runpy.run_path(str(folder / "run.py"), run_name="__main__")
        return capsys.readouterr().out

    return printed


def columns(output, value):
    """Enumeration's answer, pomegranate's, and the two samplers'."""
    [line] = [line for line in output.splitlines() if line.startswith(f"  {value} ")]
    return [float(cell) for cell in line.split()[-4:]]


def in_pomegranate(network):
    def nested(variable, given=()):
        if len(given) == len(variable.parents):
            return [variable.table[given][value] for value in variable.values]
        parent = network[variable.parents[len(given)]]
        return [nested(variable, (*given, value)) for value in parent.values]

    nodes = {}
    for name, variable in network.items():
        table = torch.tensor(nested(variable), dtype=torch.float64)
        nodes[name] = (
            ConditionalCategorical([table]) if variable.parents else Categorical(table[None])
        )
    edges = [(nodes[parent], nodes[name]) for name in network for parent in network[name].parents]
    return BayesianNetwork(list(nodes.values()), edges)


def test_the_lectures_joint_probabilities(folder):
    bayesnet, bridge = import_module("bayesnet"), import_module("bridge")
    model = bayesnet.commute()
    network = bridge.as_network(model, bridge.COMMUTE)
    expected = pytest.approx([0.3402, 0.0378])
    assert model.probability([[0, 1, 0, 0], [0, 1, 0, 1]]).tolist() == expected
    day = {"rain": "none", "maintenance": "no", "train": "on time"}
    worlds = [day | {"appointment": value} for value in ("attend", "miss")]
    assert [bayesnet.joint(network, world) for world in worlds] == expected


def test_given_a_delay_enumeration_is_exact_and_pomegranate_is_not(program):
    output = program("train=delayed", "--seed", "0")
    assert output.partition("\nmaintenance")[0] in HANDOUT
    for value, exact, loopy in [
        ("none", 0.4601, 0.4583),
        ("light", 0.3005, 0.3069),
        ("heavy", 0.2394, 0.2348),
        ("yes", 0.3662, 0.3567),
        ("attend", 0.6, 0.6),
    ]:
        estimate = pytest.approx(exact, abs=0.02)
        assert columns(output, value) == [exact, loopy, estimate, estimate]


def test_observing_the_rain_cuts_the_loop(program):
    output = program("rain=heavy", "train=delayed", "--seed", "0", "--samples", "1000")
    assert columns(output, "yes")[:2] == [0.1176, 0.1176]


def test_bayes_rule_is_a_network_of_two(folder):
    clouds = {("yes",): {"yes": 0.8, "no": 0.2}, ("no",): {"yes": 0.32 / 0.9, "no": 0.58 / 0.9}}
    network = {
        "rain": tables.Variable(("yes", "no"), (), {(): {"yes": 0.1, "no": 0.9}}),
        "clouds": tables.Variable(("yes", "no"), ("rain",), clouds),
    }
    enumeration = import_module("bayesnet").enumeration
    assert enumeration(network, "clouds", {})["yes"] == pytest.approx(0.4)
    assert enumeration(network, "rain", {"clouds": "yes"})["yes"] == pytest.approx(0.2)


def test_the_handouts_car():
    names = {each.__name__: each for each in (BayesianNetwork, Categorical, ConditionalCategorical)}
    *statements, question = HANDOUT.split("```python\n")[1].partition("```")[0].splitlines()
    exec("\n".join(statements), names)
    assert eval(question, names).item() == pytest.approx(0.05 * 0.2)


@pytest.mark.parametrize("shape", cases.SHAPES)
def test_the_judges_joint_probabilities_agree_with_pomegranate(shape):
    network = cases.network_of(Random(1), shape)
    rows = list(product(*(range(len(variable.values)) for variable in network.values())))
    ours = tables.chances(network, {})
    worlds = product(*(variable.values for variable in network.values()))
    theirs = in_pomegranate(network).probability(rows).tolist()
    assert [ours[world] for world in worlds] == pytest.approx(theirs, rel=1e-5)


@pytest.mark.parametrize("shape", cases.SHAPES[1:4])
def test_without_a_loop_predict_proba_agrees_with_the_judge(folder, shape):
    network = cases.network_of(Random(1), shape)
    names = {name: variable.values for name, variable in network.items()}
    *queries, last = network
    evidence = {last: names[last][0]}
    theirs = import_module("bridge").predict_proba(in_pomegranate(network), names, evidence)
    for query in queries:
        ours = tables.conditional(network, tables.chances(network, {}), query, evidence)
        assert theirs[query] == pytest.approx(ours, abs=1e-5)


def test_right_samplers_fail_less_than_once_in_a_million():
    """By the binomial distribution itself, on a small case, and by the bound on the real ones."""
    bound = 2 * exp(-checks.TOO_SURPRISING)
    for p in (0.001, 0.1, 0.5):
        failing = [k for k in range(501) if checks.surprise(k, 500, p) > checks.TOO_SURPRISING]
        assert 0 < sum(comb(500, k) * p**k * (1 - p) ** (500 - k) for k in failing) < bound
    sampled = [*cases.priors(Random(0)), *cases.fixed_evidence(Random(0))]
    assert sum(len(case.worlds) for case in sampled) * bound < 1e-6


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["train=late"], "'train=delayed'"),
        (["rain=none", "rain=heavy"], "two values"),
        (["--samples", "0"], "at least 1"),
    ],
)
def test_bad_arguments_are_explained(program, capsys, arguments, said):
    with pytest.raises(SystemExit, match="2"):
        program(*arguments)
    assert said in capsys.readouterr().err


def test_a_sampler_with_no_samples_left_shows_a_dash(program):
    output = program("rain=heavy", "maintenance=yes", "--samples", "1", "--seed", "0")
    assert "keeps 0 of 1" in output and " - " in output


@pytest.mark.parametrize("folder", ["starter"], indirect=True)
def test_the_starter_stops_at_its_first_stub(program):
    with pytest.raises(NotImplementedError):
        program()
