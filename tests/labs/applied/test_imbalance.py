import numpy as np
import pytest
from sklearn.metrics import confusion_matrix, precision_score

from gbm_pure import GBMClassifier
from site_src.labs.applied.threshold import predictions
from tests.labs.running import numbers, outcome


def test_the_counts_are_scikit_learns():
    (y, p), found = predictions(0), numbers("threshold", threshold=0.2)
    counts = confusion_matrix(y, p >= 0.2).ravel().tolist()
    assert [found[key] for key in ("tn", "fp", "fn", "tp")] == counts
    assert found["precision"] == pytest.approx(precision_score(y, p >= 0.2))
    assert found["profit"] == 9 * found["tp"] - found["fp"]


def test_a_lower_threshold_costs_accuracy_and_makes_money(seed):
    usual, low = (numbers("threshold", threshold=t, seed=seed) for t in (0.5, 0.1))
    assert outcome("threshold", seed=seed) == "few"
    assert usual["accuracy"] == pytest.approx(usual["always_no"], abs=0.015)
    assert low["profit"] > 2 * max(usual["profit"], usual["call_all"])
    assert seed or usual["profit"] < usual["call_all"]
    assert low["recall"] > 0.5
    assert low["accuracy"] < usual["accuracy"] - 0.1
    assert low["auc"] == usual["auc"]


def test_a_weight_inflates_the_probabilities_and_ranks_no_better(seed):
    runs = {}, {"undo": 1}, {"weight": 1}
    assert [outcome("calibration", seed=seed, **run) for run in runs] == ["high", "right", "right"]
    weighted, undone, plain = (numbers("calibration", seed=seed, **run)["auc"] for run in runs)
    assert weighted == undone == pytest.approx(plain, abs=0.025)


def test_the_correction_is_exact_for_a_model_that_learns_the_odds():
    X, y = np.repeat([[0], [1]], 10, axis=0), [1] * 1 + [0] * 9 + [1] * 4 + [0] * 6
    model = GBMClassifier(learning_rate=1, n_estimators=20, class_weight={0: 1, 1: 8}).fit(X, y)
    q = model.predict_proba([[0], [1]])[:, 1]
    assert q / (q + 8 * (1 - q)) == pytest.approx([0.1, 0.4])
