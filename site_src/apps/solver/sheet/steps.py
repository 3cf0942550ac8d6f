"""What an answer sheet is made of. rendering.py shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from site_src.apps.solver.sheet.formulas import Term
from site_src.apps.solver.sheet.lines import Line
from site_src.labs.kit import Say
from site_src.labs.kit.words import Phrase

USUAL_ROUNDS, MOST_LINES = 3, 400  # Written out in full. See `Sheet.writes_out`.


class Lesson(StrEnum):
    """Where a step's “Why?” leads."""

    BY_HAND = "examples/by-hand/"
    SHRINKAGE = "examples/shrinkage/"
    CLASSIFICATION = "examples/classification/"
    MULTICLASS = "examples/multiclass/"
    ADABOOST = "examples/adaboost/"
    LOSSES = "losses/"
    TREES = "connections/decision-trees/"
    XGBOOST = "connections/xgboost-and-lightgbm/"


class Button(NamedTuple):
    """A button that sets a control, or with a `subject`, that line of it."""

    label: Phrase
    control: str
    subject: str
    text: str


class Remark(NamedTuple):
    sentence: Phrase | None
    buttons: Sequence[Button] = ()
    is_warning: bool = False
    is_answer: bool = False  # It is hidden along with the numbers.


class Column(NamedTuple):
    """One cell for each row, or for each row and class. A "new" one shows its formulas."""

    head: Phrase
    cells: Sequence[Line | Phrase]
    kind: Literal["feature", "given", "earlier", "new", "verdict"] = "earlier"


class Option(NamedTuple):
    """A candidate split or stump."""

    number: int  # Its place among all of them.
    name: str
    score: float
    as_typed: str  # What imposes it.
    state: Literal["", "taken", "tied", "barred"]
    working: Sequence[Line | Remark]


@dataclass(frozen=True)
class Decision:
    """A node of a tree, or a round of AdaBoost: what was tried there, and what came of it."""

    subject: str  # Its line in the control `splits`.
    title: Phrase | None
    measure: Phrase  # What the options' scores are.
    working: Sequence[Line | Remark]
    options: Sequence[Option]
    count: int  # Of all the candidates, which may be more than are listed.
    prompt: Phrase  # Invites the question's own split.
    is_folded: bool = False


class Box(NamedTuple):
    """A node of a drawn tree."""

    branch: Phrase | None  # The answer that leads to it.
    text: Line | Phrase
    rows: Phrase | None = None
    below: Sequence["Box"] = ()


Part = Line | Remark | Decision


@dataclass(frozen=True)
class Step:
    title: Phrase
    why: str  # The string `why.<why>`. `rule.<why>` is its rule, where there is one.
    lesson: Lesson
    parts: Sequence[Part] = ()
    table: Sequence[Column] = ()
    tree: Box | None = None
    # Where two steps share a wide screen. On the left is the table that splits are chosen from.
    side: Literal["left", "right"] | None = None


class Checkpoint(NamedTuple):
    """A number or a split by which two conventions can be compared."""

    name: Phrase
    value: float | bytes
    shown: Line | Phrase


@dataclass
class Sheet:
    asked_for: int | None  # How many rounds to write out.
    listed: str  # The node whose every candidate the reader has asked for, with its working.
    steps: list[Step] = field(default_factory=list)
    summary: list[Say] = field(default_factory=list)
    lines: dict[str, Line] = field(default_factory=dict)  # In the order of working.
    checkpoints: dict[str, Checkpoint] = field(default_factory=dict)
    finals: list[Line] = field(default_factory=list)  # What a book may give as its answer.
    tied_choices: list[Button] = field(default_factory=list)  # The other sides of each tie.
    reached: set[str] = field(default_factory=set)  # Nodes whose imposed split was handled.

    def writes_out(self, round: int) -> bool:
        """Later rounds only repeat the first, and would make a large table slow."""
        if self.asked_for is not None:
            return round <= self.asked_for
        return round <= USUAL_ROUNDS and len(self.lines) < MOST_LINES

    def add(
        self,
        key: str,
        label: Phrase,
        formula: Term | None,
        value: float | None = None,
        where: Phrase | None = None,
        **slips: Term,
    ) -> Line:
        """`value` is gbm_pure's. A line that only leads up to one of those has none."""
        if value is None:
            assert formula
            value = formula.exactly()
        self.lines[key] = line = Line(float(value), key, label, where, formula, slips)
        return line

    def add_checkpoints(self, *lines: Line) -> None:
        for line in lines:
            self.checkpoints[line.key] = Checkpoint(line.name, line.value, line)
