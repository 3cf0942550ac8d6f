"""The weighted vote, on the table's rows and on new ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import mul

from gbm_pure import AdaBoostRound
from site_src.apps.solver.methods.adaboost.stumps import TOLERANCE, Stumps
from site_src.apps.solver.methods.naming import (
    as_count,
    given_columns,
    new_row,
    rows_named,
    some_of,
)
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.formulas import ONE, Given
from site_src.apps.solver.sheet.lines import Line
from site_src.apps.solver.sheet.steps import Column, Lesson, Part, Remark, Step
from site_src.labs.kit import Say, Verbatim
from site_src.labs.kit.words import Phrase


@dataclass(frozen=True)
class Vote:
    stumps: Stumps
    rounds: list[AdaBoostRound]
    errors: list[Line]
    alphas: list[Line]

    def on_the_table(self) -> None:
        sheet, data, M = self.stumps.sheet, self.stumps.setup.data, len(self.rounds)
        alphas = some_of(alpha.value for alpha in self.alphas)
        if math.isinf(self.rounds[-1].alpha):
            sheet.summary.append(Say("summary.perfect", m=as_count(M), alphas=alphas))
            return
        votes = [[float(now.votes[i]) for now in self.rounds] for i in range(data.n)]
        *earlier, last = (
            [self._sum(f"F.{m}.{i + 1}", cast[:m], rows_named([i])) for i, cast in enumerate(votes)]
            for m in range(1, M + 1)
        )
        table = [
            *given_columns(data),
            *(Column(F[0].label, F) for F in earlier),
            Column(last[0].label, last, "new"),
            Column("symbol.class", [self._verdict(F) for F in last], "verdict"),
        ]
        # A tied vote counts as wrong.
        wrong = [i for i, F in enumerate(last) if F.value * self.stumps.y[i] < TOLERANCE]
        missed = Given(len(wrong)) / data.n
        if data.weight:
            missed = f.total(sheet.lines[f"w.0.{i + 1}"] for i in wrong)
        factors = [Given(2) * f.sqrt(error * (ONE - error)) for error in self.errors]
        parts = [
            sheet.add(f"training_error.{M}", "symbol.training_error", missed),
            sheet.add(f"bound.{M}", "symbol.bound", reduce(mul, factors)),
        ]
        sheet.steps.append(Step("step.vote", "vote", Lesson.ADABOOST, table=table))
        sheet.steps.append(Step("step.bound", "bound", Lesson.ADABOOST, parts))
        sheet.finals += [*last, *parts]
        counts = {"wrong": as_count(len(wrong)), "n": as_count(data.n)}
        sheet.summary.append(Say("summary.votes", alphas=alphas, **counts))

    def on_new_rows(self) -> None:
        sheet, data = self.stumps.sheet, self.stumps.setup.data
        parts: list[Part] = [Remark("no_new_vote")]
        if all(now.stump for now in self.rounds):
            parts = [part for i in range(len(data.new_X)) for part in self._on_new_row(i)]
        sheet.steps.append(Step("step.new", "vote", Lesson.ADABOOST, parts))

    def _on_new_row(self, i: int) -> list[Part]:
        sheet, data, votes = self.stumps.sheet, self.stumps.setup.data, []
        row = data.new_X[i : i + 1]
        parts: list[Part] = [Remark(new_row(data, i))]
        for m, stump in enumerate((now.stump for now in self.rounds if now.stump), 1):
            votes.append(float(stump.votes(row)[0]))
            way: Phrase = "all_rows"
            if stump.question:
                named_split = self.stumps.named_split(stump)
                way = Verbatim(named_split.conditions[not stump.question.goes_left(row)[0]])
                parts += named_split.if_unseen(i, "unseen.follows")
            title, label = (
                Say("round_number", m=as_count(m)),
                Verbatim(self.stumps.label(votes[-1])),
            )
            parts.append(Remark(Say("passes", tree=title, way=way, leaf=label)))
        F = self._sum(f"new.{i + 1}", votes, None)
        if math.isfinite(F.value):
            parts.append(F)
            sheet.finals.append(F)
        sheet.summary.append(Say("summary.new", row=new_row(data, i), value=self._verdict(F)))
        return [*parts, Remark(Say("predicted_class", label=self._verdict(F)), is_answer=True)]

    def _sum(self, key: str, votes: Sequence[float], where: Phrase | None) -> Line:
        formula = f.total(alpha * vote for alpha, vote in zip(self.alphas, votes, strict=False))
        label = Say("symbol.F", m=as_count(len(votes)))
        return self.stumps.sheet.add(key, label, formula, where=where)

    def _verdict(self, F: Line) -> Phrase:
        return Verbatim(self.stumps.label(F.value)) if abs(F.value) > TOLERANCE else "undecided"
