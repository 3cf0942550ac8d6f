"""The largest table that is read. It must fit in the memory of a phone's browser."""

from site_src.apps.tables.notes import refusal
from site_src.labs.kit import InputError, Verbatim

MOST_MEGABYTES = 25
MOST_ROWS = 200_000
MOST_COLUMNS = 200
SPARE_ROWS = 60  # For titles and footnotes, which do not count as rows.

MOST_UNPACKED_MEGABYTES = 100
MOST_WORKBOOK_CELLS = 5_000_000


def too_many_rows() -> InputError:
    return refusal("file", "rows", most=Verbatim(f"{MOST_ROWS:,}"))
