"""A formula that can be both printed and evaluated: `y - F` gives "14 − 21", and −7.

One formula thus serves the solution, the marker and each known slip.
"""

import math
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from site_src.apps.practice.problem import Values

Operand: TypeAlias = "Term | float"
# Operator precedence. A lower one inside a higher one gets brackets.
SUM, PRODUCT, POWER, ATOM = range(4)
MOST_UNCOLLECTED = 4
NEEDLESS_BRACKETS = re.compile(r"(^|\(|, )\((−[\d.e+−]+)\)(?!²)")


class Term:
    precedence = ATOM

    def evaluate(self, read: Callable[["Given"], float]) -> float:
        raise NotImplementedError

    def write(self, show: Callable[["Given"], str]) -> str:
        raise NotImplementedError

    def exactly(self) -> float:
        return self.evaluate(operator.attrgetter("value"))

    def among(self, values: Values) -> float:
        """What it comes to for a reader whose earlier lines have these values."""
        return self.evaluate(lambda number: number.among(values))

    def __add__(self, other: Operand) -> "Term":
        return Formula(operator.add, "{} + {}", (self, term(other)), SUM, (SUM, SUM))

    def __sub__(self, other: Operand) -> "Term":
        return Formula(operator.sub, "{} − {}", (self, term(other)), SUM, (SUM, PRODUCT))

    def __mul__(self, other: Operand) -> "Term":
        return Formula(operator.mul, "{} × {}", (self, term(other)), PRODUCT, (PRODUCT, PRODUCT))

    def __truediv__(self, other: Operand) -> "Term":
        return Formula(operator.truediv, "{} / {}", (self, term(other)), PRODUCT, (PRODUCT, POWER))

    def __neg__(self) -> "Term":
        return Formula(operator.neg, "−{}", (self,), SUM, (PRODUCT,))

    def squared(self) -> "Term":
        return Formula(lambda x: x * x, "{}²", (self,), POWER, (ATOM,))


@dataclass(eq=False)
class Given(Term):
    """A number that is written as it is."""

    value: float

    def evaluate(self, read: Callable[["Given"], float]) -> float:
        return read(self)

    def write(self, show: Callable[["Given"], str]) -> str:
        text = show(self)
        return f"({text})" if text[0] == "−" else text

    def among(self, values: Values) -> float:
        return self.value


class HiddenStep(Given):
    """The result of a step too simple to write out. A reader's slip still carries through it."""

    def __init__(self, formula: Term) -> None:
        self.value, self.formula = formula.exactly(), formula

    def among(self, values: Values) -> float:
        return self.formula.among(values)


@dataclass(eq=False)
class Formula(Term):
    function: Callable[..., float]
    pattern: str
    parts: Sequence[Term]
    precedence: int = ATOM
    needs: Sequence[int] = ()  # The precedence below which each part gets brackets.

    def evaluate(self, read: Callable[[Given], float]) -> float:
        return self.function(*[part.evaluate(read) for part in self.parts])

    def write(self, show: Callable[[Given], str]) -> str:
        texts = [part.write(show) for part in self.parts]
        for place, least in enumerate(self.needs):
            if self.parts[place].precedence < least:
                texts[place] = f"({texts[place]})"
        return self.pattern.format(*texts)


@dataclass(eq=False)
class Total(Term):
    parts: Sequence[Term]
    precedence = SUM

    def evaluate(self, read: Callable[[Given], float]) -> float:
        return math.fsum([part.evaluate(read) for part in self.parts])

    def write(self, show: Callable[[Given], str]) -> str:
        """A long one collects its equal terms, as in 5 × 0.25 + 2 × 0.5."""
        texts = [part.write(show) for part in self.parts]
        if len(texts) > MOST_UNCOLLECTED and all(part.precedence > SUM for part in self.parts):
            texts = [f"{n} × {text}" if n > 1 else text for text, n in Counter(texts).items()]
        return " + ".join(texts)


def term(operand: Operand) -> Term:
    return operand if isinstance(operand, Term) else Given(float(operand))


def written(formula: Term, show: Callable[[Given], str]) -> str:
    return NEEDLESS_BRACKETS.sub(r"\1\2", formula.write(show))


def total(terms: Iterable[Term]) -> Term:
    parts = list(terms)
    if len(parts) < 2:
        return parts[0] if parts else Given(0)
    return Total(parts)


def mean(terms: Sequence[Term]) -> Term:
    return total(terms) / len(terms) if terms[1:] else terms[0]


def fraction(top: Operand, bottom: Operand) -> Term:
    """Written tightly, as in 9/14."""
    return Formula(operator.truediv, "{}/{}", (term(top), term(bottom)), PRODUCT, (ATOM, ATOM))


def named(name: str, function: Callable[..., float]) -> Callable[..., Term]:
    def call(*parts: Operand) -> Term:
        return Formula(
            function, f"{name}({', '.join(['{}'] * len(parts))})", list(map(term, parts))
        )

    return call


ONE = Given(1)
exp, sqrt = named("exp", math.exp), named("sqrt", math.sqrt)
ln, log2, log10 = named("ln", math.log), named("log₂", math.log2), named("log₁₀", math.log10)
sign = named("sign", lambda x: float((x > 0) - (x < 0)))
absolute = named("abs", abs)
