"""A small table as it arrives from a spreadsheet, a chat or a PDF, cut into cells."""

import re
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from site_src.apps.tables import quoted, read_sheet
from site_src.apps.tables.cells import Row, filled_in
from site_src.apps.tables.layout import find_start, lacks_row_names
from site_src.apps.tables.non_data_rows import find_non_data_rows
from site_src.apps.tables.numerals import is_number
from site_src.labs.kit import InputError, Say

MOST_CHARACTERS = 20_000
MOST_PACKED_BYTES = 4_400  # In an address that is 6,000 characters, and hosts take about 8,000.
# Somewhat past the limits, so that a table which is too large can be cut down in the grid.
MOST_GRID_ROWS, MOST_GRID_COLUMNS = 60, 16

RULE = re.compile(
    r"""^[ \t|:+>]* [-=_]{3} [-=_ \t\r|:+]*$  # Drawn with dashes
      | ^[> ]* \|? (\ *:?-+:?\ *\|)+ \ *:?-*:?[ \r]*$  # Markdown's
      | ^[ \t]* [┌├└╔╠╚╞╒╘─═] [\u2500-\u257f \t\r]*$  # Of a drawn box
      | ^\s*\\(begin|end)\{.* | \\hline | ```.*""",
    re.M | re.X,
)
BAR = re.compile(r"\t*[|│┃║]\t*")
OUTER_BARS = re.compile(r"^[> \t]*\|(.*)\|[ \t\r]*$", re.M)
LATEX_ROW = re.compile(r"^(.*&.*?)\s*\\\\[ \t\r]*$", re.M)
EMPHASIS = re.compile(r"\*\*|`|\{\\bf (.*?)\}|\$([^$]+)\$")
POINT = re.compile(r"\(+\s*(-?[\d.]+(?:\s*,\s*[^\s(),]+)+)\s*\),?")
NAMED_VALUE = re.compile(r"([^\W\d]\w*)\s*=\s*([^\s,;=]+)")
NAMED_LIST = re.compile(r"\s*([^\W\d][\w ]{0,20}?)\s*[:=]\s*[\[({]?(.+?)[\])}]?[,;.]?\s*")


@dataclass(frozen=True)
class Pasted:
    names: Row
    rows: list[Row]  # Each as long as `names`.
    separator: str
    notes: list[Say]  # What was assumed.


@lru_cache(maxsize=1)  # The solution and the grid both ask for it.
def parse_table(text: str) -> Pasted:
    if len(text) > MOST_CHARACTERS or len(zlib.compress(text.encode())) > MOST_PACKED_BYTES:
        raise InputError("table", "error.long")
    rows, separator = split(text)
    notes = []
    if separator == "none" or (separator == "space" and len(rows) == 1):
        rows = reflowed([cell for row in rows for cell in row])
        notes += [Say("note.reflowed", count=len(rows[0]))] if len(rows[0]) > 1 else []
    elif runs_sideways(rows):
        rows = [list(column) for column in zip(*rows, strict=True)]
        notes.append(Say("note.turned"))
    rows, titles = without_titles(rows)
    notes += [Say("note.aside", text=quoted(" ".join(titles[0]).strip()))] if titles else []
    if separator == "space" and (joined := with_spaces_restored(rows)) != rows:
        rows = joined
        notes.append(Say("note.joined"))
    if rows[1:] and (missing := min(map(len, rows[1:])) - len(rows[0])) > 0 and has_header(rows):
        # pandas and R print no name above the rows' numbers.
        rows[0] = [*(["#"] if lacks_row_names(rows[0], rows[1:]) else [""] * missing), *rows[0]]
        notes.append(Say("note.few_names"))

    used = sorted(set().union(*map(filled_in, rows)))
    if len(rows) == 1 and len(used) > MOST_GRID_COLUMNS:
        raise InputError("table", "error.one_line")
    if len(rows) > MOST_GRID_ROWS or len(used) > MOST_GRID_COLUMNS:
        raise InputError("table", "error.size", rows=len(rows) - 1, columns=len(used))
    rows = [[row[j] if j < len(row) else "" for j in used] for row in rows]
    if not has_header(rows):
        rows.insert(0, [""] * (len(used) - 1) + ["y"])
        notes.append(Say("note.no_header"))
    names = [name or f"x{j}" for j, name in enumerate(rows[0], 1)]
    return Pasted(names, rows[1:], separator, notes)


def split(text: str) -> tuple[list[Row], str]:
    """The table reader's rows, without the marks that Markdown and LaTeX draw a table with."""
    text = LATEX_ROW.sub(lambda row: row[1].replace("&", "|"), RULE.sub("", text))
    text = OUTER_BARS.sub(r"\1", BAR.sub("|", text))
    lines = [line for line in text.splitlines() if line.strip()]
    if rows := from_sentences(lines):
        return rows, ""
    if len(lines) > 2 and all(POINT.search(line) for line in lines[1:]):
        text = re.sub(r"[(),]", " ", text)
    try:
        sheet = read_sheet(text.encode(), encoding="utf_8")
        if is_separated_by_spaces(sheet.separator, text.splitlines()):
            sheet = read_sheet(text.encode(), separator="space", encoding="utf_8")
    except InputError as error:
        raise InputError("table", error.message.key, **error.message.parts) from None

    def plain(cell: str) -> str:
        if sheet.separator == "bar":
            cell = re.sub(r"\\geq?", "≥", re.sub(r"\\leq?", "≤", EMPHASIS.sub(r"\1\2", cell)))
        return " ".join(cell.split())

    return [list(map(plain, row)) for row in sheet.rows], sheet.separator


