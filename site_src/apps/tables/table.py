"""A sheet as named columns of values."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from site_src.apps.tables.choices import Choices
from site_src.apps.tables.columns import Column, category_of, format_number
from site_src.apps.tables.grid import Grid, read_grid, start_of
from site_src.apps.tables.guessing import Guess
from site_src.apps.tables.notes import Note, Remedy, note, quoted, say
from site_src.apps.tables.sheet import Sheet
from site_src.apps.tables.total_rows import find_sums
from site_src.labs.kit.writer import exact

NO_CHOICES = Choices()


@dataclass(frozen=True, eq=False)
class Table:
    columns: dict[str, Column]
    grid: Grid

    @property
    def rows(self) -> int:
        return len(self.grid.lines)


def read_table(sheet: Sheet, choices: Choices = NO_CHOICES, like: Table | None = None) -> Table:
    """Columns that share a name with one in `like` take that name, and are read as it was."""
    start = start_of(sheet, choices)
    models = like.columns if like else {}

    def read(rows: Choices, sums: Mapping[int, str]) -> Table:
        grid = read_grid(sheet, start, rows, sums)
        return Table({c.name: c for c in read_columns(grid, sheet, choices, models)}, grid)

    # A row that the reader leaves out is still part of the sums that the file holds.
    table = read(replace(choices, lines=""), {})
    sums = dict.fromkeys(lines_of_sums(sheet, table), "sum")
    return read(choices, sums) if sums or choices.lines else table


def lines_of_sums(sheet: Sheet, table: Table) -> list[int]:
    lines, skipped = table.grid.lines, table.grid.skipped
    rows = [
        row
        for line, row in zip(sheet.lines, sheet.rows, strict=True)
        if line >= lines[0] and line not in skipped
    ]
    ends = sorted({bisect_left(lines, line) for line in skipped} - {0} | {len(lines)})
    return [lines[row] for row in find_sums(list(table.columns.values()), rows, ends)]


def read_columns(
    grid: Grid, sheet: Sheet, choices: Choices, models: Mapping[str, Column]
) -> Iterator[Column]:
    names = enumerate(match_names(models, grid.columns), 1)
    pairs = zip(names, grid.columns.values(), strict=True)
    guesses = [Guess(Column(name, place, cells)) for (place, name), cells in pairs]
    votes = sum(guess.comma_votes for guess in guesses)
    for guess in guesses:
        name, place = guess.column.name, guess.column.place
        codes = choices.codes_of(place)
        if model := models.get(name):
            column, codes = guess.like(model), model.codes
        elif type := choices.type_of(place):
            column = guess.as_chosen(type)
        # Labels of groups stand on the left. A sparse column on the right holds remarks.
        elif place <= len(guesses) / 2 and guess.looks_merged():
            column = guess.merged()
        else:
            column = guess.best(votes, sheet.separator)
        yield without_codes(column.with_notes(*notes_on_unreadable(column)), codes)


def match_names(known: Collection[str], names: Collection[str]) -> list[str]:
    """A name takes the capitals of a known one that no other name matches exactly."""
    free = {category_of(name): name for name in known if name not in names}
    return [name if name in known else free.pop(category_of(name), name) for name in names]


def notes_on_unreadable(column: Column) -> Iterator[Note]:
    if column.unreadable:
        cells, first = column.cells, column.unreadable[0]
        yield note(
            "strays",
            column.offer_type("text"),
            doubtful=True,
            count=len(column.unreadable),
            cell=quoted(cells.texts[first].strip()),
            line=cells.lines[cells.rows[first]],
        )


def without_codes(column: Column, codes: tuple[float, ...]) -> Column:
    if not codes or column.kind != "number":
        return column
    read = np.where(np.isin(column.parsed, codes), np.nan, column.parsed)
    undo = {code: Remedy(say("undo"), "codes", f"-{column.place}={exact(code)}") for code in codes}
    notes = (note("code", undo[code], doubtful=True, value=format_number(code)) for code in codes)
    return replace(column, parsed=read, codes=codes).with_notes(*notes)
