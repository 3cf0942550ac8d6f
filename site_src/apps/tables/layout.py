"""Works out from a sheet's first rows where its table starts, and whether it has a header."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from site_src.apps.tables.cells import Row, filled_in, is_value, shape_of, values_in
from site_src.apps.tables.header import names_every_column
from site_src.apps.tables.numerals import is_number, read_number

SAMPLE_ROWS = 60  # Enough for the data to outnumber any titles.
MOST_HEADER_ROWS = 3  # As in term, subject and paper.


class Start(NamedTuple):
    row: int  # The header's last row, or else the first row of data.
    is_header: bool
    above: int = 0  # How many more rows the header has.

    @property
    def top(self) -> int:
        """The rows before this one are titles."""
        return self.row - self.above


def find_start(rows: Sequence[Row]) -> Start:
    comments = sum(1 for _ in takewhile(is_comment, rows))
    comments = comments if comments < len(rows) else 0
    sample = Sample(rows[comments : comments + SAMPLE_ROWS])
    start = sample.with_whole_header(sample.start())
    first = comments + start.row
    if first and not start.is_header:
        above, below = rows[first - 1], rows[first : first + SAMPLE_ROWS]
        fits = is_comment(above) and len(above) == len(below[0])
        if fits or (lacks_row_names(above, below) and not any(map(is_number, above))):
            return Start(first - 1, is_header=True)
    return start._replace(row=first)


def is_comment(row: Row) -> bool:
    return row[0].startswith("#") and len(row[0].strip()) > 1


def lacks_row_names(header: Row, rows: Sequence[Row]) -> bool:
    """R writes a name before each row, and nothing for those in the header."""
    if not rows or any(len(row) != len(header) + 1 for row in rows):
        return False
    names = [row[0].strip() for row in rows]
    # Other numbers there suggest that an unquoted 1,200 has made the extra cell.
    counted = all(name.isdecimal() for name in names) and is_increasing(
        [int(name) for name in names]
    )
    named = len(set(names)) == len(names) and not all(map(is_number, names))
    return (counted or named) and any(row[-1].strip() for row in rows)


def is_increasing(numbers: Sequence[float]) -> bool:
    return all(a < b for a, b in pairwise(numbers))


def is_consecutive(numbers: Sequence[float]) -> bool:
    return len(numbers) > 1 and all(b - a == 1 for a, b in pairwise(numbers))


def are_years(numbers: Sequence[float]) -> bool:
    in_order = is_increasing(numbers) or is_increasing(numbers[::-1])
    return in_order and all(1900 <= number <= 2100 and not number % 1 for number in numbers)


def usual_columns(columns_by_row: Sequence[set[int]]) -> set[int]:
    """The columns that are listed for at least half of the rows."""
    seen = Counter(column for columns in columns_by_row for column in columns)
    return {column for column, rows in seen.items() if rows >= len(columns_by_row) / 2}


class Sample:
    """A header is the fullest of the first rows, and is unlike the rows below it."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = [[cell.strip() for cell in row] for row in rows]
        self.shapes = [{j: shape_of(c) for j, c in enumerate(row) if c} for row in self.rows]
        self.filled, self.values = list(map(filled_in, rows)), list(map(values_in, rows))
        self.in_use, self.value_columns = usual_columns(self.filled), usual_columns(self.values)
        self.usual_shape = {
            j: Counter(s[j] for s in self.shapes if j in s and is_value(s[j])).most_common(1)[0][0]
            for j in self.value_columns
        }

    def start(self) -> Start:
        # A title fills a cell or two, and a header more than half of the columns.
        fewest = min(max(len(self.in_use) // 2 + 1, 2), len(self.in_use))
        wide = [i for i, columns in enumerate(self.filled) if len(columns) >= fewest]
        # The header cannot be below a row that is plainly data.
        plain = (i for i in wide if self.value_columns and self.value_columns <= self.values[i])
        last = next((i for i in plain if not self.count_unlike_cells(i)), len(self.rows) - 1)
        first_column = min(self.in_use, default=0)

        def header_score(i: int) -> tuple[int, int]:
            # A column of row numbers often has no name.
            named = self.filled[i] | {first_column} if i in wide else self.filled[i]
            # Cut at its spaces, a long title has a word for every column, and some to spare.
            spare = len(self.rows[i]) > max(map(len, self.rows[i + 1 :]), default=0)
            return len(named & self.in_use) + self.count_unlike_cells(i), not (
                spare and self.count_unlike_cells(i)
            )

        best = max(range(last + 1), key=header_score)
        if self.names_by_number(last) and len(self.filled[last]) > len(self.filled[best]):
            return Start(last, is_header=True)
        if self.count_unlike_cells(best) or (
            not self.value_columns and not self.text_repeats_below(best)
        ):
            return Start(best, is_header=True)
        data = (
            i for i in wide if self.filled[i] & self.value_columns or self.text_repeats_below(i)
        )
        first = next((i for i in data if not self.count_unlike_cells(i)), best)
        return Start(first, first_column not in self.filled[first] or self.names_by_number(first))

    def with_whole_header(self, start: Start) -> Start:
        """A header that leaves columns unnamed, or named alike, is joined to the rows beside it."""
        first_column = min(self.in_use, default=0)
        for above in range(MOST_HEADER_ROWS if start.is_header else 0):
            for last in range(max(start.row, above), min(start.row + above + 1, len(self.rows))):
                span = range(last - above, last + 1)
                if all(self.adds_names(i, start.row) for i in span if i != start.row):
                    # A column of row numbers often has no name, unless a row beside gives it one.
                    beside = range(max(span[0] - 1, 0), min(last + 2, len(self.rows)))
                    named = (i for i in beside if i in span or self.adds_names(i, start.row))
                    unnamed = {first_column}.difference(*(self.filled[i] for i in named))
                    if names_every_column(self.rows[span[0] : last + 1], self.in_use - unnamed):
                        return Start(last, True, above)
        return start

    def adds_names(self, i: int, header: int) -> bool:
        """Whether a row above the header is no title, or one below it is no data."""
        if i < header:
            return bool(self.filled[i] - {min(self.in_use)}) and (
                len(self.filled[i]) == 1 or len(self.values[i]) != 1
            )
        if self.values[i] and not self.count_unlike_cells(i):
            numbers = [read_number(self.rows[i][j]) for j in self.values[i]]
            return are_years(sorted(set(numbers))) and len(set(numbers)) < len(numbers)
        return bool(self.count_unlike_cells(i)) and self.count_unlike_cells(i) >= len(
            self.filled[i] & self.value_columns
        )

    def cells_below(self, i: int, j: int) -> list[str]:
        """Column j below row i. Exact copies of that row may be a joined file's header."""
        below = self.rows[i + 1 :]
        return [row[j].lower() for row in below if j < len(row) and row != self.rows[i]]

    def count_unlike_cells(self, i: int) -> int:
        """How many of a row's cells are unlike all the values in their columns."""
        return sum(
            shape not in ("missing", self.usual_shape[j])
            and self.rows[i][j].lower() not in self.cells_below(i, j)
            for j, shape in self.shapes[i].items()
            if j in self.value_columns
        )

    def text_repeats_below(self, i: int) -> bool:
        """Whether a row's text comes again below, as categories do and names do not."""
        columns = {j: self.cells_below(i, j) for j in self.filled[i] - self.value_columns}
        repeating = [j for j, cells in columns.items() if len(set(cells)) < len(cells)]
        again = sum(self.rows[i][j].lower() in columns[j] for j in repeating)
        copies = self.rows.count(self.rows[i]) - 1
        # A header comes back once a page at most, so a row that fills a fifth of them is data.
        return again > len(repeating) / 2 or copies > len(self.rows) / 5

    def names_by_number(self, i: int) -> bool:
        """As in `Country, 2021, 2022`, where the rows below show no such pattern."""
        first, *below = (
            [read_number(row[j]) for j in sorted(self.value_columns) if j < len(row)]
            for row in self.rows[i:]
        )
        # A row of data may show the pattern by chance, so one in thirty is allowed to.
        return bool(first and below) and any(
            pattern(first) and sum(map(pattern, filter(None, below))) <= len(below) / 30
            for pattern in (is_consecutive, are_years)
        )
