"""What only a workbook knows: merged cells, and which values the spreadsheet understood."""

import io
from datetime import date

import pytest
import xlsxwriter

from tests.apps.playground.asking import workbook
from tests.apps.tables.reading import column, read, said


def formatted(cells, merged=(), number_format="General"):
    """`cells` has rows by their first cell, such as "B3", and `merged` has values by range."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet, style = book.add_worksheet(), book.add_format({"num_format": number_format})
        for corner, row in cells.items():
            sheet.write_row(corner, row, style)
        for span, value in dict(merged).items():
            sheet.merge_range(span, value)
    return file.getvalue()


def columns_of(*rows, **choices):
    return read(workbook(S=[["a", "b"], *rows]), **choices).columns


def test_a_merged_cell_fills_its_rows():
    cells = {"B4": ["state", "yield"]} | {f"C{line}": [line * line] for line in range(5, 14)}
    merged = {"B2:C3": "Harvest", "B5:B10": "Goa", "B12:B99": "Assam", "F1:F9": ""}
    table = read(formatted(cells, merged))
    assert table.columns["state"].cells.texts == ["Goa"] * 6 + ["", "Assam", "Assam"]


@pytest.mark.parametrize("number_format", ["[h]:mm:ss", "h:mm"])
def test_a_duration_may_pass_a_day(number_format):
    days = {"A1": ["took"], "A2": [0.25], "A3": [1], "A4": [1.0625], "A5": [5.5]}
    took = read(formatted(days, number_format=number_format)).columns["took"]
    assert took.values.tolist() == [6, 24, 25.5, 132]


def test_a_true_number_keeps_its_point_beside_decimal_commas():
    a = columns_of(["19,5", 1], [19.311, 7], ["20,25", 2], [1.5, 4], [2.5, 9])["a"]
    assert a.values.tolist() == [19.5, 19.311, 20.25, 1.5, 2.5]
    assert not any(note.doubtful for note in a.notes)


@pytest.mark.parametrize(
    ("above", "beside", "value"), [("7,5", 1, 19311), ("850", "0,5", 19311), (7.5, 1, 19.311)]
)
def test_a_text_that_reads_two_ways_is_doubted(above, beside, value):
    a = columns_of([above, beside], ["19.311", beside])["a"]
    assert a.values[1] == value
    assert f"“19.311” was read as {value}, but" in said(a.notes)


@pytest.mark.parametrize("texts", [["25/03/2024", "13/01/2023"], ["03/25/2024", "01/13/2023"]])
def test_dates_that_the_spreadsheet_swapped_are_swapped_back(texts):
    # It took 2 July for 7 February, and 5 March for 3 May.
    rows = list(zip([date(2024, 2, 7), date(2024, 5, 3), *texts], [1, 5, 2, 9], strict=True))
    a = columns_of(*rows)["a"]
    assert (a.values[0], a.parts[2].values.tolist()) == (2024.5, [7, 3, 3, 1])
    assert "“2024-02-07” was read as 2 Jul 2024" in said(n for n in a.notes if n.doubtful)
    unswapped = columns_of(*rows, types=a.notes[0].remedy.item)["a"]
    assert unswapped.parts[2].values.tolist() == [2, 5, 3, 1]


@pytest.mark.parametrize(
    "others", [["2024-03-01"], ["2024-03-20", "25/03/2024"], ["25/03/2024", "04/03/2024"]]
)
def test_other_dates_are_not_swapped(others):
    assert column("2024-02-07", *others).parts[2].values[0] == 2
