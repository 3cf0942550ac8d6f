"""Models that a release of gbm_pure pickled must open in every later release.

The fixtures were written by commits 99fc7be (1.0.0) and 7542c4e (1.1.0), and must never be written
again. Each case holds a model's pickle, its training rows, some new rows, and what that release
answered for them.
"""

import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone

from gbm_pure import GBM

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST, SECOND = (
    pickle.loads((FIXTURES / f"models-{version}.pickle").read_bytes())
    for version in ("1.0.0", "1.1.0")
)
NUMERIC = FIRST | {"1.1.0 numbers": SECOND["numbers"]}
CASES = FIRST | {f"1.1.0 {name}": case for name, case in SECOND.items()}


@pytest.fixture(params=CASES)
def case(request):
    return CASES[request.param]


@pytest.fixture
def model(case):
    return pickle.loads(case["pickle"])


def test_it_opens_and_answers_the_same(model, case):
    for opened in (model, pickle.loads(pickle.dumps(model))):
        assert repr(opened) == case["repr"]
        assert_allclose(opened.feature_importances_, case["importances"], rtol=1e-14)
        assert_same_answers(opened, case)
    assert "rows)" in str(model.trees_[0])


@pytest.mark.parametrize("case", NUMERIC.values(), ids=NUMERIC)
def test_the_same_call_on_numbers_still_fits_the_same_model(model, case):
    assert_same_answers(clone(model).fit(case["X"], case["y"], case.get("w")), case)
    assert_same_answers(model.fit(case["X"], case["y"], case.get("w")), case)


def test_cuts_of_encoded_categories_open_as_sets_in_a_new_process():
    script = "import pickle, sys; print(*pickle.load(sys.stdin.buffer).trees_)"
    stored = SECOND["named categories"]["pickle"]
    printed = subprocess.check_output([sys.executable, "-c", script], input=stored).decode()
    assert " in {town " in printed
    assert "town <=" not in printed


def test_a_warm_start_carries_on_from_encoded_categories():
    case = SECOND["categories"]
    model = pickle.loads(case["pickle"]).set_params(n_estimators=6, warm_start=True)
    stages = list(model.fit(case["X"], case["y"]).staged_predict(case["new"]))
    assert_allclose(stages[3], case["answers"]["predict"])
    assert model.train_loss_[6] < model.train_loss_[4]


def test_later_methods_work_on_it(model, case):
    new = case["new"]
    assert (model.get_params()["categorical_features"] is None) == (model.is_categorical_ is None)
    if "predict_proba" in case["answers"]:
        assert_allclose(np.exp(model.predict_log_proba(new)), case["answers"]["predict_proba"])
    if isinstance(model, GBM):
        F = case["answers"].get("decision_function", case["answers"]["predict"])
        total = model.shap_values(new).sum(axis=-1)
        assert_allclose(total if hasattr(model, "classes_") else model.loss_.link(total), F)
        assert model.apply(new).shape[:2] == (len(new), len(model.train_score_))


@pytest.mark.parametrize("name", ["huber", "three classes", "histogram", "early stopping"])
def test_a_warm_start_carries_on_from_it(name):
    case = CASES[name]
    model = pickle.loads(case["pickle"])
    model.set_params(n_estimators=model.n_estimators_ + 3)
    at_once = clone(model).fit(case["X"], case["y"])
    first_tree = model.trees_[0]
    model.set_params(warm_start=True).fit(case["X"], case["y"])
    assert model.trees_[0] is first_tree
    assert_allclose(model.train_loss_, at_once.train_loss_)
    assert_allclose(model.validation_loss_, at_once.validation_loss_)


def test_it_remembers_a_frames_column_names():
    model = pickle.loads(CASES["frame"]["pickle"])
    assert list(model.feature_names_in_) == ["age", "income", "height"]


def assert_same_answers(model, case):
    for method, expected in case["answers"].items():
        answer = getattr(model, method)(case["new"])
        if expected.dtype.kind == "f":
            assert_allclose(answer, expected, rtol=1e-12, atol=1e-12)
        else:
            assert_array_equal(answer, expected)


def test_a_boosted_tree_prints_its_steps():
    opened = (pickle.loads(case["pickle"]) for case in CASES.values())
    model = next(model for model in opened if type(model).__name__ == "GBMClassifier")
    for leaf in model.trees_[0].leaves():
        assert f" {model.gammas_[0][leaf.index]:.6g}  (" in str(model.trees_[0])
