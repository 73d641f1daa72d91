"""A term's policy. Every expected grade is worked out here, by hand."""

import csv
import io
import shutil
import sys
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, autograder, edited, json_lines, run, variant, write

from autograder.course.config import LatePolicy
from autograder.course.deadlines import days_late, share_kept
from autograder.course.ledger import Ledger, Push

# New York's clocks go forward on 8 March 2026, so the day after the first deadline has 23 hours.
COURSE = """
timezone = "America/New_York"
repository = "{student}"
[late]
grace_minutes = 10
penalty_per_day = 20
cutoff_days = 3
slip_days = 1
[projects.knights]
due = 2026-03-07T23:00:00
[projects.heredity]
due = 2026-03-14
weight = 3
"""
WORK = {
    100: {name: edited(name) for name in ("knights", "heredity")},
    70: {"knights": variant("knights", "c_ignored")},
}
PUSHES = [
    (1, "knights", 100, "03-08T04:09"),  # 23:09, within the grace
    (1, "knights", 70, "03-09T12:00"),  # a broken late one changes nothing
    (1, "heredity", 100, "03-15T12:00"),  # a day late, with the slip day unspent
    (2, "knights", 100, "03-09T03:30"),  # 23.5 hours after the deadline, but on the second day
    (2, "heredity", 100, "03-15T12:00"),  # a day late, and the slip day has gone
    (3, "knights", 70, "03-07T12:00"),
    (3, "knights", 100, "03-11T12:00"),  # past the cut-off, until an extension
    (4, "knights", 70, "03-09T02:30"),  # 22:30 on the first day
    (5, "knights", 100, "03-07T12:00"),  # not on the roster
]
ADJUSTMENTS = """student,project,kind,value,reason
Student-03,knights,extension,2026-03-11,Ill
student-03,heredity,excused,,
student-04,heredity,override,"55,5",Handed in on paper
"""
ROSTER = "username,name\nstudent-01,=1+1\nstudent-02,\nstudent-03,\nstudent-04,\n"


@pytest.fixture(scope="module")
def graded_term(tmp_path_factory):
    files = {"course.toml": COURSE.encode(), "roster.csv": ROSTER.encode()}
    ledger = Ledger(write(tmp_path_factory.mktemp("term"), files) / "ledger")
    with ledger.writing():
        for number, (student, project, work, time) in enumerate(PUSHES):
            at, saved = (
                datetime.fromisoformat(f"2026-{time}Z"),
                ledger.save_files(WORK[work][project]),
            )
            ledger.add_pushes(
                [Push(f"student-0{student}", project, str(number) * 40, "", at, at, "", saved)]
            )
    assert autograder("sync", "--step", "grade", cwd=ledger.folder.parent).returncode == 0
    return ledger.folder.parent


@pytest.fixture
def term(graded_term, tmp_path):
    return shutil.copytree(graded_term, tmp_path / "term")


def grades(term):
    return [row["grade"] for row in json_lines(autograder("gradebook", "--json", cwd=term))]


def adjust(term, text):
    (term / "adjustments.csv").write_text(text)


def test_the_terms_grades(term):
    assert grades(term) == [100, 100, 80, 80, 70, 0, 70, 0]
    adjust(term, ADJUSTMENTS)  # no regrade is needed
    done = autograder("gradebook", "--csv", cwd=term)
    rows = list(csv.reader(io.StringIO(done.stdout)))
    assert [row[4:] for row in rows] == [
        ["knights", "heredity", "total"],
        ["100", "100", "100"],
        ["80", "80", "80"],
        ["100", "EX", "100"],
        ["70", "55.5", "59.12"],  # (70 + 3 * 55.5) / 4
    ]
    assert rows[1][1] == "'=1+1"
    assert "student-05 has pushed work but is not on the roster" in done.stderr


def test_one_grade_is_explained(term):
    steps = autograder("gradebook", "--explain", "Student-02", "knights", cwd=term).stdout
    assert steps.splitlines() == [
        "Due 2026-03-07 23:00:00 EST, with 10 minutes of grace.",
        "3333333 was pushed at 2026-03-08 23:30:00 EDT: 10/10, 2 days late.",
        "The best after penalties is 3333333: 10/10 of 100 is 100.00.",
        "It uses 1 slip day of the term's 1.",
        "1 day at 20% a day: it keeps 80.00%.",
        "Grade: 80 (graded).",
    ]


def test_staff_marks_share_the_grade_and_the_penalty_and_are_waited_for(term):
    (term / "course.toml").write_text(COURSE + "[marks]\ndesign = 20\nstyle = 5\n")
    rows = [
        "student-02,knights,Design,10",
        "student-02,knights,style,5",
        "student-01,knights,style,5",
    ]
    adjust(term, "\n".join(["student,project,kind,value", *rows]))
    assert grades(term)[:3] == [None, None, (75 + 10 + 5) * 0.8]


