"""Converting the models that earlier releases pickled, as they open."""

import sys
from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from gbm_pure._arrays import Floats
from gbm_pure._table import Schema
from gbm_pure._version import __version__
from gbm_pure.tree import Tree


class Lookup(NamedTuple):
    """A feature that 1.1.0 made of categories: a value for each, and a last for unseen ones."""

    column: int
    meaning: str
    values: Floats


class Encoding:
    """All such features. A column's first took its place, and the others followed the columns."""

    lookups: tuple[Lookup, ...] = ()


# A pickle names the module that those two classes were in.
sys.modules["gbm_pure.estimators.categories.encoding"] = sys.modules[__name__]


def up_to_date(state: dict[str, Any]) -> dict[str, Any]:
    """An estimator's attributes, as this release stores them."""
    if "trees_" not in state or "_stored_by" in state:
        return state
    state = {name: value for name, value in state.items() if name != "_fitted_by"}
    names, categories = state.get("feature_names_in_"), state.pop("_categories", {})
    schema = Schema(state["n_features_in_"], names, categories)

    encoded: dict[int, Lookup] = {}
    extra_features = iter(range(schema.width, sys.maxsize))
    for lookup in state.pop("_encoding", Encoding()).lookups:
        encoded[next(extra_features) if lookup.column in encoded else lookup.column] = lookup
    trees = [_with_sets(tree, encoded, schema) for tree in state["trees_"]]

    if "gammas_" in state:
        trees = [replace(t, gamma=gamma) for t, gamma in zip(trees, state["gammas_"], strict=True)]
        # What 1.0.0 did not keep. Its leaves' rows stand in for their weights.
        state.setdefault("_weights", [1.0 * tree.n_rows for tree in trees])
        state.setdefault("_rng", deepcopy(np.random.default_rng(state["random_state"])))
        state.setdefault("_held", None)
    return state | {"trees_": trees, "_columns": schema, "_stored_by": __version__}


def _with_sets(tree: Tree, encoded: dict[int, Lookup], schema: Schema) -> Tree:
    """The same tree, with each cut of an encoded feature turned into a set of categories."""
    feature, threshold = tree.feature.copy(), tree.threshold.copy()
    missing_left, codes = tree.missing_left.copy(), {}
    for node in tree.nodes():
        if not node.is_leaf and (lookup := encoded.get(node.feature)):
            left, at = node.question.answers(lookup.values), node.index
            feature[at], threshold[at], missing_left[at] = lookup.column, np.nan, left[-1]
            codes[at] = tuple(np.flatnonzero(left != left[-1]).tolist())
    return replace(
        tree,
        feature=feature,
        threshold=threshold,
        missing_left=missing_left,
        codes=codes,
        schema=schema,
    )
