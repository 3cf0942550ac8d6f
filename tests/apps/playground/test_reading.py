"""Tables as people bring them give the clean file's model, or a message that names the cause."""

import gzip
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from site_src.apps.tables.choices import TYPES
from site_src.apps.tables.delimited import SEPARATORS
from tests.apps.playground.asking import ask, houses, workbook, written

HEADER, *ROWS = houses()
CLEAN = written(houses())


@cache
def clean_numbers():
    return ask(CLEAN, rounds=8).numbers


def respelled(delimiter=",", **spellings):
    """The houses, with the cells of the named columns written another way."""
    rows = [
        [spellings.get(name, str)(cell) for name, cell in zip(HEADER, row, strict=True)]
        for row in ROWS
    ]
    return written([HEADER, *rows], delimiter)


def continental(number):
    return f"{number:,}".translate(str.maketrans(",.", ".,"))


def lakhs(number):
    return f"{number // 100_000},{number // 1000 % 100:02},{number % 1000:03}".lstrip("0,")


def aligned(rows):
    return "".join(f"{''.join(f'{cell!s:>12}' for cell in row)}\n" for row in rows)


def as_r_writes(delimiter):
    return written([HEADER, *([i, *row] for i, row in enumerate(ROWS, 1))], delimiter)


def with_sums(*labels):
    """A subtotal under each half of the rows, and then their total."""
    parts = [ROWS[:20], ROWS[20:], ROWS]
    sums = [
        [round(sum(r[0] for r in rows)), "", label, "", sum(r[4] for r in rows)]
        for rows, label in zip(parts, labels, strict=True)
    ]
    return written([HEADER, *parts[0], sums[0], *parts[1], *sums[1:]])


