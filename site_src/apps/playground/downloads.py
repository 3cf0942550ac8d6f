"""The CSV files that a reader can take away."""

import math

import numpy as np

from site_src.apps.playground.problem import Problem
from site_src.apps.playground.roles import IDENTIFYING, exclusion_reasons
from site_src.apps.playground.training import Fitted
from site_src.apps.tables import Column, Table
from site_src.apps.tables.writing import Cells, Named, as_csv, headings, inert
from site_src.labs.parts.datasets import Floats


def cells_of(column: Column) -> Cells:
    values = [None if math.isnan(value) else value for value in column.values.tolist()]
    if column.kind != "text":
        return [int(v) if v is not None and v.is_integer() and abs(v) < 1e15 else v for v in values]
    labels = [inert(label) for label in column.labels]
    return [None if code is None else labels[int(code)] for code in values]


def parts_of(problem: Problem) -> Named:
    part = np.full(len(problem.y), "no_target", object)
    part[problem.training], part[problem.held_out] = "training", "held_out"
    return "part", part.tolist()


def table_headings(problem: Problem) -> list[str]:
    """Of `table_csv`: the features, the target, and the part that each row is in."""
    return headings([*(column.name for column in [*problem.features, problem.target]), "part"])


def table_csv(problem: Problem) -> str:
    """The table as it was read, for the snippets to load."""
    columns = [(column.name, cells_of(column)) for column in [*problem.features, problem.target]]
    return as_csv([*columns, parts_of(problem)])


def id_columns(problem: Problem, table: Table) -> list[Named]:
    """What tells the rows of `table` apart, exactly as the reader wrote it."""
    roles = problem.roles
    reasons = exclusion_reasons(roles.table, roles.target)
    names = {c.name for c, reason in reasons.items() if reason in IDENTIFYING}
    names |= {roles.plan.column.name} if roles.plan.column else set()
    return [
        (name, [inert(text.strip()) for text in column.cells.of_every_row()])
        for name, column in table.columns.items()
        if name in names - {roles.target.name}
    ]


def predicted(problem: Problem, outputs: Floats) -> list[Named]:
    heading = f"predicted {problem.target.name}"
    if not problem.classes:
        return [(heading, outputs[:, 0].tolist())]
    labels = np.array([inert(label) for label in problem.classes], object)
    chances = zip(problem.classes, outputs.T.tolist(), strict=True)
    likeliest = labels[outputs.argmax(axis=1)].tolist()
    return [(heading, likeliest), *((f"p({label})", p) for label, p in chances)]


def predictions_csv(fitted: Fitted) -> str:
    """Every row, even those without a target."""
    problem, table = fitted.problem, fitted.problem.roles.table
    return as_csv(
        [
            ("row", range(1, table.rows + 1)),
            parts_of(problem),
            (f"actual {problem.target.name}", cells_of(problem.target)),
            *predicted(problem, fitted.outputs(problem.X)),
            ("line", table.grid.lines),
            *id_columns(problem, table),
        ]
    )
