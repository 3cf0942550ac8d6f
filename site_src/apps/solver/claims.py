"""Finds the convention or the slip that gives the number in a book.

It tries one cause at a time, and then another setting together with rounding. Among all other pairs
of causes, one would too often match by chance.
"""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import product
from statistics import fmean
from typing import NamedTuple

from site_src.apps.papers.arithmetic import cutting, rounding
from site_src.apps.practice.problem import Values, attempt
from site_src.apps.solver.reading.setup import IMPURITIES, SPREADS, choice, read_amount
from site_src.apps.solver.sheet.lines import Line, rounded_for_display
from site_src.apps.solver.sheet.steps import Button, Remark, Sheet
from site_src.apps.solver.solving import Inputs, Problem, Solution, problem_in, setup_in, solve
from site_src.labs.kit import InputError, Say, Verbatim
from site_src.labs.kit.words import Phrase

KINDS = {
    "leaf": {"leaf"},
    "gain": {"gain", "gains", "margin"},
    "score": {"score", "after"},
    "weight": {"error", "stump_error", "alpha", "scaled", "Z", "w"},
}
UNSTATED_SETTINGS = {
    "gbm": {"learning_rate": ["1", "0.1"], "start": ["0"], "step": ["mean", "usual"]},
    "xgboost": {
        "learning_rate": ["1", "0.3"],
        "start": ["0.5", "0"],
        "reg_lambda": ["0", "1"],
        "min_cover": ["0", "1"],
    },
    "adaboost": {"alpha": ["half", "whole"], "criterion": ["error", "gini"]},
    "tree": {"criterion": [*IMPURITIES, *SPREADS], "branching": ["binary", "multiway"]},
}
MOST_FINDINGS = 3
MOST_TIES = 4  # Each costs another solution, while the reader types.


@dataclass(frozen=True)
class Claim:
    value: float
    last_place: float  # What one unit of its last digit is worth.
    about: str

    def fits(self, value: float) -> bool:
        """Whether `value` rounds to it, or with two decimals or more, is cut off to it."""
        beyond = (value - self.value if value > 0 else self.value - value) / self.last_place
        return -0.5 - 1e-6 <= beyond <= (1 - 1e-6 if self.last_place < 0.02 else 0.5 + 1e-6)

    def lines_in(self, sheet: Sheet) -> list[Line]:
        """Those that it may be about."""
        if self.about == "any":
            return list(sheet.lines.values())
        if self.about in KINDS:
            return [n for key, n in sheet.lines.items() if key.split(".")[0] in KINDS[self.about]]
        return [line for line in sheet.finals if self.about == "final" or "new." in line.key]

    def found_in(self, sheet: Sheet, values: Values | None = None) -> tuple[Line, float] | None:
        """The line that fits it best."""
        lines = self.lines_in(sheet)
        pairs = ((line, values[line.key] if values else line.value) for line in lines)
        fitting = [(line, value) for line, value in pairs if self.fits(value)]
        return min(fitting, key=lambda pair: abs(pair[1] - self.value), default=None)


def read_claim(text: str, about: str) -> Claim:
    value = read_amount("claim", text)
    if "/" in text.removesuffix("/-"):
        return Claim(value, 1e-9, about)
    decimals = re.search(r"\.(\d*)\D*$", text)
    places = len(decimals[1]) + 2 * ("%" in text) if decimals else 2 * ("%" in text)
    exact = next((n for n in range(12) if round(value, n) == value), 12)
    return Claim(value, 10.0 ** -min(max(places, exact), 12), about)


class Variant(NamedTuple):
    """Another choice for something that books leave unstated."""

    cause: Phrase
    entries: list[Button]


def explain(inputs: Inputs) -> list[Remark]:
    """Raises `InputError`. Without a claim there is nothing to say."""
    if not (text := inputs.get("claim", "").strip()):
        return []
    claim = read_claim(text, choice(inputs, "about"))
    # Where a question has a row to predict, its final answer is most likely that row's.
    findings = causes(replace(claim, about="new"), inputs) if claim.about == "final" else []
    findings = findings or causes(claim, inputs)
    if not findings and (found := replace(claim, about="any").found_in(solve(inputs).sheet)):
        findings = [finding("claim.same", *found)]
    # Under three digits, some line is likely to match by chance.
    if findings and len(re.findall(r"\d", text.lstrip("-−+0."))) < 3 and "/" not in text:
        return [*findings[:MOST_FINDINGS], Remark("claim.few_digits")]
    return findings[:MOST_FINDINGS] or [Remark("claim.none")]