FORMS = {
    "decimal commas": respelled(";", area=continental, rate=continental, price=continental),
    "quoted decimal commas": respelled(area=continental, rate=continental),
    "semicolons and points": respelled(";"),
    "pasted cells": written(houses(), "\t", "\r\n").rstrip(),
    "bars": respelled("|"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": written(houses(), "\t", "\r\n").encode("utf-16"),
    "Windows-1252": respelled(price=lambda p: f"€{p}").encode("cp1252"),
    "old Mac line ends": written(houses(), ending="\r"),
    "title": f"House sales\nPune, 2024\n\n{CLEAN}",
    "padded title": f"House sales,,,,\nYear,2024,,,\n,,,,\n{CLEAN}",
    "separator hint": "sep=;\n" + respelled(";", area=continental, rate=continental),
    "blank rows": CLEAN.replace("\n", "\n\n,,,,\n  \n"),
    "empty columns": CLEAN.replace("\n", "," * 300 + "\n"),
    "empty first column": written([["", *row] for row in houses()]),
    "unnamed row numbers": written([["", *HEADER], *([i, *r] for i, r in enumerate(ROWS))]),
    "totals and footnote": f"{CLEAN}Total,,,,9999999\n\nSource: survey\n",
    "joined files": written([HEADER, *ROWS[:9], HEADER, *ROWS[9:]]),
    "thousands": respelled(area=lambda a: f"{a:,}", price=lambda p: f"{p:,}"),
    "lakhs and rupees": respelled(price=lambda p: f"₹{lakhs(p)}"),
    "percent": respelled(rate=lambda r: f"{round(100 * r)}%"),
    "spaces": CLEAN.replace(",", " , "),
    "booleans": respelled(garden=lambda g: str(g == "yes").upper()),
    "comments": f"# source: a, b, c, d, e\n# units: f, g, h, i, j\n{CLEAN}",
    "header in a comment": f"#{CLEAN}",
    "single spaces": written(houses(), " "),
    "aligned columns": aligned(houses()),
    "aligned under a title": f"Houses sold in three towns in the year 2024\n\n{aligned(houses())}",
    "R's write.table": as_r_writes(" "),
    "R's row names with commas": as_r_writes(","),
    "units": respelled(area=lambda a: f"{a} sq ft", price=lambda p: f"{p:,} kr"),
    "subtotals": with_sums("North Total", "South Total", "Grand Total"),
    "subtotals in Hindi": with_sums("उत्तर योग", "दक्षिण योग", "कुल"),
    "workbook": workbook(Houses=houses()),
    "workbook with a title and notes": workbook(
        Notes=[["Read me"]], Houses=[["House sales"], [], *(["", *row] for row in houses())]
    ),
    "capitals": CLEAN.replace("yes", "Yes", 5).replace("Pune", "PUNE ", 2),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_same_model_as_the_clean_file(form):
    expected, found = clean_numbers(), ask(FORMS[form], rounds=8).numbers
    assert (expected["rows_used"], expected["numeric_features"]) == (40, 2)
    same = [key for key in expected if not key.endswith(".line")]
    assert {key: found[key] for key in same} == {key: expected[key] for key in same}


@pytest.mark.parametrize(
    ("delimiter", "cell", "beside", "value"),
    [
        (",", "1,200", "7", "1200"),
        ("\t", "1,200", "7", "1200"),
        ("\t", "1,200", "0,5", "1.2"),
        (";", "1,200", "7", "1.2"),
        (";", "1,200", "0.5", "1200"),
        (";", "1.200", "0,5", "1200"),
        (";", "1.200", "7", "1.2"),
    ],
)
def test_the_page_says_how_an_ambiguous_number_was_read(delimiter, cell, beside, value):
    rows = [["a", "b", "y"], *([cell if i % 2 else 5, beside, i] for i in range(12))]
    assert (
        f"a: “{cell}” was read as {value}, but" in ask(written(rows, delimiter), rounds=1).remarks
    )


def test_missing_targets_are_dropped_and_counted():
    gaps = [[*row[:4], gap] for row, gap in zip(ROWS, ["", "NA", "?"], strict=False)]
    found = ask(written([HEADER, *gaps, *ROWS]), rounds=8)
    assert found.numbers["rows_used"] == 40
    assert "price is missing: 3" in found.remarks
    assert found.numbers["test_score"] == clean_numbers()["test_score"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (FORMS["title"], "starts on line 4"),
        (FORMS["totals and footnote"], "a note were left out: 1, the first on line 44"),
        (
            FORMS["totals and footnote"],
            "totals of other rows were left out: 1, the first on line 42",
        ),
        (FORMS["joined files"], "repeat the header were left out: 1, the first on line 11"),
        (FORMS["R's write.table"], "one cell short"),
        (FORMS["workbook with a title and notes"], "2 sheets, and “Houses” was read"),
        (written(ROWS), "read as data"),
        (f"{CLEAN}500,0.1\n", "too few cells: 1, the first on line 42"),
        (f"{CLEAN}\nbig,0.1,Pune,no,5\n", "area: Cells that could not be read count as missing: 1"),
        (f"{CLEAN}\ninf,0.1,Pune,no,5\n", "“inf” on line 43"),
    ],
)
def test_nothing_is_skipped_in_silence(text, said, language):
    assert said in ask(text, rounds=1).remarks
    assert ask(text, language, rounds=1).remarks


@pytest.mark.parametrize(
    ("name", "cell", "said"),
    [
        ("Roll No", lambda i: 900 + i, "looks like an id"),
        ("houseId", lambda i: 7 * i, "looks like an id"),
        ("code", lambda i: f"H-{i}", "ids or free text"),
        ("review", lambda i: f'Nice, "airy"; floor\n{i}', "ids or free text"),
        ("country", lambda i: "India", "the same value"),
        ("notes", lambda i: "", "it is empty"),
    ],
)
def test_columns_are_set_aside_with_a_reason(name, cell, said):
    found = ask(written([[*HEADER, name], *([*r, cell(i)] for i, r in enumerate(ROWS))]), rounds=8)
    assert f"{name}: Set aside" in found.remarks or f"{name} looks like" in found.remarks
    assert said in found.remarks
    assert found.numbers["test_score"] == clean_numbers()["test_score"]


# The rows of these can be shown, and another header or separator may mend them.
MISSHAPEN = {
    "“area”": CLEAN.replace("rate", " area"),
    "Line 42 has 6 cells": f"{CLEAN}1,200,0.1,Pune,no,5\n",
    "Line 2 has 6 cells": written([HEADER, *([*row[:4], 1, 200] for row in ROWS)]),
    "no rows": "a,b\n",
    "Only one column": "a\n1\n2\n",
}
REFUSED = {
    "line 5 does not end": written(houses(3)) + '1,"2,3,4,5\n' + written(ROWS[:3]),
    "not an .xlsx workbook": workbook(Houses=houses())[:-99],
    "without a password": b"\xd0\xcf\x11\xe0" + bytes(99),
    "not a text file": gzip.compress(CLEAN.encode(), mtime=0),
    "Save the table as CSV": b"%PDF-1.7\n1,2\n",
    "is empty": "",
    "header row": ",,\n \n",
    "limit of 25 MB": bytes(25_000_001),
    "limit of 200,000 rows": "a,b\n" + "1,2\n" * 200_001,
    "201 columns": written([[f"c{j}" for j in range(201)], range(201)]),
    "reaches the cell J1000000": workbook(Houses={0: list("abcdefghij"), 999_999: [1]}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause(cause):
    control, message = ask(REFUSED[cause]).error
    assert control == "file"
    assert cause in message
    assert "below" not in message


@pytest.mark.parametrize("cause", MISSHAPEN)
def test_a_misshapen_table_is_shown_with_the_cause(cause):
    found = ask(MISSHAPEN[cause])
    assert found.error[0] == "header"
    assert cause in found.error[1]
    assert 'data-choice="header"' in found.news[0]["regions"]["preview"][0]


WORDS = "1 2 3 -0.5 1,5 1e99 1e-200 NA a B 1/2/24 31/2/2024 =1 Total 3kg 18:30 5% #c"
CELLS = st.sampled_from(["", '"', *WORDS.split()])
CHOICES = st.fixed_dictionaries(
    {},
    optional={
        "task": st.sampled_from(["regression", "classification"]),
        "early_stopping": st.booleans(),
        "balanced": st.booleans(),
        "header": st.sampled_from(["0", "2", "999", "x"]),
        "separator": st.sampled_from(SEPARATORS),
        "types": st.builds("{}:{}".format, st.integers(1, 3), st.sampled_from(TYPES)),
        "lines": st.sampled_from(["sum", "-2,-3", "-x,9"]),
        "codes": st.sampled_from(["1=1", "3=2,3=x"]),
        "split": st.sampled_from(["last", "time:1", "group:2", "group:9"]),
    },
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.lists(CELLS, min_size=2, max_size=3), max_size=8),
    st.sampled_from(",;\t"),
    CHOICES,
)
def test_any_table_gets_a_model_or_a_message(rows, delimiter, choices):
    found = ask(written([["p", "q", "r"], *rows * 4], delimiter), rounds=2, **choices)
    assert "error" in found.reply or found.numbers["rows_used"] >= 10
