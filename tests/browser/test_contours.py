"""A contour map is drawn where its heights say."""

import math

import pytest

from tests.harness import open_before_python


def test_the_rings_of_two_rows_are_circles_round_the_targets(page):
    open_before_python(page, "derivation/")
    plot = page.locator('[data-lab="two-rows"] [data-name="plane"] svg')
    left, bottom, unit = plot.evaluate(
        "p => [p.scale('x').apply(0), p.scale('y').apply(0), p.scale('x').apply(1)]"
    )
    unit -= left
    ring = plot.locator('[aria-label="contour"] path').last.evaluate(
        "e => { const { x, y, width, height } = e.getBBox(); return [x, y, width, height]; }"
    )
    # The targets are (2, 8) and F starts at (5, 5). The first ring is a third of the way out.
    radius = math.hypot(3, 3) / 3 * unit
    corner = [left + 2 * unit - radius, bottom - 8 * unit - radius]
    assert ring == pytest.approx([*corner, 2 * radius, 2 * radius], abs=0.5)
