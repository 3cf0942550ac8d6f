import pytest
from bs4 import BeautifulSoup

from site_src.apps.papers.roll_list import Student, read_roll_list, summary
from site_src.apps.papers.roll_list.opening import open_file
from site_src.apps.papers.roll_list.preview import preview
from site_src.build.records import load_strings
from site_src.labs.kit import InputError
from site_src.labs.kit.writer import Writer

ROLLS = ["CS101", "CS102", "CS103"]


@pytest.mark.parametrize(
    "pasted",
    [
        "CS101\nCS102\nCS103",
        "\ufeff CS101\u00a0\r\n\r\nCS102\u200b\r\nCS103\r\n",
        "CS101, CS102, CS103.",
        "CS101;CS102;CS103;",
        "CS101 CS102  CS103",
        "CS101\tCS102\tCS103",
        "CS101, CS102,\nCS103",
        '"CS101"\n"CS102\n"CS103"',
        "1. CS101\n2) CS102\n• CS103",
        "Roll numbers:\nCS101, CS102, CS103",
        "Roll numbers:\nCS101 CS102 CS103",
        "Roll No.\nCS101\nCS102\nCS103",
        "Batch of 2026\nS.No\tRoll No\tMarks\n1\tCS101\t85\n2\tCS102\t90\n\t\t\n3\tCS103",
        "ID,Region,Roll_no\n7,North,CS101\n8,East,CS102\n9,West,CS103",
        "Name;Registration No\n;CS101\n;CS102\n;CS103",
        "CS101-CS103",
        "CS101 – 103.",
        "CS101 To cs103",
        "CS101 se CS103 tak",
        "CS101..CS103",
        "CS101-102, CS103",
        "Roll no. CS101-103",
        "Roll numbers:\nCS101\nCS102-103",
        "Section A: CS101-102\nSection B: CS103",
        "Group 1: CS101-102\nGroup 2: CS103",
        "1\tCS101\n2\tCS102\n3\tCS103",
        "BTech CSE Sem 5\nCS101\nCS102\nCS103",
        "5th Semester\nSession 2025-2026\nCS101-103",
        "S.No\tRoll\n1.\tCS101\n2.\tCS102\n3.\tCS103",
        "Roll list\nBTech,Sem 5\nSr,Roll\n1,CS101\n2,CS102\n3,CS103",
        "CS101\nCS102\nRegina\nCS103",
    ],
)
def test_a_list_reads_the_same_however_it_is_pasted(pasted):
    assert read_roll_list(pasted).students == [Student(roll) for roll in ROLLS]


def test_a_roll_number_that_looks_like_a_date_is_known_by_its_heading():
    pasted = "S.No,Name,Reg. date,Reg. no.\n1,Asha,2003-04-05,2021/07\n2,Ravi,2003-06-07,2021/08"
    students = read_roll_list(pasted).students
    assert students == [Student("2021/07", "Asha"), Student("2021/08", "Ravi")]


@pytest.mark.parametrize(
    "pasted",
    [
        "007 Asha Rao\n12 रवि",
        "007 - Asha Rao\n12: रवि",
        "Asha Rao\t007\nरवि\t12",
        "007 Asha Rao, 12 रवि",
        "Roll no. Name\n007 Asha Rao\n12 रवि",
        'Sr,Student Name,Father name,Enrolment\n1,"Asha Rao",A,007\n2,रवि,B,12',
    ],
)
def test_names_are_kept_beside_their_roll_numbers(pasted):
    assert read_roll_list(pasted).students == [Student("007", "Asha Rao"), Student("12", "रवि")]


@pytest.mark.parametrize(
    "rolls", [["21 CS 001", "21 CS 002"], ["CS 1", "IT 1"], ["2K21/CO/7", "8"]]
)
def test_a_heading_lets_roll_numbers_hold_spaces(rolls):
    students = read_roll_list("\n".join(["Roll", *rolls])).students
    assert students == [Student(roll) for roll in rolls]


@pytest.mark.parametrize(
    ("pasted", "rolls"),
    [
        ("101-160", [str(n) for n in range(101, 161)]),
        ("8 to 10\n21-22 30", ["8", "9", "10", "21", "22", "30"]),
        ("21CS009-21CS011", ["21CS009", "21CS010", "21CS011"]),
        ("2021-009 to 2021-010", ["2021-009", "2021-010"]),
        ("CS1-2, IT1-2", ["CS1", "CS2", "IT1", "IT2"]),
    ],
)
def test_a_range_is_written_out_and_reported(pasted, rolls):
    listed = read_roll_list(pasted)
    assert listed.students == [Student(roll) for roll in rolls]
    assert listed.ranges


