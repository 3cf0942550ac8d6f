"""What every step of one boosting problem needs: its classes, its loss and its names."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gbm_pure import Convention, WorkedRound
from site_src.apps.solver.methods.boosting.losses import LossFormulas
from site_src.apps.solver.methods.naming import as_count, given_columns
from site_src.apps.solver.reading.imposing import ImposedSplits
from site_src.apps.solver.reading.setup import Setup
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.formulas import Given
from site_src.apps.solver.sheet.lines import Line
from site_src.apps.solver.sheet.steps import Column, Lesson, Sheet
from site_src.labs.kit import Num, Say, Verbatim
from site_src.labs.kit.words import Phrase

LESSONS = {
    "squared_error": Lesson.BY_HAND,
    "log_loss": Lesson.CLASSIFICATION,
    "softmax": Lesson.MULTICLASS,
}

Grid = Sequence[Sequence[Given]]
"""Numbers as `[row][class]`. Short of three classes, each row has just one."""


@dataclass(frozen=True)
class Scores:
    """The model at one point of the working."""

    F: Grid
    p: Grid  # The probabilities or expected counts. Empty where F is itself the prediction.
    columns: list[Column]  # The same, for the table.

    @property
    def predictions(self) -> Grid:
        return self.p or self.F


@dataclass(frozen=True)
class Run:
    sheet: Sheet
    setup: Setup
    imposed: ImposedSplits
    rounds: list[WorkedRound]

    @property
    def K(self) -> int:
        """How many trees a round has."""
        return len(self.rounds[0].trees)

    @property
    def loss(self) -> str:
        return "softmax" if self.K > 1 else self.setup.loss

    @property
    def has_link(self) -> bool:
        return bool(self.setup.classes) or self.loss == "poisson"

    @property
    def is_xgboost(self) -> bool:
        return self.setup.method == "xgboost"

    @property
    def lesson(self) -> Lesson:
        return LESSONS.get(self.loss, Lesson.LOSSES)

    @cached_property
    def nu(self) -> Given:
        return Given(self.setup.numbers["learning_rate"])

    @cached_property
    def y(self) -> Grid:
        if self.K > 1:
            return [[Given(float(y == k)) for k in range(self.K)] for y in self.setup.y]
        return [[Given(2 * y - 1 if self.loss == "exponential" else y)] for y in self.setup.y]

    @cached_property
    def columns(self) -> list[Column]:
        """The question's own, and y as a number where the labels are something else."""
        columns, setup = given_columns(self.setup.data), self.setup
        if self.K > 1:
            names = [Verbatim(name) for _ in self.y for name in setup.classes]
            columns.append(Column("symbol.class", names, "given"))
        if (y := [each.value for row in self.y for each in row]) != setup.data.target.numbers:
            columns.append(Column("symbol.y", [Verbatim(str(Num(each))) for each in y], "given"))
        return columns

    def loss_formulas(self, now: WorkedRound) -> LossFormulas:
        return LossFormulas(self.loss, now.loss, Convention.of(self.setup.convention))

    def by_row(self, array: ArrayLike) -> list[list[float]]:
        return list(np.reshape(array, (-1, self.K)).tolist())

    def key(self, *parts: object, k: int) -> str:
        return ".".join(map(str, [*parts, k + 1] if self.K > 1 else parts))

    def of_class(self, place: Phrase | None, k: int) -> Phrase | None:
        if self.K == 1:
            return place
        name = Say("class", name=Verbatim(self.setup.classes[k]))
        return Say("both", one=place, other=name) if place else name

    def symbol(self, name: str, m: int) -> Say:
        name = "mu" if (name, self.loss) == ("p", "poisson") else name
        return Say(f"symbol.{name}", m=as_count(m))

    def link(
        self, key: str, m: int, F: Sequence[Given], row: Phrase | None
    ) -> tuple[list[Line], list[Line]]:
        """The softmax's total if there is one, and one row's probabilities or expected count."""
        scores, loss_formulas = [score.value for score in F], self.loss_formulas(self.rounds[0])
        (values,) = self.by_row(
            loss_formulas.loss.link(np.array([scores] if self.K > 1 else scores))
        )
        label, add = self.symbol("p", m), self.sheet.add
        if self.K == 1:
            formula, slips = loss_formulas.link(F[0])
            return [], [add(f"p.{key}", label, formula, values[0], row, **slips)]
        powers = [f.exp(score) for score in F]
        with np.errstate(over="ignore"):
            total = add(f"total.{key}", "symbol.total", f.total(powers), np.exp(scores).sum(), row)
        shares = []
        for k, power in enumerate(powers):
            slips = {"no_softmax_sum": power, "sigmoid": power / (power + 1)}
            own, where = self.key("p", key, k=k), self.of_class(row, k)
            shares.append(add(own, label, power / total, values[k], where, **slips))
        return [total], shares


def flat(grid: Sequence[Sequence[Line]]) -> list[Line]:
    return [cell for row in grid for cell in row]
