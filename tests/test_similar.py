"""autograder similar."""

import os
import re
import shutil
from random import Random

import pytest
from classroom import Classroom
from playwright.sync_api import sync_playwright
from support import ROOT, autograder, edited, json_lines, write

from autograder.course.fingerprints import runs_of
from autograder.course.similarity import NEIGHBOURS, rank
from autograder.course.works import Work
from autograder.spec.catalog import find_project
from benchmarks.disguise import disguised

STARTER = (ROOT / "starter/tictactoe/tictactoe.py").read_bytes()


def program(seed, functions=5):
    """Code that is unlike that of any other seed."""
    random = Random(seed)

    def term():
        return f"{random.choice('abc')} {random.choice('+-*%')} {random.randrange(999)}"

    return "".join(
        f"def step_{n}(a, b, c):\n    low = {term()}\n    high = {random.randrange(999)}\n"
        f"    for item in range({term()}):\n        if item > {term()}:\n"
        f"            low += max({term()}, {term()})\n    return low - high * {term()}\n\n\n"
        for n in range(functions)
    ).encode()


def write_class(folder, sources):
    return write(folder, {f"{name}/tictactoe/tictactoe.py": data for name, data in sources.items()})


def honest(count=6):
    return {f"student-{n:02}": STARTER + program(n) for n in range(1, count + 1)}


def similar(folder, *arguments):
    done = autograder("similar", "--json", *arguments, cwd=folder)
    assert done.returncode == 0, done.stderr
    return json_lines(done), done.stderr


def ranked(sources, top=20):
    works = [Work("tictactoe", "student", name, {"a.py": data}) for name, data in sources.items()]
    pairs = rank(find_project("tictactoe"), works, top).pairs
    return {(pair.first.name, pair.second.name): pair.score for pair in pairs}


def runs(source):
    return sorted(runs_of({"a.py": source}).hashes.tolist())


def test_copies_of_a_classmate_an_earlier_year_our_solution_and_our_checks_lead(tmp_path):
    cases = (ROOT / "projects/tictactoe/cases.py").read_bytes()
    copies = {
        "student-07": disguised(STARTER + program(2)),
        "student-08": disguised(program("old")),
        "student-09": disguised(edited("tictactoe")["tictactoe.py"]),
        "student-10": disguised(cases),
    }
    write_class(tmp_path / "class", honest() | copies)
    write_class(tmp_path / "2025", {"student-01": program("old"), "student-02": program("new")})
    write_class(tmp_path / "2024", {"student-01": program("new")})

    pairs, _ = similar(tmp_path, "--class", "class", "--earlier", "2025", "--earlier", "2024")

    assert {(pair["student"], pair["other"], pair["kind"]) for pair in pairs[:4]} == {
        ("student-02", "student-07", "student"),
        ("student-08", "2025/student-01", "earlier"),
        ("student-09", "our solution", "solution"),
        ("student-10", "our checks", "checks"),
    }
    assert all(pair["score"] > 60 and pair["student_share"] > 90 for pair in pairs[:4])
    assert all(pair["score"] < 10 for pair in pairs[4:])
    assert [pair["rank"] for pair in pairs] == list(range(1, len(pairs) + 1))


SOURCE = edited("tictactoe")["tictactoe.py"] + program(1)
DISGUISES = {
    "everything": disguised,
    "windows": lambda code: b"\xef\xbb\xbf" + code.replace(b"\n", b"\r\n"),
    "tabs": lambda code: code.replace(b"    ", b"\t"),
    "latin-1 comment": lambda code: b"# caf\xe9\n" + code,
    "no annotations": lambda code: re.sub(rb": Board| -> [^:]+", b"", code),
    "semicolons": lambda code: code.replace(b"    high =", b"    pass; ...; high ="),
    "empty branches": lambda code: code.replace(b"    high", b"    if a:\n        pass\n    high"),
    "rewrapped": lambda code: re.sub(rb"max\((.*), (.*)\)", rb"max(\n(\1),\n\2,\n)", code),
    "reworded": lambda code: code.replace(b"is not a free cell", b"# it's taken"),
}


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_disguise_changes_no_fingerprint(disguise):
    copy = DISGUISES[disguise](SOURCE)
    assert copy != SOURCE
    assert runs(copy) == runs(SOURCE)


def test_the_pattern_of_names_counts():
    assert runs(b"x = a + b * a - b / a") != runs(b"x = a + b * c - d / e")


def test_a_grammar_counts_whatever_its_order_and_symbols():
    rules = ["S -> NP VP | S Conj S", "NP -> N | Det N | NP PP", "VP -> V | V NP | VP PP | Adv VP"]
    first, second = ('G = """\n' + "\n".join(order) + '\n"""' for order in (rules, rules[::-1]))
    assert runs(first.encode()) == runs(second.replace("NP", "Phrase").encode()) != []


def test_the_starter_counts_for_nothing():
    starter = (ROOT / "starter/nim/nim.py").read_bytes()
    works = [Work("nim", "student", name, {"nim.py": disguised(starter)}) for name in "ab"]
    assert len(runs(starter)) > 100
    assert rank(find_project("nim"), works, 5).pairs == []


def test_what_most_of_the_class_shares_weighs_little():
    lecture = program("lecture", functions=10)
    sources = {f"{n:02}": lecture + program(n, functions=2) for n in range(30)}
    scores = ranked(sources | {"copy": program(7, functions=2)})
    assert scores.pop(("07", "copy")) > 50
    assert max(scores.values()) < 3


