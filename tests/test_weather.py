import sys
from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image
from support import ROOT, graded, run, variant

from projects.weather import cases, histories

SOLUTION = ROOT / "solutions/weather"
HANDOUT = (ROOT / "projects/weather/README.md").read_text()
MODULES = "model", "weather", "library", "plots", "run"


@pytest.fixture
def lab(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(SOLUTION)
    monkeypatch.chdir(tmp_path)
    for name in MODULES:
        monkeypatch.delitem(sys.modules, name, raising=False)
    yield SimpleNamespace(**{name: import_module(name) for name in MODULES})
    for name in MODULES:
        del sys.modules[name]


def initials(states):
    return "".join(state[0].upper() for state in states)


def rain(beliefs):
    return [round(belief["rain"], 4) for belief in beliefs]


def test_the_likeliest_days_are_not_the_likeliest_sequence(lab):
    model, seen = lab.model.WEATHER, list(cases.NINE_DAYS)
    assert model == cases.HANDOUT
    smoothed = lab.weather.smoothing(model, seen, lab.weather.filtering(model, seen))
    ours = smoothed, lab.weather.viterbi(model, seen)
    for beliefs, path in [ours, lab.library.answers(model, seen)[1:]]:
        assert initials(lab.run.day_by_day(beliefs)) == "RRSRRRRSS"
        assert initials(path) == "RRRRRRRSS"


def test_the_handouts_examples(lab):
    weather, model, seen = lab.weather, lab.model.WEATHER, ["umbrella"] * 2
    assert weather.chain_probability(model, ["sun", "sun", "rain"]) == pytest.approx(0.08)
    assert rain(weather.predict(model, model.start, days) for days in (1, 50)) == [0.45, 0.4]
    filtered = weather.filtering(model, seen)
    assert rain([weather.predict(model, filtered[0], 1), *filtered]) == [0.6091, 0.8182, 0.8752]
    assert rain(weather.smoothing(model, seen, filtered)) == [0.9013, 0.8752]


@pytest.mark.parametrize("made", [cases.histories, cases.long_history])
def test_the_judges_beliefs_and_paths_agree_with_pomegranate(lab, made):
    for case in made(Random(1)):
        theirs = lab.library.answers(case.model, list(case.seen))
        for ours, beliefs in zip(case.truth[:2], theirs[:2], strict=True):
            assert ours == [pytest.approx(belief, abs=1e-6) for belief in beliefs]
        paths = case.truth.likeliest, theirs.likeliest
        best, found = (histories.log_chance(case.model, path, case.seen) for path in paths)
        assert best == pytest.approx(found)


def test_the_judges_chains_agree_with_pomegranate(lab):
    for case in cases.chains(Random(1)):
        theirs = lab.library.chain_probability(case.model, case.given["states"])
        assert case.probability == pytest.approx(theirs, rel=1e-4, abs=0)


def test_simulated_weather_has_the_models_climate(lab):
    states, seen = lab.model.simulate(lab.model.WEATHER, 10_000, Random(0))
    assert states.count("rain") == pytest.approx(4000, abs=300)
    assert seen.count("umbrella") == pytest.approx(6000 * 0.2 + 4000 * 0.9, abs=300)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], HANDOUT.split("$ python run.py UUNUUUUNN\n")[1].partition("...")[0]),
        (["u"], "Viterbi: the same on 1 of 1 days"),
        (["--simulate", "60", "--seed", "1"], "Days right, of 60: filtering 57, smoothing 59"),
    ],
    ids=["handout", "one day", "simulated"],
)
def test_the_program_compares_and_draws(lab, monkeypatch, capsys, arguments, said):
    monkeypatch.setattr(sys, "argv", ["run.py", *arguments])
    lab.run.main()
    output = capsys.readouterr().out
    assert said in output and output.count("differs by at most 0.0000") == 2
    with Image.open("beliefs.png") as picture:
        colours = {colour for _, colour in picture.convert("RGB").getcolors(10**6)}
    assert {(44, 160, 44), (148, 103, 189)} <= colours  # filtering's green, smoothing's purple


@pytest.mark.parametrize(
    ("folder", "arguments", "said"),
    [
        ("solutions", ["UXU"], "write each day as U or N"),
        ("solutions", ["--simulate", "0"], "at least 1 day"),
        ("starter", [], "NotImplementedError"),
    ],
)
def test_the_program_says_why_it_stops(tmp_path, folder, arguments, said):
    done = run(sys.executable, ROOT / folder / "weather/run.py", *arguments, cwd=tmp_path)
    assert done.returncode and said in done.stderr.splitlines()[-1]


def test_the_students_module_does_not_import_pytorch():
    code = "import sys, weather; print('torch' in sys.modules)"
    assert run(sys.executable, "-c", code, cwd=SOLUTION).stdout == "False\n"


def test_a_long_path_is_shown_where_it_goes_wrong():
    result = graded("weather", variant("weather", "viterbi_underflows"))["long_viterbi"]
    assert result.status == "failed" and "Here are days" in result.message
    assert result.expected != result.got
