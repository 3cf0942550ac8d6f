"""Every way to split some rows, and the way that a question imposes."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from gbm_pure._arrays import Bools, Ints
from gbm_pure._table import Schema, Table
from gbm_pure.questions import Question, all_partitions, questions_about, thresholds
from gbm_pure.worked.conventions import Convention
from gbm_pure.worked.measures import Impurity, Measure

FEW_CATEGORIES = 5
"""Up to this many can be split in two in 15 ways, which is few enough to list."""

Imposed: TypeAlias = (
    tuple[int, Literal["<=", "<"], float] | tuple[int, Literal["in"], Collection[str]] | int | None
)
"""A test such as `(0, "<", 70)`, a column whose best split is to be taken, or `None` for a leaf."""

Partition: TypeAlias = tuple[tuple[Question, ...], Bools]
"""A split's questions, and a line for each branch that says which rows take it."""


class WorkedSplit(NamedTuple):
    """One way to split a `WorkedNode`.

    Attributes:
        questions: One for a binary split, and one for each category for a multiway split. A row
            takes the branch of the first that it answers with yes, or else the branch after them.
        branches: For each branch, which rows of the table take it.
        scores: Each branch's impurity, sum of squared errors or similarity score.
        gain: How much better the branches are than their node. Highest wins.
    """

    questions: tuple[Question, ...]
    branches: Bools
    scores: list[float]
    gain: float


@dataclass(frozen=True)
class Splitter:
    X: Table
    measure: Measure
    convention: Convention
    multiway: bool = False

    def candidates(self, rows: Bools) -> list[WorkedSplit]:
        """Ordered by column, and then by threshold."""
        columns = range(self.X.schema.width)
        return self._scored([each for j in columns for each in self._partitions(j, rows)], rows)

    def imposed(self, rows: Bools, column: int, test: str, operand: Any) -> WorkedSplit | None:
        """`None` if it sends all the rows the same way."""
        schema = self.X.schema
        if test == "in":
            codes = tuple(
                code for name, code in schema.categories[column].items() if name in operand
            )
            question = Question(feature=column, codes=codes, schema=schema)
        else:
            question = Question(
                feature=column, threshold=operand, strict=test == "<", schema=schema
            )
        partition = self._binary(question, rows)
        return self._scored([partition], rows)[0] if partition[1].any(axis=1).all() else None

    def _scored(self, partitions: list[Partition], rows: Bools) -> list[WorkedSplit]:
        groups = np.concatenate([rows[None], *(branches for _, branches in partitions)])
        scores = self.measure.scores(groups).tolist()
        costs = self.measure.costs(groups, rows).tolist()
        splits, end = [], 1
        for questions, branches in partitions:
            start, end = end, end + len(branches)
            gain = costs[0] - sum(costs[start:end])
            splits.append(WorkedSplit(questions, branches, scores[start:end], gain))
        return splits

    def _partitions(self, j: int, rows: Bools) -> Iterator[Partition]:
        if j not in self.X.schema.categories:
            yield from self._cuts(j, rows)
            return
        x = self.X.values[:, j]
        codes = sorted(set(x[rows].astype(int).tolist()))
        each = tuple(Question(feature=j, codes=(code,), schema=self.X.schema) for code in codes)
        if len(codes) > 1 and self.multiway:
            yield each, (x == np.array(codes)[:, None]) & rows
        elif len(codes) > 2 and self.convention.one_hot:
            yield from (self._binary(question, rows) for question in each)
        else:
            yield from (self._binary(question, rows) for question in self._sets(j, rows, codes))

    def _sets(self, j: int, rows: Bools, codes: list[int]) -> Iterator[Question]:
        X, r, w = self.X[rows], self.measure.r[rows], self.measure.w[rows]
        many_classes = isinstance(self.measure, Impurity) and len(set(r.tolist())) > 2
        # With more than two classes, no one order of the categories is sure to hold the best split.
        if len(codes) <= FEW_CATEGORIES or many_classes:
            return all_partitions(X, j, w)
        w = np.maximum(w, 1e-100)  # A curvature can vanish.
        return questions_about(X, j, self.measure.per_weight[rows], w)

    def _cuts(self, j: int, rows: Bools) -> Iterator[Partition]:
        x = self.X.values[:, j]
        if not (cuts := thresholds(x[rows], self.measure.w[rows])):
            return
        at, missing_left = (np.array(column)[:, None] for column in zip(*cuts, strict=True))
        yes = np.where(np.isnan(x), missing_left, x <= at)
        branches = np.stack([yes & rows, ~yes & rows], axis=1)
        values, schema, strict = set(x[rows].tolist()), self.X.schema, self.convention.strict
        for (t, side), two_branches in zip(cuts, branches, strict=True):
            # Halfway from 1.6 to 1.7 is 1.65 on paper, whichever side of it the float falls on.
            tidy = float(f"{t:.14g}")
            is_between = tidy not in values and t not in values
            question = Question(
                feature=j,
                threshold=tidy if is_between else t,
                missing_left=side,
                strict=strict and is_between,
                schema=schema,
            )
            yield (question,), two_branches

    def _binary(self, question: Question, rows: Bools) -> Partition:
        yes = question.goes_left(self.X)
        return (question,), np.array([yes & rows, ~yes & rows])


def check_imposed(splits: Iterable[Imposed], schema: Schema) -> None:
    """Refuse a split that names no column, or tests one in a way that does not suit it."""
    for split in splits:
        match split:
            case None:
                continue
            case int(column) if 0 <= column < schema.width:
                continue
            case (column, "in", list() | tuple() | set()) if column in schema.categories:
                continue
            case (column, "<" | "<=", Real()) if column in set(range(schema.width)) - {
                *schema.categories
            }:
                continue
        raise ValueError(
            'splits takes None, a column\'s index, (column, "<=" or "<", number) for a column of '
            f'numbers, or (column, "in", list) for one of categories; got {split!r}.'
        )


def branch_taken(questions: tuple[Question, ...], X: Table) -> Ints:
    """The number of the branch that each row takes."""
    answers = [*(question.goes_left(X) for question in questions), np.ones(len(X), bool)]
    return np.asarray(np.argmax(answers, axis=0))
