import json
import re
from html import unescape

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.inspection import partial_dependence, permutation_importance
from sklearn.metrics import precision_score, r2_score, recall_score, roc_auc_score

from site_src.apps.playground.bars import short_names
from site_src.apps.playground.scoring import accuracy_interval, r_squared_interval
from tests.apps.playground.asking import SAMPLES, ask, fit, houses, sample, table_of, written

HOUSES = written(houses(60))


def figure_in(html):
    return json.loads(unescape(re.search('data-figure="(.*?)"', html)[1]))


@pytest.mark.parametrize(
    ("name", "rows", "numeric"),
    [
        ("penguins", 344, 5),
        ("penguin_mass", 342, 4),
        ("breast_cancer", 569, 30),
        ("doctor_visits", 20_190, 9),
    ],
)
def test_each_real_table_beats_its_baseline(name, rows, numeric, language):
    found = ask(sample(name), language, dataset=name, rounds=30)
    assert found.chose("target") == SAMPLES[name].usual["target"]
    assert (found.numbers["rows_used"], found.numbers["numeric_features"]) == (rows, numeric)
    assert found.numbers["test_score"] > found.numbers["baseline_score"] + 0.05


def test_every_result_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    X = rng.integers(20, size=(150, 2))
    y = X[:, 0] ** 2 + 9 * X[:, 1] + rng.normal(size=150)
    text = pd.DataFrame({"a": X[:, 0], "b": X[:, 1], "y": y}).to_csv(index=False)
    found, problem = ask(text, max_depth=1, row=7), fit(text, max_depth=1).problem
    train, held = problem.training, problem.held_out
    assert sorted([*train, *held]) == list(range(150))
    assert len(held) == 30

    X = X.astype(float)
    theirs = GradientBoostingRegressor(max_depth=1).fit(X[train], y[train])
    expected = {
        "test_score": theirs.score(X[held], y[held]),
        "baseline_score": r2_score(y[held], np.full(30, y[train].mean())),
        "row.start": y[train].mean(),
        "steps.2.3": list(theirs.staged_predict(X[[6]]))[1][0],
        "row.prediction": theirs.predict(X[[6]])[0],
    }
    assert {key: found.numbers[key] for key in expected} == pytest.approx(expected)
    shuffled = permutation_importance(theirs, X[held], y[held], n_repeats=40, random_state=0)
    bars = [found.numbers["importance.1"], found.numbers["importance.2"]]
    assert bars == pytest.approx(shuffled.importances_mean, rel=0.2)
    # Stumps add up one feature at a time, so a share is that feature's effect less its mean.
    with_its_a = theirs.predict(np.column_stack([np.full(len(train), X[6, 0]), X[train, 1]]))
    assert found.numbers["shapley.1"] == pytest.approx(with_its_a.mean() - y[train].mean())
    assert found.numbers["shapley.total"] == pytest.approx(expected["row.prediction"])
    effect = figure_in(found.reply["regions"]["effect"][0])["marks"][0]["columns"]["y"]
    average = partial_dependence(theirs, X[train], [0], method="brute")["average"][0]
    assert effect == pytest.approx(average, abs=0.1)


@pytest.mark.parametrize("classes", [2, 3])
def test_recall_precision_and_auc_agree_with_scikit_learn(classes):
    rng = np.random.default_rng(0)
    y = rng.choice(classes, 400, p=[0.25, 0.75] if classes == 2 else None)
    text = table_of(x=(y + rng.normal(size=400) / 2).round(1), y=y)
    found, fitted = ask(text, rounds=20).numbers, fit(text, rounds=20)
    held = fitted.problem.held_out
    p = fitted.model.predict_proba(fitted.problem.X[held])
    how = {"pos_label": 0} if classes == 2 else {"average": "macro"}
    right = binomtest((p.argmax(axis=1) == y[held]).sum(), len(held))
    expected = {
        "recall": recall_score(y[held], p.argmax(axis=1), **how),
        "precision": precision_score(y[held], p.argmax(axis=1), **how),
        "auc": roc_auc_score(y[held], p[:, 1] if classes == 2 else p, multi_class="ovr"),
        "score_low": right.proportion_ci(method="wilson").low,
        "score_high": right.proportion_ci(method="wilson").high,
    }
    assert {key: found[key] for key in expected} == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("copies", [1, 4])
