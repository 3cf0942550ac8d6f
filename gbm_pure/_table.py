"""Reading X, be it a frame, an array or a list of rows, into numbers and numbered categories."""

from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import _cells, _checks
from gbm_pure._arrays import Bools, Floats, Labels

CategoricalFeatures: TypeAlias = "ArrayLike | Literal['from_dtype'] | None"
"""The forms of `categorical_features`."""


@dataclass(frozen=True, eq=False)
class Schema:
    """The columns that a model was fitted to.

    Attributes:
        width: How many there are.
        names: Their names, if they came in a frame.
        categories: For each categorical column, the code of each category: 0, 1, … in the
            dict's order. `None` is the missing category.
    """

    width: int
    names: Labels | None
    categories: dict[int, dict[str | None, int]]

    def name(self, column: int) -> str:
        """What a printed tree calls a column."""
        return f"x[{column}]" if self.names is None else str(self.names[column])

    def read(
        self, X: ArrayLike, owner: str = "the model", *, learn: bool = False, flat: bool = True
    ) -> "Table":
        """New rows. An unseen category has the code −1, or with `learn` the next free one.

        With `flat`, a flat list is one column. Without, it is refused, as it could be one row.
        """
        if isinstance(X, Table):
            return X
        given, names = _names(X), self.names
        if given is not None and names is not None and list(given) != list(names):
            raise ValueError(
                f"X has the columns {list(given)}, but {owner} was fitted to {list(names)}."
            )
        (n_rows, width), columns = _columns(X, flat, exact=bool(self.categories))
        if width != self.width:
            raise ValueError(
                f"X has {width} features, but {owner} is expecting {self.width} features as input."
            )
        if isinstance(columns, np.ndarray) and columns.dtype.kind in "biuf" and not self.categories:
            return Table(_checks.features(columns.T), self)
        values, categories = np.empty((n_rows, width)), dict(self.categories)
        for j, column in enumerate(columns):
            if j in categories:
                read = _cells.as_codes(column, categories[j], _column_label(j, names), learn)
                values[:, j], categories[j] = read
            else:
                values[:, j] = _cells.as_numbers(column, _column_label(j, names))
        return Table(_checks.features(values), replace(self, categories=categories))


@dataclass(frozen=True, eq=False)
class Table:
    """Rows that have been read: numbers as they are, and categories as their codes."""

    values: Floats
    schema: Schema

    @property
    def shape(self) -> tuple[int, ...]:
        return self.values.shape

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, rows: Bools | slice) -> "Table":
        return Table(self.values[rows], self.schema)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Floats:
        return np.array(self.values, dtype, copy=copy)


def read_table(
    X: ArrayLike, categorical_features: CategoricalFeatures = None, *, flat: bool = True
) -> Table:
    """Training rows. Columns of text are categorical, and so are `categorical_features`."""
    if isinstance(X, Table):
        return X
    ((_, width), columns), names = _columns(X, flat, exact=False), _names(X)
    kinds = [] if isinstance(columns, np.ndarray) else [str(c.dtype).lower() for c in columns]
    typed = [j for j, kind in enumerate(kinds) if kind.startswith(("categor", "enum"))]
    from_dtype = isinstance(categorical_features, str) and categorical_features == "from_dtype"
    named = typed if from_dtype else _column_indices(categorical_features, width, names)
    categorical = [
        j
        for j, column in enumerate(columns)
        if j in named or _cells.is_categorical(column, _column_label(j, names), declared=j in typed)
    ]
    return Schema(width, names, {j: {} for j in categorical}).read(X, learn=True)


def _columns(X: Any, flat: bool, exact: bool) -> tuple[tuple[int, int], Any]:
    """The shape of X, and its columns.

    One array has one type for all its columns, which could turn a date into a number, or round a
    long whole number. So a frame gives its own columns, and with `exact` a list keeps its objects.
    """
    if hasattr(X, "toarray"):
        raise ValueError("X is a sparse matrix, which is not supported: use .toarray().")
    if hasattr(X, "iloc") and X.ndim == 2:  # pandas
        return X.shape, [column for _, column in X.items()]
    if hasattr(X, "get_columns"):  # polars
        return X.shape, X.get_columns()
    try:
        cells = np.asarray(X)
    except ValueError as error:
        raise ValueError(
            f"X must hold only real numbers or text, in rows of one length: {error}"
        ) from error
    if cells.dtype.kind in "SU" or (exact and not isinstance(X, np.ndarray)):
        cells = np.asarray(X, object)
    if cells.ndim == 1 and not flat:
        raise ValueError(
            "X must have two dimensions, rows and features. Reshape your data: "
            "X.reshape(-1, 1) for one feature, or X.reshape(1, -1) for one row."
        )
    if cells.ndim not in (1, 2):
        raise ValueError(f"X must be a table of rows and features; got shape {cells.shape}.")
    cells = cells[:, None] if cells.ndim == 1 else cells
    return (len(cells), cells.shape[1]), cells.T


def _names(X: ArrayLike) -> Labels | None:
    """A data frame's column names, if they are all text."""
    names = list(getattr(X, "columns", []))
    return np.array(names, object) if names and all(isinstance(n, str) for n in names) else None


def _column_label(j: int, names: Labels | None) -> str:
    return f"Column {j} of X" if names is None else f"Column {names[j]!r} of X"


def _column_indices(
    categorical_features: CategoricalFeatures, width: int, names: Labels | None
) -> list[int]:
    """The columns that `categorical_features` stands for."""
    given = np.asarray([] if categorical_features is None else categorical_features, object)
    items = given.ravel().tolist()
    if given.ndim == 1 and items and all(isinstance(item, bool | np.bool_) for item in items):
        if len(items) != width:
            raise ValueError(f"categorical_features has {len(items)} flags for {width} columns.")
        return [j for j, flag in enumerate(items) if flag]
    if given.ndim != 1 or not all(isinstance(item, str | Integral) for item in items):
        raise ValueError(
            "categorical_features must be a list of column indices, of column names, or of one "
            f"flag per column, or 'from_dtype', or None; got {categorical_features!r}."
        )
    place: dict[Any, int] = {j: j for j in range(width)}
    place |= {} if names is None else {name: j for j, name in enumerate(names)}
    if unknown := [item for item in items if item not in place]:
        known = f"0 to {width - 1}, without names" if names is None else list(names)
        raise ValueError(f"categorical_features has {unknown[0]!r}, but X has the columns {known}.")
    return [place[item] for item in items]
