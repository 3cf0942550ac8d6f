"""What a column's cells are read as."""

import math
from datetime import date, datetime

import numpy as np
import pytest

from site_src.apps.tables import read_sheet, read_table
from site_src.apps.tables.numerals import read_number
from tests.apps.playground.asking import houses, workbook, written
from tests.apps.tables.reading import column, read, said

HEADER, *ROWS = houses()


@pytest.mark.parametrize("name", ["क्षेत्रफल", "€3 Ünal", "酪抠故浑", "m², °C"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_names_keep_their_letters(name, encoding):
    data = written([[name, *HEADER[1:]], *ROWS]).encode(encoding)
    assert list(read(data).columns) == [name, *HEADER[1:]]


@pytest.mark.parametrize(
    ("cell", "value"),
    {
        "1,200": 1200,
        "1,20,000": 120_000,
        "0,125": 0.125,
        "1.234,5": 1234.5,
        "1\u202f234,5": 1234.5,
        "1'234.5": 1234.5,
        "Rs. 1,200/-": 1200,
        "-$5": -5,
        "12 %": 0.12,
        "(40)": -40,
        "40-": -40,
        "−1,5E-3": -0.0015,
        "१२.५": 12.5,
        "\uff11\uff0e\uff15": 1.5,
        **dict.fromkeys(["", "-", "1,2,3", "1 2", "1_000", "12 kg", "inf", "1e999"], math.nan),
    }.items(),
)
def test_numbers(cell, value):
    np.testing.assert_equal(read_number(cell), value)


@pytest.mark.parametrize("gap", ["", " ", "NA", "N/A", "#N/A", "NaN", "null", "?", "-", "#DIV/0!"])
def test_gaps_leave_a_column_numeric(gap):
    found = column(1.5, gap, gap, gap, 2)
    assert (found.kind, found.missing, found.notes) == ("number", 3, ())


def test_none_is_a_category_among_words():
    assert column("None", "some", "NA", "none").labels == ["None", "some"]


@pytest.mark.parametrize(
    "cells",
    [
        ("2023-01-01", "2024-07-02T00:00:00Z"),
        ("1/1/2023", "2/7/2024", "31/1/2024"),
        ("01/01/23 0:00", "07/02/24 0:00", "01/31/24 0:00"),
        ("2023-01-01", "2/7/2024", "31/1/2024"),
        ("1-Jan-23", "2 July 2024"),
        ("Jan 1, 2023", "Jul 2, 2024"),
        ("Jan 2023", "Tuesday, 2nd July 2024", "13 Mar 2024"),
    ],
)
def test_dates_become_years(cells):
    # 2 July is 183 days into a leap year.
    assert column(*cells).values[:2].tolist() == [2023, 2024.5]


@pytest.mark.parametrize("form", ["Q{q}-{year}", "q{q} {year}", "{year}Q{q}", "{year}-Q{q}"])
def test_a_quarter_is_its_first_day(form):
    cells = [form.format(q=q, year=year) for year in (2023, 2024) for q in (1, 3)]
    days = ["2023-01-01", "2023-07-01", "2024-01-01", "2024-07-01"]
    assert column(*cells).values.tolist() == column(*days).values.tolist()


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["47 kg", "52.5kg", "61 Kg", "NA"], [47, 52.5, 61, math.nan]),
        (["23.4 kmpl", "19 kmpl", "21"], [23.4, 19, 21]),
        (["1 year", "2 years", "1,200 years"], [1, 2, 1200]),
        (["18:30", "6:15 am", "12:00 AM", "6:30:36 pm"], [18.5, 6.25, 0, 18.51]),
        (["50", "51%", "52%"], [0.5, 0.51, 0.52]),
        (["0.5", "51%", "52%"], [0.5, 0.51, 0.52]),
    ],
)
def test_units_times_and_percentages(cells, values):
    found = column(*cells)
    assert found.kind == "number"
    np.testing.assert_allclose(found.values, values)


def test_a_number_in_another_unit_is_missing_and_named():
    found = column(*(f"{n} kg" for n in range(40, 50)), "500 ml")
    assert (found.missing, found.distinct.max()) == (1, 49)
    assert "“500 ml” on line 12" in said(found.notes)


