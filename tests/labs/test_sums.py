"""A shown sum can be checked from its shown digits, and different numbers look different."""

import re

import numpy as np
import pytest

from site_src.apps.papers.problems import worked_solution
from site_src.apps.practice.generator import KINDS, generate
from site_src.build.records import load_strings
from site_src.labs.kit import Choice, Num, Number, Numbers, Seed, Stepper, Sum, apart
from site_src.labs.kit.lab import find_lab
from site_src.labs.kit.writer import Writer
from tests.labs.running import run_lab, shown
from tests.labs.shown_sums import checked_sums, lines
from tests.sweeps import first_then_sweep

LABS = [
    "adaboost-by-hand",
    "by-hand",
    "classification",
    "conventions",
    "decision-trees",
    "leaf-values",
    "multiclass",
    "shrinkage",
    "xgboost-and-lightgbm",
]


def written(line):
    return [str(part) for part in line.parts.values()]


def draw(control, rng, rows):
    match control:
        case Choice():
            return rng.choice(control.options)
        case Numbers() if set(control.default) == {1, -1}:
            return rng.choice([1, -1], rows).tolist()
        case Numbers() if len(set(control.default)) < len(control.default):  # Classes.
            return rng.permutation(np.arange(rows) % 3 + 1).tolist()
        case Numbers():
            scale, offset = rng.choice([1e-4, 1, 1, 30, 2e5]), rng.choice([0, 0, 0, 5e5])
            values = (offset + scale * rng.normal(size=rows)).round(rng.choice([0, 2, 7]))
            return values.clip(control.low, control.high).tolist()
        case Number(step=float()):
            return round(rng.uniform(control.low, control.high), rng.choice([2, 5]))
        case Number() | Stepper():
            return rng.integers(control.low, min(control.high, 60) + 1)
        case Seed():
            return rng.integers(1000)
    return control.default_text


@pytest.mark.parametrize("lab_id", first_then_sweep(LABS))
def test_every_sum_of_a_lab_checks_at_random_settings(lab_id):
    rng, count = np.random.default_rng(0), 0
    for _ in range(60):
        rows = rng.integers(2, 7)
        inputs = {name: draw(each, rng, rows) for name, each in find_lab(lab_id).controls.items()}
        reply, _ = run_lab(lab_id, inputs)
        if "error" not in reply:
            count += checked_sums("</p>".join([reply["summary"], *reply["blocks"]]))
    assert count >= 5


@pytest.mark.parametrize("kind", KINDS)
def test_every_line_of_a_worked_solution_checks(kind):
    for seed in range(40):
        writer = Writer(load_strings("en"), "practice")
        problem = generate(kind, seed)
        read_off_trees = len(problem.trees)
        assert checked_sums(worked_solution(problem, writer)) >= 4 - read_off_trees


@pytest.mark.parametrize("line", ["2 − 2 = −3.2e−06", "γ = 0.4013 / 0.2403 = 1.6703", "1 / 0 = 1"])
def test_the_calculator_catches_a_false_sum(line):
    with pytest.raises(AssertionError):
        checked_sums(line)


def test_a_nearly_spent_residual_is_the_difference_of_what_is_shown():
    page = list(lines(shown("shrinkage", learning_rate=0.5, round=20)))
    assert "2 - 2.0000032 = -3.2e-06 = 0.5**(20) * (-3.333)" in page
    assert "Fᵢ(xᵢ) = 2.0000064 + 0.5 * (-6.4e-06) = 2.0000032" in page


@pytest.mark.parametrize("y", ["100000, 500000, 901000", "1, 2, 3.0001", "0.001, 0.002, 0.003001"])
def test_splits_with_different_scores_show_different_scores(y):
    scores = re.findall(r'data-key="splits\.\d\.4"[^>]*>([^<]*)', shown("by-hand", y=y))
    assert float(scores[0].replace("−", "-")) > float(scores[1].replace("−", "-"))


def test_a_threshold_is_shown_between_the_rows_that_it_parts():
    page = "\n".join(lines(shown("by-hand", x="1.0001, 1.0002, 1.0003")))
    assert page.count("x ≤ 1.00025") == 2  # In the table and in the stump.


def test_only_the_operands_that_need_digits_get_them():
    line = Sum("s", lambda a, b: a * b, a=1 / 3, b=3000, c=1000)
    assert written(line) == ["0.3333333", "3000", "1000"]


def test_a_result_on_a_rounding_tie_shows_its_last_digit():
    line = Sum("s", lambda a, b: a * b, a=1 / 3, b=Num(0.1875, digits=4), c=0.0625)
    assert written(line) == ["0.3333", "0.1875", "0.0625"]


def test_rounding_error_is_not_shown_as_a_result():
    line = Sum("s", lambda y, F: y - F, y=1e6, F=1e6 + 1e-10, r=1e6 - (1e6 + 1e-10))
    assert written(line) == ["1000000", "1000000", "0"]


def test_ties_stay_tied_and_short():
    assert [str(each) for each in apart(0.1 + 0.2, 0.3, 1 / 3)] == ["0.3", "0.3", "0.333"]


@pytest.mark.parametrize("trees", range(1, 21, 3))
def test_bias_and_variance_add_up_to_the_error_beside_them(trees):
    cells = dict(
        re.findall(r'data-key="([^"]*)"[^>]*>([^<]*)', shown("bias-variance", trees=trees))
    )
    line = " ".join(
        cells.get(f"ensemble.{word}", word) for word in ["bias", "+", "variance", "=", "error"]
    )
    assert checked_sums(line) == 1