def from_sentences(lines: list[str]) -> list[Row]:
    """From lines such as "x = 1, y = 2", or such as "x: 1, 2, 3". Empty if they are neither."""
    pairs = [dict(NAMED_VALUE.findall(line)) for line in lines]
    if len(lines) > 1 and len(pairs[0]) > 1 and all(row.keys() == pairs[0].keys() for row in pairs):
        return [list(pairs[0]), *([row[name] for name in pairs[0]] for row in pairs)]
    lists = [each for line in lines if (each := NAMED_LIST.fullmatch(line))]
    if not 1 < len(lists) == len(lines):
        return []
    columns = [[each[1], *re.split(r"[,;\s]+", each[2].strip())] for each in lists]
    return [list(row) for row in zip_longest(*columns, fillvalue="")]


def is_separated_by_spaces(separator: str, lines: list[str]) -> bool:
    """Cells of two words leave the reader with no separator, and 45,000 with the wrong one."""
    words = [line.split() for line in lines if line.strip()]
    in_numbers = all(is_number(word) for line in words for word in line if "," in word)
    is_open = separator == "none" or (separator == "comma" and in_numbers)
    return is_open and all(len(line) > 1 for line in words)


def reflowed(cells: Row) -> list[Row]:
    """A PDF often gives one cell after another. At the right width, each value keeps its column."""

    def disorder(width: int) -> int:
        columns_of = defaultdict(set)
        for place, cell in enumerate(cells[width:]):
            columns_of[cell.lower()].add(place % width)
        kinds = {(place % width, is_number(cell)) for place, cell in enumerate(cells[width:])}
        repeats = sum(len(at) - 1 for cell, at in columns_of.items() if not is_number(cell))
        names_again = sum(cell.lower() in columns_of or is_number(cell) for cell in cells[:width])
        # A word may be in two columns, but a column of mixed types all but rules a width out.
        return repeats + 10 * (len(kinds) - width + names_again)

    widths = [w for w in range(2, MOST_GRID_COLUMNS) if not len(cells) % w and len(cells) >= 3 * w]
    width = min(widths, key=disorder) if widths and not is_number(cells[0]) else 1
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def runs_sideways(rows: list[Row]) -> bool:
    """As in books that print a line of x above a line of y."""
    is_wide = {len(row) for row in rows} == {len(rows[0])} and len(rows[0]) > len(rows) > 1
    is_named = not any(is_number(row[0]) for row in rows)
    return is_wide and is_named and all(map(is_number, rows[0][1:]))


def without_titles(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The table, and the titles and notes round it. A full rectangle, like the grid, has none."""
    if all(rows[0]) and {len(row) for row in rows} == {len(rows[0])}:
        return rows, []
    top = find_start(rows).top
    header, *below = rows[top:]
    titles = find_non_data_rows(below, [header])
    kept = [row for i, row in enumerate(below) if i not in titles]
    return [header, *kept], [*rows[:top], *(below[i] for i in titles)]


def with_spaces_restored(rows: list[Row]) -> list[Row]:
    """Where spaces separate the cells, they also cut up “Very good” and “Play tennis”."""
    header, *below = rows
    if not below:
        return rows
    width = max(sorted(lengths := Counter(map(len, below))), key=lengths.__getitem__)
    regular = [row for row in below if len(row) == width]

    def kind(cell: str) -> str:
        return "0" if is_number(cell) else cell.lower()

    def joinings(row: Row) -> list[Row]:
        return [[*row[:j], f"{row[j]} {row[j + 1]}", *row[j + 2 :]] for j in range(len(row) - 1)]

    def rejoined(row: Row) -> Row:
        while len(row) > width:
            row = max(reversed(joinings(row)), key=fit)
        return row

    def fit(row: Row) -> int:
        return sum(kind(cell) in known for cell, known in zip(row, seen, strict=False))

    seen = [set(map(kind, column)) for column in zip(*regular, strict=True)]
    while len(header) > width and (units := [j for j, w in enumerate(header) if j and w[0] == "("]):
        header = joinings(header)[units[0] - 1]
    if len(header) == 2 * width:
        header = [" ".join(header[j : j + 2]) for j in range(0, len(header), 2)]
    return [rejoined(header), *map(rejoined, below)]


def has_header(rows: list[Row]) -> bool:
    """A first row is data if it has numbers where the rest do, or else only words that recur."""
    first, *below = rows
    columns = list(zip(first, zip(*below, strict=False), strict=False))
    over_numbers = [top for top, rest in columns if 2 * sum(map(is_number, rest)) > len(rest)]
    if over_numbers:
        return not all(map(is_number, over_numbers))
    return not columns or not all(top in rest for top, rest in columns)
