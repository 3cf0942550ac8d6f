"""Checking what an estimator is given. Some messages use the words that scikit-learn tests for."""

import sys
import warnings
from numbers import Number
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Bools, Floats, Labels
from gbm_pure._cells import is_missing
from gbm_pure._table import Table


class Data(NamedTuple):
    """Checked rows. A label is its place among the sorted classes."""

    X: Table
    y: Floats
    w: Floats
    classes: Labels | None = None

    def only(self, rows: Bools) -> "Data":
        """The chosen rows."""
        return self._replace(X=self.X[rows], y=self.y[rows], w=self.w[rows])


def numeric_data(X: Table, y: ArrayLike, sample_weight: ArrayLike | None) -> Data:
    """Rows with a number as their target."""
    _, y, _ = _checks.data(X, flat(y), None)
    return Data(X, y, _checks.row_weights(sample_weight, len(y), "sample_weight"))


def labelled_data(X: Table, y: ArrayLike, sample_weight: ArrayLike | None) -> tuple[Data, Labels]:
    """Rows with a class as their target, and the sorted classes."""
    y = labels(y, len(X))
    try:
        classes, codes = np.unique(y, return_inverse=True)
    except TypeError as error:
        raise ValueError("y mixes text and numbers; its labels must be of one kind.") from error
    return numeric_data(X, codes, sample_weight)._replace(classes=classes), classes


def held_out_data(
    train: Data, X: ArrayLike | None, y: ArrayLike | None, sample_weight: ArrayLike | None
) -> Data | None:
    """The validation rows given to `fit`, if any."""
    if X is None and y is None and sample_weight is None:
        return None
    if X is None or y is None:
        raise ValueError("Validation data needs both X_val and y_val.")
    try:
        X = train.X.schema.read(X)
        if train.classes is not None:
            given, place = labels(y, len(X)), {label: k for k, label in enumerate(train.classes)}
            y = np.array([place.get(label, -1) for label in given])
            _checks.refuse_rows(y < 0, given, "y has a class that the training rows lack")
        return numeric_data(X, y, sample_weight)
    except ValueError as error:
        raise ValueError(f"In X_val, y_val or sample_weight_val: {error}") from error


def flat(y: ArrayLike | None) -> Labels:
    """y without a needless second dimension."""
    if y is None:
        raise ValueError("This estimator requires y to be passed, but the target y is None.")
    array = np.asarray(y)
    if array.dtype == object and hasattr(y, "isna"):
        array = np.where(y.isna(), np.nan, array)
    if array.ndim == 2 and array.shape[1] == 1:
        message = "A column-vector y was passed when a 1d array was expected; it was flattened."
        warnings.warn(message, sklearn_class("DataConversionWarning", UserWarning), stacklevel=2)
        return array[:, 0]
    return array


def labels(y: ArrayLike, n_rows: int) -> Labels:
    """One class label per row, none missing."""
    array = flat(y)
    if array.shape != (n_rows,):
        raise ValueError(
            f"y needs one label for each of the {n_rows} rows; got shape {array.shape}."
        )
    if array.dtype.kind not in "biuf":
        # numpy turns a NaN in a list of text into the text "nan", so look at what was given.
        given = array if hasattr(y, "dtype") else np.asarray(y, object).ravel()
        missing = np.array([is_missing(label) for label in given], bool)
        _checks.refuse_rows(missing, given, "y must not have missing labels")
    boxed = array.dtype == object and all(isinstance(label, Number) for label in array)
    if boxed or array.dtype.kind in "fc":
        numbers = _checks.column(array, "y", n_rows)
        _checks.refuse_rows(
            numbers % 1 != 0, array, "y must hold class labels, not continuous values"
        )
    return array


def check_label_type(y: Labels, classes: Labels) -> None:
    """Refuse text where the classes are numbers, or the reverse: no label could ever match."""
    for label in y[:1].tolist():
        if isinstance(label, str) != isinstance(classes[0], str):
            raise ValueError(
                f"y holds labels such as {label!r}, but the classes are {classes.tolist()}."
            )


def sklearn_class(name: str, fallback: type[Any]) -> type[Any]:
    """scikit-learn's subclass of an exception if it is in use, since its tools look for that."""
    return getattr(sys.modules.get("sklearn.exceptions"), name, fallback)
