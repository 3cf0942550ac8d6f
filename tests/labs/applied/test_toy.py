import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingClassifier

from gbm_pure import GBMRegressor
from site_src.labs.applied.parts.toy.fitting import CLASS_LOSSES, NUMBER_LOSSES, Settings, fit
from site_src.labs.applied.parts.toy.points import SOURCES
from site_src.labs.applied.toy import run
from site_src.labs.kit.dense import outline, shades
from tests.labs.running import error, numbers, run_lab


def fitted(**inputs):
    settings = run.read({name: str(text) for name, text in inputs.items()})
    del settings["round"], settings["pinned"]
    return fit(Settings(**settings))


@pytest.mark.parametrize("data", SOURCES)
def test_every_suitable_loss_and_step_lowers_the_training_loss(data, language):
    losses = CLASS_LOSSES if SOURCES[data].has_classes else NUMBER_LOSSES
    for name, loss in losses.items():
        for step in ["leaf", "tree", *["newton"] * loss.curved]:
            inputs = {"data": data, "loss": name, "step": step, "rounds": 3, "subsample": 0.8}
            _, start = run_lab("toy", inputs | {"round": 0}, language)
            _, end = run_lab("toy", inputs, language)
            assert end["training_loss"] < start["training_loss"]


@pytest.mark.parametrize("data", ["wave", "moons"])
def test_the_surface_is_what_the_trees_predict(data):
    model = fitted(data=data, max_depth=4, rounds=12, learning_rate=0.5)
    axes = np.meshgrid(*[model.surface.centres] * model.training.X.shape[1])
    grid = np.column_stack([axis.ravel() for axis in axes])
    F = np.full(len(grid), model.loss.initial(model.training.y)[0])
    assert model.surface.scores(0).ravel() == pytest.approx(F)
    for m, stage in enumerate(model.stages, 1):
        F += 0.5 * stage.step(grid)
        assert np.allclose(model.surface.scores(m).ravel(), F)
        assert np.allclose(model.surface.tree(m).ravel(), stage.tree.predict(grid))


def test_classes_agree_with_scikit_learn():
    model = fitted(data="rings", max_depth=1)
    theirs = GradientBoostingClassifier(n_estimators=50, max_depth=1)
    p = theirs.fit(model.training.X, model.training.y).predict_proba(model.training.X)
    expected = -np.log(p[np.arange(80), model.training.y.astype(int)]).mean()
    assert numbers("toy", data="rings", max_depth=1)["training_loss"] == pytest.approx(expected)


def test_edits_move_remove_and_add_points():
    # Left are y = 2 and y = 6, so F_0 = 4 and the loss is ½ · 2².
    edits = "v1_0,0.2,2_1_1000,0.8,6"
    assert numbers("toy", points=2, edits=edits, round=0)["training_loss"] == 2
    added = fitted(data="moons", points=2, edits="v1_1001,0.5,0.5_1003,7,-1").training
    assert added.y.tolist() == [0, 1, 1, 1]
    assert added.X[-1].tolist() == [1, 0]


@pytest.mark.parametrize("data", SOURCES)
def test_one_point_is_enough(data):
    assert np.isfinite(numbers("toy", data=data, points=2, edits="v1_0_1,0.5,1")["score"])


@pytest.mark.parametrize(
    ("inputs", "control"),
    [
        ({"edits": "v2_1"}, "edits"),
        ({"edits": "v1_1,nan,2"}, "edits"),
        ({"edits": "v1" + "_1" * 201}, "edits"),
        ({"edits": "v1_0_1", "points": 2}, "edits"),
        ({"pinned": "max_depth=99"}, "pinned"),
        ({"loss": "absolute_error", "step": "newton"}, "step"),
        ({"data": "counts", "points": 2, "edits": "v1_0_1,0.5,0"}, "loss"),
    ],
)
def test_bad_input_is_blamed_on_its_control(inputs, control):
    assert error("toy", **inputs)[0] == control


def test_an_unsuitable_loss_gives_way_with_a_reason():
    reply, found = run_lab("toy", {"data": "moons", "loss": "huber"})
    assert "does not suit" in "".join(reply["blocks"])
    assert found == numbers("toy", data="moons")


def test_the_pinned_run_keeps_its_own_settings_and_round():
    found = numbers("toy", max_depth=5, pinned="learning_rate=0.3&round=7&edits=v1_3")
    assert (
        found["pinned_score"] == numbers("toy", learning_rate=0.3, round=7, edits="v1_3")["score"]
    )
    assert found["score"] == numbers("toy", max_depth=5)["score"]
    assert "pinned_score" not in numbers("toy", data="moons", pinned="data=wave")


@pytest.mark.parametrize(
    "settings",
    [
        {"learning_rate": 0.4},
        {"learning_rate": 1, "points": 20, "data": "outliers", "loss": "squared_error"},
    ],
    ids=["usual", "no tree helps"],
)
def test_early_stopping_ends_where_the_estimator_does(settings):
    inputs = {**settings, "early_stopping": 1, "rounds": 100}
    reply, found = run_lab("toy", inputs)
    train, held = fitted(**inputs).training, fitted(**inputs).validation
    model = GBMRegressor(learning_rate=inputs["learning_rate"], max_depth=2, n_iter_no_change=10)
    best = model.fit(train.X, train.y, X_val=held.X, y_val=held.y).n_estimators_
    assert found["best_round"] == best < 90
    assert reply["steppers"]["round"] == {"value": best, "last": best}


def test_moving_through_rounds_never_refits():
    numbers("toy", pinned="max_depth=1")
    fits = fit.cache_info().misses
    for m in range(5):
        numbers("toy", pinned="max_depth=1", round=m)
    assert fit.cache_info().misses == fits


def test_grid_marks():
    corner = np.array([[True, False], [False, False]])
    edge = outline(corner).columns
    np.testing.assert_equal(edge["x"], [0.5, 0.5, np.nan, 0, 0.5, np.nan])
    np.testing.assert_equal(edge["y"], [0, 0.5, np.nan, 0.5, 0.5, np.nan])
    assert shades(np.array([[-1, 0], [0.5, 3]])).options["rows"] == ["00", "48"]


@pytest.mark.parametrize("seed", range(4))
def test_what_the_page_says_to_try(seed):
    def miss(**inputs):
        model = fitted(data="outliers", seed=seed, **inputs)
        return np.abs(model.prediction(50) - (1 + 3 * model.surface.centres)).mean()

    assert miss(loss="absolute_error") < miss(loss="squared_error") / 2
    greedy = fitted(seed=seed, learning_rate=1, max_depth=6).curves
    gentle = fitted(seed=seed).curves
    assert greedy.training[-1] < gentle.training[-1] / 5
    assert greedy.validation[-1] > gentle.validation[-1]
    stumps, pairs = (numbers("toy", data="checks", seed=seed, max_depth=d)["score"] for d in (1, 2))
    assert stumps < 0.65
    assert pairs > 0.8
