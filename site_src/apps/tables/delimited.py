"""Text files, whose cells are separated by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from charset_normalizer import from_bytes

from site_src.apps.tables.cells import Row, is_blank
from site_src.apps.tables.notes import refusal
from site_src.apps.tables.numerals import is_number
from site_src.labs.kit import InputError

# Given more to choose from, charset-normalizer and chardet both take "€12" for Cyrillic. The
# others are for the menu.
DETECTED = ["utf_8", "utf_16", "cp1252"]
ENCODINGS = (*DETECTED, "cp1250", "cp1251", "cp1254", "cp1256", "mac_roman", "gb18030", "cp932")
UNREADABLE = "\ufffd"
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
ANY_MARK = re.compile(f"[{''.join(DELIMITERS.values())}]")
# In "aligned" columns a single space stays inside its cell. "none" makes one cell of each line.
SEPARATORS = (*DELIMITERS, "space", "aligned", "none")
SAMPLE_ROWS = 60  # Enough for the data to outnumber any titles.
SAMPLE_CHARACTERS = 300_000  # Sixty wide rows. Each separator is tried, so not the whole file.


def find_encoding(data: bytes) -> str:
    # With no sample to rank, the library goes by which encodings the bytes are valid in. Its
    # ranking suits prose, and takes a column of "₹10" for garbled text.
    best = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=DETECTED, preemptive_behaviour=False
    ).best()
    return best.encoding if best else "utf_8"


def decode(data: bytes, encoding: str = "") -> str:
    """A byte that the encoding lacks becomes `UNREADABLE`."""
    text = data.decode(encoding or find_encoding(data), "replace").removeprefix("\ufeff")
    if data.startswith(b"%PDF") or CONTROL_CHARACTER.search(text, 0, 100_000):
        raise refusal("file", "binary")
    if not re.search(r"\w", text):
        raise refusal("file", "empty_file")
    return text


def split(text: str, separator: str, strict: bool = True) -> Iterator[tuple[int, Row]]:
    """Each row and its line. Unless `strict`, a stray quote swallows the rows after it."""
    delimiter = DELIMITERS.get(separator, "\x00")
    # `csv` skips the padding before a quoted cell, but refuses that after it.
    text = re.sub(rf'"[^\S\r\n{delimiter}]+(?![^\r\n{delimiter}])', '"', text)
    lines: Iterable[str] = io.StringIO(text, newline="")
    if separator == "space":
        lines, delimiter = (" ".join(line.split()) for line in lines), " "
    elif separator == "aligned":
        lines, delimiter = (re.sub(r"\s{2,}", "\t", line.strip()) for line in lines), "\t"
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            is_comment = separator == "space" and row[:1] == ["#"]
            yield line, [" ".join(row)] if is_comment else row
            line = reader.line_num + 1
    except csv.Error:
        raise refusal("file", "quote", line=line) from None


def find_separator(text: str) -> str:
    """The delimiter that cuts the first lines into the most clean cells, or else spaces.

    `csv.Sniffer` is misled by titles, short rows, aligned columns and decimal commas between
    semicolons. CleverCSV has no wheel for Pyodide.
    """
    samples = {name: first_rows(text, name) for name in (*DELIMITERS, "space", "aligned")}
    delimiter = max(DELIMITERS, key=lambda name: count_clean_cells(samples[name]))
    spaces = max(("space", "aligned"), key=lambda name: share_of_equal_rows(samples[name]))
    split_rows = [row for row in samples[delimiter] if len(row) > 1]
    if count_clean_cells(split_rows) and len(split_rows) >= len(samples[delimiter]) / 2:
        return delimiter
    # Any prose has spaces, so more of the rows must agree on them.
    if share_of_equal_rows(samples[spaces]) >= 0.75:
        return spaces
    return delimiter if count_clean_cells(split_rows) else "none"


def first_rows(text: str, separator: str) -> list[Row]:
    rows = []
    with suppress(InputError):  # Reading the whole file will report it.
        for _, row in split(text[:SAMPLE_CHARACTERS], separator, strict=False):
            if not is_blank(row) and not (len(row) == 1 and row[0].startswith("#")):
                rows.append(row)
            if len(rows) == SAMPLE_ROWS:
                break
    return rows


def count_clean_cells(rows: list[Row]) -> int:
    """The most cells with no delimiter left in them, among rows of one length."""
    by_length = Counter[int]()
    for row in rows:
        if len(row) > 1:
            cells = (cell.strip() for cell in row[:SAMPLE_ROWS])
            by_length[len(row)] += sum(not ANY_MARK.search(c) or is_number(c) for c in cells)
    return max(by_length.values(), default=0)


def share_of_equal_rows(rows: list[Row]) -> float:
    """The largest share of the rows that have one length, above a single cell."""
    lengths = Counter(len(row) for row in rows if len(row) > 1)
    return max(lengths.values(), default=0) / max(len(rows), 1)
