"""The parser project: its program, its handout, its oracles, and life without a network."""

import json
import re
import subprocess
import sys
from itertools import product
from pathlib import Path
from random import Random

import nltk
import pytest

from autograder.authoring.variants import Variant
from autograder.judge.single import check_own_work
from autograder.runner.launcher import environment
from autograder.runner.workspace import write_files
from autograder.spec.catalog import find_project

PROJECT = find_project("parser")
HANDOUT = (PROJECT.folder / "README.md").read_text(encoding="utf-8")
checks = sys.modules[PROJECT.checks()[1].run.__module__]
sentences, texts, trees = checks.sentences, checks.texts, checks.trees

# Ends the process before a socket is made or a name looked up, where no `except` can hide it.
NO_NETWORK = """
import os, sys
sys.addaudithook(lambda event, _: event.startswith(("socket.", "urllib.")) and os._exit(9))
"""


def python(*arguments, folder=PROJECT.solution, typed=""):
    command = [sys.executable, "-B", *map(str, arguments)]
    quick = "import sys; sys.modules.update(scipy=None, sklearn=None, pandas=None)\n"
    if arguments[0] == "-c":
        command[3] = quick + command[3]
    return subprocess.run(
        command, cwd=folder, input=typed, capture_output=True, text=True, env=environment()
    )


def run_program(*arguments, typed=""):
    code = "import runpy; runpy.run_path('parser.py', run_name='__main__')"
    return python("-c", code, *arguments, typed=typed)


def graded(folder, **edits):
    write_files(str(folder), Variant("edited", "", **edits).apply(PROJECT))
    return {check.name: check for check in check_own_work(PROJECT, folder).checks}


def table(heading):
    rows = HANDOUT.partition(f"\n| {heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    assert rows
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows]


def shape(text):
    return " ".join(str(sentences.Sentence(text, True)).splitlines()[1].split())


def test_the_program_prints_what_the_handout_shows():
    shown = HANDOUT.partition("sentences/2.txt\n")[2].partition("```")[0]
    printed = python("parser.py", "sentences/2.txt").stdout
    assert [line.rstrip() for line in printed.splitlines()] == shown.splitlines()


def test_the_program_reads_a_typed_sentence_or_a_windows_file(tmp_path):
    (tmp_path / "saved.txt").write_bytes(b"\xef\xbb\xbf\r\nShe smiled at Holmes.\r\n\r\n")
    for done in run_program(tmp_path / "saved.txt"), run_program(typed="She smiled at Holmes.\n"):
        assert done.stdout.endswith("Noun Phrase Chunks\nshe\nholmes\n")


@pytest.mark.parametrize(
    ("arguments", "typed", "message"),
    [([], "We danced.", "danced"), ([], "The of.", "cannot parse"), (["no.txt"], "", "no.txt")],
)
def test_the_program_explains_bad_input(arguments, typed, message):
    done = run_program(*arguments, typed=typed)
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_the_starter_tokenizes_with_no_data_and_no_network():
    code = "import nltk; nltk.data.path.clear()\n" + NO_NETWORK
    code += "import parser; print(nltk.word_tokenize('We sat. He came.'))"
    printed = python("-c", code, folder=PROJECT.starter).stdout
    assert printed == "['We', 'sat', '.', 'He', 'came', '.']\n"


def test_a_download_at_import_never_reaches_for_the_network(tmp_path):
    downloads = """
nltk.data.path.clear()
nltk.download("punkt")
nltk.downloader.download("punkt_tab", quiet=True)
nltk.downloader.Downloader().download("all")
"""
    offline = "nltk.PunktTokenizer.load_lang = lambda *_, **__: None"
    results = graded(tmp_path, replace=([offline, NO_NETWORK + downloads],))
    assert {check.status for check in results.values()} == {"passed"}


def test_the_server_has_one_thread_and_hides_nothing_for_long():
    code = f"""
import json, os, sys, threading
from autograder.runner import workspace
workspace.load_probes({str(PROJECT.folder / "probes.py")!r})
workspace.preload(["nltk"])
tasks = "/proc/self/task"
threads = len(os.listdir(tasks)) if os.path.isdir(tasks) else threading.active_count()
print(json.dumps([threads, [n for n in ["nltk", "numpy", "scipy"] if n in sys.modules]]))
"""
    output = subprocess.check_output([sys.executable, "-c", code])
    assert json.loads(output) == [1, ["nltk"]]