def test_the_intervals_hold_the_true_score_about_95_times_in_100(copies):
    rng, units = np.random.default_rng(0), np.repeat(np.arange(60), copies)
    hits = np.zeros(2)
    for _ in range(1000):
        x, noise = rng.normal(size=(2, 60))[:, units]
        low, high = r_squared_interval(x + noise, x, units)
        least, most = accuracy_interval((noise < 0.8416).astype(float), units)  # 80% are.
        hits += [low < 0.5 < high, least < 0.8 < most]
    assert hits / 1000 == pytest.approx([0.95, 0.95], abs=0.025)


@pytest.mark.parametrize("row", [1, 153, 300])
@pytest.mark.parametrize("target", ["species", "sex"])
def test_shapley_values_add_up_to_the_predicted_class(target, row):
    found = ask(sample("penguins"), target=target, row=row, rounds=10).numbers
    fitted = fit(sample("penguins"), target=target, rounds=10)
    raw = fitted.model.decision_function(fitted.problem.X[[row - 1]])[0]
    shares = sum(value for key, value in found.items() if re.fullmatch(r"shapley\.\d", key))
    assert found["shapley.base"] + shares == pytest.approx(raw.max() if raw.ndim else abs(raw))


def test_long_names_stay_distinguishable():
    names = [f"How often do you {verb} in a usual week of the term?" for verb in ("run", "read")]
    rng = np.random.default_rng(0)
    text = table_of(**{name: rng.random(30) for name in [*names, "y"]})
    assert all(name in ask(text, rounds=2).reply["blocks"][-1] for name in names)
    short = [name.text for name in short_names(names)]
    assert ("run" in short[0], "read" in short[1], max(map(len, short))) == (True, True, 20)


def passengers(rng):
    return {
        "PassengerId": range(1, 91),
        "Survived": rng.integers(2, size=90),
        "Name": [f"Person {chr(65 + n % 26)}{n}" for n in range(90)],
        "Fare": rng.random(90),
        "Embarked": rng.choice(["S", "C", "Q"], 90),
    }


def passengers_with_lifeboats(rng):
    rest = passengers(rng)
    del rest["PassengerId"]
    return {
        "pclass": rng.integers(1, 4, 90),
        **rest,
        "boat": [*rng.integers(15, size=30), *[""] * 60],
    }


def passengers_by_class(rng):
    rest = passengers(rng)
    return {"class": rest["Embarked"], "Fare": rest["Fare"], "Survived": rest["Survived"]}


def poll(rng):
    return {
        "Age": rng.integers(18, 25, 90),
        "Vote": rng.choice(["tea", "coffee", "milk"], 90),
        "If other, say which": ["soda", "juice", "soda", *[""] * 87],
        "Any comments?": [f"Remark {n % 16}" if n < 30 else "" for n in range(90)],
        "Consent": ["yes"] * 90,
    }


@pytest.mark.parametrize(
    ("columns", "target"),
    [
        (passengers, "Survived"),
        (passengers_with_lifeboats, "Survived"),
        (passengers_by_class, "Survived"),
        (poll, "Vote"),
    ],
)
def test_the_page_opens_on_a_target_that_can_be_trained(columns, target):
    found = ask(table_of(**columns(np.random.default_rng(0))), rounds=2)
    assert (found.chose("target"), found.numbers["rows_used"]) == (target, 90)


@pytest.mark.parametrize("size", [1e-200, 1e-20, 1e29, 1e60, 1e200])
def test_a_target_of_any_size_gets_the_same_score_or_a_message(size):
    x = np.arange(1, 41) * 7 % 41 / 41
    found = ask(table_of(x=x, y=x * size), rounds=5, target="y")
    if 1e-30 < size < 1e30:
        plain = ask(table_of(x=x, y=x), rounds=5).numbers["test_score"]
        assert found.numbers["test_score"] == pytest.approx(plain)
    else:
        assert found.error[0] == "target"


def test_the_confusion_matrix_has_the_actual_class_down_the_side():
    # x cannot tell the 10 b's from the 40 a's, so the two held-out b's are called a.
    rows = [["x", "kind"], *[[0, "a"]] * 40, *[[0, "b"]] * 10, *[[1, "c"]] * 15]
    found = ask(written(rows), rounds=20).numbers
    cells = ["confusion.1.2.n", "confusion.2.2", "confusion.1.3", "confusion.3.4.n"]
    assert [found[key] for key in cells] == [8, 2, 0, 3]
    assert (found["test_score"], found["baseline_score"]) == (11 / 13, 8 / 13)


