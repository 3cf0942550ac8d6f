"""A contour map's heights are rounded on their way to the page, and its curves must not move."""

import numpy as np
import pytest

from site_src.labs.kit import marks
from site_src.labs.kit.figure import mark_data
from site_src.labs.kit.writer import Writer

X = np.linspace(0, 10, 101)


def sent(heights, levels):
    data = mark_data(marks.contours(X, [0, 1], [heights] * 2, levels), Writer({}, "any"))
    return data["columns"]["z"][: len(X)], data["options"]["thresholds"]


def test_low_curves_keep_their_place_under_a_steep_wall():
    z, thresholds = sent(10.0 ** (X - 4), [0.1, 1, 1000])
    assert np.interp(thresholds, z[::-1], X[::-1]) == pytest.approx([7, 4, 3], abs=0.01)


def test_an_infinite_height_is_a_gap():
    z, thresholds = sent(np.where(X < 9.95, X, np.inf), [2, 5])
    assert z[-1] is None
    assert np.interp(thresholds, z[-2::-1], X[-2::-1]) == pytest.approx([5, 2], abs=0.01)
