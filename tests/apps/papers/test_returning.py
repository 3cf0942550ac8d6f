"""The layouts and the rules come from the sources of Canvas (lib/gradebook_exporter.rb and
gradebook_importer.rb) and Moodle (grade/export/txt, grade/import/csv and lib/csvlib.class.php)."""

import csv
import io
import re

import pytest

from site_src.apps.papers.returning import list_with_marks
from site_src.apps.papers.roll_list import Student, read_roll_list

MARKS = {"CS101": 17, "CS103": 0, "XX999": 5}
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz 1 (501),Essay (502),Labs Current Score,Final Score
,,,,,,Manual Posting,,,
    Points Possible,,,,,(read only),10.00,50.00,(read only),(read only)
"Rao, Asha",9001,CS101,arao21,ML A,,8.00,,80.00,13.33
"दास, रवि",9002,CS102,rdas07,ML A,late,EX,,,0.00
"Sen, Sita",9003,CS103,ssen33,ML B,,9.50,,95.00,15.83
"Student, Test",9099,,0a1b2c3d4e0a1b2c3d4e0a1b2c3d4e0a1b2c3d4e,ML A and ML B,,,,,0.00
"""  # noqa: E501
MOODLE = """\
"First name","Last name","ID number",Department,"Email address","Quiz: One (Real)","Last downloaded from this course"
Asha,Rao,CS101,CSE,asha1@example.org,8.00,1798761600
Guest,Auditor,,,guest@example.org,-,1798761600
रवि,दास,CS102,CSE,ravi2@example.org,-,1798761600
Sita,Sen,CS103,ECE,sita3@example.org,-1.50,1798761600
"""  # noqa: E501


def cells(text, mark=","):
    return [[c.strip() for c in row] for row in csv.reader(io.StringIO(text), delimiter=mark)]


def rewritten(export, mark=",", without=()):
    text = io.StringIO()
    rows = ([c for j, c in enumerate(row) if j not in without] for row in cells(export))
    csv.writer(text, delimiter=mark).writerows(rows)
    return text.getvalue()


def returned(pasted, heading="Week 3", choices=""):
    return list_with_marks(read_roll_list(pasted, choices), MARKS, heading, 20)


def as_canvas_imports(text):
    """For each assignment's title: its points, and its grades by Canvas's own id."""
    header, *rows = cells(text)
    assert (header[:2], header[4]) == (["Student", "ID"], "Section")
    assert not re.search("(Current|Final) (Score|Points|Grade)", ",".join(header))
    titles = [re.sub(r" \(\d+\)$", "", heading) for heading in header[5:]]
    points, *students = rows
    assert "Points Possible" in points[0]
    return {t: (points[j], {row[1]: row[j] for row in students}) for j, t in enumerate(titles, 5)}


OURS = ("20", {"9001": "17", "9002": "", "9003": "0", "9099": ""})


@pytest.mark.parametrize(
    ("without", "rolls"),
    [
        ((), ["CS101", "CS102", "CS103"]),
        ((2,), ["arao21", "rdas07", "ssen33"]),
        ((2, 3), ["9001", "9002", "9003"]),
    ],
)
def test_a_canvas_export_gives_its_own_students_by_the_id_that_they_know(without, rolls):
    students = read_roll_list(rewritten(CANVAS, without=without)).students
    assert students == list(map(Student, rolls, ["Rao, Asha", "दास, रवि", "Sen, Sita"]))


@pytest.mark.parametrize(("saved", "back"), [(",", ","), (";", ";"), ("\t", ",")])
def test_canvas_gets_its_students_back_with_these_marks_alone(saved, back):
    """Any other grade in the file would replace one that was given since the export."""
    rows = cells(returned("\ufeff" + rewritten(CANVAS, saved)), back)
    assert [row.pop() for row in rows] == ["Week 3", "20", "17", "", "0", ""]
    assert rows == [row[:5] for row in cells(CANVAS) if row[0]]


def test_canvas_finds_the_first_heading_when_names_are_in_two_columns():
    export = (
        "LastName,FirstName,ID,SIS Login ID,Section\n    Points Possible,,,,\n"
        "राव,आशा,9001,CS101,A\nStudent,Test,9099,0a1b2c,A"
    )
    assert read_roll_list(export).students == [Student("CS101", "राव आशा")]
    assert returned(export).splitlines()[:3] == [
        "LastName,FirstName,ID,SIS Login ID,Section,Week 3",
        "Points Possible,,,,,20",
        "राव,आशा,9001,CS101,A,17",
    ]


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("Week 3", "Week 3"),
        ("Quiz 1", "Quiz 1 #2"),
        ("Week (501)", "Week #501"),
        ("Final Score drill", "Final score drill"),
        ("Section", "Section #2"),
        ("Essay", "Essay"),
    ],
)
def test_no_title_hides_the_marks_from_canvas_or_replaces_a_grade(heading, title):
    assert as_canvas_imports(returned(CANVAS, heading)) == {title: OURS}


@pytest.mark.parametrize("mark", [",", ";"])
def test_moodle_gets_whole_rows_that_each_have_a_listed_id(mark):
    text = returned("Class of 2026\n" + rewritten(MOODLE, mark) + "absent today")
    header, asha, _, ravi, sita = cells(MOODLE)
    assert text[0] == "\ufeff"
    rows = [[*header, "Week 3"], [*asha, "17"], [*ravi, ""], [*sita, "0"]]
    assert cells(text[1:], mark) == rows
    assert read_roll_list(MOODLE).students[0] == Student("CS101", "Asha Rao")


@pytest.mark.parametrize(("export", "line"), [(CANVAS, 4), (MOODLE, 2)], ids=["Canvas", "Moodle"])
def test_a_line_that_the_teacher_took_out_is_not_sent_back(export, line):
    text = returned(export, choices=f"lines=-{line}")
    assert ("CS101" in text, "CS103" in text) == (False, True)


@pytest.mark.parametrize(
    ("pasted", "rows"),
    [
        ("CS101-102", ["roll,name,Week 3", "CS101,,17", "CS102,,"]),
        ("cs101 Asha\nCS103 Sita", ["roll,name,Week 3", "cs101,Asha,17", "CS103,Sita,0"]),
        ("CS101,Asha,CS103,Sita", ["roll,name,Week 3", "CS101,Asha,17", "CS103,Sita,0"]),
        ("1\tCS101\tAsha\n2\tCS103", [",roll,name,Week 3", "1,CS101,Asha,17", "2,CS103,,0"]),
        ("Roll,Week 3\n7.0,4", ["Roll,Week 3,Week 3 #2", "7,4,"]),
    ],
)
def test_any_other_list_comes_back_under_a_header(pasted, rows):
    assert returned(pasted).splitlines() == rows


def test_text_stays_text():
    assert cells(returned("Roll,Name,@home\nCS101,=1+1,+x", "=A1")) == [
        ["Roll", "Name", "'@home", "'=A1"],
        ["CS101", "'=1+1", "'+x", "17"],
    ]
