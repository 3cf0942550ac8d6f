"""What the lesson on many classes says."""

import math

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingClassifier

from tests.hand_worked.multiclass import EXPECTED
from tests.labs.cells import run_edited
from tests.labs.running import error, numbers, shown


def probabilities(found, m, rows, classes):
    return np.array(
        [[found[f"p.{m}.{i + 1}.{k + 1}"] for k in range(classes)] for i in range(rows)]
    )


def test_round_one_is_the_hand_worked_one_and_gets_every_row_right():
    found = numbers("multiclass")
    assert {key: found[key] for key in EXPECTED} == pytest.approx(EXPECTED)
    assert probabilities(found, 1, 6, 3).argmax(axis=1).tolist() == [0, 0, 0, 1, 1, 2]


# With two classes scikit-learn keeps one score, so that case shows what (K − 1)/K is for.
@pytest.mark.parametrize(
    "y", [[1, 1, 1, 2, 2, 3], [1, 1, 2, 4, 4, 4, 3], [1, 1, 1, 2, 1, 2, 2, 2, 2]]
)
def test_every_round_is_scikit_learns(y):
    X = np.arange(1, len(y) + 1)[:, None]
    model = GradientBoostingClassifier(n_estimators=3, learning_rate=0.5, max_depth=1).fit(X, y)
    found = numbers("multiclass", y=y, rounds=3, learning_rate=0.5)
    for m, p in enumerate(model.staged_predict_proba(X), 1):
        assert probabilities(found, m, *p.shape) == pytest.approx(p)


def test_the_cell_is_round_one_and_a_shift_changes_nothing():
    expected = probabilities(numbers("multiclass"), 1, 6, 3)
    assert run_edited("multiclass")["p"] == pytest.approx(expected)
    assert run_edited("multiclass", "F + 0", "F + 100")["p"] == pytest.approx(expected)


def test_a_step_that_would_raise_the_loss_is_not_shown_as_a_sum():
    # Rows 1 and 2 share a leaf, which Newton would take from p = 1/12 to 0.95, far past their 1/2.
    assert "cut back" in shown("multiclass", y="1 2 1 1 1 1 1 1 1 1 1 1")
    assert "cut back" not in shown("multiclass")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("y", ["1 2", "1 2 3 4 5", "1 2 1 2 1 2 1 2 1 2 1 3"])
def test_twenty_full_steps_stay_finite(y):
    assert all(map(math.isfinite, numbers("multiclass", y=y, rounds=20, round=20).values()))


@pytest.mark.parametrize(
    ("y", "cause"),
    [
        ("0 1 2", "add 1 to each"),
        ("1 2.5 3", "row 2 has 2.5"),
        ("1 2 3 4 5 6", "from 1 to 5"),
        ("2 2 2", "at least two"),
        ("1 3 3", "No row has class 2"),
    ],
)
def test_unusable_classes_are_explained(y, cause):
    control, message = error("multiclass", y=y)
    assert control == "y"
    assert cause in message
