"""Making the rows of some classes count for more."""

from collections.abc import Mapping
from math import inf
from numbers import Real
from typing import Any, Literal

import numpy as np

from gbm_pure import _checks
from gbm_pure._arrays import Floats, Labels
from gbm_pure.estimators._inputs import Data

ClassWeight = Mapping[Any, float] | Literal["balanced"] | None

MIN_LEAF_WEIGHT = 1e-4
"""The least weight of a leaf, as a share of the average row's. A leaf's step does not depend on
its weight, so a class with almost no weight would still win every leaf that it had to itself."""


def class_weights(class_weight: ClassWeight, y: Floats, classes: Labels) -> Floats:
    """One weight per class. "balanced" gives the rows of every class the same total."""
    if class_weight is None:
        return np.ones(len(classes))
    if isinstance(class_weight, str) and class_weight == "balanced":
        return len(y) / (len(classes) * np.bincount(y.astype(np.intp)))
    if not isinstance(class_weight, Mapping) or not all(
        isinstance(weight, Real) and 0 <= float(weight) < inf for weight in class_weight.values()
    ):
        raise ValueError(
            "class_weight must be 'balanced', None, or a dict from classes to numbers from 0 up; "
            f"got {class_weight!r}."
        )
    labels = classes.tolist()
    # A fold may lack a rare class, so an unknown key is an error only if some class has no weight.
    unknown = [label for label in class_weight if label not in labels]
    if unknown and not all(label in class_weight for label in labels):
        raise ValueError(f"class_weight has {unknown[0]!r}, but the classes are {labels}.")
    return np.array([class_weight.get(label, 1.0) for label in labels], np.float64)


def weighted(data: Data, weights: Floats) -> Data:
    """The rows, each with its own weight times that of its class."""
    w = data.w * weights[data.y.astype(np.intp)]
    return data._replace(w=_checks.row_weights(w, len(w), "class_weight × sample_weight"))
