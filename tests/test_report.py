"""report: the command, and its page in Chromium."""

import gzip
import hashlib
import re
import shutil
from base64 import b64decode
from datetime import timedelta

import pytest
from playwright.sync_api import expect, sync_playwright
from support import autograder, edited, graded

from autograder.course.ledger import Ledger, Push, grading_of, now
from autograder.spec.catalog import find_project
from autograder.spec.results import CheckResult, Result

MARKUP = "</script></template></pre><img src=x onerror=alert(1)>&amp;{{7*7}}"
STUDENTS = [f"student-{number:02}" for number in range(1, 46)]
VIEWS = ["overview", "mistakes", "attention", "training", "students", "student/student-07/nim"]


def tictactoe(define=""):
    files = edited("tictactoe", define)
    return files, graded("tictactoe", files).values()


def trained(status, **details):
    return {"nim.py": b"pass\n"}, [CheckResult("learns", "it learns", status, 1, **details)]


def pushes():
    """Student, project, work, and the problem if it does not count."""
    right = tictactoe()
    yield 1, "tictactoe", tictactoe("def player(board):\n    return X"), ""
    yield 1, "tictactoe", right, ""
    unscored = tictactoe("def utility(board):\n    return 0")
    for number in [2, 2, 2, 3, 3, 4]:
        yield number, "tictactoe", unscored, ""
    for number, name in [(5, "cells"), (6, "moves")]:
        yield number, "tictactoe", tictactoe(f"def actions(board):\n    return {name}"), ""
    for number in [7, *range(10, 46)]:
        yield number, "tictactoe", right, ""
    yield 10, "tictactoe", right, "The branch is misspelt."

    yield 1, "nim", trained("passed", device="GPU", measurements=(("accuracy", 0.96),)), ""
    figures = ("accuracy", 0.125), ("steps", 300)
    yield 2, "nim", trained("failed", message="Too low.", device="CPU", measurements=figures), ""
    yield 3, "nim", trained("error", message="The disk is full."), ""
    _, checks = trained("failed", message=MARKUP, printed=MARKUP + "\ud800", device=MARKUP)
    files = {"nim.py": f"\n# {MARKUP}\n".encode() + b"\xff", f"{MARKUP}.py": b"#\n" * 500_000}
    yield 7, "nim", (files, checks), ""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    due = now() - timedelta(days=5)
    (folder / "course.toml").write_text(
        f'timezone = "UTC"\nrepository = "{{student}}"\n'
        f"[projects.tictactoe]\ndue = {due.isoformat()}\n"
        f"[projects.nim]\ndue = {(due + timedelta(days=30)).isoformat()}\n"
    )
    names = {"student-07": MARKUP, "student-45": "Élève =1+1"}
    rows = [f"{each.title()},{names.get(each, '')},{each}@example.edu" for each in STUDENTS]
    (folder / "roster.csv").write_text("\n".join(["username,name,email", *rows, rows[0]]))
    (folder / "adjustments.csv").write_text(
        f"student,project,kind,value,reason\nstudent-09,tictactoe,excused,,{MARKUP}\n"
    )
    ledger = Ledger(folder / "ledger")
    with ledger.writing():
        made, gradings = [], []
        for index, (number, project, (files, checks), problem) in enumerate(pushes()):
            student, at = STUDENTS[number - 1], due - timedelta(minutes=1000 - index)
            key = student, project, hashlib.sha1(bytes([index])).hexdigest()
            saved = ledger.save_files(files)
            made.append(Push(*key, project, at, at, student, saved, problem, not problem))
            result = Result(project, tuple(checks))
            gradings.append(grading_of(made[-1], find_project(project), result))
        ledger.add_pushes(made)
        ledger.add_gradings(gradings)
    done = autograder("report", cwd=folder)
    assert done.returncode == 0, done.stderr
    assert str(folder / "report.html") in done.stdout
    return folder


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "These tests need chromium on PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, course):
    """Opens a view. Any error, broken policy or request for another file fails the test."""
    page, address, trouble = browser.new_page(), (course / "report.html").as_uri(), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda r: r.url.startswith((address, "blob:")) or trouble.append(r.url))

    def show(view):
        page.goto(f"{address}#{view}")
        expect(page.locator(f"section#{view.partition('/')[0]}")).to_be_visible()
        return page

    yield show
    page.close()
    assert trouble == []


def rows(page, label):
    found = page.get_by_role("region", name=label, exact=True).locator("tbody tr")
    return found.evaluate_all("rows => rows.map(r => [...r.cells].map(c => c.textContent.trim()))")


def test_the_overview_counts_best_pushes_and_leaves_missing_work_out_of_the_spread(visit):
    page = visit("overview")
    card = page.locator(".project").first
    expect(card).to_contain_text("43 graded, 1 missing, 1 excused; median 100")
    expect(card.get_by_role("img")).to_have_accessible_name(re.compile(r" 38 at 100\.$"))
    checks = {row[0].split()[0]: row[1:] for row in rows(page, "Checks of tictactoe")}
    assert checks["utility"] == ["7% (3)", "0", "3"]
    assert checks["player"] == ["0% (0)", "0", "1"]


def test_students_are_grouped_by_mistake_whatever_they_called_their_variables(visit):
    page = visit("mistakes/tictactoe")
    groups = page.locator("[id='mistakes/tictactoe'] .mistake")
    members = [sorted(group.locator(".names a").all_text_contents()) for group in groups.all()]
    assert members == [["Student-02", "Student-03", "Student-04"], ["Student-05", "Student-06"]]
    groups.last.locator("summary").click()
    expect(groups.last).to_contain_text("NameError")
    groups.last.get_by_role("button").click()
    expect(page.locator("textarea")).to_have_value("student-05@example.edu, student-06@example.edu")
    page.get_by_role("searchbox").fill("nameerror")
    expect(page.locator(".mistake:visible")).to_have_count(1)


