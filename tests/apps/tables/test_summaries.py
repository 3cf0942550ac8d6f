"""Rows under a table that describe it."""

import numpy as np
import pytest

from tests.apps.playground.asking import written
from tests.apps.tables.reading import read

# The sums are 400 and 100, over six students.
MARKS = "name,a,b\nAsha,61,18\nRavi,72,15\nMo,48,19\nJo,90,11\nLee,52,20\nDev,77,17\n"


@pytest.mark.parametrize(
    "summary",
    [
        "Average,66.67,16.67\nMax,90,20\nMin,48,11",
        "Max,90,20\nMin,48,11\nAverage,67,17",
        "औसत,66.7,16.7\nअधिकतम,90,20\nन्यूनतम,48,11",
        "Highest,90,\nLowest,48,\nAverage,66.7,",
        "Average,70,15\nMax,100,25\nMin,35,5",  # Of a longer list than this.
        "Total,400,100\nCount,6,6\nMedian,66.5,17.5\nSD,15.97,3.3",
    ],
)
def test_statistics_are_left_out_whatever_they_are_called(summary):
    text = MARKS + summary
    table = read(text)
    assert (table.rows, set(table.grid.skipped.values())) == (6, {"sum"})
    assert read(text, lines="sum").grid.skipped == {}


def test_each_part_may_have_its_own_summary():
    first = f"{MARKS}Average,66.67,16.67\nMax,90,20\n"
    second = "Section B\nOm,10,1\nRaj,20,6\nSam,60,2\nAverage,30,3\nMax,60,6\nSource: school\n"
    assert list(read(first + second).grid.skipped) == [8, 9, 10, 14, 15, 16]


@pytest.mark.parametrize(
    ("last", "skipped"),
    [("Max,70,12", []), ("Max,90,20", []), ("Max,90,20\nAverage,70,17.14", [9])],
)
def test_max_can_be_a_student(last, skipped):
    assert list(read(MARKS + last).grid.skipped) == skipped


def test_zeros_are_no_rounded_statistic():
    rows = [[f"S{i}", *[1 + (i == j) for j in range(6)]] for i in range(12)]
    assert read(written([["id", *"abcdef"], *rows, ["S12", *[0] * 6]])).rows == 13


@pytest.mark.parametrize(("levels", "width"), [(2, 8), (5, 1), (5, 3), (100, 2)])
@pytest.mark.parametrize("is_sorted", [False, True])
def test_rows_that_match_by_chance_are_kept(levels, width, is_sorted):
    rng = np.random.default_rng(0)
    for _ in range(25):
        X = rng.integers(0, levels, (30, width))
        rows = [[f"S{i}", *row] for i, row in enumerate(np.sort(X, axis=0) if is_sorted else X)]
        assert read(written([["id", *"abcdefgh"[:width]], *rows])).rows == 30
