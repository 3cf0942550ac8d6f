import numpy as np
import pytest
from sklearn.model_selection import TimeSeriesSplit

from site_src.labs.applied.cross_validation import deal, plan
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


def test_folds_by_date_are_scikit_learns():
    parts = deal("time", 5, 0)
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
