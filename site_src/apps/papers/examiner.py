"""Follows a reader through a problem as a fair examiner would.

A slip costs its own cell and no later one, and keeping only two decimals costs nothing.
"""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from itertools import product
from math import inf, isclose, isfinite

from site_src.apps.papers.arithmetic import Habit, calculate, cutting, either_way, keeping, rounding
from site_src.apps.practice.problem import Cell, Problem, Values, attempt

TOLERANCE, DUST = 0.01, 1e-9
RIGHT, CARRIED = "right", "carried"
UNKNOWN, COARSE = "unknown", "coarse"  # The findings that no method explains.


class Notes(dict[str, float]):
    """The numbers that a reader goes on from. One that they did not give is worked out for them."""

    def __init__(self, problem: Problem, work: Callable[[Cell, "Notes"], float]) -> None:
        self.cells, self.work = {cell.key: cell for cell in problem.cells}, work

    def __missing__(self, key: str) -> float:
        return self.setdefault(key, self.work(self.cells[key], self))


def exactly(cell: Cell, values: Values) -> float:
    return attempt(cell.rule, values)


def workings(cell: Cell, values: Notes, habit: Habit) -> Iterator[set[float]]:
    """What each right way comes to. A line such as "median(1, 4, 2)" has no steps to round."""
    if isfinite(result := exactly(cell, values)):
        # A line may name its own result, and must not be given the reader's.
        with_result = ChainMap({cell.key: result}, values)
        for working in (cell.working, *cell.other_workings):
            with suppress(ValueError):
                yield calculate(working(with_result), habit)


def by_hand(problem: Problem, habit: Habit, pick: Callable[[set[float]], float]) -> Notes:
    """The notes of a reader with a `habit`. Where the right ways differ, `pick` takes one."""

    def work(cell: Cell, values: Notes) -> float:
        return pick(set().union(*workings(cell, values, habit)) or {exactly(cell, values)})

    return Notes(problem, work)


def all_by_hand(problem: Problem) -> list[tuple[Notes, Habit]]:
    ways = product((keeping(problem.decimals, each) for each in (rounding, cutting)), (min, max))
    return [(by_hand(problem, habit, pick), habit) for habit, pick in ways]


def rounding_error(problem: Problem, key: str) -> float:
    """How far off a cell ends for a reader who keeps two decimals from the start."""
    return max(abs(notes[key] - problem.solve()[key]) for notes, _ in all_by_hand(problem))


def is_written_form(answer: float, value: float, decimals: int = 2) -> bool:
    """Whether `value`, rounded or cut off after the decimals that were typed, is the answer."""
    # Fewer decimals than were asked for will do while they stay within 5%.
    fewest = 2 if abs(answer - value) <= abs(value) / 20 else decimals
    most = decimals + 4
    last_place = 10.0 ** -next((n for n in range(fewest, most) if answer == round(answer, n)), most)
    cut_off = value - answer if value > 0 else answer - value
    return -last_place / 2 - DUST < cut_off < last_place - DUST


def rounds_to_one_decimal(answer: float, value: float) -> bool:
    return answer == round(answer, 1) and abs(answer - value) < 0.05 + DUST


def is_near(answer: float, value: float, decimals: int = 2) -> bool:
    """Less than 0.01 off, right to one decimal and within 1%, or a price that is right to ±1."""
    miss = abs(answer - value)
    close_enough = rounds_to_one_decimal(answer, value) and miss <= abs(value) / 100
    is_a_price = abs(value) >= 1000 and miss < max(1, abs(value) / 1e6)
    tolerance = max(10.0**-decimals, min(abs(value) / 50, TOLERANCE))  # Less, for a small number.
    return miss < tolerance - DUST or close_enough or is_a_price


