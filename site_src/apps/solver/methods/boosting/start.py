"""F_0: the best constant, or what the question gives."""

from collections.abc import Sequence

from site_src.apps.solver.methods.boosting.losses import log_odds
from site_src.apps.solver.methods.boosting.run import Grid, Run, Scores
from site_src.apps.solver.methods.naming import rows_named, some_of
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.formulas import Given
from site_src.apps.solver.sheet.lines import Line, rounded_for_display
from site_src.apps.solver.sheet.steps import Column, Part, Remark, Step
from site_src.labs.kit import Num, Say


def write_start(run: Run) -> Scores:
    setup, before = run.setup, run.by_row(run.rounds[0].before)
    # One row stands for all, unless the table has a column of starts.
    rows = [rows_named([i]) for i in range(setup.data.n)] if setup.data.start else [None]
    parts: list[Part] = []
    F: list[Sequence[Given]] = []
    p: list[Sequence[Given]] = []
    if setup.starts_from_probability:
        why, p = "base_score", [[Given(share)] for share in setup.start]
        for i, row in enumerate(rows):
            formula, slips = log_odds(p[i][0])
            if run.loss == "exponential" and formula:
                why, formula = "exponential", formula / 2
            key, label = f"start.{i + 1}", run.symbol("F", 0)
            parts.append(line := run.sheet.add(key, label, formula, before[i][0], row, **slips))
            F.append([line])
    elif setup.start:
        why, F = "given", [list(map(Given, before[i])) for i in range(len(rows))]
        parts.append(Remark(Say("start_given", values=some_of(setup.start))))
    else:
        lines = best_start(run, before[0])
        why, F = run.loss, [lines[-run.K :]]
        parts += lines
    if run.has_link and not p and run.loss != "exponential":  # Its r is written without p.
        for i, row in enumerate(rows):
            total, shares = run.link(f"start.{i + 1}", 0, F[i], row)
            parts += [*total, *shares]
            p.append(shares)
    run.sheet.steps.append(Step("step.start", f"start.{why}", run.lesson, parts))
    run.sheet.add_checkpoints(*(each for row in F for each in row if isinstance(each, Line)))
    F, p = (grid * (setup.data.n // len(rows)) for grid in (F, p))
    return Scores(F, p, [column(run, name, grid) for name, grid in (("F", F), ("p", p)) if grid])


def best_start(run: Run, values: list[float]) -> list[Line]:
    """The lines that lead to it, of which the last K are the scores."""
    formulas, lines = run.loss_formulas(run.rounds[0]), []
    worked = [formulas.start([row[k] for row in run.y]) for k in range(run.K)]
    if run.K > 1 and formulas.convention.centred:
        logs = [formula for formula, _ in worked if formula]
        lines.append(shift := run.sheet.add("shift", "symbol.shift", f.mean(logs)))
        worked = [(each - shift, {}) for each in logs]
    for k, (formula, slips) in enumerate(worked):
        key, where = run.key("start.1", k=k), run.of_class(None, k)
        lines.append(run.sheet.add(key, run.symbol("F", 0), formula, values[k], where, **slips))
    return lines


def column(run: Run, name: str, grid: Grid) -> Column:
    cells = [
        Num(each.value, run.key(name, 0, i, k=k), places=rounded_for_display(each.value).decimals)
        for i, row in enumerate(grid, 1)
        for k, each in enumerate(row)
    ]
    return Column(
        run.symbol(name, 0), cells, "earlier" if isinstance(grid[0][0], Line) else "given"
    )
