"""One line of working: a number from gbm_pure, the formula that gives it, and its common slips."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from site_src.apps.practice.problem import Cell, Values, attempt
from site_src.apps.solver.sheet.formulas import Given, Term, written
from site_src.labs.kit import Num, Say
from site_src.labs.kit.arithmetic import attempts, finer
from site_src.labs.kit.words import RELIABLE_DIGITS, Phrase

LARGEST_DENOMINATOR = 200  # A longer fraction is no easier to use than its decimals.


@lru_cache(maxsize=4096)
def rounded_for_display(value: float, extra: int = 0) -> Num:
    """Four decimals for a probability, and none for the square of a price."""
    size = abs(value)
    if 10.0**RELIABLE_DIGITS <= size < math.inf:
        return Num(value, places=6 - math.floor(math.log10(size)) + extra)
    digits = 4 if size < 10 else 3 if size < 100 else 2 if size < 1e9 else 0
    return finer(Num(value, digits=digits), extra)


@lru_cache(maxsize=4096)
def displayed(value: float, extra: int = 0) -> tuple[str, float]:
    """A number's digits, and what they stand for."""
    return str(rounded_for_display(value, extra)), rounded_for_display(value, extra).shown


def distinguishable(scores: list[float]) -> list[str]:
    """With the digits that tell the highest and the lowest from those next to them."""
    ordered = sorted({float(f"{score:.10g}") for score in scores if abs(score) > 1e-11})
    pairs = [ordered[:2], ordered[-2:]] if ordered[1:] else []
    extra = 0
    while extra < 6 and any(displayed(a, extra) == displayed(b, extra) for a, b in pairs):
        extra += 1
    return [displayed(score, extra)[0] for score in scores]


@dataclass(eq=False)
class Line(Given):
    key: str  # It begins with the kind of number, as in "gain.1".
    label: Phrase  # Such as "F₁".
    where: Phrase | None  # Such as "row 3".
    formula: Term | None
    slips: Mapping[str, Term] = field(default_factory=dict)  # Named by `practice.slip.<name>`.

    def among(self, values: Values) -> float:
        return values[self.key]

    @property
    def name(self) -> Phrase:
        return Say("named", label=self.label, where=self.where) if self.where else self.label

    @property
    def number(self) -> Num:
        size = rounded_for_display(self.value)
        return Num(self.value, self.key, size.digits, places=size.places)

    @cached_property
    def worked(self) -> tuple[str, Num]:
        """The formula, with the digits that a calculator needs to reach the result, and the result.

        There is no formula where no digits would do, as when 1 − p has vanished in rounding.
        """
        if not (formula := self.formula) or not math.isfinite(self.value):
            return "", self.number
        if displayed(recomputed(formula, 0))[0] == (
            shown := displayed(self.value)[0]
        ):  # As most are.
            text = with_digits(formula, 0)
            return "" if text == shown else text, self.number
        for extra, result in attempts(self.number):
            if replace(result, value=recomputed(formula, extra)).shown == result.shown:
                text = with_digits(formula, extra)
                return "" if text == str(result) else text, result
        return "", self.number

    @property
    def fraction(self) -> str:
        """Such as "1/14", where the decimals never end."""
        if not 0 < self.value < 1:
            return ""
        near = Fraction(self.value).limit_denominator(LARGEST_DENOMINATOR)
        return str(near) if 10_000 % near.denominator and abs(near - self.value) < 1e-13 else ""

    def cell(self) -> Cell:
        """For the marker."""
        formula = self.formula or Given(self.value)
        if not math.isclose(attempt(lambda _: formula.exactly(), {}), self.value, abs_tol=1e-7):
            formula = Given(self.value)

        def working(values: Values) -> str:
            return written(formula, lambda number: str(Num(number.among(values), digits=10)))

        slips = {name: slip.among for name, slip in self.slips.items()}
        return Cell(self.key, formula.among, working, slips)


def with_digits(formula: Term, extra: int) -> str:
    return written(formula, lambda number: displayed(number.value, extra)[0])


def recomputed(formula: Term, extra: int) -> float:
    """What a calculator gives from the digits that are shown."""
    return attempt(lambda _: formula.evaluate(lambda n: displayed(n.value, extra)[1]), {})
