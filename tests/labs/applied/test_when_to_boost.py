import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from site_src.labs.applied.parts.scoring import auc
from site_src.labs.parts.bank import bank, split
from site_src.labs.parts.quick_booster import quick_booster
from tests.labs.running import numbers, outcome


def test_auc_counts_a_tie_as_half(seed):
    y, scores = np.random.default_rng(seed).integers([[2], [5]], size=(2, 60))
    assert auc(y, scores) == pytest.approx(roc_auc_score(y, scores))


def test_a_split_shares_out_every_row_and_the_yeses_fairly(seed):
    parts = split(seed, 100, 1500)
    assert sorted(np.concatenate(parts)) == list(range(4522))
    for rows in parts:
        assert bank().y[rows].sum() == pytest.approx(bank().y.mean() * len(rows), abs=1)


def test_those_who_said_yes_last_time_tend_to_again():
    assert numbers("bank-table", column="poutcome")["high"] > 0.5


def test_boosting_wins_narrowly_on_the_bank(seed):
    found = numbers("baselines", seed=seed)
    assert outcome("baselines", seed=seed) == "level"
    assert found["constant"] == 0.5
    assert min(found[model] for model in ("linear", "network", "forest", "boosting")) > 0.66
    assert seed or 0 < found["boosting"] - found["linear"] < 0.05


def test_it_wins_on_rules_and_loses_on_words(seed):
    assert outcome("baselines", data="rules", seed=seed) == "ahead"
    assert outcome("baselines", data="text", seed=seed) == "behind"


def test_a_hundred_rows_cannot_tell_the_models_apart():
    runs = [numbers("baselines", data="tiny", seed=seed) for seed in range(4)]
    models = ("linear", "network", "forest", "boosting")
    assert len({max(models, key=found.get) for found in runs}) > 1


def test_scale_and_skew_do_not_change_the_fit():
    X, y = bank().matrix()[::5], bank().y[::5]
    plain, bent = (quick_booster(n_estimators=5).fit(T, y).predict_proba(T) for T in (X, 7 * X**3))
    np.testing.assert_allclose(bent, plain)