@pytest.mark.parametrize("absent", [1, 3])
def test_marks_stay_numbers_however_many_are_absent(absent):
    found = column(*(mark if mark % 4 >= absent else "AB" for mark in range(20, 100)))
    assert (found.kind, found.missing) == ("number", 20 * absent)
    assert f"missing: {20 * absent}, such as “AB” on line 2" in said(found.notes)


@pytest.mark.parametrize(
    "cells",
    [
        ["0", "1", "2", "3+"],
        ["0"] * 20 + ["1", "2", "3+"],
        ["2", "4", "more"],
        ["NA", "EU", "AS"],
        ["Mark 12", "Junior 10"],
    ],
)
def test_no_category_is_lost(cells):
    found = column(*cells * 5)
    assert (set(found.labels), found.missing) == (set(cells), 0)


@pytest.mark.parametrize("words", [["male", "female"], ["YES", "NO"], ["M", "F"]])
def test_beside_words_na_is_missing_unless_the_reader_says_otherwise(words):
    assert column(*words, "NA").missing == 1
    assert column(*words, "NA", types="1:labels").missing == 0


@pytest.mark.parametrize(
    ("cells", "reading"),
    [
        (["50", "51%", "52%"], "“50” was read as 0.5, and “51%” as 0.51"),
        (["Feb-95", "Mar-02"], "“Feb-95” was read as 1 Feb 1995"),
        (["15/03/55", "20/11/04"], "“15/03/55” was read as 15 Mar 1955"),
        (["1/1/2024", "3/4/2024", "9/8/2024"], "“3/4/2024” was read as 3 Apr 2024"),
        ([f"{m}/1/{y}" for y in (2023, 2024) for m in range(1, 13)], "read as 1 Feb 2023"),
    ],
)
def test_a_doubtful_reading_is_given(cells, reading):
    assert reading in said(note for note in column(*cells).notes if note.doubtful)


@pytest.mark.parametrize(
    ("cells", "other"),
    [
        (["7/2/2024", "3/4/2024"], 2024.5),
        (["1,200", "5"], 1.2),
        (["NA", "EU"], math.nan),
        (["1:30:00", "59:30"], 1.5),
    ],
)
def test_one_tap_gives_the_other_reading(cells, other):
    remedy = column(*cells).notes[0].remedy
    np.testing.assert_equal(column(*cells, **{remedy.control: remedy.item}).values[0], other)


def test_a_timestamp_has_an_hour_a_weekday_and_a_month():
    # 2 July 2024 was a Tuesday.
    parts = column("2024-07-02 18:30", "1969-12-31T06:00:00+05:30", "").parts
    assert [part.name for part in parts] == ["c (hour)", "c (weekday)", "c (month)"]
    expected = [[18.5, 6, math.nan], [2, 3, math.nan], [7, 12, math.nan]]
    np.testing.assert_equal([part.values for part in parts], expected)


def test_a_workbook_gives_its_values_whatever_their_format():
    rows = [["day", "at", "paid", "roll", "sum"], [date(2024, 7, 2), 1, True, "007", 0.1 + 0.2]]
    rows.append([datetime(2023, 1, 1), 2, False, 210012345678, 1.234])
    day, _, paid, roll, total = read(workbook(S=rows)).columns.values()
    assert (day.values.tolist(), paid.labels) == ([2024.5, 2023], ["False", "True"])
    assert (roll.cells.texts, total.cells.texts) == (["007", "210012345678"], ["0.3", "1.234"])


def test_a_code_becomes_missing_only_in_its_own_column():
    table = read("a,b\n-999,-999\n1,2\n", codes="2=-999")
    assert [c.missing for c in table.columns.values()] == [0, 1]


@pytest.mark.parametrize("form", ["{0}-{2:02}", "{0}-{1}", "FY {0}–{2:02}", "{0}/{2:02}"])
@pytest.mark.parametrize("years", [range(2001, 2013), range(2001, 2006), range(1998, 2002)])
def test_financial_years_are_years(form, years):
    found = column(*(form.format(year, year + 1, (year + 1) % 100) for year in years))
    assert (found.values.tolist(), found.parts) == (list(years), [])


