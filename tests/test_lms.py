"""gradebook --fill, on a ledger with one student of every status."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import autograder, write

from autograder.course.config import load_course
from autograder.course.gradebook import derive
from autograder.course.ledger import Ledger, Push, now
from autograder.output.lms_export import read_export
from autograder.output.lms_fill import fill
from autograder.spec.errors import UsageError

SETTINGS = b"""timezone = "UTC"
repository = "{student}"
[projects.degrees]
due = 2020-01-01
[projects.tictactoe]
due = 2999-01-01
"""
ADJUSTMENTS = b"""student,project,kind,value,reason
student-01,degrees,override,87.5,oral exam
student-01,tictactoe,override,50,oral exam
student-02,degrees,excused,,
"""

# student-03 is incomplete and student-04 missing. Only student-01 has a grade for tictactoe.
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Degrees (11),Project 0b: Tic-Tac-Toe (12),Essay (13)
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,25.00,5.00
"One, Élève",101,001,campus-1,A,{},{},4.00
Two,102,,STUDENT-02,A,{},,=1+1
Three,103,003,campus-3,A,7.00,3.00,
Four,104,004,campus-4,A,{},,
"Student, Test",999,,0a1b,A,,,
"""
EXPORTED, FILLED = CANVAS.format("9.00", "", "", ""), CANVAS.format("8.75", "12.50", "EX", "0.00")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    roster = "username,student id,email\n"
    roster += "".join(f"student-0{n},00{n},{n}@example.edu\n" for n in range(1, 6))
    files = {"course.toml": SETTINGS, "roster.csv": roster.encode(), "adjustments.csv": ADJUSTMENTS}
    folder = write(tmp_path_factory.mktemp("course"), files)
    ledger = Ledger(folder / "ledger")
    with ledger.writing():
        ledger.add_pushes([Push("student-03", "degrees", "a" * 40, "b", now(), now(), "", {})])
    return folder


@pytest.fixture(scope="module")
def filled(course):
    book = derive(load_course(course), Ledger(course / "ledger"))

    def filled(text, name="export.csv"):
        (course / name).write_bytes(text.encode())
        result = fill(read_export(course / name, book.course.assignments), book)
        return result.sheet.encoded().decode(), "\n".join(result.notes)

    return filled


def test_the_command_fills_a_copy_and_overwrites_nothing(course, tmp_path):
    source, copy = tmp_path / "canvas.csv", tmp_path / "canvas-filled.csv"
    source.write_bytes(EXPORTED.encode())
    done = autograder("gradebook", "--fill", source, cwd=course)
    assert done.returncode == 0, done.stderr
    assert copy.read_bytes() == FILLED.encode()
    assert "Students matched: 4. Grades filled in: 4." in done.stdout
    for remark in [
        "unchanged: 'Essay (13)'",
        "Row 8 (Student, Test) is unchanged: it matches nobody",
        "student-05 has no row",
        "student-01, degrees: 9.00 becomes 8.75",
        "student-03, degrees: incomplete",
    ]:
        assert remark in done.stderr

    copy.write_text("edited")
    for options in [[], ["--output", source]]:
        done = autograder("gradebook", "--fill", source, *options, cwd=course)
        assert done.returncode == 2 and "exists already" in done.stderr
    assert (source.read_bytes(), copy.read_text()) == (EXPORTED.encode(), "edited")


def test_the_command_refuses_to_write_nothing(course, tmp_path):
    source = tmp_path / "other.csv"
    source.write_text("Email address,Degrees (Real)\nnobody@example.edu,-\n")
    done = autograder("gradebook", "--fill", source, cwd=course)
    assert done.returncode == 2 and "No row" in done.stderr
    done = autograder("gradebook", "--output", tmp_path / "out.csv", cwd=course)
    assert done.returncode == 2 and "goes with --fill" in done.stderr
    assert list(tmp_path.iterdir()) == [source]


