import pytest

from site_src.apps.papers.matching import match_students
from site_src.apps.papers.roll_list import Student


def matched(listed, handed_in, given=None):
    return match_students([Student(roll) for roll in listed], iter(handed_in), given or {})


@pytest.mark.parametrize(
    ("listed", "typed"),
    [
        ("CS105", "CS-105"),
        ("cs/105", "CS105."),
        ("007", "7"),
        ("7", "007"),
        ("21CS007", "21-CS-7"),
        ("21-045", "21/45"),
        ("21-045", "21045"),
        ("21045", "21–045"),
        ("CS105", "CS१\u0966५"),
        ("CS105", "\uff23\uff33\uff1105"),
        ("CS105", "CS\u200b105"),
        ("101", "101.0"),
    ],
)
def test_another_spelling_goes_to_the_listed_student(listed, typed):
    own = listed.upper()
    assert matched([listed, "999"], [typed, own]) == {typed: own, own: own}


@pytest.mark.parametrize(
    ("listed", "typed"),
    [
        (["CS105"], "105"),
        (["CS105"], "IT105"),
        (["CS105"], "CS15"),
        (["70"], "7"),
        (["12-3"], "1-23"),
        (["का1"], "की1"),
        (["7", "007"], "07"),
        (["1-23", "12-3"], "123"),
    ],
)
def test_another_number_or_a_doubtful_one_keeps_its_own_row(listed, typed):
    assert matched(listed, [typed]) == {typed: typed}


def test_listed_students_are_never_merged():
    assert matched(["7", "007"], ["7", "007"], {"7": "007"}) == {"7": "7", "007": "007"}


def test_files_that_may_be_two_listed_students_stay_apart():
    assert matched(["7", "007"], ["07", "0007"]) == {"07": "07", "0007": "0007"}


@pytest.mark.parametrize("listed", [[], ["IT1"]])
@pytest.mark.parametrize("order", [1, -1])
def test_spellings_that_are_not_listed_share_a_row_whichever_came_first(listed, order):
    rows = matched(listed, ["CS-105", "CS१\u0966५", "CS105", "CS106"][::order])
    assert rows == {"CS-105": "CS105", "CS१\u0966५": "CS105", "CS105": "CS105", "CS106": "CS106"}


def test_a_spelling_of_two_numbers_does_not_join_them():
    assert matched([], ["1-23", "123", "12-3"]) == {"1-23": "1-23", "123": "123", "12-3": "12-3"}


@pytest.mark.parametrize(
    ("listed", "given", "rows"),
    [
        (["CS105", "CS106"], {"CS-105": "CS106"}, ["CS106", "CS105"]),
        (["CS105"], {"CS-105": "CS-105"}, ["CS-105", "CS105"]),
        ([], {"CS-105": "CS-105"}, ["CS-105", "CS/105"]),
        (["21CS105"], {"CS-105": "21CS105"}, ["21CS105", "21CS105"]),
        (["CS105"], {"CS-105": "NO-LONGER-LISTED1", "NO-FILE1": "CS105"}, ["CS105", "CS105"]),
    ],
)
def test_the_teachers_decision_wins_while_it_fits_the_list(listed, given, rows):
    assert matched(listed, ["CS-105", "CS/105"], given) == {"CS-105": rows[0], "CS/105": rows[1]}
