"""Guesses what each column is for: the target, a feature, or neither."""

from functools import lru_cache

import numpy as np

from site_src.apps.playground.ids import (
    ID_NAME,
    could_be_id,
    is_row_number,
    is_whole,
    scattered_ids,
)
from site_src.apps.tables import Column, Table, quoted
from site_src.labs.kit import InputError, Say, Verbatim

FEWEST_ROWS = 10  # So that two are held out.
MOST_CLASSES = 50  # Each class needs a tree in every round.
LARGEST_TARGET = 1e30  # Split gains square sums of it, and XGBoost holds it in 32 bits.
FEW_CATEGORIES = 20  # More are kept only if they have five rows each to learn from, on average.
NEARLY_EMPTY = 0.01  # A column that is filled less often is a stray note beside the table.
CLASS_NAMES = ("label", "class")
TARGET_NAMES = (*CLASS_NAMES, "target", "outcome", "y")
IDENTIFYING = ("id", "running", "free_text")


def holds_years(column: Column) -> bool:
    return is_whole(column) and bool(((column.distinct > 1800) & (column.distinct < 2100)).all())


def reason_to_exclude(column: Column) -> str | None:
    distinct, filled = len(column.distinct), len(column.known)
    if not column.varies:
        return "constant" if filled else "empty"
    if filled < NEARLY_EMPTY * column.missing:
        return "nearly_empty"
    if column.kind == "text":
        too_many = distinct == filled > 5 or distinct > max(FEW_CATEGORIES, filled / 5)
        return "free_text" if too_many else None
    if ID_NAME.search(column.name) and could_be_id(column):
        return "id"
    return "running" if is_row_number(column) else None


@lru_cache(maxsize=1)
def reasons_without_target(table: Table) -> dict[Column, str]:
    """Those that a column gives by itself, whatever the target is."""
    reasons = {column: reason_to_exclude(column) for column in table.columns.values()}
    return {column: reason for column, reason in reasons.items() if reason}


@lru_cache(maxsize=1)
def exclusion_reasons(table: Table, target: Column) -> dict[Column, str]:
    reasons = {
        column: why for column, why in reasons_without_target(table).items() if column is not target
    }
    others = [c for c in table.columns.values() if c is not target and c not in reasons]
    ids = scattered_ids(others, target)
    return reasons | dict.fromkeys(ids if len(ids) < len(others) else [], "id")


def excluded_columns(table: Table, target: Column) -> dict[Column, str]:
    """Why a column is no feature unless the reader asks. With nothing else, x = 1, 2, … is one."""
    reasons = dict(exclusion_reasons(table, target))
    if len(reasons) == len(table.columns) - 1:
        reasons.pop(next((c for c in reasons if reasons[c] == "running"), target), None)
    return reasons


def guess_target(table: Table) -> Column:
    """Of the columns that can be trained on, one named as targets often are, or else the last."""
    columns, reasons = list(table.columns.values()), reasons_without_target(table)
    inputs = [column for column in columns if reasons.get(column) in (None, "running")]
    trainable = [
        c for c in columns if not target_error(c, guess_task(c)) and inputs not in ([], [c])
    ]
    plain = [column for column in trainable if column not in reasons and column.kind != "date"]
    # One habit is to put the target last. The other is to put it near the front, as a 0 or a 1.
    filled = [column for column in plain if column.missing <= len(column.known)]
    flags = [c for c in filled if c.type == "number" and c.distinct.tolist() == [0, 1]]
    flag = flags[0] if 0 < len(flags) < len(filled) / 2 and not flags[0].missing else None
    if named := [column for column in plain if column.name.lower() in TARGET_NAMES]:
        # A passenger's `class` is no target when the table ends with its only 0 or 1.
        return flag if flag and flag is plain[-1] and len(named[-1].labels) > 2 else named[-1]
    if flag and flag in filled[:2] and len(filled[-1].labels) > 2:
        return flag
    likely = [c for c in plain if len(c.known) >= c.missing / 4 and not holds_years(c)]
    return (likely or plain or trainable or [c for c in columns if c.varies] or columns)[-1]


