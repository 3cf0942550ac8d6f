"""AdaBoost's stumps in the table's own words, and the choice among them."""

from collections.abc import Sequence

import numpy as np

from gbm_pure import AdaBoostRound, Stump
from site_src.apps.solver.methods.decisions import best_of_each, remarks_on, shows_all_working
from site_src.apps.solver.methods.naming import NamedSplit, indices, rows_named
from site_src.apps.solver.methods.scoring import impurity, with_rows
from site_src.apps.solver.reading.imposing import LEAF, ImposedSplits
from site_src.apps.solver.reading.setup import Setup
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.formulas import HiddenStep
from site_src.apps.solver.sheet.lines import Line
from site_src.apps.solver.sheet.steps import Decision, Option, Remark, Sheet
from site_src.labs.kit import Say, Verbatim
from site_src.labs.kit.words import Phrase

TOLERANCE = 1e-12  # Errors and votes this close differ only by rounding.


def wrong_rows(rows: list[int]) -> Phrase:
    return Say("wrong_on", rows=rows_named(rows)) if rows else "wrong_on_none"


class Stumps:
    def __init__(
        self, sheet: Sheet, setup: Setup, imposed: ImposedSplits, first: AdaBoostRound
    ) -> None:
        self.sheet, self.setup, self.imposed = sheet, setup, imposed
        self.y = np.array(setup.y) * 2 - 1
        question = next((stump.question for stump in first.tried if stump.question), None)
        # Read once, since each of hundreds of stumps asks about it.
        self.X = question.schema.read(setup.data.X) if question else np.zeros(setup.data.n)

    def label(self, vote: float) -> str:
        return self.setup.classes[int(vote > 0)]

    def named_split(self, stump: Stump) -> NamedSplit:
        assert stump.question
        yes = stump.question.goes_left(self.X)
        return NamedSplit(self.setup.data, stump.question, [yes, ~yes])

    def name(self, stump: Stump) -> str:
        left, right = self.label(stump.left), self.label(stump.right)
        if not stump.question:
            return f"h(x) = {left}"
        yes, no = self.named_split(stump).conditions
        return f"{yes} → {left}; {no} → {right}"

    def decision(self, m: int, now: AdaBoostRound, w: Sequence[Line]) -> Decision:
        scores, least, by_error = (
            self._listed(now),
            min(now.tried.values()),
            self.setup.loss == "error",
        )
        has_working, options = shows_all_working(self.sheet, (m,), m == 1, len(scores)), []
        columns = [stump.question.feature if stump.question else -1 for stump in scores]
        listed = best_of_each(self.sheet, (m,), columns, [-score for score in scores.values()])
        for number, (stump, score) in enumerate(scores.items(), 1):
            is_taken, is_tied, key = (
                stump == now.stump,
                score < least + TOLERANCE,
                f"{m}.stump{number}",
            )
            if not (number - 1 in listed or is_taken or is_tied):
                continue
            working: Sequence[Line | Remark] = []
            if is_taken and by_error:  # Its error is the next step.
                working = [Remark(wrong_rows(indices(now.wrong)))]
            elif is_taken or has_working:
                working = (self._error if by_error else self._impurity)(key, stump, score, w)
            as_typed = self.named_split(stump).as_typed if stump.question else LEAF
            option = Option(
                number, self.name(stump), score, as_typed, "tied" if is_tied else "", working
            )
            options.append(option._replace(state="taken") if is_taken else option)
        if now.stump:
            is_best = scores[now.stump] < least + TOLERANCE
        else:
            best = min(now.tried, key=now.tried.__getitem__)
            is_best = now.error < now.weights[best.votes(self.X) != self.y].sum() + TOLERANCE
        remarks = list(remarks_on(options, (m,), self.imposed, now.imposed, is_best, self.sheet))
        # A whole condition, since a column's name alone would not say which side votes +.
        conditions = (self.named_split(stump).conditions[0] for stump in scores if stump.question)
        prompt = Say("prompt.votes", example=Verbatim(next(conditions, LEAF)))
        measure = "symbol.epsilon" if by_error else f"symbol.{self.setup.loss}"
        return Decision(str(m), None, measure, remarks, options, len(scores), prompt)

    def _listed(self, now: AdaBoostRound) -> dict[Stump, float]:
        """Of a stump and its opposite, only the better. They are in the order of their columns."""
        better: dict[object, Stump] = {}
        for stump in sorted(now.tried, key=lambda stump: round(now.tried[stump], 12)):
            better.setdefault(stump.question, stump)
        scores = {stump: now.tried[stump] for stump in better.values()}
        if now.stump and now.stump not in scores:  # It replaces the one with the same branches.
            alike = next((stump for stump in scores if self._is_like(stump, now.stump)), None)
            is_reversed = self.setup.loss == "error" and now.error > 0.5 + TOLERANCE
            scores[now.stump] = scores.pop(alike) if alike and not is_reversed else now.error

        def place(stump: Stump) -> tuple[float, float]:
            return (
                (stump.question.feature, stump.question.threshold)
                if stump.question
                else (np.inf, 0)
            )

        return {stump: scores[stump] for stump in sorted(scores, key=place)}

    def _is_like(self, one: Stump, other: Stump) -> bool:
        if not one.question or not other.question:
            return one.question == other.question
        agree = one.question.goes_left(self.X) == other.question.goes_left(self.X)
        return one.question.feature == other.question.feature and len(set(agree.tolist())) == 1

    def _error(self, key: str, stump: Stump, score: float, w: Sequence[Line]) -> list[Line]:
        wrong = indices(stump.votes(self.X) != self.y)
        formula, where = f.total(w[i] for i in wrong), wrong_rows(wrong)
        return [self.sheet.add(f"stump_error.{key}", "symbol.epsilon", formula, score, where)]

    def _impurity(self, key: str, stump: Stump, score: float, w: Sequence[Line]) -> list[Line]:
        if not stump.question:
            return [self.sheet.add(f"score.{key}", f"symbol.{self.setup.loss}", None, score)]
        named_split, lines, weighted = self.named_split(stump), [], []
        for b, (side, condition) in enumerate(
            zip(named_split.branches, named_split.conditions, strict=True)
        ):
            rows = indices(side)
            classes = [[w[i] for i in rows if self.y[i] == vote] for vote in (1, -1)]
            weight = HiddenStep(f.total(w[i] for i in rows))
            shares = [f.fraction(HiddenStep(f.total(each)), weight) for each in classes if each]
            formula, slips = impurity(self.setup.loss, shares)
            label, where = f"symbol.{self.setup.loss}", with_rows(Verbatim(condition), rows)
            lines.append(self.sheet.add(f"score.{key}.{b}", label, formula, None, where, **slips))
            weighted.append(weight * lines[-1])
        after = f.total(weighted)
        name = Verbatim(named_split.name)
        return [*lines, self.sheet.add(f"after.{key}", "symbol.weighted", after, score, name)]
