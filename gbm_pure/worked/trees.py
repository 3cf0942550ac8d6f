"""One tree as exams ask for it, for classes or for numbers."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Bools
from gbm_pure._numerics import first_argmin
from gbm_pure._table import CategoricalFeatures, read_table
from gbm_pure.estimators._inputs import labelled_data
from gbm_pure.worked.conventions import TEXTBOOK, Convention
from gbm_pure.worked.growing import Growth, Path, WorkedNode
from gbm_pure.worked.measures import Impurity, Measure, StandardDeviation, SumOfSquares
from gbm_pure.worked.splitting import Imposed, Splitter, check_imposed

Criterion = Literal["error", "gini", "entropy", "squared_error", "deviation"]


def worked_tree(
    X: ArrayLike,
    y: ArrayLike,
    criterion: Criterion = "gini",
    *,
    multiway: bool = False,
    max_depth: int | None = None,
    max_leaf_nodes: int | None = None,
    splits: Mapping[Path, Imposed] | None = None,
    convention: Convention = TEXTBOOK,
    weights: ArrayLike | None = None,
    categorical_features: CategoricalFeatures = None,
) -> WorkedNode:
    """Grow one tree by trying every split of every node, and return its root.

    It is written to be read, for small tables. `TreeClassifier` and `TreeRegressor` are fast.
    A binary tree of more than two classes takes at most 12 categories in a column.

    Args:
        X: The features, shape (n, features): numbers or text.
        y: The classes, as numbers or text, or the numbers to predict.
        criterion: For classes, "error", "gini", or "entropy" in bits. A leaf takes its commonest
            class, and a tie goes to the first in sorted order. For numbers, "squared_error" or the
            standard "deviation". A leaf takes its mean.
        multiway: Give each category its own branch, as ID3 does. Numbers still split in two.
        max_depth: The most splits on a path from root to leaf. `None` is no limit.
        max_leaf_nodes: Always split the leaf that gains most, until there are this many.
        splits: What to do at some nodes, by their `path`: a test such as `(0, "<", 70)` or
            `(1, "in", ["Agra"])`, a column to take the best split of, or `None` for a leaf.
            One that sends all of a node's rows the same way is passed over.
        convention: Whose thresholds and ties to follow.
        weights: How much each row counts.
        categorical_features: Columns of numbers to read as categories, as text always is.
    """
    _checks.parameters(multiway=multiway, max_depth=max_depth, max_leaf_nodes=max_leaf_nodes)
    X = read_table(X, categorical_features)
    check_imposed((splits or {}).values(), X.schema)
    measure: Measure
    if criterion == "squared_error" or criterion == "deviation":
        _, y, w = _checks.data(X, y, weights)
        measure = (SumOfSquares if criterion == "squared_error" else StandardDeviation)(y, w)
        classes = None
    else:
        _checks.parameters(criterion=criterion)
        data, classes = labelled_data(X, y, None)
        measure = Impurity(data.y, _checks.row_weights(weights, len(X)), criterion)

    def value_of(rows: Bools) -> Any:
        r, w = measure.r[rows], measure.w[rows]
        if classes is None:
            return float(np.average(r, weights=w))
        return first_argmin({c: -w[r == k].sum() / w.sum() for k, c in enumerate(classes.tolist())})

    splitter = Splitter(X, measure, convention, multiway)
    return Growth(splitter, value_of, splits or {}, max_depth, max_leaf_nodes).grow(measure.w > 0)
