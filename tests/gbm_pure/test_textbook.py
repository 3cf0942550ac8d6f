"""The recursive grower: checked by hand, and then the oracle of the fast one."""

import numpy as np
import pytest

from gbm_pure import GBMClassifier, GBMRegressor, LogLoss, SquaredError, boost, textbook
from tests.gbm_pure.samples import LOSSES, awkward, smooth, targets_for, words


def test_by_hand():
    # Cutting at 1.5 leaves an SSE of 8, and at 2.5 one of 4.5.
    X, r = [1, 2, 3], [2, 5, 9]
    assert (
        str(textbook.grow(X, r, 1)) == "if x[0] <= 2.5:\n    3.5  (2 rows)\nelse:\n    9  (1 row)"
    )
    tree = textbook.grow(X, r, 5)
    assert [node.threshold for node in tree.root.walk() if not node.is_leaf] == [2.5, 1.5]
    assert tree.predict([1.5, 1.6, 2.6]).tolist() == [2, 5, 9]


def assert_same(node, expected):
    assert node.is_leaf == expected.is_leaf
    assert node.value == pytest.approx(expected.value, abs=1e-12)
    if not node.is_leaf:
        assert node.question.to_text() == expected.question.to_text()
        assert node.missing_left == expected.missing_left
        assert node.gain == pytest.approx(expected.gain, rel=1e-9, abs=1e-9)
        assert_same(node.left, expected.left)
        assert_same(node.right, expected.right)


def with_text(seed, n):
    """A number that is sometimes missing, and two columns of few categories."""
    rng = np.random.default_rng(seed)
    x, town, floor = rng.normal(size=n), rng.integers(0, 8, n), rng.integers(0, 3, n)
    y = x + np.sin(town * (1 + floor)) * 2 + rng.normal(size=n) / 2
    X = words(np.where(rng.random(n) < 0.1, np.nan, x), town, floor)
    X[town == 0, 1] = None
    return X, y


@pytest.mark.parametrize("loss", LOSSES, ids=repr)
@pytest.mark.parametrize("data", [smooth, awkward])
@pytest.mark.parametrize("search", [{}, {"max_bins": 255}], ids=["sorted", "histogram"])
def test_every_round_grows_the_textbooks_tree(loss, data, search):
    X, y = data(LOSSES.index(loss), n=40)
    for stage in boost(X, targets_for(loss, y), loss, rounds=2, max_depth=4, **search):
        for root, r in zip(stage.tree.roots, stage.r.reshape(len(X), -1).T, strict=True):
            assert_same(root, textbook.grow(X, r, 4).root)


@pytest.mark.parametrize("n", [12, 60, 200])
@pytest.mark.parametrize("search", [{}, {"max_bins": 255}], ids=["sorted", "histogram"])
def test_so_does_a_table_with_categories(n, search):
    X, y = with_text(n, n)
    for stage in boost(X, y, SquaredError(), rounds=4, nu=0.5, max_depth=4, **search):
        assert_same(stage.tree.root, textbook.grow(X, stage.r, 4).root)


@pytest.mark.parametrize("classes", [False, True])
def test_the_plain_pieces_put_together_are_the_estimator(classes):
    (X, y), (new, _) = with_text(0, 60), with_text(1, 50)
    new[:5, 1] = "elsewhere"
    y, loss = (1.0 * (y > 0), LogLoss()) if classes else (y, SquaredError())
    y = loss.targets(y)
    F, F_new = loss.initial(y), loss.initial(y)[:50]
    for _ in range(10):
        tree = textbook.grow(X, loss.pseudo_residual(y, F), depth=3)
        gamma = loss.steps(y, F, np.ones(len(y)), tree.value, tree.apply(X), nu=0.1)
        F, F_new = F + 0.1 * gamma[tree.apply(X)], F_new + 0.1 * gamma[tree.apply(new)]
    model = (GBMClassifier if classes else GBMRegressor)(n_estimators=10).fit(X, y)
    assert (model.decision_function if classes else model.predict)(new) == pytest.approx(F_new)


@pytest.mark.parametrize("search", [{}, {"max_bins": 255}], ids=["sorted", "histogram"])
@pytest.mark.parametrize("most_weight", [1, 3])
def test_so_does_a_large_table_with_weights_as_repeated_rows(search, most_weight):
    X, y = awkward(0, n=20_000)
    w = np.random.default_rng(0).integers(most_weight == 1, most_weight + 1, len(y)).tolist()
    (stage,) = boost(X, y, SquaredError(), weights=w, rounds=1, max_depth=5, **search)
    assert_same(stage.tree.root, textbook.grow(X.repeat(w, axis=0), stage.r.repeat(w), 5).root)