class Examiner:
    def __init__(self, problem: Problem) -> None:
        self.solution, self.decimals = problem.solve(), problem.decimals
        # A reader may go on from the digits in their calculator, or from what they wrote down.
        self.unrounded = Notes(problem, exactly)
        self.written = all_by_hand(problem)
        self.rounded, _ = self.written[0]

    def judge(self, cell: Cell, answer: float) -> tuple[str, float]:
        """The finding, and the unrounded number that the answer stands for.

        A method that gives the very digits typed is preferred to one that only comes close.
        """
        right, follows = self.solution[cell.key], exactly(cell, self.unrounded)
        own = CARRIED if not isclose(follows, right, abs_tol=DUST) else RIGHT, follows
        if is_written_form(answer, right, self.decimals):
            return RIGHT, right
        if any(is_written_form(answer, value, self.decimals) for value in self._own_results(cell)):
            return own
        slip, value, meant = self._nearest_slip(cell, answer)
        if is_written_form(answer, value, self.decimals):
            return slip, meant
        if is_near(answer, right, self.decimals):
            return RIGHT, right
        spans = [
            (min(ends), max(ends))
            for notes, _ in self.written
            for ends in workings(cell, notes, keeping(self.decimals, either_way))
        ]
        if any(low - DUST < answer < high + DUST for low, high in spans) or any(
            is_near(answer, exactly(cell, notes), self.decimals)
            for notes in (self.unrounded, self.rounded)
        ):
            return own
        leeway = max((high - low for low, high in spans), default=0)
        if is_near(answer, value, self.decimals) or abs(answer - value) < leeway + DUST:
            return slip, meant
        is_coarse = rounds_to_one_decimal(answer, follows) or is_written_form(answer, follows)
        return COARSE if is_coarse else UNKNOWN, answer

    def _nearest_slip(self, cell: Cell, answer: float) -> tuple[str, float, float]:
        """Its name, what it comes to, and what it comes to without the reader's rounding."""
        slips = [*cell.every_slip, ("sign", lambda notes: -cell.rule(notes))]
        results = [
            (name, value, attempt(slip, self.unrounded))
            for name, slip in slips
            for notes in (self.unrounded, self.rounded)
            if isfinite(value := attempt(slip, notes))
        ]
        # Of those that give the very digits, the first: a named slip says more than "sign".
        misses = [
            0 if is_written_form(answer, value, self.decimals) else abs(value - answer)
            for _, value, _ in results
        ]
        return results[misses.index(min(misses))] if results else (UNKNOWN, inf, inf)

    def _own_results(self, cell: Cell) -> Iterator[float]:
        """The right method on the reader's own numbers, under each steady habit."""
        yield from (exactly(cell, self.unrounded), exactly(cell, self.rounded))
        for notes, habit in self.written:
            for results in workings(cell, notes, habit):
                yield from results


def follow(problem: Problem, typed: Values, filler: Collection[float] = ()) -> dict[str, str]:
    examiner, findings = Examiner(problem), {}
    for cell in (cell for cell in problem.cells if cell.key in typed):
        answer = cell.standard(typed[cell.key])
        findings[cell.key], meant = examiner.judge(cell, answer)
        if findings[cell.key] != RIGHT and round(typed[cell.key], 2) in filler:
            findings[cell.key] = UNKNOWN
        else:
            examiner.unrounded[cell.key] = meant
            for notes, _ in examiner.written:
                notes[cell.key] = answer
    return findings


def examine(problem: Problem, typed: Mapping[str, float]) -> dict[str, str]:
    """For each number that was typed: `RIGHT`, `CARRIED` or the name of its slip.

    A number that stands unexplained for two different quantities is filler. Nothing follows from
    it, though 0 is indeed the sum of a row of zeros.
    """
    findings, solution = follow(problem, typed), problem.solve()
    stands_for = defaultdict(set)
    for key, finding in findings.items():
        if finding in (UNKNOWN, COARSE):
            stands_for[round(typed[key], 2)].add(round(solution[key], 6))
    filler = {number for number, quantities in stands_for.items() if len(quantities) > 1}
    return follow(problem, typed, filler) if filler else findings
