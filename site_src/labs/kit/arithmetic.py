"""Numbers that are read together get the digits that make what they say true on a calculator."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from inspect import signature
from itertools import pairwise

from site_src.labs.kit.words import RELIABLE_DIGITS, Num, Phrase, Say, Verbatim, as_num

Check = Callable[[Mapping[str, float]], float]


class Sum(Say):
    """A written-out sum, whose last part is its result.

    In `Sum("r", lambda y, F: y - F, y=2, F=2.25, r=-0.25)`, the function does what the string
    shows, from the parts that it names. A string with two equals signs takes two functions.
    """

    def __init__(self, key: str, /, *formulas: Callable[..., float], **parts: Phrase) -> None:
        needs = {formula: list(signature(formula).parameters) for formula in formulas}
        operands = {name: number(parts[name]) for names in needs.values() for name in names}

        def check(formula: Callable[..., float]) -> Check:
            return lambda shown: formula(*(shown[name] for name in needs[formula]))

        last = list(parts)[-1]
        operands, result = checkable(operands, number(parts[last]), *map(check, formulas))
        super().__init__(key, **{**parts, **operands, last: result})


def checkable(
    operands: Mapping[str, Num], result: Num, *checks: Check
) -> tuple[dict[str, Num], Num]:
    """The numbers with the fewest added digits at which each check rounds to the shown result."""

    def holds(tried: Mapping[str, Num], answer: Num) -> bool:
        shown = {name: each.shown for name, each in tried.items()}
        try:
            return all(replace(answer, value=c(shown)).shown == answer.shown for c in checks)
        except (ArithmeticError, ValueError):  # Such as a divisor that was rounded to 0.
            return False

    for extra, answer in attempts(result):
        tried = {name: finer(each, extra) for name, each in operands.items()}
        if holds(tried, answer):
            for name, each in operands.items():  # Often only one of them needs the digits.
                shorter = (tried | {name: finer(each, fewer)} for fewer in range(extra))
                tried = next((option for option in shorter if holds(option, answer)), tried)
            return tried, answer
    return dict(operands), result


def attempts(result: Num) -> Iterator[tuple[int, Num]]:
    """How many digits to add to the operands, and how to show the result, best first."""
    for extra in range(RELIABLE_DIGITS):
        yield extra, finer(result, 0)
        if extra >= 2:  # No digits settle which way 0.0625 rounds, so show its 5.
            yield extra, finer(result, 1)
    # The result's last digits are rounding error, as in the difference of two equal prices.
    for fewer in range(1, RELIABLE_DIGITS):
        yield RELIABLE_DIGITS, finer(result, -fewer)


def apart(*numbers: Num | float) -> list[Num]:
    """Numbers to be compared, with enough digits that those which differ look different."""
    given = [as_num(each) for each in numbers]
    ordered = sorted((each for each in given if math.isfinite(each.value)), key=lambda n: n.value)
    tie = 1e-12 * max((abs(each.value) for each in ordered), default=0)
    pairs = [(a, b) for a, b in pairwise(ordered) if b.value - a.value > max(tie, 2e-12)]
    for extra in range(RELIABLE_DIGITS):
        if all(finer(a, extra).shown < finer(b, extra).shown for a, b in pairs):
            break
    return [finer(each, extra) for each in given]


def finer(number: Num, extra: int) -> Num:
    return replace(number, places=number.decimals + extra)


def number(part: Phrase) -> Num:
    if isinstance(part, str | Say | Verbatim):
        raise TypeError("A sum's operands and its last part must be numbers")
    return as_num(part)
