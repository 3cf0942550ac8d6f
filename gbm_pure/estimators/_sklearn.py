"""What scikit-learn expects of an estimator, provided without importing it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _checks
from gbm_pure._arrays import Bools, Floats, Labels
from gbm_pure._table import CategoricalFeatures, Schema, Table
from gbm_pure._version import __version__
from gbm_pure.estimators import _inputs
from gbm_pure.estimators._pickles import up_to_date
from gbm_pure.estimators.ensemble import importances
from gbm_pure.tree import Tree


class NotFittedError(ValueError, AttributeError):
    """A `ValueError` like all misuse, and what `hasattr` expects of a result not there yet."""


@dataclass(kw_only=True, eq=False, repr=False)
class Estimator:
    """The fields of a subclass are its parameters. What `fit` learns ends in an underscore."""

    categorical_features: CategoricalFeatures = None

    _kind: ClassVar[str]

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The parameters, by name."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self, **params: Any) -> Self:
        """Change parameters. They take effect at the next `fit`."""
        if unknown := sorted(params.keys() - self.get_params().keys()):
            raise ValueError(f"{type(self).__name__} has no parameter called {unknown[0]!r}.")
        vars(self).update(params)
        return self

    def __repr__(self) -> str:
        shown = {field.name: repr(getattr(self, field.name)) for field in fields(self)}
        changed = [
            f"{f.name}={shown[f.name]}" for f in fields(self) if shown[f.name] != repr(f.default)
        ]
        return f"{type(self).__name__}({', '.join(changed)})"

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils  # Only scikit-learn calls this, so it is loaded already.

        return utils.Tags(
            estimator_type=self._kind,
            target_tags=utils.TargetTags(required=True),
            input_tags=utils.InputTags(allow_nan=True),
            classifier_tags=utils.ClassifierTags() if self._kind == "classifier" else None,
            regressor_tags=utils.RegressorTags() if self._kind == "regressor" else None,
        )

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(up_to_date(state))

    @property
    def is_categorical_(self) -> Bools | None:
        """Which columns were read as categories, or `None` if none was."""
        schema = self._schema()
        return np.isin(range(schema.width), list(schema.categories)) if schema.categories else None

    def encode(self, X: ArrayLike) -> Table:
        """X as the trees see it, with a code for each category. `np.asarray` gives its numbers."""
        return self._schema().read(X, type(self).__name__, flat=False)

    @property
    def encoded_names_(self) -> list[str]:
        """What a printed tree calls each column."""
        schema = self._schema()
        return [schema.name(column) for column in range(schema.width)]

    def _check_parameters(self) -> None:
        depend_on_data = {"loss", "categorical_features", "class_weight"}
        _checks.parameters(
            **{k: v for k, v in self.get_params().items() if k not in depend_on_data}
        )

    def _remember(self, trees: list[Tree], schema: Schema) -> None:
        """Call this once nothing can fail, so that a refused `fit` leaves the model as it was."""
        self.trees_, self._columns, self._stored_by = trees, schema, __version__
        self.n_features_in_ = schema.width
        self.feature_importances_ = importances(trees, schema.width)
        vars(self).pop("feature_names_in_", None)
        if schema.names is not None:
            self.feature_names_in_ = schema.names

    def _schema(self) -> Schema:
        """The columns that the model was fitted to."""
        if not hasattr(self, "_columns"):
            raise _inputs.sklearn_class("NotFittedError", NotFittedError)(
                f"This {type(self).__name__} is not fitted yet: call fit."
            )
        return self._columns

    def _read(self, X: ArrayLike) -> Floats:
        """New rows, as the trees take them."""
        return self.encode(X).values


class Regressor(Estimator, ABC):
    """An estimator that predicts numbers."""

    _kind = "regressor"

    @abstractmethod
    def predict(self, X: ArrayLike) -> Floats:
        """The prediction for each row."""

    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """R²: 1 for a perfect fit, and 0 for one no better than the mean of y."""
        predicted = self.predict(X)
        y = _checks.column(_inputs.flat(y), "y", len(predicted))
        w = _checks.row_weights(sample_weight, len(y), "sample_weight")
        error = np.sum(w * (y - predicted) ** 2)
        spread = np.sum(w * (y - np.average(y, weights=w)) ** 2)
        return float(1 - error / spread if np.ptp(y[w > 0]) else error == 0)


class Classifier(Estimator, ABC):
    """An estimator that predicts classes."""

    _kind = "classifier"
    classes_: Labels

    @abstractmethod
    def predict_proba(self, X: ArrayLike) -> Floats:
        """One probability per row and class, in the order of `classes_`."""

    def predict_log_proba(self, X: ArrayLike) -> Floats:
        """The logarithms of `predict_proba`, with −∞ for a probability of 0."""
        with np.errstate(divide="ignore"):
            return np.log(self.predict_proba(X))

    def predict(self, X: ArrayLike) -> Labels:
        """The likeliest class of each row."""
        likeliest = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[likeliest])

    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """Accuracy: the share of rows whose class is predicted rightly."""
        predicted = self.predict(X)
        y = _inputs.labels(y, len(predicted))
        _inputs.check_label_type(y, self.classes_)
        right = predicted == y
        w = _checks.row_weights(sample_weight, len(right), "sample_weight")
        return float(np.average(right, weights=w))
