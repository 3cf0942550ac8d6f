"""Headers of several rows, and titles among the data."""

import pytest
from bs4 import BeautifulSoup

from site_src.apps.tables import Choices, Preview, read_sheet
from tests.apps.tables.reading import read, said, writer
from tests.apps.tables.test_workbooks import formatted

MARKS = "Asha,61,18,55,20\nRavi,72,15,68,17\nMo,48,19,81,12\nJo,90,11,43,16\n"
MORE = "Lee,52,14,77,13\nDev,66,17,59,19\n"
NAMES = ["Name", "Maths Theory", "Maths Lab", "Physics Theory", "Physics Lab"]
STACKED = "Name,Maths,,Physics,\n,Theory,Lab,Theory,Lab\n"
PLAIN = "Name,a,b,c,d\n"


@pytest.mark.parametrize(
    "header",
    [
        STACKED,
        "Name,Maths,,Physics\n,Theory,Lab,Theory,Lab\n",
        ",Maths,,Physics,\nName,Theory,Lab,Theory,Lab\n",
        "Name,Maths,Maths,Physics,Physics\nName,Theory,Lab,Theory,Lab\n",
        f"Class 10,,,,\n{STACKED}",
    ],
)
def test_two_header_rows_are_joined(header):
    table = read(header + MARKS)
    assert (list(table.columns), table.rows) == (NAMES, 4)
    assert "were joined" in said(table.grid.notes)


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("Name,Rice,,Tea,\n,2023,2024,2023,2024", "Name|Rice 2023|Rice 2024|Tea 2023|Tea 2024"),
        ("Name,2023,,2024,\n,In,Out,In,Out", "Name|2023 In|2023 Out|2024 In|2024 Out"),
        ("Name,Age,Marks,,\n,,x,y,z", "Name|Age|Marks x|Marks y|Marks z"),
        (",p,p,q,q\n,min,max,min,max", "column 1|p min|p max|q min|q max"),
        (",A,,,\n,x,,y,\nName,1st,2nd,1st,2nd", "Name|x 1st|x 2nd|y 1st|y 2nd"),
        # Titles are no part of the names.
        ("Marks,,,,\n,a,b,c,d", "column 1|a|b|c|d"),
        ("Year,2024,,,\n,a,b,c,d", "column 1|a|b|c|d"),
        ("School,DAV,Class,Ten,\nName,a,b,c,d", "Name|a|b|c|d"),
    ],
)
def test_other_shapes_of_header(header, names):
    table = read(f"{header}\n{MARKS}")
    assert (list(table.columns), table.rows) == (names.split("|"), 4)


def test_a_workbook_with_merged_names():
    cells = {"B2": ["Theory", "Lab", "Theory", "Lab"], "F2": ["Rank"]}
    cells |= {f"A{n}": [*row.split(","), n] for n, row in enumerate(MARKS.split(), 3)}
    book = formatted(cells, {"A1:A2": "Name", "B1:C1": "Maths", "D1:E1": "Physics"})
    assert list(read(book).columns) == [*NAMES, "Rank"]


@pytest.mark.parametrize(("header", "chosen"), [("", ""), ("1", "1")])
def test_the_menu_offers_the_joined_header_and_each_line(header, chosen):
    html = Preview(read_sheet((STACKED + MARKS).encode()), Choices(header=header)).html(writer())
    menu = BeautifulSoup(html, "html.parser").select_one('[data-choice="header"]')
    assert menu.option.text == "1 to 2, joined"
    assert menu.select_one("[selected]")["value"] == chosen


@pytest.mark.parametrize(
    ("header", "between", "skipped"),
    [
        (PLAIN, "Section B,,,,\n", {6: "footnote"}),
        (PLAIN, "\nSection B\n", {7: "footnote"}),
        (PLAIN, f"Year,2025,,,\n{PLAIN}", {6: "footnote", 7: "header"}),
        (STACKED, f",,Section B,,\n{STACKED}", {7: "footnote", 8: "header", 9: "header"}),
        (PLAIN, "Asha,,,,\nZed,5,,,\n", {}),
    ],
)
def test_a_second_title_is_left_out(header, between, skipped):
    assert read(header + MARKS + between + MORE).grid.skipped == skipped


@pytest.mark.parametrize(("first", "skipped"), [("1 2 4", {4: "footnote"}), ("Jo Mo Om", {})])
def test_in_two_columns_a_title_is_told_from_a_row_with_a_gap_by_its_column(first, skipped):
    assert read("a,b\n{},5\n{},9\nSection B\n{},3\n".format(*first.split())).grid.skipped == skipped
