import json

import lightgbm
import numpy as np
import pytest
import xgboost

from gbm_pure import SquaredError, TreeRegressor, boost
from site_src.labs.connections.xgboost_and_lightgbm import (
    bin_edges,
    draw,
    first_round,
    gains,
    stump,
)
from site_src.labs.parts.datasets import friedman
from tests.labs.running import numbers, run_lab

LAB = "xgboost-and-lightgbm"
SEEDS = range(5)


def xgboost_stump(seed, **settings):
    x, y = draw(seed)
    fixed = {"objective": "binary:logistic", "tree_method": "exact", "max_depth": 1, "eta": 1}
    fixed |= {"base_score": y.mean(), "min_child_weight": 0, "nthread": 1}
    model = xgboost.train(fixed | settings, xgboost.DMatrix(x[:, None], y), 1)
    return json.loads(model.get_dump(with_stats=True, dump_format="json")[0])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("reg_lambda", [0, 1, 20])
def test_with_a_bin_for_each_row_the_split_is_xgboosts(reg_lambda, seed):
    root = xgboost_stump(seed, reg_lambda=reg_lambda)
    left, right = root["children"]
    expected = {
        "threshold": root["split_condition"],
        "gain": root["gain"],
        "exact_gain": root["gain"],
        "left.value": left["leaf"],
        "right.value": right["leaf"],
        "right.H": right["cover"],
    }
    shown = numbers(LAB, reg_lambda=reg_lambda, bins=120, seed=seed)
    assert {key: shown[key] for key in expected} == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_minimum_gain_prunes_as_xgboosts_gamma_does(seed):
    below = int(numbers(LAB, bins=120, seed=seed)["gain"])
    for min_gain, pruned in [(below, False), (below + 1, True)]:
        reply, _ = run_lab(LAB, {"bins": 120, "seed": seed, "min_gain": min_gain})
        assert ("is pruned" in reply["summary"]) == pruned
        assert ("leaf" in xgboost_stump(seed, reg_lambda=0, gamma=min_gain)) == pruned


@pytest.mark.parametrize("seed", range(2))
def test_the_engine_picks_the_highest_of_the_drawn_edges(seed):
    rows = first_round(seed)
    for bins in range(2, 121):
        assert len(bin_edges(bins)) == bins - 1
        assert stump(rows, 2, 0, bins).gain == pytest.approx(gains(rows, 2)[bin_edges(bins)].max())


def test_two_bins_with_equally_many_ones_leave_nothing_to_gain():
    seed = 39635  # A rare draw.
    _, y = draw(seed)
    assert y[:60].sum() == y[60:].sum()
    assert "single leaf" in run_lab(LAB, {"bins": 2, "seed": seed})[0]["summary"]


@pytest.mark.parametrize("seed", SEEDS)
def test_thirty_two_bins_find_nearly_the_best_gain(seed):
    few, many = (numbers(LAB, bins=bins, seed=seed) for bins in (8, 32))
    assert few["gain"] <= many["gain"] > 0.9 * many["exact_gain"]


def test_on_the_first_draw_the_plain_newton_step_passes_the_bottom_of_the_loss():
    (x, y), shown = draw(0), numbers(LAB)
    p = np.array([y.mean(), y[x > shown["threshold"]].mean()])
    bottom = np.diff(np.log(p / (1 - p))).item()
    assert numbers(LAB, reg_lambda=5)["right.value"] < bottom < shown["right.value"]


@pytest.mark.parametrize("seed", SEEDS)
def test_lambda_shrinks_the_leaf_with_less_curvature_most(seed):
    shown = numbers(LAB, reg_lambda=5, seed=seed)
    left, right = (
        shown[f"{side}.value"] / (shown[f"{side}.G"] / shown[f"{side}.H"])
        for side in ("left", "right")
    )
    assert shown["right.H"] < shown["left.H"]
    assert 0 < right < left < 1


def test_with_squared_error_a_second_order_tree_is_an_ordinary_one():
    X, y, _, _ = friedman(0, rows=50)
    (stage,) = boost(X, y, SquaredError(), rounds=1, max_depth=2, second_order=True)
    ordinary = TreeRegressor(max_depth=2).fit(X, y - y.mean()).tree_
    assert stage.tree.value == pytest.approx(ordinary.value, abs=1e-9)
    assert stage.tree.gain == pytest.approx(ordinary.gain)


def test_the_papers_leaf_and_gain_are_ours_with_the_other_sign_and_a_half():
    (x, y), shown = draw(0), numbers(LAB, reg_lambda=2)
    g, h = y.mean() - y, np.full_like(y, y.mean() * (1 - y.mean()))
    right = x > shown["threshold"]

    def lowest(rows):
        w = np.linspace(-4, 4, 80_001)
        objective = g[rows].sum() * w + (h[rows].sum() + 2) * w**2 / 2
        return w[objective.argmin()], objective.min()

    (_, left_loss), (w, right_loss), (_, parent_loss) = map(lowest, (~right, right, x >= 0))
    assert w == pytest.approx(shown["right.value"], abs=1e-4)
    assert parent_loss - left_loss - right_loss == pytest.approx(shown["gain"] / 2)


def test_the_table_of_defaults():
    X, y, _, _ = friedman(0, rows=2000)
    booster = xgboost.train({"nthread": 1}, xgboost.DMatrix(X, y), 1)
    used = json.loads(booster.save_config())["learner"]["gradient_booster"]["tree_train_param"]
    found = [float(used[name]) for name in ("max_depth", "eta", "lambda", "max_bin")]
    assert found == pytest.approx([6, 0.3, 1, 256])
    assert used["grow_policy"] == "depthwise"

    model = lightgbm.train({"verbose": -1, "num_threads": 1}, lightgbm.Dataset(X, y), 1)
    for setting in ("num_leaves: 31", "learning_rate: 0.1", "lambda_l2: 0", "max_bin: 255"):
        assert f"[{setting}]" in model.model_to_string()
    # Grown level by level, 31 leaves would fit in five levels.
    assert model.trees_to_dataframe()["node_depth"].max() - 1 > 5
