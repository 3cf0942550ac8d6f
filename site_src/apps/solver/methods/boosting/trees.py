"""One tree of a round: its splits, its pruning and its leaf values."""

from collections.abc import Iterator, Sequence

from gbm_pure import WorkedNode
from site_src.apps.solver.methods.boosting.run import Run, Scores
from site_src.apps.solver.methods.naming import as_count, indices
from site_src.apps.solver.methods.nodes import TreeWork
from site_src.apps.solver.methods.scoring import BySimilarity, BySpread, with_rows
from site_src.apps.solver.reading.imposing import name_of
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.formulas import Term
from site_src.apps.solver.sheet.lines import Line
from site_src.apps.solver.sheet.steps import Lesson, Part, Remark, Step
from site_src.labs.kit import Say


class BoostedTree:
    """The tree of round m for class k, fitted to r."""

    def __init__(self, run: Run, m: int, k: int, before: Scores, r: Sequence[Term]) -> None:
        now = run.rounds[m - 1]
        self.run, self.formulas, self.r = run, run.loss_formulas(now), r
        self.y, self.F, self.p = (
            [row[k] for row in grid] for grid in (run.y, before.F, before.predictions)
        )
        title = run.of_class(Say("round_number", m=as_count(m)), k) or ""
        prefix = (m, k + 1) if run.K > 1 else (m,)
        self.work = TreeWork(run.sheet, run.setup.data, run.imposed, now.trees[k], prefix, title)
        curvatures = list(map(self.formulas.curvature, r, self.p)) if run.setup.classes else None
        self.newton = BySimilarity(run.sheet, r, curvatures, run.setup.numbers.get("reg_lambda", 0))
        self.values: dict[WorkedNode, Line] = {}  # By leaf.

    def steps(self) -> Iterator[Step]:
        run, work = self.run, self.work
        why, lesson = ("similarity", Lesson.XGBOOST) if run.is_xgboost else ("fit", Lesson.TREES)
        decisions = work.decisions(self.newton if run.is_xgboost else BySpread(run.sheet, self.r))
        yield Step(Say("step.splits", tree=work.title), why, lesson, decisions, side="right")

        is_pruned = any(node.pruned for node in work.root.walk())
        if work.gains and (is_pruned or run.setup.numbers.get("min_gain")):
            parts = list(work.pruning(run.setup.numbers["min_gain"]))
            grown = work.drawn(None) if is_pruned else None
            yield Step(Say("step.prune", tree=work.title), "prune", lesson, parts, tree=grown)

        leaves, title = self._leaves(), Say("step.leaves", tree=work.title)
        lesson, drawn = (
            lesson if run.is_xgboost else run.lesson,
            work.drawn(self.values.__getitem__),
        )
        yield Step(title, f"leaf.{self._rule}", lesson, leaves, tree=drawn)

    def in_brief(self) -> list[Line]:
        """What is shown of a round that is not written out."""
        gain = self.work.in_brief()
        self._leaves()
        return gain

    def value_in(self, row: int) -> Line:
        return next(line for leaf, line in self.values.items() if leaf.rows[row])

    @property
    def _rule(self) -> str:
        if self.run.is_xgboost:
            return "xgboost"
        if "mean" in self.run.setup.options:
            return "mean"
        is_one_step = self.run.loss == "huber" and self.formulas.convention.huber_from_median
        return "huber_step" if is_one_step else self.run.loss

    def _leaves(self) -> list[Part]:
        leaves = enumerate(self.work.root.leaves(), 1)
        return [part for number, leaf in leaves for part in self._leaf(leaf, number)]

    def _leaf(self, leaf: WorkedNode, number: int) -> Iterator[Part]:
        run, newton, rows = self.run, self.newton, indices(leaf.rows)
        key = f"leaf.{name_of(self.work.prefix)}.{number}"
        where = with_rows(self.work.name(leaf), rows)
        y, F, p, r = ([each[i] for i in rows] for each in (self.y, self.F, self.p, self.r))
        formula: Term | None
        if run.is_xgboost:
            scored = self.work.groups.get(leaf)  # Its similarity score has the same sums.
            G, H = scored.lines[:2] if scored else newton.sums(key, rows, where, "symbol.cover")
            formula = G / (H + newton.reg_lambda)
            slips = {"no_penalty": G / H, "minus": -formula, "shrunk_leaf": run.nu * formula}
        elif self._rule == "mean":
            formula, slips = f.mean(r), {"sum_for_mean": f.total(r)}
        elif newton.curvatures:
            bottom = "symbol.H_exponential" if run.loss == "exponential" else "symbol.H"
            G, H = newton.sums(key, rows, where, bottom)
            yield from (G, H)
            formula = f.fraction(run.K - 1, run.K) * G / H if run.K > 1 else G / H
            slips = {"mean_for_newton": G / len(rows), "no_class_factor": G / H}
        else:
            formula, slips = self.formulas.leaf(y, F, p, r, leaf.value)
        label = Say("symbol.output" if run.is_xgboost else "symbol.leaf", j=as_count(number))
        self.values[leaf] = line = run.sheet.add(key, label, formula, leaf.value, where, **slips)
        run.sheet.add_checkpoints(line)
        yield line
        if run.loss == "poisson" and not formula:
            yield Remark("no_counts")