@pytest.mark.parametrize(
    ("values", "task"),
    [
        (["yes", "No", "Yes"], "classification"),
        ([0.5, 7], "classification"),
        ([1, 2, 3], "classification"),
        ([1.5, 2, 3], "regression"),
        ([0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6], "regression"),
        (range(10, 19), "regression"),
    ],
)
def test_the_task_is_guessed_and_can_be_changed(values, task):
    text = written([["y", "x"], *([value, i] for i, value in enumerate([*values] * 9))])
    assert ask(text, rounds=2).chose("task") == task
    assert "confusion.1.3" in ask(text, rounds=2, task="classification").numbers


def test_features_can_be_dropped_and_brought_back():
    text = written([["id", "a", "b", "y"], *([i, i % 2, i % 3, i * 1.5] for i in range(20))])
    assert ask(text, rounds=1).features == ["a", "b"]
    assert ask(text, rounds=1, features="1,-3").features == ["id", "a"]


def test_held_out_targets_never_reach_the_model():
    rows, before = houses(60), fit(HOUSES, early_stopping=1)
    for row in before.problem.held_out:
        rows[row + 1][-1] = 0
    after = fit(written(rows), early_stopping=1)
    assert after.held_out_predictions.tolist() == before.held_out_predictions.tolist()


@pytest.mark.parametrize("stopping", [0, 1])
def test_a_class_with_one_row_stays_in_training(stopping):
    text = f"{HOUSES}500,0.1,Goa,no,1\n"
    found = ask(text, target="city", rounds=5, early_stopping=stopping, feature="garden")
    assert found.numbers["rows_used"] == 61
    assert found.numbers["confusion.1.2.n"] == 0


def test_progress_is_reported_and_looking_around_never_refits():
    assert [news["round"] for news in ask(HOUSES, rounds=3).news[1:]] == [1, 2, 3]
    assert ask(HOUSES, rounds=3, row=9, feature="city", library="xgboost").news[1:] == []


def test_long_fits_use_histograms():
    assert fit(HOUSES, rounds=1).model.max_bins is None
    assert fit(written(houses(6000)), rounds=1).model.max_bins == 255


@pytest.mark.parametrize(
    ("text", "settings", "control"),
    [
        (written(houses(9)), {}, "target"),
        (HOUSES, {"target": "city", "task": "regression"}, "task"),
        (HOUSES, {"task": "classification"}, "task"),
        (HOUSES, {"features": "-1,-2,-3,-4"}, "features"),
        (HOUSES, {"row": 61}, "row"),
        (HOUSES, {"rounds": 0}, "rounds"),
        (f"{HOUSES}1,1,Pune,no,-1\n", {"loss": "poisson"}, "loss"),
        (table_of(x=[0.5, 1.5] * 10, y="a" * 17 + "bbb"), {"split": "last"}, "split"),
        ("x,y\n" + "1,5\n2,5\n" * 6, {"target": "y"}, "target"),
    ],
    ids=range(9),
)
def test_a_bad_choice_is_blamed_on_its_control(text, settings, control, language):
    assert ask(text, language, **{"rounds": 2} | settings).error[0] == control


def test_the_score_says_what_the_reader_left_out(language):
    assert "“" not in ask(HOUSES, language, rounds=2).reply["summary"]
    assert "“rate”, “garden”" in ask(HOUSES, language, rounds=2, features="-2,-4").reply["summary"]


@pytest.mark.parametrize("stopping", [0, 1])
def test_only_a_curve_of_the_held_out_rows_is_called_so(stopping, language):
    blocks = ask(HOUSES, language, rounds=5, early_stopping=stopping).reply["blocks"]
    curves = next(block for block in blocks if "data-figure" in block)
    assert ("held-out" in curves.lower()) == (not stopping)


@pytest.mark.parametrize(("gap", "hides"), [(1, True), (50, False)])
def test_accuracy_is_said_to_hide_misses_only_if_there_are_some(gap, hides):
    y = np.arange(500) % 25 == 0
    x = gap * y + np.random.default_rng(0).normal(size=500)
    found = ask(table_of(x=x, y=np.where(y, "fraud", "ok")), rounds=20)
    assert (found.numbers["rare_found"] < 4, "hides" in found.remarks) == (hides, hides)
