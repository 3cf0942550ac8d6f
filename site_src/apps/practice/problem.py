"""A problem is a chain of cells, and each cell is a rule over the cells before it.

The solution, a reader's slip carried forward and each mistaken method all run the same rules.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from gbm_pure import Tree
from site_src.labs.kit import Num, Say, Verbatim

Values = Mapping[str, float]
Rule = Callable[[Values], float]
Working = Callable[[Values], str]

# Well above any rounding, and not a round number, on which platforms could fall on either side.
SLIP_GAP = 0.0707


@dataclass(frozen=True)
class Cell:
    """One number to find. The cell `r.2` is labelled by the string `symbol.r`, with i = 2."""

    key: str
    rule: Rule
    working: Working  # The rule with the numbers put in. A reader may round at each of its steps.
    slips: Mapping[str, Rule] = field(default_factory=dict)  # Named by the strings `slip.<name>`.
    standard: Callable[[float], float] = float  # Maps equally good answers to the rule's own.
    # These may end near the right number. No draw is refused for their sake, so they move no seed.
    other_slips: Mapping[str, Rule] = field(default_factory=dict)
    # Other right ways to the number, whose rounding errors add up differently.
    other_workings: Sequence[Working] = ()

    @property
    def label(self) -> Say:
        return symbol(*self.key.split(".", 1))

    @property
    def every_slip(self) -> list[tuple[str, Rule]]:
        """A name can stand in both lists, for two forms of one mistake."""
        return [*self.slips.items(), *self.other_slips.items()]


@dataclass(frozen=True)
class Problem:
    given: Mapping[str, float]  # Fills the kind's statement.
    columns: Mapping[str, Sequence[float]]  # The data, by symbol.
    steps: Mapping[str, Sequence[Cell]]  # Named by the strings `step.<name>` and `hint.<name>`.
    trees: Sequence[Tree] = ()  # Drawn under the statement.
    slip_gap: float = SLIP_GAP  # How far apart a cell's right and mistaken results must lie.
    decimals: int = 2  # How many a reader must keep. Small numbers, such as weights, need more.

    @property
    def cells(self) -> list[Cell]:
        return [cell for cells in self.steps.values() for cell in cells]

    def solve(self, slip: str = "") -> dict[str, float]:
        """Every cell's value: the right one, or that of a reader who always makes one slip."""
        values: dict[str, float] = {}
        for cell in self.cells:
            rule = next((rule for name, rule in cell.every_slip if name == slip), cell.rule)
            values[cell.key] = attempt(rule, values)
        return values


def attempt(rule: Rule, values: Values) -> float:
    """NaN where earlier answers leave no result, such as the mean of an empty leaf."""
    try:
        return rule(values)
    except (ArithmeticError, ValueError):
        return math.nan


def symbol(name: str, i: str = "") -> Say:
    return Say(f"symbol.{name}", i=Verbatim(i))


def column(values: Values, name: str, rows: Iterable[int]) -> list[float]:
    """The cells `<name>.1`, `<name>.2`, … of some rows, which are given counting from 0."""
    return [values[f"{name}.{row + 1}"] for row in rows]


@lru_cache(maxsize=1024)  # The marker writes out a line of working for each doubtful answer.
def term(value: float) -> str:
    """A number inside a line of working, which `worked_line` has already rounded."""
    text = str(Num(value, digits=10))
    return f"({text})" if text.startswith("−") else text


def added(values: Iterable[float]) -> str:
    return " + ".join(map(term, values))


def is_friendly(*values: float) -> bool:
    """Whether two decimals write each of these exactly."""
    return all(abs(value - round(value, 2)) < 1e-9 for value in values)
