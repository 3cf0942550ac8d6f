"""Leaves the repeats of a slow test to `--full`."""

import pytest


def first_then_sweep(cases):
    """For `parametrize`: every run tries the first case, and the others are marked `sweep`."""
    rows = [case if isinstance(case, tuple) else (case,) for case in cases]
    return [pytest.param(*row, marks=pytest.mark.sweep if n else ()) for n, row in enumerate(rows)]