@pytest.mark.parametrize(
    ("pasted", "rolls"),
    [
        ("2021-001", ["2021-001"]),
        ("21-045", ["21-045"]),
        ("21-101\n21-102", ["21-101", "21-102"]),
        ("21-101 Asha", ["21-101"]),
        ("Roll,Slot\n101,9-10\n102,11-12", ["101", "102"]),
    ],
)
def test_a_dash_inside_a_roll_number_is_not_a_range(pasted, rolls):
    listed = read_roll_list(pasted)
    assert ([student.roll for student in listed.students], listed.ranges) == (rolls, [])


def test_repeats_and_lines_without_a_roll_number_are_reported():
    listed = read_roll_list("Section A\ncs101\nCS102\nabsent\nCS101\nCS101")
    assert [student.roll for student in listed.students] == ["cs101", "CS102"]
    assert (listed.repeated, listed.skipped) == (["CS101"], ["Section A", "absent"])


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (" \n", "no_rolls"),
        ("Asha\nRavi", "no_rolls"),
        ("11,85\n12,90", "which_column"),
        ("1\tAsha\t9876543210\n2\tRavi\t9876543211", "which_column"),
        ("101\tAsha\t450\n102\tRavi\t460", "which_column"),
        ("Name,ID number,Quiz,Saved\nAsha,,8,1798761600\nRavi,,9,1798761600", "which_column"),
        ("Name,Marks\nAsha,8.00\nRavi,9.50", "which_column"),
        ("2.10121E+11\n2.10121E+11", "damaged"),
        ("1,2.10121E+11,Asha\n2,2.10121E+11,Ravi", "damaged"),
        ("Roll;Name\n2,10121E+11;Asha", "damaged"),
        ('Roll,Name\n101,"Ash" Rao\n102,Ravi', "rolls: tables.error.quote"),
        ("101,Asha\n101,Ravi", "two_names"),
        ("USN,Total\n101,450\n102,430", "which_column"),
        ("No. Roll Name\n1 CS101 Asha\n2 CS102 Ravi", "several"),
        ("21 CS 001\n21 CS 002", "several"),
        ("60 to 1", "several"),
        ("1-999999999999", "long_range"),
        ("101 Asha\n101 Ravi", "two_names"),
        ("9" * 41, "long_roll"),
        ("\n".join(map(str, range(301))), "too_many"),
        ("1\n" * 100_001, "too_long"),
    ],
    ids=lambda text: text[:12],
)
def test_an_unclear_or_oversized_list_is_refused_with_its_cause(pasted, cause):
    with pytest.raises(InputError, match=cause):
        read_roll_list(pasted)


@pytest.mark.parametrize(
    "pasted",
    [
        "Roll No\tName\tRoll No\tName\n101\tAsha\t131\tRavi",
        "Name\tRoll No\t\tName\tRoll No\nAsha\t101\t\tRavi\t131",
        "101\tAsha\t131\tRavi",
        "USN\tName\tEmail ID\n101\tAsha\tasha04@example.org\n131\tRavi\travi7@example.org",
        "Roll No\tName\tQuiz 1\n101\tAsha\t8\n131\tRavi\t9.5",
        "roll_no,student_name\n101,Asha\n131,Ravi",
        "Roll No\tCandidate Name\n101\tAsha\n131\tRavi",
        "BTech CSE Sem 5\n101 Asha\n131 Ravi",
        "BTech CSE Sem 5\nAsha 101\nRavi 131",
        "BTech CSE Sem 5\n101\tAsha\nGroup 2\n131\tRavi",
        "BTech CSE Sem 5,,\nPRN,Name,Q1\n101,Asha,4\nPRN,Name,Q1\n131,Ravi,AB",
        "क्रम|अनुक्रमांक|नाम\n1|101|Asha\n2|131|Ravi",
        "S.No  Roll No  Name\n1     101      Asha\n2     131      Ravi",
        "Roll No   Name\n101 Asha\n131 Ravi",
        "Roll,Name,Note\n101,Asha,a\tb\n131,Ravi,",
        "Name Roll\nAsha 101\nRavi 131",
        "101\tAsha\tAB\n131\tRavi\t7",
        '"Roll\nNo",Name\n101,Asha\n131,Ravi',
        "Roll No, Name of Student, Name of Father\n101, Asha, Ram Rao\n131, Ravi, Hari Das",
        "Roll No, Branch Name, Candidate Name\n101, CSE, Asha\n131, ECE, Ravi",
        "Roll No,Father’s Name,Student’s Name (as in records)\n101,Ram,Asha\n131,Hari,Ravi",
        "Course: ML,Teacher: Dr Rao,Room\nSr,Roll,Name\n1,101,Asha\n2,131,Ravi",
        "101.0 Asha\n131.0 Ravi",
        "Name,Roll\nAsha,101.0\nRavi,131.00",
    ],
)
def test_roll_numbers_and_names_are_found_among_other_things(pasted):
    assert read_roll_list(pasted).students == [Student("101", "Asha"), Student("131", "Ravi")]


