import hashlib
import json

import numpy as np
import pytest
import xgboost
from sklearn.tree import DecisionTreeClassifier

from gbm_pure import AbsoluteError, LogLoss, SquaredError, boost, candidate_splits
from site_src.apps.practice.generator import KINDS, generate
from site_src.labs.exam.parts.softmax_rounds import softmax_rounds

SEEDS = range(100)


def drawn(kind, seeds=SEEDS):
    for seed in seeds:
        problem = generate(kind, seed)
        data = {name: np.array(values, float) for name, values in problem.columns.items()}
        yield problem.given, data, problem.solve()


def cells(solution, name):
    return pytest.approx([value for key, value in solution.items() if key.startswith(f"{name}.")])


def test_problems_worked_on_paper():
    stump = generate("stump", 1)
    assert stump.columns == {"x": [6, 7, 9, 10], "residual": [-1, 6, 1, -4]}
    assert stump.solve() == pytest.approx(
        {"split.6.5": 25 + 0 + 25, "split.8": 24.5 + 12.5, "split.9.5": 9 + 16 + 1}
        | {"t": 9.5, "leaf.L": 2, "leaf.R": -4}
    )
    gain = generate("gain", 1)
    assert gain.given == {"F": 5, "penalty": 3, "t": 6.5}
    assert gain.columns == {"x": [4, 6, 7, 8, 12], "y": [3, 5, 12, 9, 6]}
    assert gain.solve()["gain"] == pytest.approx(4 / 5 + 144 / 6 - 100 / 8)