def test_a_copy_is_found_far_away_under_other_code_or_in_a_crowd():
    size = 10 * NEIGHBOURS
    sources = {f"{n:03}": program("lecture") + program(n, functions=2) for n in range(size)}
    sources["buried"] = program("junk", functions=30) + disguised(sources["000"])
    crowd = {f"crowd-{n}": disguised(program("leak"), n) for n in range(2 * NEIGHBOURS + 4)}
    scores = ranked(sources | crowd, top=1000)
    assert next(iter(scores)) == ("000", "buried")
    assert {name for pair in scores if scores[pair] > 15 for name in pair} == {
        "000",
        "buried",
        *crowd,
    }


def test_broken_and_odd_files_are_compared_or_named(tmp_path):
    sources = honest(2) | {
        "open-bracket": b"x = foo((\n" + program(1),
        "open-string": b'"""' + b'\\"' * 200_000,
        "deep": b"x = " + b"(-" * 100_000,
        "binary": Random(0).randbytes(50_000),
        "empty": b"",
        "huge": b"#" * 3_000_000,
        "unchanged": STARTER,
    }
    folder = write_class(tmp_path / "class", sources)
    write(folder, {"misnamed/tictactoe/TicTacToe.py": program(2)})
    (folder / "link").mkdir()
    (folder / "link/tictactoe").symlink_to(folder / "student-02/tictactoe")

    pairs, notes = similar(tmp_path, "--class", "class")

    assert (pairs[0]["student"], pairs[0]["other"]) == ("open-bracket", "student-01")
    left_out = re.findall(r"(\S+)/tictactoe was not compared", notes)
    assert left_out == ["huge", "link", "misnamed", "unchanged"]


def test_a_ledger_gives_the_counted_push_or_else_the_latest(tmp_path):
    room = Classroom(tmp_path)
    right = {"puzzle.py": edited("knights")["puzzle.py"] + program("shared")}
    counted = room.push("student-01", right)
    room.push("student-02", {"puzzle.py": program(2)})
    room.sync()
    room.push("student-01", {"puzzle.py": program(1)}, force=True)
    latest = room.push("student-02", {"puzzle.py": program("shared")}, force=True)
    room.sync()
    write(room.folder, {"roster.csv": b"username\nstudent-01\n"})

    pairs, _ = similar(room.folder)
    pair = next(pair for pair in pairs if pair["other"] == "student-02")
    assert (pair["student_commit"], pair["other_commit"]) == (counted, latest)

    write(tmp_path / "next", {"student-09/knights/puzzle.py": disguised(right["puzzle.py"])})
    (best,), _ = similar(tmp_path, "--class", "next", "--earlier", "course", "--top", 1)
    assert (best["other"], best["other_commit"]) == ("course/student-01", counted)


def test_the_page_aligns_the_functions_and_keeps_text_as_text(tmp_path):
    name, comment = "<b id=injected>\x1b[31m", "# </li><script>document.title = 1</script>"
    copy = b"".join(program(1).splitlines(keepends=True)[9:18]) + program("own")
    copy = copy.replace(b"):\n", f"):  {comment}\n".encode(), 1)
    write_class(tmp_path / "class", honest(3) | {name: copy})
    done = autograder("similar", "--class", "class", cwd=tmp_path)
    assert "\x1b" not in done.stdout
    assert "<b id=injected>\\x1b[31m" in done.stdout.splitlines()[2]
    assert (tmp_path / "similar.html").stat().st_mode & 0o077 == 0

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 800})
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "similar.html").as_uri())
        left, right = page.locator(".pair[open] > .sides").first.locator("figure").all()
        assert comment in left.inner_text()
        assert left.locator("mark").all_inner_texts() == right.locator("mark").all_inner_texts()
        assert left.locator("mark").count() == 6
        line = int(right.locator("ol").get_attribute("start"))
        assert honest()["student-01"].splitlines()[line - 1].startswith(b"def step_1")
        page.locator(".whole summary").first.press("Enter")
        assert "def step_4" in page.locator(".whole").first.inner_text()
        assert page.locator("script, #injected").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert len(requests) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "There is no course.toml"),
        (["--class", "nowhere"], "Cannot read nowhere"),
        (["--class", "class", "tictacto"], "Did you mean tictactoe?"),
        (["--class", "blank"], "There is no work to compare"),
        (["--class", "class", "--earlier", "blank"], "blank holds no work"),
        (["--class", "class", "--earlier", "class/../class"], "is this class"),
        (["--class", "class", "--output", "notes.html"], "similar did not write it"),
        (["--class", "class", "--output", "nowhere/page.html"], "Cannot write nowhere/page.html"),
    ],
)
def test_bad_input_is_named(tmp_path, arguments, message):
    write_class(tmp_path / "class", honest(2))
    write_class(tmp_path / "blank", {"student-01": STARTER})
    (tmp_path / "notes.html").write_text("mine")
    done = autograder("similar", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert (tmp_path / "notes.html").read_text() == "mine"


def test_a_missing_extra_gives_the_install_command(tmp_path):
    write(tmp_path, {"copydetect.py": b"raise ModuleNotFoundError(name='copydetect')"})
    done = autograder("similar", env=os.environ | {"PYTHONPATH": str(tmp_path)}, cwd=tmp_path)
    assert done.returncode == 2
    assert 'python -m pip install "ai-autograder[similar]"' in done.stderr