@pytest.mark.parametrize("first", [1, 101])
def test_a_title_is_no_student(first):
    listed = read_roll_list(f"Group 1\n{first}-{first + 29}\nGroup 2\n201-230")
    assert (len(listed.students), listed.skipped) == (60, ["Group 1", "Group 2"])


@pytest.mark.parametrize(
    "pasted",
    [
        "11\nBatch B1\n12\n13",
        "Roll No\n11\nBatch B1\n12\n13",
        "Asha 11\nBatch B1\nRavi 12\nSita 13",
        "Roll No\tName\n11\tAsha\nBatch B1\t\n12\tRavi\n13\tSita",
    ],
)
def test_a_batch_between_roll_numbers_of_its_length_is_no_student(pasted):
    listed = read_roll_list(pasted)
    assert ([s.roll for s in listed.students], listed.skipped) == (["11", "12", "13"], ["Batch B1"])


@pytest.mark.parametrize(
    "pasted",
    [
        "Roll,Father Name,Naam\n101,Ram Rao,Asha Rao\n102,Hari Das,Ravi Das",
        "101,Ram Rao,Asha Rao\n102,Hari Das,Ravi Das",
    ],
)
def test_names_that_may_be_somebody_elses_are_asked_about(pasted):
    def asks(listed):
        return "roll-list.summary.which_name" in [note.key for note in summary(listed)]

    guessed, answered = read_roll_list(pasted), read_roll_list(pasted, "types=3:name")
    assert (guessed.students, asks(guessed)) == ([Student("101"), Student("102")], True)
    assert (answered.students[0], asks(answered)) == (Student("101", "Asha Rao"), False)


@pytest.mark.parametrize("pasted", ["Asha 9\nRavi 10\nSita 11", "101\nRavi 102\n103"])
def test_a_name_before_its_roll_number_is_no_title(pasted):
    assert len(read_roll_list(pasted).students) == 3


@pytest.mark.parametrize(
    ("pasted", "choices", "students"),
    [
        ("11,85\n12,90", "types=1:roll", [("11", ""), ("12", "")]),
        ("Roll,Seat,Name\n1,A7,Asha", "types=2:roll", [("A7", "Asha")]),
        ("Roll,Name,Known as\n1,Asha,Ash", "types=3:name", [("1", "Ash")]),
        ("Roll,Name\n1,Asha", "types=2:unused", [("1", "")]),
        (
            "1 CS101 Asha Rao\n2 CS102 Ravi",
            "separator=space",
            [("CS101", "Asha Rao"), ("CS102", "Ravi")],
        ),
        ("Roll,Name\n1,Asha\n2,Ravi", "lines=-2", [("2", "Ravi")]),
        ("Asha 5\n101\n102", "lines=1,-3,-99", [("5", "Asha"), ("101", "")]),
    ],
)
def test_each_guess_can_be_overruled(pasted, choices, students):
    assert read_roll_list(pasted, choices).students == [Student(*each) for each in students]


def test_the_preview_shows_each_line_as_text_even_when_refused(language):
    def shown(pasted):
        reply = preview(pasted, "", Writer(load_strings(language), "roll-list"))
        table = BeautifulSoup(reply["table"], "html.parser")
        return reply["error"], [cell.text for cell in table.select("td") if cell.text], table

    error, cells, table = shown("<i>Sem 5\nRoll,Name\n1,<img src=x>\nabsent")
    assert (error, cells) == ("", ["<i>Sem 5", "Roll", "Name", "1", "<img src=x>", "absent"])
    assert [each["value"] for each in table.select("th [selected]")] == ["1:roll", "2:name"]
    assert shown("Group 1\n101-130")[1] == ["Group 1", "101 … 130 (30)"]
    error, cells, _ = shown("11,85\n12,90")
    assert ("“11 85”" in error, cells) == (True, ["11", "85", "12", "90"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_as_its_pasted_text_does(encoding):
    data = "Roll;Name\r\n007;Zoë Müller\r\n".encode(encoding)
    opened = open_file(data, Writer(load_strings("en"), "roll-list"))
    assert read_roll_list(opened["text"]).students == [Student("007", "Zoë Müller")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "not a text file"),
        (b"PK\x03\x04", "not an .xlsx workbook"),
        (b"1\n" * 100_001, "longer than"),
    ],
    ids=range(4),
)
def test_a_file_that_holds_no_list_is_refused_with_its_cause(data, cause):
    opened = open_file(data, Writer(load_strings("en"), "roll-list"))
    assert ("text" in opened, cause in opened["error"]) == (False, True)
