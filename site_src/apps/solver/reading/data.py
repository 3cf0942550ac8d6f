"""The cells of a table as features and a target, with each guess named and each bad cell found."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from site_src.apps.solver.reading.pasting import Pasted
from site_src.apps.solver.sheet.steps import Button, Remark
from site_src.apps.tables import Column, numerals, quoted
from site_src.apps.tables.cells import shape_of
from site_src.apps.tables.columns import format_number
from site_src.apps.tables.grid import Cells
from site_src.apps.tables.guessing import Guess
from site_src.apps.tables.layout import is_consecutive, is_increasing
from site_src.apps.tables.summaries import TOTAL, rounding_of
from site_src.labs.kit import InputError, Say
from site_src.labs.kit.typed import MINUS_SIGNS, read_number

# Larger than an exam's table, and small enough for a link and for working that can be read.
MOST_ROWS, MOST_NEW_ROWS, MOST_FEATURES, LONGEST_CELL = 30, 5, 8, 40
LARGEST, SMALLEST = 1e12, 1e-9  # Beyond these, the working cannot show enough digits.
ROLES = ("feature", "categories", "target", "weight", "start", "ignored")
TO_PREDICT = "?"
FRACTION = re.compile(r"[-+−]?\d+ ?/ ?\d+")
# Only ever beside the values: a feature called x may well run 1, 2, 3 too.
NAMES_A_ROW = re.compile(r"#|\b(id|no|row|index|day|sample|example|instance|person)\b", re.I)

Place = tuple[int, int]  # In the grid, where the names are row 0.
Features = list[list[float | str]]


class BadCells(InputError):
    def __init__(self, faults: Mapping[Place, Say], remedy: Button | None = None) -> None:
        first = next(iter(faults.values()))
        key = "error.cells" if len(faults) > 1 else "error.cell"
        super().__init__("table", key, first=first, count=len(faults))
        self.faults, self.remedy = faults, remedy


@dataclass(frozen=True)
class Field:
    """One column. Its lists cover the rows to learn from, and then those to predict."""

    name: str
    texts: list[str]
    values: list[float] | list[str]
    places: list[Place]

    @property
    def numbers(self) -> list[float]:
        """Empty if it holds categories."""
        return [value for value in self.values if isinstance(value, float)]


@dataclass(frozen=True)
class Data:
    features: list[Field]
    target: Field  # This and the next two cover only the rows to learn from.
    weight: Field | None
    start: Field | None
    remarks: list[Remark]

    @property
    def n(self) -> int:
        return len(self.target.values)

    @property
    def X(self) -> Features:
        return self._rows[: self.n]

    @property
    def new_X(self) -> Features:
        return self._rows[self.n :]

    @property
    def categorical(self) -> list[int]:
        return [j for j, feature in enumerate(self.features) if not feature.numbers]

    @property
    def _rows(self) -> Features:
        return [list(row) for row in zip(*(each.values for each in self.features), strict=True)]


def entries(text: str) -> dict[str, str]:
    """A control that holds lines of `<subject>: <choice>`."""
    parted = (line.rpartition(": ") for line in text.splitlines())
    return {subject: choice for subject, _, choice in parted if subject}


def roles_of(pasted: Pasted, chosen: str, method: str) -> tuple[list[str], list[Remark]]:
    """What each column is for, as the control `roles` has chosen or else as its values suggest."""
    names, remarks = pasted.names, []
    roles = [role if (role := entries(chosen).get(name, "")) in ROLES else "" for name in names]
    known = [row for row in pasted.rows if TO_PREDICT not in row]
    for j in (j for j in range(len(names)) if method == "adaboost" and len(names) > 2):
        if not roles[j] and "weight" not in roles and are_weights([row[j] for row in known]):
            roles[j], undo = "weight", Button("as_feature", "roles", names[j], "feature")
            remarks.append(Remark(Say("note.weights", name=quoted(names[j])), [undo]))
    if "target" not in roles and "" in roles:
        roles[len(roles) - 1 - roles[::-1].index("")] = "target"

    rows = [row for row in known if row[0]]
    first = [row[0].rstrip(".)") for row in rows]
    others = [j for j in range(1, len(roles)) if roles[j] in ("", "feature", "categories")]
    # Two or three different values are as likely to be a feature as the rows' names.
    if not roles[0] and others and len(set(first)) == len(first) > 2:
        counts = is_consecutive(list(map(numerals.read_number, first)))
        are_words = len(first) > 3 and all(shape_of(cell) == "word" for cell in first)
        # Beside a feature that rises too, a count offers no split that the feature does not.
        is_spare = any(
            is_increasing([numerals.read_number(row[j]) for row in rows]) for j in others
        )
        is_plain_count = counts and first[0] in ("0", "1") and len(first) > 3
        if are_words or (counts and NAMES_A_ROW.search(names[0])) or (is_plain_count and is_spare):
            roles[0], undo = "ignored", Button("use_column", "roles", names[0], "feature")
            remarks.append(Remark(Say("note.names_rows", name=quoted(names[0])), [undo]))
        elif is_plain_count:
            drop = Button("drop_column", "roles", names[0], "ignored")
            remarks.append(Remark(Say("note.counts_rows", name=quoted(names[0])), [drop]))
    return [role or "feature" for role in roles], remarks


def are_weights(cells: list[str]) -> bool:
    """They sum to 1, but for the rounding of each to two decimals."""
    with suppress(InputError):
        numbers = [read_number("table", cell) for cell in cells]
        return all(w > 0 for w in numbers) and abs(sum(numbers) - 1) <= 0.005 * len(numbers)
    return False


def read_data(pasted: Pasted, roles: list[str], remarks: list[Remark]) -> Data:
    check_columns(pasted.names, roles)
    target = roles.index("target")
    known = [i for i, row in enumerate(pasted.rows) if row[target] != TO_PREDICT]
    new = [i for i, row in enumerate(pasted.rows) if row[target] == TO_PREDICT]
    if not 2 <= len(known) <= MOST_ROWS:
        raise InputError("table", "error.rows", count=len(known), most=MOST_ROWS)
    if len(new) > MOST_NEW_ROWS:
        raise InputError("table", "error.new_rows", count=len(new), most=MOST_NEW_ROWS)

    check_for_total(pasted.rows, known, target)

    fields: dict[str, list[Field]] = {role: [] for role in ROLES}
    faults: dict[Place, Say] = {}
    notes: dict[str, Remark] = {}  # One of each kind will do.
    remedy = None
    comma_votes = numerals.comma_votes(cell for row in pasted.rows for cell in row)
    for j, (name, role) in enumerate(zip(pasted.names, roles, strict=True)):
        if role == "ignored":
            continue
        is_feature = role in ("feature", "categories")
        rows = known + new if is_feature else known
        texts = [pasted.rows[i][j] for i in rows]
        column = read_column(guess_at(name, texts), role, comma_votes, pasted.separator)
        values = column.parsed.tolist()
        if column.kind == "text":
            values = [column.labels[int(code)] if code >= 0 else "" for code in values]
        field = Field(name, texts, values, [(i + 1, j) for i in rows])
        fields["feature" if is_feature else role].append(field)
        found = dict(faults_in(field, role))
        if role == "feature" and any(fault.key == "fault.number" for fault in found.values()):
            remedy = Button(Say("as_categories", name=quoted(name)), "roles", name, "categories")
        faults |= found
        notes |= {note.id: Remark(note.sentence) for note in column.notes}
    if faults:
        raise BadCells(dict(sorted(faults.items())), remedy)
    weight, start = (next(iter(fields[role]), None) for role in ("weight", "start"))
    said = [*map(Remark, pasted.notes), *remarks, *notes.values()]
    return Data(fields["feature"], fields["target"][0], weight, start, said)


def check_columns(names: list[str], roles: list[str]) -> None:
    for j, name in enumerate(names):
        if name.lower() in map(str.lower, names[:j]):
            raise BadCells({(0, j): Say("tables.error.same_name", name=quoted(name))})
    count = Counter(roles)
    features = count["feature"] + count["categories"]
    if not features or not count["target"]:
        raise InputError("table", "error.columns")
    if features > MOST_FEATURES:
        raise InputError("table", "error.features", count=features, most=MOST_FEATURES)
    for role in ("target", "weight", "start"):
        if count[role] > 1:
            raise InputError("table", "error.same_role", role=f"role.{role}")


def check_for_total(rows: list[list[str]], known: list[int], target: int) -> None:
    """Both its label and its target must show it: 2, 5, 7 is chance, and Average may be a grade."""
    *y, last = (numerals.read_number(rows[i][target]) for i in known)
    if np.isnan([*y, last]).any() or min(abs(last - sum(y)), abs(last - fmean(y))) > rounding_of(
        last
    ):
        return
    for j, cell in enumerate(rows[known[-1]]):
        if TOTAL.fullmatch(cell) and all(rows[i][j] != cell for i in known[:-1]):
            row = known[-1] + 1
            raise BadCells({(row, j): Say("fault.total", row=row, text=quoted(cell))})


def guess_at(name: str, texts: list[str]) -> Guess:
    plain, rows = [text.translate(MINUS_SIGNS) for text in texts], range(len(texts))
    return Guess(Column(name, 0, Cells(np.array(rows), plain, rows)))


def read_column(guess: Guess, role: str, comma_votes: int, separator: str) -> Column:
    """In a table this small, one word among numbers is far more likely a typo than a category."""
    column, texts = guess.best(comma_votes, separator), guess.column.cells.texts
    if column.type not in ("number", "comma"):
        column = guess.as_chosen("number")
    read = column.parsed.copy()
    for i in (i for i, text in enumerate(texts) if FRACTION.fullmatch(text)):
        with suppress(InputError):
            read[i] = read_number("table", texts[i])
    are_numbers = 2 * np.isfinite(read).sum() >= sum(map(bool, texts))
    if role in ("weight", "start") or (are_numbers and role != "categories"):
        return replace(column, parsed=read)
    return guess.as_chosen("labels")


def faults_in(field: Field, role: str) -> Iterator[tuple[Place, Say]]:
    for place, text, value in zip(field.places, field.texts, field.values, strict=True):
        fault = ""
        if text in ("", TO_PREDICT):
            fault = "no_target" if role == "target" else "empty"
        elif len(text) > LONGEST_CELL:
            fault = "long"
        elif isinstance(value, float):
            if np.isnan(value):
                fault = "number"
            elif value and not SMALLEST <= abs(value) <= LARGEST:
                fault = "size"
            elif role == "weight" and value <= 0:
                fault = "weight"
        if fault:
            yield place, fault_at(field, place, fault)


def fault_at(field: Field, place: Place, fault: str) -> Say:
    text = quoted(field.texts[field.places.index(place)], 24)
    return Say(f"fault.{fault}", row=place[0], name=quoted(field.name), text=text)


def labels_of(target: Field) -> tuple[list[str], list[str]]:
    """Each row's class, and the classes in order. Of two, the second is the positive one."""

    def label(value: float | str) -> str:
        return format_number(value).text if isinstance(value, float) else re.sub("^-", "−", value)

    def place(name: str) -> tuple[bool, str]:
        """No, nahi, not fraud, negative and −ve come first. True and pass sort last anyway."""
        return len(set(labels)) == 2 and name[0] not in "nN−", name.lower()

    labels = list(map(label, target.values))
    in_order = dict.fromkeys(map(label, sorted(target.numbers)))
    return labels, list(in_order) or sorted(set(labels), key=place)