def test_the_judge_does_not_import_nltk():
    code = "from autograder.spec.catalog import find_project; find_project('parser').checks()\n"
    assert python("-c", code + "print('nltk' in sys.modules)").stdout == "False\n"


@pytest.mark.parametrize("forged", ["None", "('S', [])", "('', [('', [''])])", "('S', [(1, 2)])"])
def test_a_forged_grammar_fails(tmp_path, forged):
    forgery = f"""
frame = sys._getframe()
while not hasattr(frame.f_locals.get("self"), "probes"):
    frame = frame.f_back
frame.f_locals["self"].probes.rules = lambda _: {forged}
"""
    results = graded(tmp_path, define=forgery)
    assert results["short_sentences"].status == results["long_sentences"].status == "failed"


def test_the_handout_the_files_and_the_checks_have_the_same_sentences():
    for (number, sentence, listed), text in zip(table("File"), sentences.TEN, strict=True):
        path = Path(PROJECT.starter, "sentences", f"{number}.txt")
        assert path.read_text().strip() == sentence
        assert sentence.lower() == f"{text}."
        assert shape(text) == listed
    assert table("Word salad") == [[text, shape(text)] for text in sentences.SALAD]
    assert sorted(sentences.SHORT + sentences.LONG) == list(range(1, 11))


def test_the_vocabulary_is_the_starters():
    source = (PROJECT.starter / "parser.py").read_text()
    rules = nltk.CFG.fromstring(source.split('\nTERMINALS = """')[1].split('"""')[0]).productions()
    assert {(str(rule.lhs()), *rule.rhs()) for rule in rules} == {
        (category, word)
        for category, families in sentences.FAMILIES.items()
        for word in " ".join(families).split()
    }
    assert f"`TERMINALS` has {2 * len(rules)}." in HANDOUT


def test_the_handouts_examples_are_right():
    code = "from parser import *\n"
    for sentence, words in table("Sentence"):
        code += f"assert preprocess({sentence.strip('`')}) == {words.strip('`')}\n"
    for tree, chunks in table("Tree"):
        found = f"np_chunk(nltk.Tree.fromstring({tree.strip('`')!r}))"
        code += f"assert list(map(str, {found})) == {re.findall('`(.*?)`', chunks)}\n"
    assert python("-c", code).stderr == ""
    points = [[f"`{check.name}`", str(check.points)] for check in PROJECT.checks()[1:]]
    assert [row[:2] for row in table("Check")] == points


def test_the_recognizer_agrees_with_nltk():
    random, verdicts = Random(0), []
    for _ in range(150):
        symbols = ["S", "A", "B", '"x"', '"y"', '"z"']
        rules = [(head, random.choices(symbols, k=random.randrange(4))) for head in "SSSAAABB"]
        rules += [("B", [word]) for word in symbols[3:]]
        grammar = nltk.CFG.fromstring([f"{head} -> {' '.join(body)}" for head, body in rules])
        ours = checks.Recognizer("S", rules)
        for words in [*product("xyz", repeat=2), *(random.choices("xyz", k=k) for k in (1, 3, 5))]:
            chart = nltk.ChartParser(grammar).chart_parse(words)
            edges = chart.select(start=0, end=len(words), lhs=grammar.start(), is_complete=True)
            verdicts.append(next(iter(edges), None) is not None)
            assert ours.accepts(words) == verdicts[-1], (rules, words)
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8


def test_expected_words_agree_with_nltk_in_either_order_of_work():
    split = nltk.PunktSentenceTokenizer().tokenize
    for seed, cases in product(range(100), [texts.plain, texts.punctuated, texts.mixed]):
        for raw in cases(Random(seed)):
            for text in raw.sentence, raw.sentence.lower():
                tokens = [t for s in split(text) for t in nltk.word_tokenize(s, preserve_line=True)]
                assert [t.lower() for t in tokens if re.search("[A-Za-z]", t)] == raw.words, text


def test_expected_chunks_agree_with_counting_labels():
    for seed, cases in product(range(30), [trees.side_by_side, trees.nested]):
        for case in cases(Random(seed)):
            phrases = nltk.Tree.fromstring(case.brackets).subtrees(lambda t: t.label() == "NP")
            written = [phrase.pformat(margin=10**6) for phrase in phrases]
            assert list(case.chunks) == [text for text in written if text.count("(NP ") == 1]
            assert bool(case.outer) == (cases is trees.nested)
