import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, TimeSeriesSplit, cross_val_predict

from site_src.labs.applied.cross_validation import plan, split_into_folds
from site_src.labs.applied.leaks import STUDIES
from site_src.labs.parts.bank import bank
from tests.labs.running import numbers, outcome


def test_folds_disagree_and_time_order_is_far_harder(seed):
    shuffled, by_date = (
        numbers("cross-validation", order=order, seed=seed) for order in ("shuffled", "time")
    )
    assert shuffled["high"] - shuffled["low"] > 0.02
    assert by_date["mean"] < min(0.62, shuffled["mean"] - 0.1)
    assert by_date["last_tenth"] > 5 * by_date["first_tenth"]


def test_shuffled_folds_earn_much_of_their_auc_by_recognising_the_period(seed):
    rows = np.concatenate(split_into_folds("time", 5, seed))
    X, y = bank().matrix()[rows], bank().y[rows]
    model = HistGradientBoostingClassifier(max_iter=12, learning_rate=0.4, max_depth=2)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    F = cross_val_predict(model, X, y, cv=folds, method="decision_function")
    periods = np.array_split(np.arange(len(y)), 5)
    within_a_period = np.mean([roc_auc_score(y[each], F[each]) for each in periods])
    assert within_a_period < roc_auc_score(y, F) - 0.08
    assert F[periods[-1]].mean() > F[periods[0]].mean() + 1


def test_folds_by_date_are_scikit_learns():
    parts = split_into_folds("time", 5, 0)
    rows = np.sort(np.concatenate(parts))
    for (used, held), (train, new) in zip(
        plan("time", 5), TimeSeriesSplit(4).split(rows), strict=True
    ):
        np.testing.assert_array_equal(np.concatenate([parts[k] for k in used]), rows[train])
        np.testing.assert_array_equal(parts[held], rows[new])


@pytest.mark.parametrize("leak", STUDIES)
def test_each_leak_breaks_its_promise_until_it_is_mended(leak, seed):
    assert outcome("leaks", leak=leak, seed=seed) == "falls"
    assert outcome("leaks", leak=leak, mended=1, seed=seed) == "holds"


def test_age_and_balance_single_out_most_clients():
    _, counts = np.unique(bank().matrix(["age", "balance"]), axis=0, return_counts=True)
    assert np.sum(counts == 1) > 0.8 * len(bank().y)
