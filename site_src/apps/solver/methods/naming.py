"""Splits, branches and rows in the table's own words. These read the same in every language."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gbm_pure import Question
from site_src.apps.solver.reading.data import Data, Field
from site_src.apps.solver.sheet.lines import displayed
from site_src.apps.solver.sheet.steps import Column, Remark
from site_src.apps.tables import quoted
from site_src.labs.kit import Say, Verbatim

Rows = NDArray[np.bool_]
MOST_LISTED = 12


def indices(rows: Rows) -> list[int]:
    return list(np.flatnonzero(rows).tolist())


def rows_named(rows: Iterable[int]) -> Say:
    """They are given counting from 0."""
    numbers = [row + 1 for row in rows]
    if len(numbers) > 3 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return Say("rows", rows=Verbatim(f"{numbers[0]}–{numbers[-1]}"))
    return Say("rows" if numbers[1:] else "one_row", rows=Verbatim(", ".join(map(str, numbers))))


def as_count(number: int) -> Verbatim:
    return Verbatim(str(number))


def some_of(values: Iterable[float | str]) -> Verbatim:
    texts = [each if isinstance(each, str) else displayed(each)[0] for each in values]
    return Verbatim(", ".join(texts[:MOST_LISTED]) + ", …" * (len(texts) > MOST_LISTED))


def given_columns(data: Data) -> list[Column]:
    *features, target = (
        Column(Verbatim(field.name), list(map(Verbatim, field.texts[: data.n])), "feature")
        for field in (*data.features, data.target)
    )
    return [*features, target._replace(kind="given")]


def new_row(data: Data, i: int) -> Say:
    cells = (f"{field.name} = {field.texts[data.n + i]}" for field in data.features)
    return Say("new_row", cells=Verbatim(", ".join(cells)))


@dataclass(frozen=True)
class NamedSplit:
    """A split's first question, with the rows of each of its branches."""

    data: Data
    question: Question
    branches: Iterable[Rows]

    @property
    def field(self) -> Field:
        return self.data.features[self.question.feature]

    @property
    def is_threshold(self) -> bool:
        return self.question.codes is None

    @property
    def _threshold(self) -> str:
        return f"{self.question.threshold:.14g}".replace("-", "−")

    @property
    def categories(self) -> list[list[str]]:
        """Those in each branch."""
        values = self.field.values
        return [sorted({str(values[i]) for i in indices(rows)}) for rows in self.branches]

    @property
    def conditions(self) -> list[str]:
        """For each branch, such as "area > 75" or "city = Agra, Pune"."""
        if self.is_threshold:
            signs = "<≥" if self.question.strict else "≤>"
            return [f"{self.field.name} {sign} {self._threshold}" for sign in signs]
        return [f"{self.field.name} = {', '.join(each)}" for each in self.categories]

    @property
    def name(self) -> str:
        if self.is_threshold:
            return self.conditions[0]
        return f"{self.field.name}: {' | '.join(map(', '.join, self.categories))}"

    def if_unseen(self, i: int, outcome: str) -> list[Remark]:
        """What becomes of the new row i if no branch has its category."""
        value = str(self.field.values[self.data.n + i])
        if self.is_threshold or any(value in each for each in self.categories):
            return []
        return [Remark(Say(outcome, value=quoted(value), name=quoted(self.field.name)))]

    @property
    def as_typed(self) -> str:
        """What the reader would type to impose it."""
        if self.is_threshold:
            return self.conditions[0]
        first, *others = self.categories
        if len(first) == 1 and all(len(each) == 1 for each in others):
            return self.field.name
        return f"{self.field.name} = {' | '.join(first)}"