def causes(claim: Claim, inputs: Inputs) -> list[Remark]:
    sheet = solve(inputs).sheet
    if found := claim.found_in(sheet):
        return [finding("claim.same", *found)]
    if claim.about == "new" and not claim.lines_in(sheet):
        return []
    others = solved_variants(problem_in(inputs), needs_working=claim.about in ("gain", "score"))
    findings = [
        *by_rounding(claim, sheet),
        *(finding(w.cause, *found, w) for w, other in others if (found := claim.found_in(other))),
        *by_slips(claim, sheet),
    ]
    # One cause is likelier than two, so a variant with rounding on top is the last resort.
    return findings or [each for w, other in others for each in by_rounding(claim, other, w)]


def finding(cause: Phrase, line: Line, value: float, variant: Variant | None = None) -> Remark:
    shown = Verbatim(str(rounded_for_display(value)))
    buttons = variant.entries if variant and len(variant.entries) == 1 else []
    return Remark(Say("claim.found", cause=cause, name=line.name, value=shown), buttons)


def reworked(sheet: Sheet, slip: str = "", keep: Callable[[float], float] = float) -> Values:
    """The same splits, with one slip made wherever it can be, or with less kept of each line."""
    found: dict[str, float] = {}
    kept: dict[str, float] = {}
    for key, line in sheet.lines.items():
        formula = line.slips.get(slip, line.formula)
        found[key] = value = attempt(formula.among, kept) if formula else line.value
        # Books put the sum of the Hessians straight into its fraction.
        kept[key] = value if key.startswith("cover.") or not abs(value) < 1e100 else keep(value)
    return found


def by_rounding(claim: Claim, sheet: Sheet, variant: Variant | None = None) -> Iterator[Remark]:
    # A book that ends with two decimals has kept about as many all along.
    last = round(-math.log10(claim.last_place))
    habits = [("rounded", n) for n in (last + 1, last, last - 1) if 0 <= n <= 4]
    for habit, places in [*habits, *[("cut", last)] * (last <= 4)]:
        if found := claim.found_in(sheet, reworked(sheet, keep=partial(shortened, habit, places))):
            cause = Say(f"claim.{habit}", step=Verbatim(f"{10**-places:.{places}f}"))
            yield finding(
                Say("sentences", one=variant.cause, other=cause) if variant else cause,
                *found,
                variant,
            )
            return


def shortened(habit: str, places: int, value: float) -> float:
    (kept,) = (rounding if habit == "rounded" else cutting)({value}, places)
    return kept


def by_slips(claim: Claim, sheet: Sheet) -> Iterator[Remark]:
    for slip in dict.fromkeys(name for line in sheet.lines.values() for name in line.slips):
        if found := claim.found_in(sheet, reworked(sheet, slip)):
            yield finding(f"practice.slip.{slip}", *found)


@lru_cache(maxsize=1)  # Each digit that is typed is tried on the same variants.
def solved_variants(problem: Problem, needs_working: bool) -> list[tuple[Variant, Sheet]]:
    """Each variant that sets another problem, with its solution."""
    inputs, found = dict(problem), []
    seen = [(setup_in(inputs), inputs.get("splits", ""))]
    for variant in variants(solve(inputs)):
        changed = dict(inputs) if needs_working else inputs | {"written": "0"}
        for _, control, subject, text in variant.entries:
            changed[control] = f"{inputs.get(control, '')}\n{subject}: {text}" if subject else text
        with suppress(InputError):
            if (other := (setup_in(changed), changed.get("splits", ""))) not in seen:
                seen.append(other)
                found.append((variant, solve(changed).sheet))
    return found


def variants(solution: Solution) -> Iterator[Variant]:
    def setting(control: str, text: str, cause: str = "") -> Variant:
        return Variant(
            cause or f"claim.{control}.{text}", [Button("claim.adopt", control, "", text)]
        )

    setup = solution.setup
    for control, texts in UNSTATED_SETTINGS[setup.method].items():
        yield from (setting(control, text) for text in texts)
    if setup.method == "tree":
        for pair in product(*UNSTATED_SETTINGS["tree"].values()):
            one, other = map(setting, UNSTATED_SETTINGS["tree"], pair)
            cause = Say("sentences", one=one.cause, other=other.cause)
            yield Variant(cause, one.entries + other.entries)
    if setup.method == "xgboost":
        yield setting("start", f"{fmean(setup.y):.12g}", "claim.start.mean")
    yield from (setting("convention", name) for name in ("textbook", "sklearn", "xgboost"))
    if (rounds := setup.whole("rounds") or 0) > 1:
        yield setting("rounds", str(rounds - 1), "claim.fewer_rounds")
    if len(setup.classes) == 2 and setup.method != "tree":
        yield setting("positive", setup.classes[0], "claim.other_class")
    for button in solution.sheet.tied_choices[:MOST_TIES]:
        yield Variant(Say("claim.tie", choice=button.label), [button._replace(label="claim.adopt")])