RELEASED = {
    "residuals": "4d331a8e311a",
    "stump": "4d000d814ed3",
    "round": "cf09d817930a",
    "log-loss": "0bc1eb059a45",
    "newton": "65ca3458e96b",
    "median": "e8339ed4ef5d",
    "gain": "abbeaf8ec19b",
    "ensemble": "cf06339ca955",
    "adaboost": "166cb38bd63d",
    "softmax": "d248599337fe",
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_keeps_its_problem(kind):
    """Links and printed sheets depend on this. Never update a fingerprint: add a new kind."""
    problems = [generate(kind, seed) for seed in [*SEEDS, 999_999]]
    data = json.dumps([[problem.given, problem.columns] for problem in problems])
    for tree in (tree for problem in problems for tree in problem.trees):
        data += json.dumps([part.tolist() for part in (tree.feature, tree.threshold, tree.value)])
    assert hashlib.sha256(data.encode()).hexdigest()[:12] == RELEASED[kind]


@pytest.mark.parametrize("kind", KINDS)
def test_seeds_give_different_problems(kind):
    assert len({repr((given, data)) for given, data, _ in drawn(kind)}) >= 95
    # Classmates should seldom be able to copy a whole solution.
    assert len({repr(solution) for _, _, solution in drawn(kind)}) >= 70


@pytest.mark.parametrize("kind", ["residuals", "stump", "round", "median"])
def test_regression_answers_need_at_most_two_decimals(kind):
    for _, _, solution in drawn(kind):
        values = np.array(list(solution.values()))
        assert values == pytest.approx(values.round(2))


def untied_scores(x, r):
    scores = [split.sse for split in candidate_splits(x, r)]
    best, second, *_ = sorted(scores)
    assert second - best > 0.4
    return scores


def leaf_values(stage):
    return [stage.gamma[leaf.index] for leaf in (stage.tree.root.left, stage.tree.root.right)]


def test_residuals_agree_with_the_library():
    for _, data, solution in drawn("residuals"):
        y = data["y"]
        stage = next(boost(np.arange(len(y)), y, SquaredError()))
        assert list(stage.r) == cells(solution, "r")
        assert [solution["F0"], solution["sse"]] == pytest.approx([y.mean(), len(y) * y.var()])


def test_stumps_agree_with_the_library_and_are_never_tied():
    for _, data, solution in drawn("stump"):
        x, r = data["x"], data["residual"]
        stage = next(boost(x, r, SquaredError(), F=np.zeros(4), max_depth=1))
        assert untied_scores(x, r) == cells(solution, "split")
        assert stage.tree.root.threshold == solution["t"]
        assert leaf_values(stage) == cells(solution, "leaf")


def test_a_full_round_is_the_second_round_of_the_library():
    for given, data, solution in drawn("round"):
        x, y = data["x"], data["y"]
        first, second = boost(x, y, SquaredError(), nu=given["nu"], rounds=2, max_depth=1)
        untied_scores(x, second.r)
        assert [given["F0"], *data["F1"]] == pytest.approx([y.mean(), *first.F])
        assert list(second.r) == cells(solution, "r")
        assert second.tree.root.threshold == solution["t"]
        assert list(second.F) == cells(solution, "F2")


def test_median_leaves_agree_with_the_library():
    for given, data, solution in drawn("median"):
        stage = next(boost(data["x"], data["y"], AbsoluteError(), nu=given["nu"], max_depth=1))
        untied_scores(data["x"], stage.r)
        assert stage.tree.root.threshold == given["t"]
        assert list(stage.r) == cells(solution, "r")
        assert leaf_values(stage) == cells(solution, "leaf")
        assert [stage.F[0], stage.F[-1]] == cells(solution, "side")


def test_log_loss_residuals_agree_with_the_library():
    for _, data, solution in drawn("log-loss"):
        assert list(LogLoss().link(data["F"])) == cells(solution, "p")
        assert list(LogLoss().pseudo_residual(data["y"], data["F"])) == cells(solution, "r")


def test_newton_leaves_agree_with_the_library():
    for given, data, solution in drawn("newton"):
        F = np.log(data["probability"] / (1 - data["probability"]))
        stage = next(boost(np.zeros(3), data["y"], LogLoss(), F=F, nu=given["nu"]))
        assert [solution[key] for key in ("gamma", "F_new", "p_new")] == pytest.approx(
            [stage.gamma[0], stage.F[0], LogLoss().link(stage.F)[0]]
        )


def test_xgboost_finds_the_same_leaves_and_gain():
    for given, data, solution in drawn("gain", range(15)):
        settings = {"base_score": given["F"], "lambda": given["penalty"], "eta": 1, "nthread": 1}
        side = xgboost.DMatrix((data["x"] > given["t"])[:, None] * 1.0, data["y"])
        model = xgboost.train(settings | {"max_depth": 1, "tree_method": "exact"}, side, 1)
        root = json.loads(model.get_dump(with_stats=True, dump_format="json")[0])
        assert [child["leaf"] for child in root["children"]] == cells(solution, "leaf")
        assert root["gain"] == pytest.approx(solution["gain"], rel=1e-5)


def test_an_adaboost_round_has_the_best_stump_and_leaves_it_at_one_half():
    for given, data, solution in drawn("adaboost"):
        x, y, w = data["x"], data["y"], data["weight"]
        wrong = np.where(x <= given["t"], given["left"], given["right"]) != y
        error = w[wrong].sum()
        peer = DecisionTreeClassifier(max_depth=1).fit(x[:, None], y, w)
        assert error <= 1 - peer.score(x[:, None], y, w) + 1e-9
        assert [w.sum(), error, np.arctanh(1 - 2 * error), 2 * np.sqrt(error - error**2)] == (
            pytest.approx([1, solution["error"], solution["alpha"], solution["Z"]])
        )
        assert list(w / np.where(wrong, 2 * error, 2 - 2 * error)) == cells(solution, "w")


def test_a_softmax_round_is_the_first_round_of_the_library():
    for given, data, solution in drawn("softmax"):
        (first,) = softmax_rounds(data["x"], data["y"] - 1, given["nu"], 1)
        assert first.stumps[0].threshold == given["t"]
        assert list(first.r[:, 0]) == cells(solution, "r")
        assert [leaf.value for leaf in first.stumps[0].leaves] == cells(solution, "leaf")
        assert first.new_F[0, 0] == pytest.approx(solution["F_new"])
        assert first.new_F[0, 1:] == pytest.approx([given["F2"], given["F3"]], abs=0.005)
        assert first.new_p[0, 0] == pytest.approx(solution["p_new"], abs=0.002)


def test_drawn_trees_predict_as_the_library_does():
    for seed in SEEDS:
        problem = generate("ensemble", seed)
        given, solution = problem.given, problem.solve()
        h = [
            tree.predict(np.array([[given["x1"], given["x2"]]], float))[0] for tree in problem.trees
        ]
        assert h == cells(solution, "h")
        assert solution["prediction"] == pytest.approx(given["F0"] + given["nu"] * sum(h))