def test_months_are_not_financial_years():
    assert column("2001-01", "2001-02", "2001-03").parts[2].values.tolist() == [1, 2, 3]


def test_times_in_different_zones_are_in_their_true_order():
    # In UTC these are 0:00, 4:30, 6:00, 7:00 and 8:00.
    times = ["05:30+05:30", "10:00:00 +0530", "06:00Z", "2:00 AM GMT-5", "00:00-08"]
    found = column(*(f"2024-07-02 {time}" for time in times))
    np.testing.assert_allclose((found.values - 2024.5) * 366 * 24, [0, 4.5, 6, 7, 8], atol=1e-6)
    assert found.parts[0].values.tolist() == [5.5, 10, 6, 2, 0]


def test_a_short_year_does_not_depend_on_today(monkeypatch):
    class Future(date):
        @classmethod
        def today(cls):
            return date(2070, 1, 1)

    monkeypatch.setattr("site_src.apps.tables.dates.date", Future)
    assert np.floor(column("15/03/40", "15/03/29").values).tolist() == [1940, 2029]


@pytest.mark.parametrize("years", [range(1925, 2006, 4), range(1985, 2046, 4)])
def test_a_run_of_short_years_is_not_cut_in_two(years):
    assert column(*(f"1-Jan-{year % 100:02}" for year in years)).values.tolist() == list(years)


def test_named_zones_are_in_their_true_order():
    # In UTC these are 4:30, 5:30, 6:00 and 6:10.
    times = ["10:00 IST", "1:30 AM EDT", "06:00 UTC", "01:10 EST"]
    found = column(*(f"2024-07-02 {time}" for time in times))
    hours = (found.values - 2024.5) * 366 * 24
    np.testing.assert_allclose(hours, [4.5, 5.5, 6, 6 + 1 / 6], atol=1e-6)


def test_an_unknown_zone_is_named_if_it_can_change_the_order():
    assert "“NPT”" in said(column("2024-07-02 10:00 NPT", "2024-07-02 10:00 IST").notes)
    assert "“NPT”" not in said(column("2024-07-02 10:00 NPT", "2024-07-03 10:00 NPT").notes)


def test_codes_too_long_for_a_float_stay_apart():
    assert len(column(*(10**17 + n for n in range(12))).distinct) == 12


def test_spellings_that_were_merged_are_shown_and_can_be_kept_apart():
    cells = ["Bb", "bb", "Bb", "Cc"]
    (merged,) = column(*cells).notes
    assert "“Bb” and “bb”" in said([merged])
    assert column(*cells, types=merged.remedy.item).labels == ["Bb", "Cc", "bb"]


def test_capitals_count_where_nothing_else_differs():
    first = read("gene,y\nAA,1\nAa,5\naa,2\n")
    assert first.columns["gene"].labels == ["AA", "Aa", "aa"]
    second = read_table(read_sheet(b"gene,y\nAa,7\nAA,9\n"), like=first)
    assert second.columns["gene"].values.tolist() == [1, 0]


def test_cells_that_were_merged_before_saving_as_csv_are_filled_down():
    text = "state,km,y,remark\nUP,7,1,new\n,3,9,\n,8,4,\nGoa,2,6,old\n,5,2,\n"
    table = read(text)
    state = table.columns["state"]
    assert [state.labels[int(code)] for code in state.values] == ["UP"] * 3 + ["Goa"] * 2
    assert table.columns["remark"].missing == 3
    assert read(text, types=state.notes[0].remedy.item).columns["state"].missing == 3
    second = read_table(read_sheet(b"state,km\nGoa,1\n,4\n"), like=table)
    assert second.columns["state"].values.tolist() == [0, 0]


@pytest.mark.parametrize(
    ("cells", "count"),
    [("f n y", 3), ("t f n", 3), ("t y n", 3), ("y n yes No TRUE", 2), ("T F true", 2)],
)
def test_initials_are_answers_only_in_their_own_pairs(cells, count):
    assert len(column(*cells.split()).labels) == count


def test_full_width_letters_are_the_same_category():
    assert column("Goa", "\uff27\uff4f\uff41", "Goa", "Pune").labels == ["Goa", "Pune"]
