"""Compares a lab's numbers with those in tests/hand_worked/."""

from importlib import import_module
from numbers import Real
from pathlib import Path

import pytest

WORKED = Path(__file__).parents[1] / "hand_worked"


def close_to(expected):
    """Agreement to six digits."""
    return pytest.approx(expected, rel=1e-6, abs=1e-9, nan_ok=True)


def worked_file(lab_id):
    return WORKED / f"{lab_id.replace('-', '_')}.py"


def worked_numbers(lab_id):
    """A `pytest.approx` among them brings its own tolerance."""
    by_hand = import_module(f"tests.hand_worked.{worked_file(lab_id).stem}").EXPECTED
    return {key: close_to(n) if isinstance(n, Real) else n for key, n in by_hand.items()}


def check_against_worked(lab_id, found):
    by_hand = worked_numbers(lab_id)
    assert by_hand
    for key, expected in by_hand.items():
        assert found.get(key) == expected, f"{key} is {found.get(key)}, not {expected}"
