"""The yes-or-no questions that a tree can ask about a row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure._arrays import Bools, Floats
from gbm_pure._numerics import TOLERANCE, midpoint
from gbm_pure._table import Schema, Table

MAX_PARTITIONED = 12
"""This many categories can be split in two in 2,047 ways, and each one more doubles that."""


@dataclass(frozen=True, kw_only=True)
class Question:
    """A test on one column, such as `area <= 75` or `city in {Agra, Pune}`. Yes goes left.

    Attributes:
        feature: The column tested.
        threshold: A row with x ≤ threshold goes left. It is ∞, and unused, for categories.
        missing_left: Whether a missing number goes left. For categories it turns the test into
            "not in", which sends an unseen category left.
        strict: Whether the test is x < threshold instead, as XGBoost writes it.
        codes: The model's own numbers for the `categories`.
        schema: The columns of the table.
    """

    feature: int
    threshold: float = np.inf
    missing_left: bool = False
    strict: bool = False
    codes: tuple[int, ...] | None = None
    schema: Schema = field(compare=False, repr=False)

    @property
    def categories(self) -> list[str | None] | None:
        """The categories that the question lists, in which `None` is the missing one."""
        if self.codes is None:
            return None
        names = list(self.schema.categories[self.feature])
        return [names[code] for code in self.codes]

    def goes_left(self, X: ArrayLike) -> Bools:
        """The answer for each row of X."""
        return self.answers(self.schema.read(X).values[:, self.feature])

    def answers(self, x: Floats) -> Bools:
        """The answer for each value x of the column, where a category is given by its code."""
        if self.codes is None:
            below = x < self.threshold if self.strict else x <= self.threshold
            return below | np.isnan(x) if self.missing_left else below
        # This is `np.isin`, made fast by a table of answers.
        # It has one place for −1, one for each code up to the last listed, and one for the rest.
        answer = np.full(max(self.codes, default=0) + 3, self.missing_left)
        answer[np.array(self.codes, np.intp) + 1] = not self.missing_left
        return answer.take(x.astype(np.intp) + 1, mode="clip")

    def to_text(self, feature_names: Sequence[str] | None = None) -> str:
        """The question in words. `print(question)` shows the same."""
        j = self.feature
        name = self.schema.name(j) if feature_names is None else feature_names[j]
        if (categories := self.categories) is not None:
            listed = [*sorted(filter(None, categories)), *["missing"] * (None in categories)]
            return f"{name} {'not in' if self.missing_left else 'in'} {{{', '.join(listed)}}}"
        if self.threshold == np.inf:
            return f"{name} is not missing"
        return f"{name} {'<' if self.strict else '<='} {self.threshold:.12g}"

    def __str__(self) -> str:
        return self.to_text()


def questions(X: Table, r: Floats, w: Floats) -> Iterator[Question]:
    """The questions worth asking of these rows, column by column, to predict r under weights w."""
    for feature in range(X.schema.width):
        yield from questions_about(X, feature, r, w)


def questions_about(X: Table, feature: int, r: Floats, w: Floats) -> Iterator[Question]:
    """The questions worth asking about one column."""
    x = X.values[:, feature]
    if feature in X.schema.categories:
        for codes in _sets(x, r, w):
            yield Question(feature=feature, codes=codes, schema=X.schema)
    else:
        for t, side in thresholds(x, w):
            yield Question(feature=feature, threshold=t, missing_left=side, schema=X.schema)


def all_partitions(X: Table, feature: int, w: Floats) -> Iterator[Question]:
    """A question for each of the 2^(k−1) − 1 ways to split a column's k categories in two."""
    x = X.values[:, feature]
    codes = np.unique(x).astype(int).tolist()
    if len(codes) > MAX_PARTITIONED:
        raise ValueError(
            f"{X.schema.name(feature)} has {len(codes)} categories, and every way to split them in "
            f"two can be tried for at most {MAX_PARTITIONED}. Use multiway splits, or merge some."
        )
    for size in range(1, len(codes)):
        for some in combinations(codes[:-1], size):
            lighter = 2 * w[np.isin(x, some)].sum() <= w.sum()
            listed = some if lighter else tuple(code for code in codes if code not in some)
            yield Question(feature=feature, codes=listed, schema=X.schema)


def thresholds(x: Floats, w: Floats) -> list[tuple[float, bool]]:
    """The midpoints between neighbouring values, each with a side for the missing ones."""
    values = np.unique(x[~np.isnan(x)])
    between = [midpoint(a, b) for a, b in pairwise(values.tolist())]
    if len(values) == 0 or not np.isnan(x).any():  # NaN will follow the larger side.
        is_larger = 2 * ((x <= np.array(between)[:, None]) @ w) >= w.sum() * (1 - TOLERANCE)
        return list(zip(between, is_larger.tolist(), strict=True))
    return [(t, False) for t in [*between, np.inf]] + [(t, True) for t in between]


def _sets(x: Floats, r: Floats, w: Floats) -> Iterator[tuple[int, ...]]:
    """Put the categories in order of their mean r, and cut that order at each place.

    Of all the ways to split them in two, the best is among these (Fisher, 1958).
    """
    mean = {int(c): np.average(r[x == c], weights=w[x == c]) for c in np.unique(x)}
    rounding = TOLERANCE * np.abs(r).max() or 1.0
    order = sorted(mean, key=lambda code: round(mean[code] / rounding))
    for cut in range(1, len(order)):
        low = np.isin(x, order[:cut])
        sides = [(float(w[rows] @ r[rows]), float(w[rows].sum())) for rows in (low, ~low)]
        yield tuple(sorted(order[:cut] if lists_low_side(*sides) else order[cut:]))


def lists_low_side(low: tuple[float, float], high: tuple[float, float]) -> bool:
    """Which side of a cut a question lists, given the sums (Σ w r, Σ w) of both.

    It lists the side with less weight, so that an unseen category follows most of the rows. If
    the weights are equal, it lists the side with the larger |Σ w r|.
    """
    for larger, smaller in (high[1], low[1]), (abs(low[0]), abs(high[0])):
        if abs(larger - smaller) > 1e-9 * (larger + smaller):
            return larger > smaller
    return True
