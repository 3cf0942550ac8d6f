"""Numbers with units, and durations."""

from math import nan

import numpy as np
import pytest

from site_src.apps.tables import read_sheet, read_table
from tests.apps.tables.reading import column, read, said


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["45.0 Lakh", "1.29 Cr", "80 Lakh"], [4_500_000, 12_900_000, 8_000_000]),
        (["1.2 Lac", "95000", "80,000", "1.1 Lacs"], [120_000, 95_000, 80_000, 110_000]),
        (["₹45 L", "₹ 1.5 Crore", "Rs. 1 Cr 20 Lakh"], [4_500_000, 15_000_000, 12_000_000]),
        (["950", "1.2K", "$3M", "-2B"], [950, 1200, 3_000_000, -2_000_000_000]),
        (["1.2M", "950000"], [1_200_000, 950_000]),
        (["1,5 million", "800 thousand"], [1_500_000, 800_000]),
        (["2h 50m", "19h", "1h30m", "26h 15m", "-1h 30m"], [2 + 50 / 60, 19, 1.5, 26.25, -1.5]),
        (["45 min", "1 hr 5 mins", "90 min", "30 s"], [45, 65, 90, 0.5]),
        (["2 years", "1 year, 6 months", "3 months", "5 years"], [2, 1.5, 0.25, 5]),
        (["25:30", "100:15:00", "2 days 03:00:00", "-1 day, 23:30:00"], [25.5, 100.25, 51, -0.5]),
        (["47 kg", "52000 g", "48 Kgs", "100 lbs"], [47, 52, 48, 45.359237]),
        (["800 m", "1.5 km", "900", "500 m"], [800, 1500, 900, 500]),
        (["500 MB", "1.2 GB", "2 GB"], [0.5, 1.2, 2]),
        (["5 ft 6 in", "6 ft", "152.4 cm"], [5.5, 6, 5]),
        (["58:15", "59:30", "1:02:30"], [58.25, 59.5, 62.5]),
        (["18:30", "9:15:36", "0:30:00"], [18.5, 9.26, 0.5]),
        (["₹100", "Rs. 250", "INR 70", "90", "$8"], [100, 250, 70, 90, nan]),
        # These letters are metres and litres.
        (["5 m", "120 m", "30"], [5, 120, 30]),
        (["1.5L", "2L"], [1.5, 2]),
        (["1", "2", "3", "4", "5 m"], [1, 2, 3, 4, nan]),
    ],
)
def test_a_column_is_on_one_scale(cells, values):
    found = column(*cells)
    assert found.kind == "number"
    np.testing.assert_allclose(found.values, values)


def test_a_rare_large_amount_is_not_lost():
    found = column(*range(1000, 2001), "1.5 Cr", 7)
    assert (found.missing, found.distinct.max()) == (0, 15_000_000)


def test_the_scale_is_shown():
    assert said(column("95000", "1.2 Lac").notes) == "“1.2 Lac” was read as 120000."


@pytest.mark.parametrize(
    "cells",
    [["10A", "10B", "9M", "9C"], ["S", "M", "L"], ["5b2c", "1x4y"]],
)
def test_codes_are_not_amounts(cells):
    assert column(*cells * 5).kind == "text"


@pytest.mark.parametrize(
    ("first", "second", "value"),
    [
        ("45 Lakh", "1.2 Cr", 12_000_000),
        ("45 Lakh", "95000", 95_000),
        ("50 min", "2h", 120),
        ("50 kg", "500 g", 0.5),
        ("58:15", "1:02:30", 62.5),
        ("₹50", "$8", nan),
        ("1/1/1931", "1/1/35", 1935),
    ],
)
def test_a_second_file_is_on_the_scale_of_the_first(first, second, value):
    like = read(f"c,y\n{first},1\n{first},5\n")
    table = read_table(read_sheet(f"c,y\n{second},1\n".encode()), like=like)
    np.testing.assert_allclose(table.columns["c"].values, [value])