def test_a_result_that_is_missing_is_never_a_zero(term):
    shutil.rmtree(term / "ledger/results")
    assert grades(term) == [None, None, None, None, None, 0, None, 0]
    assert "student-02,,,,,,\n" in autograder("gradebook", "--csv", cwd=term).stdout


def test_adjustments_as_a_spreadsheet_saves_them(term):
    adjust(term, ADJUSTMENTS)
    clean = grades(term)
    saved = "\ufeffSpring;;\r\n\r\nStudent;Project;Kind;Value;Reason\r\n"
    saved += "student-03;Knights;Extension;2026/03/11 23:59;\r\n;;;;\r\n"
    saved += "student-03;heredity;excused;TRUE;\r\nstudent-04;heredity;override;55,5 %;Café\r\n"
    adjust(term, saved)
    assert grades(term) == clean


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("student-3,knights,excused,,", "row 2: there is no student 'student-3'. Did you mean"),
        ("student-01,knights,extention,1,", "Did you mean extension?"),
        ("student-01,knights,extension,03/04/2026,", "more than one way"),
        ("student-01,knights,extension,2025-03-11,", "before the deadline"),
        ("student-01,knights,override,90,", "needs a reason"),
        ("student-01,knights,override,190,why", "from 0 to 100"),
        ("student-01,knights,override,55,5,why", "more cells than headings"),
        ("student-01,knights,excused,no,", "leave the value"),
        ("student-01,knights,extension,1,\nstudent-01,knights,extension,2,", "row 3: an earlier"),
    ],
)
def test_a_doubtful_adjustment_is_an_error(term, row, said):
    adjust(term, f"student,project,kind,value,reason\n{row}\n")
    assert said in autograder("gradebook", cwd=term).stderr


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("slip_days", "slipdays", "unknown key slipdays. Did you mean slip_days?"),
        ("New_York", "New York", "Did you mean America/New_York?"),
        ('timezone = "America/New_York"', "", "deadlines need a zone"),
        ("2026-03-14", '"14/03/2026"', "due must be a date and time without quotes"),
        ("day = 20", "day = -20", "not below zero"),
        ("projects.knights", "projects.knight", "Did you mean knights?"),
        ("{student}", "{studnet}", "Did you mean student?"),
    ],
)
def test_a_mistyped_setting_is_an_error(term, old, new, said):
    (term / "course.toml").write_text(COURSE.replace(old, new))
    done = autograder("gradebook", cwd=term)
    assert done.returncode == 2
    assert said in done.stderr


def test_regrade_shows_what_would_move_and_then_applies_it(term):
    assert "today's checks" in autograder("regrade", cwd=term).stdout
    for part in ("autograder", "projects", "starter"):
        shutil.copytree(ROOT / part, term / part)
    checks = term / "projects/knights/checks.py"
    checks.write_text(
        checks.read_text().replace('points=3, hint="B makes', 'points=13, hint="B makes')
    )

    def changed(*arguments, answer=""):
        return run(sys.executable, "-m", "autograder", *arguments, cwd=term, input=answer).stdout

    before, old_files = grades(term), set(term.glob("ledger/results/*"))
    assert "earlier version" in changed("gradebook", "--json")
    preview = changed("regrade")
    assert (
        "student-04, knights: 70 -> 35\n    7777777 puzzle3: failed 0/3 -> failed 0/13." in preview
    )
    assert "7 pushes were graded again, and 2 grades would move" in preview
    assert grades(term) == before
    assert "Applied" in changed("regrade", answer="y\n")
    assert grades(term) == [100, 100, 80, 80, 35, 0, 35, 0]
    assert old_files < set(term.glob("ledger/results/*"))
    assert "today's checks" in changed("regrade")


zones = st.sampled_from(["America/New_York", "Australia/Lord_Howe", "Europe/Paris"]).map(ZoneInfo)


@given(zones, st.integers(0, 365), st.integers(-3000, 400_000))
def test_days_late_are_the_deadlines_that_have_gone_by(zone, day, minutes):
    due = datetime(2026, 1, 1, 18, tzinfo=zone) + timedelta(days=day)
    local = (due.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(zone)
    by_the_wall_clock = (local.date() - due.date()).days + (local.time() > due.time())
    assert days_late(local, due, LatePolicy()) == max(0, by_the_wall_clock)


@given(st.integers(0, 20), st.integers(0, 5), st.floats(0, 100), st.none() | st.integers(0, 9))
def test_being_later_never_helps_and_a_slip_day_never_hurts(days, slips, penalty, cutoff):
    policy = LatePolicy(0, penalty, cutoff)
    kept = share_kept(days, slips, policy)
    assert (
        0 <= share_kept(days + 1, slips, policy) <= kept <= share_kept(days, slips + 1, policy) <= 1
    )
    assert days or kept == 1
