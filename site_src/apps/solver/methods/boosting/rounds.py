"""The loop: residuals, trees, the update, and the probabilities."""

from gbm_pure import Huber
from site_src.apps.solver.methods.boosting.answers import predict, sum_up
from site_src.apps.solver.methods.boosting.run import Run, Scores, flat
from site_src.apps.solver.methods.boosting.start import write_start
from site_src.apps.solver.methods.boosting.trees import BoostedTree
from site_src.apps.solver.methods.decisions import later_rounds
from site_src.apps.solver.methods.naming import as_count, rows_named
from site_src.apps.solver.sheet.lines import Line, rounded_for_display
from site_src.apps.solver.sheet.steps import Column, Lesson, Remark, Step
from site_src.labs.kit import Say


def write_boosting(run: Run) -> None:
    sheet, M = run.sheet, len(run.rounds)
    scores = start = write_start(run)
    forest: list[list[BoostedTree]] = []
    briefs: list[Line] = []
    later: list[Scores] = []
    for m in range(1, M + 1):
        is_written = not later and sheet.writes_out(m)
        r, first_step = residuals(run, m, scores, start)
        trees = [BoostedTree(run, m, k, scores, [row[k] for row in r]) for k in range(run.K)]
        forest.append(trees)
        if is_written:
            sheet.steps += [first_step, *(step for tree in trees for step in tree.steps())]
        else:
            briefs += [line for tree in trees for line in tree.in_brief()]
        scores, last_steps = update(run, m, scores, r, trees)
        if is_written:
            sheet.steps += last_steps
        else:
            later.append(scores)
    if later:
        table = [*run.columns, *(column for each in later for column in each.columns)]
        sheet.steps.append(later_rounds(M, len(later), briefs, table, Lesson.BY_HAND))
    sum_up(run, scores)
    if run.setup.data.new_X:
        predict(run, start.F[0], forest)


def residuals(run: Run, m: int, before: Scores, start: Scores) -> tuple[list[list[Line]], Step]:
    now, label = run.rounds[m - 1], run.symbol("r", m)
    formulas = run.loss_formulas(now)

    def residual(i: int, k: int, value: float) -> Line:
        y, F, p, first = (grid[i][k] for grid in (run.y, before.F, before.predictions, start.F))
        formula, slips = formulas.residual(y, F, p, first, value)
        key, where = run.key("r", m, i + 1, k=k), run.of_class(rows_named([i]), k)
        return run.sheet.add(key, label, formula, value, where, **slips)

    r = [[residual(i, *each) for each in enumerate(row)] for i, row in enumerate(run.by_row(now.r))]
    run.sheet.add_checkpoints(*flat(r))
    parts = []
    if isinstance(now.loss, Huber) and now.loss.alpha:
        parts.append(Remark(Say("own_delta", delta=rounded_for_display(now.loss.delta))))
    table = [*run.columns, *before.columns, Column(label, flat(r), "new")]
    title = Say("step.residuals", m=as_count(m))
    return r, Step(title, f"r.{run.loss}", run.lesson, parts, table, side="left")


def update(
    run: Run, m: int, before: Scores, r: list[list[Line]], trees: list[BoostedTree]
) -> tuple[Scores, list[Step]]:
    label, rows = run.symbol("F", m), range(len(r))
    leaves = [[tree.value_in(i) for tree in trees] for i in rows]

    def score(i: int, k: int, value: float) -> Line:
        old, leaf = before.F[i][k], leaves[i][k]
        slips = {"no_rate": old + leaf, "uphill": old - run.nu * leaf}
        if run.setup.classes and before.p:
            slips["probability_as_score"] = before.p[i][k] + run.nu * leaf
        key, where = run.key("F", m, i + 1, k=k), run.of_class(rows_named([i]), k)
        return run.sheet.add(key, label, old + run.nu * leaf, value, where, **slips)

    values = run.by_row(run.rounds[m - 1].F)
    F = [[score(i, *each) for each in enumerate(values[i])] for i in rows]
    run.sheet.add_checkpoints(*flat(F))
    table = [
        *run.columns,
        *before.columns,
        Column(run.symbol("r", m), flat(r)),
        Column("symbol.outputs" if run.is_xgboost else "symbol.leaves", flat(leaves)),
        Column(label, flat(F), "new"),
    ]
    why = "update.xgboost" if run.is_xgboost else "update"
    steps = [Step(Say("step.update", m=as_count(m)), why, Lesson.SHRINKAGE, table=table)]
    columns = [Column(label, flat(F))]
    if not run.has_link:
        return Scores(F, [], columns), steps

    totals, p = zip(
        *(run.link(f"{m}.{i + 1}", m, F[i], rows_named([i])) for i in rows), strict=True
    )
    added = [Column("symbol.total", flat(totals), "new")] if run.K > 1 else []
    added.append(Column(run.symbol("p", m), flat(p), "new"))
    title = Say("step.counts" if run.loss == "poisson" else "step.link", m=as_count(m))
    steps.append(
        Step(title, f"link.{run.loss}", run.lesson, table=[*run.columns, *columns, *added])
    )
    return Scores(F, p, [*columns, Column(run.symbol("p", m), flat(p))]), steps
