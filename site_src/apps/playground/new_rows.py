"""Predicts for a second file, such as a competition's test set."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from site_src.apps.playground.downloads import id_columns, predicted
from site_src.apps.playground.overview import listed
from site_src.apps.playground.problem import Roles
from site_src.apps.playground.training import Fitted
from site_src.apps.tables import Choices, Column, Note, Sheet, Table, quoted, read_sheet, read_table
from site_src.apps.tables.columns import format_number
from site_src.apps.tables.writing import as_csv
from site_src.labs.kit import InputError, Say
from site_src.labs.parts.datasets import Floats


class NewRows(NamedTuple):
    table: Table
    sheet: str  # Empty unless the file is a workbook.
    columns: dict[int, Column]  # Those that the model needs, by their places in the first file.


def read_like(roles: Roles, sheet: Sheet) -> NewRows:
    """Every row is wanted here, so none is taken for a sum or a footnote."""
    table = read_table(sheet, Choices(lines="sum,footnote"), like=roles.table)
    if absent := [column.name for column in roles.chosen if column.name not in table.columns]:
        raise InputError("file", "error.absent", names=listed(absent))
    columns = {first.place: matched(table.columns[first.name], first) for first in roles.chosen}
    return NewRows(table, sheet.name, columns)


def read_likeliest(roles: Roles, data: bytes, largest: Sheet) -> NewRows:
    """Of the sheets that the model can read, one without answers, or else one it has not seen."""

    def rank(rows: NewRows) -> int:
        """0 without targets, 1 with targets of its own, and 2 with those of the first file."""
        target = rows.table.columns.get(roles.target.name)
        if not target or not len(target.known):
            return 0
        return 1 + np.array_equal(target.values, roles.target.values, equal_nan=True)

    best = None
    for name in largest.names:
        try:
            rows = read_like(roles, largest if name == largest.name else read_sheet(data, name))
        except InputError:
            continue
        if not rank(rows):
            return rows
        best = min(best or rows, rows, key=rank)
    return best or read_like(roles, largest)


def matched(column: Column, first: Column) -> Column:
    """With values that mean what they do in `first`, and notes on any that may not."""
    if column.kind == "text":
        return with_new_categories(column)
    if column.kind == "date" or not len(column.known) or not len(first.known):
        return column
    column = on_the_scale_of(first, column)
    if count_outside(column.known, first) == len(column.known):
        low, high = map(format_number, first.distinct[[0, -1]])
        beyond = Say("new_rows.beyond", low=low, high=high)
        return column.with_notes(Note("beyond", beyond, doubtful=True))
    return column


def with_new_categories(column: Column) -> Column:
    """A new category is no blank, so it gets a number that the model has never seen."""
    read = column.parsed.copy()
    read[column.unreadable] = len(column.labels)
    notes = [
        replace(n, sentence=Say("new_rows.unseen", **n.sentence.parts)) if n.id == "strays" else n
        for n in column.notes
    ]
    return replace(column, parsed=read, notes=notes)


def on_the_scale_of(first: Column, column: Column) -> Column:
    """Where only one file writes the sign, 85 and 0.85 can both stand for its 85%."""
    is_signed, was_signed = (any("%" in cell for cell in c.cells.texts) for c in (column, first))
    if is_signed == was_signed:
        return column
    read = (column.parsed * 100).round(10) if is_signed else column.parsed / 100  # 0.07 × 100 > 7.
    if misfit(read[~np.isnan(read)], first) >= misfit(column.known, first):
        return column
    at = int(np.nanargmax(read))
    cell, value = quoted(column.cells.texts[at].strip()), format_number(read[at])
    rescaled = Note("rescaled", Say("new_rows.rescaled", cell=cell, value=value), doubtful=True)
    return replace(column, parsed=read).with_notes(rescaled)


def count_outside(values: Floats, first: Column) -> int:
    return int(((values < first.distinct[0]) | (values > first.distinct[-1])).sum())


def misfit(values: Floats, first: Column) -> tuple[int, float]:
    """How many values lie outside the range of `first`, and then how unlike its size they are."""
    size, usual = np.abs(values).mean(), np.abs(first.known).mean()
    return count_outside(values, first), -min(size, usual) / (max(size, usual) or 1)


def new_predictions_csv(fitted: Fitted, rows: NewRows) -> str:
    problem, here = fitted.problem, rows.columns
    # A date's parts share its place, and their names may be those of other columns too.
    X = np.column_stack(
        [
            next(c.values for c in [here[f.place], *here[f.place].parts] if c.name == f.name)
            for f in problem.features
        ]
    )
    columns = [*id_columns(problem, rows.table), *predicted(problem, fitted.outputs(X))]
    return as_csv([*columns, ("line", rows.table.grid.lines)])


def describe_reading(rows: NewRows) -> Iterator[Say]:
    """How many rows were read, and what was assumed on the way."""
    yield Say("new_rows.done", count=rows.table.rows)
    yield from (note.sentence for note in rows.table.grid.notes)
    for column in rows.columns.values():
        doubts = (note.sentence for note in column.notes if note.doubtful)
        yield from (Say("about", name=quoted(column.name), note=doubt) for doubt in doubts)
