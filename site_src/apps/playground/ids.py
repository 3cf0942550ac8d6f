"""Tells whole numbers that only name the rows from those that measure something."""

import re
from collections.abc import Sequence

import numpy as np

from site_src.apps.playground import patterns
from site_src.apps.tables import Column

FEWEST_ROWS = 10  # Fewer whole numbers can be in order, or evenly spaced, by chance.
MANY_ROWS = 100  # Ten for each tenth that is compared with the target.
NEARLY_ALL = 0.95  # Real lists of ids have a few that were entered twice.
CODE_DIGITS = 6  # Shorter numbers of one length are often years, marks or prices.
# Only a hint, for values that could be either.
ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|no|index|serial)\.?$|^(sno|row|#|unnamed: 0)$)|[a-z](Id|ID)$"
)


def is_whole(column: Column) -> bool:
    return column.kind == "number" and bool((np.rint(column.distinct) == column.distinct).all())


def could_be_id(column: Column) -> bool:
    return is_whole(column) and len(column.distinct) >= max(NEARLY_ALL * len(column.known), 2)


def is_row_number(column: Column) -> bool:
    """Whole numbers that only count the rows, in any order, perhaps with gaps or in batches."""
    values, count = column.known, len(column.known)
    if not could_be_id(column) or count < FEWEST_ROWS:
        return False
    steps, span = np.diff(values), np.ptp(values)
    # Measurements in this span would tie about n² / 2·span times, as birthdays do.
    ties, ties_if_measured = count - len(column.distinct), count**2 / (2 * span)
    if ties_if_measured > 10 + 5 * ties or span < 1.1 * count:
        return True
    # An id that was typed twice is a step back.
    in_order = min((steps > 0).sum(), (steps < 0).sum()) <= ties
    # A table may be sorted by a measurement too. An id has small steps, a long common prefix, or
    # the first column. Steps that are nearly all equal need no other sign.
    is_close = span < max(5 * count, values.min() / 100)
    leads = column.place == 1 and count >= MANY_ROWS
    return bool(np.mean(steps == np.median(steps)) >= 0.8 or (in_order and (is_close or leads)))


def scattered_ids(columns: Sequence[Column], target: Column) -> list[Column]:
    """Ids with wide gaps, which pass for measurements until they are seen beside the target."""
    unrelated = [c for c in columns if could_be_id(c) and is_unrelated(c, target)]
    rest = [column.values for column in columns if column not in unrelated]
    if unrelated and rest:
        copy_of = patterns.find_copies(np.column_stack(rest), target.values)
        if patterns.count_distinct_rows(copy_of) < 0.9 * len(copy_of):
            return unrelated  # They alone tell the copies of a row apart.
    return list(filter(is_code, unrelated))


def is_unrelated(column: Column, target: Column) -> bool:
    """The target is the same, but for chance, in each tenth of the column's values."""
    known = ~np.isnan(column.values + target.values)
    if known.sum() < MANY_ROWS:
        return False
    tenth = column.values[known].argsort(kind="stable").argsort() * 10 // known.sum()
    y = patterns.as_outcomes(target.values[known], by_class=target.kind == "text")
    # By chance that share has a standard deviation of about 4 / n, and this is five of them.
    return bool(patterns.between_group_share(tenth, y) < 20 / known.sum())


def is_code(column: Column) -> bool:
    """Long numbers of one length, spread evenly or sharing a start. Measurements have a peak."""
    values = column.distinct
    low, high = values[0], values[-1]
    if low < 10 ** (CODE_DIGITS - 1) or len(f"{low:.0f}") != len(f"{high:.0f}"):
        return False
    off_even = np.abs((values - low) / (high - low) - np.linspace(0, 1, len(values))).max()
    # A Kolmogorov–Smirnov test, which a uniform sample fails about 3 times in 1,000.
    return bool(off_even < 1.8 / len(values) ** 0.5 or high - low < low / 100)