def likely_target(table: Table) -> Column | None:
    """The column that a reader would expect to be predicted, whether or not it can be."""
    columns = [column for column in table.columns.values() if column.varies]
    named = [column for column in columns if column.name.lower() in TARGET_NAMES]
    return (named or columns)[-1] if columns else None


def why_passed_over(column: Column, table: Table) -> Say:
    if fault := target_error(column, guess_task(column)):
        is_crowded = fault.message.key == "error.classes"
        return Say("passed_over.classes", **fault.message.parts) if is_crowded else fault.message
    if column.kind == "date" or holds_years(column):
        return Say("passed_over.dates")
    if column.missing > len(column.known):
        return Say("passed_over.empty")
    return Say("passed_over.id" if column in reasons_without_target(table) else "passed_over.flag")


def guess_task(target: Column) -> str:
    values, rows = target.distinct, len(target.known)
    if target.kind == "text" or len(values) == 2:
        return "classification"
    if not is_whole(target) or not 2 < len(values) <= most_classes(rows):
        return "regression"
    # Numbered classes are about equally common, while counts and ratings thin out at an end.
    sizes = np.unique(target.known, return_counts=True)[1]
    # Five levels or fewer, as in a grade or a rating, are classes whatever their shares.
    numbered = values[0] in (0, 1) and np.ptp(values) == len(values) - 1
    # Marks out of 30 and ratings from 1 can be fairly even too, but never almost exactly so.
    evenly = sizes.min() >= sizes.mean() * (0.5 if values[0] == 0 and len(values) <= 10 else 0.9)
    are_classes = len(values) <= 5 or (numbered and evenly) or target.name.lower() in CLASS_NAMES
    return "classification" if are_classes else "regression"


def most_classes(rows: int) -> int:
    """With under three rows to a class, most classes could not be both learnt and tested."""
    return min(MOST_CLASSES, rows // 3)


def target_error(target: Column, task: str) -> InputError | None:
    """Why no model can be trained for this target."""
    name, rows, count = quoted(target.name), len(target.known), len(target.distinct)
    if rows < FEWEST_ROWS:
        return InputError("target", "error.few_rows", name=name, count=rows, fewest=FEWEST_ROWS)
    if count == 1:
        return InputError("target", "error.constant", name=name)
    if task == "regression" and target.kind == "text":
        return InputError("task", "error.text_target", name=name)
    if task == "regression" and np.abs(target.distinct).max() > LARGEST_TARGET:
        line = target.cells.lines[int(np.nanargmax(np.abs(target.values)))]
        most = Verbatim(f"{LARGEST_TARGET:g}")
        return InputError("target", "error.huge", name=name, line=line, most=most)
    if task == "regression" and np.abs(target.distinct).max() < 1 / LARGEST_TARGET:
        return InputError("target", "error.tiny", name=name)
    if task == "classification" and count > most_classes(rows):
        blamed = "target" if target.kind == "text" else "task"
        return InputError(blamed, "error.classes", name=name, count=count, most=most_classes(rows))
    return None


def choose_features(
    table: Table, target: Column, excluded: dict[Column, str], changes: str
) -> list[Column]:
    asked = changes.split(",")
    return [
        column
        for column in table.columns.values()
        if column is not target and column.varies and str(-column.place) not in asked
        if column not in excluded or str(column.place) in asked
    ]


def with_parts(column: Column) -> list[Column]:
    """A date brings its hour, weekday and month, if the dates span two of their cycles."""
    years = {"hour": 2 / 366, "weekday": 14 / 366, "month": 2}.values()
    parts = zip(column.parts, years, strict=False)
    return [
        column,
        *(p for p, span in parts if len(p.distinct) > 1 and np.ptp(column.known) > span),
    ]