@given(
    separator=st.sampled_from(",;\t"),
    mark=st.sampled_from(".,"),
    newline=st.sampled_from(["\n", "\r\n"]),
    bom=st.sampled_from(["", "\ufeff"]),
    case=st.sampled_from([str, str.upper, str.lower]),
    titles=st.sampled_from([[], [["Grades, spring"], []]]),
    blanks=st.sampled_from([[], [[]], [[""] * 8]]),
    essay=st.text('a é,;"\n', max_size=20),
)
def test_it_is_written_back_as_it_came(
    filled, separator, mark, newline, bom, case, titles, blanks, essay
):
    def saved(clean):
        header, *rows = csv.reader(io.StringIO(clean.replace("=1+1", "")))
        rows = [[cell.replace(".", mark) for cell in cells] for cells in rows]
        rows[3][-1] = essay
        text = io.StringIO()
        writer = csv.writer(text, delimiter=separator, lineterminator=newline)
        writer.writerows([*titles, [*map(case, header)], *blanks, *rows, *blanks])
        return bom + text.getvalue()

    assert filled(saved(EXPORTED))[0] == saved(FILLED)


def test_moodles_gradebook(filled):
    text = (
        "First name,ID number,Email address,Assignment: Degrees (Real),"
        "Assignment: Degrees (Feedback),Quiz: Degrees (Real),Course total (Real)\n"
        "One,,1@EXAMPLE.edu,{},good,1.00,1.00\nTwo,002,,-,,-,-\nThree,003,,60.00,,-,60.00\n"
    )
    result, notes = filled(text.format("-"))
    assert result == text.format("87.50")
    for remark in ["out of 100", "student-02, degrees: excused", "no column for tictactoe"]:
        assert remark in notes
    assert "unchanged: 'Quiz: Degrees (Real)'." in notes


def test_moodles_grading_worksheet(filled):
    text = "Identifier,Email address,Grade,Maximum Grade\nParticipant 7,1@example.edu,{},20.00\n"
    assert filled(text.format(""), "Grades-AI 1-Tic-Tac-Toe--42.csv")[0] == text.format("10.00")
    with pytest.raises(UsageError, match="does not say for which project"):
        filled(text.format(""), "Grades-Degrees-Essay-42.csv")


@pytest.mark.parametrize(
    ("row", "remark"),
    [
        ("Four,104,004,campus-4,A,EX,,", "excused in Canvas"),
        ("Four,104,004,campus-4,A,N/A,,", "not assigned in Canvas"),
        ("Four,104,004,student-05,A,,,", "matches student-04 and student-05"),
        ("Four,104,004,campus-4,A,,,\nAgain,105,,student-04,B,,,", "so does another row"),
        ("Four,004,4,campus-4,A,,,", "matches nobody"),
    ],
)
def test_a_doubtful_cell_is_left_alone(filled, row, remark):
    result, notes = filled(EXPORTED.replace("Four,104,004,campus-4,A,,,", row))
    assert result == FILLED.replace("Four,104,004,campus-4,A,0.00,,", row)
    assert remark in notes


@pytest.mark.parametrize(
    ("old", "new", "remark"),
    [
        ("Essay (13)", "Tictactoe (13)", "no one sure column"),
        ("Project 0b: Tic-Tac-Toe", "Tictactoe quiz", "no column for tictactoe"),
        ("25.00", "0.00", "points are '0.00'"),
        ("25.00", "", "points are ''"),
        ("25.00", '"1,000"', "points are '1,000'"),
    ],
)
def test_a_doubtful_column_is_left_alone(filled, old, new, remark):
    result, notes = filled(EXPORTED.replace(old, new))
    assert result == CANVAS.format("8.75", "", "EX", "0.00").replace(old, new)
    assert remark in notes


def test_thousands_are_read_but_never_written(filled):
    assert ",8.75,1000.00," in filled(EXPORTED.replace("25.00", '"2,000.00"'))[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Mark\nOne,1\n", "Student, ID and Section"),
        ("Email address,Degrees (Percentage)\n1@example.edu,5 %\n", "as Real"),
        (EXPORTED.replace("Three,", "Three, Student,") + "a,1,,,,,,,1\n", "more cells"),
        (EXPORTED.replace("Points Possible", "Punkte"), "row 3 should start with"),
        (EXPORTED.replace("Three,", '"Three,'), "row 6: a quote"),
    ],
)
def test_a_refusal_names_the_cause(filled, text, cause):
    with pytest.raises(UsageError, match=cause):
        filled(text)
