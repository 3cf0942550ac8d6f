"""The loop: a stump, its error and its weight in the vote, and the rows' new weights."""

import math
from collections.abc import Iterator, Sequence

from gbm_pure import AdaBoostRound
from site_src.apps.solver.methods.adaboost.stumps import TOLERANCE, Stumps, wrong_rows
from site_src.apps.solver.methods.adaboost.voting import Vote
from site_src.apps.solver.methods.decisions import later_rounds
from site_src.apps.solver.methods.naming import as_count, given_columns, indices, rows_named
from site_src.apps.solver.reading.imposing import ImposedSplits
from site_src.apps.solver.reading.setup import Setup
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.formulas import ONE, Given, Term
from site_src.apps.solver.sheet.lines import Line
from site_src.apps.solver.sheet.steps import Checkpoint, Column, Lesson, Part, Remark, Sheet, Step
from site_src.labs.kit import Num, Say, Verbatim

LESSON = Lesson.ADABOOST


def of_round(key: str, m: int) -> Say:
    return Say(key, m=as_count(m))


class AdaBoost:
    def __init__(
        self, sheet: Sheet, setup: Setup, imposed: ImposedSplits, rounds: list[AdaBoostRound]
    ) -> None:
        self.sheet, self.setup, self.imposed, self.rounds = sheet, setup, imposed, rounds
        self.stumps = Stumps(sheet, setup, imposed, rounds[0])
        self.vote = Vote(self.stumps, rounds, [], [])
        self.variant = "" if rounds[0].halved else ".whole"  # Of the strings that mention the ½.
        self.w: Sequence[Line] = []

    def write(self) -> None:
        sheet, weights = self.sheet, self._start()
        briefs: list[Part] = []
        later: list[Column] = []
        for m, now in enumerate(self.rounds, 1):
            if is_written := not briefs and sheet.writes_out(m):
                why = "stump" if self.setup.loss == "error" else "stump.impurity"
                choice = [self.stumps.decision(m, now, self.w)]
                sheet.steps.append(
                    Step(of_round("step.stump", m), why, LESSON, choice, side="right")
                )
            elif (m,) not in self.imposed.texts or now.imposed:
                sheet.reached.add(str(m))
            weighing = list(self._weigh(m, now))
            alpha_step = Step(
                of_round("step.say", m), f"alpha{self.variant}", LESSON, weighing, side="right"
            )
            reweighting = [] if math.isinf(now.alpha) else self._reweight(m, now, weights)
            weights = Column(of_round("symbol.w", m), self.w)
            if is_written:
                sheet.steps += [alpha_step, *reweighting]
            else:
                briefs += weighing
                later.append(weights)
        if later:
            table = [*given_columns(self.setup.data), *later]
            sheet.steps.append(later_rounds(len(self.rounds), len(later), briefs, table, LESSON))
        sheet.finals = [*self.vote.alphas, *self.w]
        self.vote.on_the_table()
        if self.setup.data.new_X:
            self.vote.on_new_rows()

    def _start(self) -> Column:
        sheet, data = self.sheet, self.setup.data
        label, values = of_round("symbol.w", 0), self.rounds[0].weights
        if not data.weight:
            self.w = [sheet.add("start.1", label, ONE / data.n, values[0])] * data.n
            sheet.steps.append(Step("step.start", "start.equal", LESSON, self.w[:1]))
            return Column(label, [Num(w, f"w.0.{i}", digits=4) for i, w in enumerate(values, 1)])
        given = list(map(Given, data.weight.numbers))
        total = sheet.add("total.0", "symbol.weights", f.total(given))
        self.w = [
            sheet.add(f"w.0.{i + 1}", label, w / total, values[i], rows_named([i]))
            for i, w in enumerate(given)
        ]
        table = [*given_columns(data), Column(label, self.w, "new")]
        sheet.steps.append(Step("step.start", "start.weights", LESSON, [total], table))
        return Column(label, self.w)

    def _weigh(self, m: int, now: AdaBoostRound) -> Iterator[Part]:
        sheet, wrong = self.sheet, indices(now.wrong)
        name = Verbatim(self.stumps.name(now.stump)) if now.stump else "given_votes"
        title = of_round("round_number", m)
        sheet.checkpoints[f"split.{m}"] = Checkpoint(title, now.votes.tobytes(), name)
        where = Say("aside", name=name, detail=wrong_rows(wrong))

        missed, label = f.total(self.w[i] for i in wrong), of_round("symbol.error_m", m)
        slips: dict[str, Term] = {"counted": Given(now.wrong.mean()), "accuracy": ONE - missed}
        error = sheet.add(f"error.{m}", label, missed, now.error, where, **slips)

        odds, half = (ONE - error) / error, f.fraction(1, 2)
        if now.halved:
            formula = half * f.ln(odds)
            slips = {"no_half": f.ln(odds), "common_log": half * f.log10(odds)}
        else:
            formula = f.ln(odds)
            slips = {"with_half": half * f.ln(odds), "common_log": f.log10(odds)}
        slips["upside_down"], label = -formula, of_round("symbol.alpha", m)
        alpha = sheet.add(f"alpha.{m}", label, formula, now.alpha, where, **slips)
        self.vote.errors.append(error)
        self.vote.alphas.append(alpha)
        sheet.add_checkpoints(error, alpha)

        yield error
        if math.isinf(now.alpha):
            yield Remark(Say("perfect" if now.alpha > 0 else "perfectly_wrong", alpha=alpha.number))
            return
        yield alpha
        if now.error > 0.5 + TOLERANCE:
            yield Remark("worse_than_coin")
        elif now.error > 0.5 - TOLERANCE:
            yield Remark("coin" if now.imposed or m < len(self.rounds) else "coin_stops")

    def _reweight(self, m: int, now: AdaBoostRound, weights: Column) -> list[Step]:
        alpha, add, scaled = self.vote.alphas[-1], self.sheet.add, []
        for i, (w, is_wrong) in enumerate(zip(self.w, now.wrong, strict=True)):
            up, down = w * f.exp(alpha), w * f.exp(-alpha)
            formula, swapped = (up, down) if is_wrong else (down if now.halved else w, up)
            key, row = f"scaled.{m}.{i + 1}", rows_named([i])
            scaled.append(add(key, "symbol.scaled", formula, now.scaled[i], row, swapped=swapped))
        Z = add(f"Z.{m}", of_round("symbol.Z", m), f.total(scaled), now.Z)
        label, values = of_round("symbol.w", m), now.new_weights
        self.w = [
            add(f"w.{m}.{i + 1}", label, w / Z, values[i], rows_named([i]), unnormalised=w)
            for i, w in enumerate(scaled)
        ]
        self.sheet.add_checkpoints(*self.w)

        cast = zip(map(self.stumps.label, now.votes), now.wrong, strict=True)
        votes = [Verbatim(f"{vote} {'✗' if is_wrong else '✓'}") for vote, is_wrong in cast]
        table = [
            *given_columns(self.setup.data),
            weights,
            Column(of_round("symbol.h", m), votes, "given"),
        ]
        before = [*table, Column("symbol.scaled", scaled, "new")]
        after = [*table, Column("symbol.scaled", scaled), Column(label, self.w, "new")]
        return [
            Step(of_round("step.reweight", m), f"reweight{self.variant}", LESSON, table=before),
            Step(of_round("step.normalise", m), "normalise", LESSON, [Z], after),
        ]
