"""Rosters as each service writes them, and as people then save them."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.course import spreadsheet
from autograder.course.roster import Member, read_roster
from autograder.spec.errors import UsageError


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("roster") / "roster.csv"

    def read(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return read_roster(path)

    return read


SERVICES = {
    "Canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Degrees (4711)\n,,,,,Manual Posting\n"
        '    Points Possible,,,,,10.00\n"One, Élève",101,007,Student-01,A,\n'
        '"Student, Test",999,,0a1b2c,A,\n',
        Member("Student-01", "One, Élève", "007"),
        ["row 5: Canvas's test student"],
    ),
    "Moodle": (
        '"First name","Last name","ID number","Email address",Username\n'
        "Élève,One,007,one@example.edu,student-01\n",
        Member("student-01", "Élève One", "007", "one@example.edu"),
        [],
    ),
    "GitHub Classroom": (
        '"identifier","github_username","github_id","name"\n'
        '"007","student-01","55","One"\n"Two, Student","","",""\n',
        Member("student-01", "One", "007"),
        ["row 3: Two, Student has no username"],
    ),
    "Classroom 50": (
        "username,first_name,last_name,email,section,github_id,role\n"
        "student-01,Élève,One,one@example.edu,A,55,student\nstaff-01,,,,,56,ta\n",
        Member("student-01", "Élève One", "", "one@example.edu"),
        ["row 3: staff-01 is left out, as their role is ta"],
    ),
    "typed": (
        'name, Username, GitHub\n"One, Élève", campus-01, @student-01\n',
        Member("student-01", "One, Élève"),
        [],
    ),
}


@pytest.mark.parametrize("service", SERVICES)
def test_each_services_roster(read, service):
    text, member, remarks = SERVICES[service]
    members, notes = read(text)
    assert members == [member]
    assert all(remark in note for remark, note in zip(remarks, notes, strict=True))


@pytest.mark.parametrize(
    ("row", "remark"),
    [
        ("Again,STUDENT-01,2", "listed twice"),
        ("Two,,2", "Two has no username"),
        ("Two,two words,2", "not a username"),
        ("Two,../up,2", "not a username"),
        ("Two,--option,2", "not a username"),
        ("Two,two.lock,2", "not a username"),
        ("Two,Student,student-02,2", "more cells than headings"),
    ],
)
def test_a_row_that_is_left_out_is_listed(read, row, remark):
    members, [note] = read(f"name,username,id\nOne,student-01,1\n{row}\n")
    assert members == [Member("student-01", "One", "1")]
    assert "row 3" in note and remark in note


def test_doubtful_rows_are_kept_and_listed(read):
    members, notes = read("username,name,id\na,One,1\nb,Two,1\nc,Three, Student,3\n")
    assert members == [Member("a", "One", "1"), Member("b", "Two", "1"), Member("c")]
    assert "same identifier as a" in notes[0] and "only its username" in notes[1]


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("", "utf-8", "a column: username"),
        ("name,email\nOne,one@example.edu\n", "utf-8", "a column: username"),
        ("username\n\n", "utf-8", "lists no student"),
        ("username,name\na,Élève\n", "cp1252", "CSV UTF-8"),
        ("username\na\n", "utf-16", "CSV UTF-8"),
        ('username,name\na,One\nb,"Two\nc,Three\n', "utf-8", "row 3: a quote"),
        ('username,name\na,"One\nb,Two\nc,Three"\n', "utf-8", "row 2: a quote"),
    ],
)
def test_a_refusal_names_the_cause(read, text, encoding, cause):
    with pytest.raises(UsageError, match=cause):
        read(text, encoding)


def test_a_missing_or_huge_file_is_refused(read, tmp_path, monkeypatch):
    with pytest.raises(UsageError, match="Cannot read"):
        read_roster(tmp_path / "none.csv")
    monkeypatch.setattr(spreadsheet, "MAX_MB", 1)
    with pytest.raises(UsageError, match="larger than 1 MB"):
        read("username\n" + "a\n" * 2**19)


def test_a_note_may_span_lines(read):
    members, notes = read('username,name,notes\na,One,"first\nsecond"\nb,Two,\n')
    assert ([member.username for member in members], notes) == (["a", "b"], [])


@given(
    people=st.lists(
        st.tuples(st.text("aÉ李 ,;|'\"=", max_size=8).map(str.strip), st.integers(0, 99)),
        min_size=1,
        max_size=5,
    ),
    order=st.permutations(range(3)),
    separator=st.sampled_from(",;\t|"),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig"]),
    case=st.sampled_from([str.upper, str.lower, str.title]),
    titles=st.lists(
        st.sampled_from([[], ["AI, spring; 2027"], ["GitHub", "", "", ""]]), max_size=3
    ),
    blank=st.sampled_from([[], ["", "", ""]]),
)
def test_however_it_is_saved_it_reads_the_same(
    read, people, order, separator, newline, quoting, encoding, case, titles, blank
):
    members = [Member(f"S-{n}", name, f"00{n}{tail:02}") for n, (name, tail) in enumerate(people)]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=newline, quoting=quoting)
    writer.writerows(titles)
    for cells in [[*map(case, ["github username", "name", "student id"])], *members]:
        writer.writerows([[cells[at] for at in order], blank])
    assert read(text.getvalue(), encoding) == (members, [])


@pytest.mark.parametrize("width", [1, 2, 3])
def test_no_one_or_two_stray_quotes_hide_a_student_in_silence(read, width):
    rows = [["username", "name", "notes"], *([f"s{n}", "N", "x"] for n in range(3))]
    clean = "".join(",".join(row[:width]) + "\n" for row in rows)
    for first in range(len(clean)):
        for second in [None, *range(first, len(clean))]:
            rest = f'{clean[first:second]}"{clean[second:]}' if second else clean[first:]
            try:
                members, notes = read(f'{clean[:first]}"{rest}')
            except UsageError:
                continue
            assert notes or len(members) == 3, (first, second)


@given(st.text('ab,;"\n\r \0é', max_size=40))
def test_any_text_gives_usable_usernames_or_a_message(read, body):
    try:
        members, _ = read("username,name\n" + body)
    except UsageError as error:
        assert "roster.csv" in str(error)
    else:
        assert members and all(set(member.username) <= {"a", "b"} for member in members)