def test_the_stuck_the_silent_and_the_flagged_are_listed(visit):
    page = visit("attention")
    assert [(row[0], row[-1]) for row in rows(page, "Stuck")] == [("Student-02", "3")]
    assert rows(page, "Silent") == [
        ["Student-08", "tictactoe", "", "never"],
        ["Student-09", "", "", "never"],
    ]
    flags = rows(page, "Flags")
    assert "listed twice" in flags[0][2]
    assert ["Student-03", "nim", "The disk is full."] in flags
    assert ["Student-10", "tictactoe", "The branch is misspelt."] in flags


def test_measurements_make_a_table_that_sorts_as_numbers(visit):
    page = visit("training")
    page.get_by_role("button", name="accuracy").click()
    assert rows(page, "Figures of nim") == [
        ["Student-02", "failed", "CPU", "0.125", "300"],
        ["Student-01", "passed", "GPU", "0.96", ""],
        [f"Student-07 {MARKUP}", "failed", MARKUP, "", ""],
    ]


def test_grades_sort_beyond_the_rows_on_show_and_incomplete_is_no_zero(visit):
    page = visit("students")
    assert len(rows(page, "Grades")) == 30
    assert rows(page, "Grades")[2][2:] == ["incomplete*", ""]
    page.get_by_role("button", name="tictactoe").click()
    assert rows(page, "Grades")[0][:2] == ["Student-08", "missing"]
    page.get_by_role("button", name="tictactoe").click()
    assert {row[1] for row in rows(page, "Grades")} == {"100"}
    page.get_by_role("button", name="Show more").click()
    assert [row[1] for row in rows(page, "Grades")[43:]] == ["missing", "excused"]


def test_the_keyboard_alone_finds_a_student_and_reads_their_code(visit):
    page = visit("overview")
    page.keyboard.type("/eleve")
    expect(page.get_by_role("status")).to_have_text("1 found")
    for _ in range(7):  # the table, its four headings, and the link
        if page.evaluate("document.activeElement.hash") != "#student/student-45":
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#student h2")).to_have_text("Student-45 Élève =1+1")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    work = page.locator("[id='student/student-45/tictactoe']")
    expect(work.get_by_text("Grade: 100 (graded).")).to_be_visible()
    expect(work.locator(".file")).to_contain_text("def minimax")
    page.go_back()
    expect(page.locator("#students")).to_be_visible()


def test_a_student_has_every_push_and_the_feedback(visit):
    work = visit("student/student-02/tictactoe").locator("#student > details[open]")
    expect(work.get_by_text("was pushed at")).to_have_count(3)
    expect(work).to_contain_text("counted, best, latest")
    expect(work).to_contain_text("That is not this game's score.")


def test_what_students_wrote_stays_text_and_huge_files_are_cut(visit):
    page = visit("student/student-07/nim")
    expect(page.locator("#student h2")).to_have_text(f"Student-07 {MARKUP}")
    expect(page.locator("#student > details[open] > pre")).to_contain_text(f"Printed: {MARKUP}")
    huge, main = page.locator("#student > details[open] .file").all()
    assert main.locator("pre").all_text_contents() == ["1\n2\n3", f"\n# {MARKUP}\n\ufffd"]
    expect(huge.locator("summary")).to_contain_text(f"{MARKUP}.py (cut short")
    assert len(huge.locator("pre").last.text_content()) <= 100_000
    for view in [*VIEWS, "student/student-09/tictactoe"]:
        assert visit(view).locator("img").count() == 0


def test_the_policy_refuses_any_other_script(browser, course):
    page = browser.new_page()
    page.goto((course / "report.html").as_uri())
    page.evaluate(
        "() => document.body.append(Object.assign("
        "document.createElement('script'), {textContent: 'document.title = 1'}))"
    )
    assert page.title() == "Class report"
    page.close()


def test_every_view_fits_a_phone_in_light_and_dark(visit):
    page = visit("overview")
    page.set_viewport_size({"width": 360, "height": 700})
    for view in VIEWS:
        visit(view).evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, view
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).not_to_have_css("background-color", light)


def test_the_seed_is_nowhere_in_the_page_packed_or_not(course):
    page = (course / "report.html").read_text()
    bundles = re.findall(r'id="bundle/[^"]+">([^<]+)', page)
    everything = page + "".join(gzip.decompress(b64decode(each)).decode() for each in bundles)
    assert "def minimax" in everything
    seed = Ledger(course / "ledger").seed
    assert str(seed) not in everything
    assert f"{seed:x}" not in everything


def test_it_replaces_a_report_and_no_other_file(course, tmp_path):
    page = tmp_path / "page.html"
    for _ in range(2):
        assert autograder("report", "--course", course, "--output", page).returncode == 0
    assert page.stat().st_mode & 0o077 == 0
    page.write_text("My notes")
    for output in [page, tmp_path, tmp_path / "nowhere/page.html"]:
        done = autograder("report", "--course", course, "--output", output)
        assert done.returncode == 2
        assert str(output) in done.stderr
    assert page.read_text() == "My notes"


def test_a_course_needs_a_ledger_but_no_pushes(course, tmp_path):
    for name in ["course.toml", "roster.csv"]:
        shutil.copy(course / name, tmp_path)
    assert "autograder sync" in autograder("report", cwd=tmp_path).stderr
    with Ledger(tmp_path / "ledger").writing():
        assert autograder("report", cwd=tmp_path).returncode == 0
    assert "<b>45</b> silent" in (tmp_path / "report.html").read_text()
