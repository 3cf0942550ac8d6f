"""From the text of the controls to an answer sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from site_src.apps.solver.methods.adaboost.rounds import AdaBoost
from site_src.apps.solver.methods.boosting.rounds import write_boosting
from site_src.apps.solver.methods.boosting.run import Run
from site_src.apps.solver.methods.calls import run
from site_src.apps.solver.methods.one_tree import write_tree
from site_src.apps.solver.reading.data import Data, read_data, roles_of
from site_src.apps.solver.reading.imposing import ImposedSplits, read_imposed
from site_src.apps.solver.reading.pasting import parse_table
from site_src.apps.solver.reading.setup import Setup, read_setup
from site_src.apps.solver.sheet.steps import Sheet

Inputs = Mapping[str, str]
Problem = tuple[tuple[str, str], ...]  # The inputs that set it, in a form that a cache can hold.
# These change what is said of a solution, and not the solution.
DISPLAY_CONTROLS = ("check", "claim", "about")


@dataclass(frozen=True)
class Solution:
    setup: Setup
    imposed: ImposedSplits
    sheet: Sheet


def problem_in(inputs: Inputs) -> Problem:
    return tuple(
        sorted((name, t) for name, t in inputs.items() if t and name not in DISPLAY_CONTROLS)
    )


def solve(inputs: Inputs) -> Solution:
    """Raises `InputError`."""
    return solved(problem_in(inputs))


def setup_in(inputs: Inputs) -> Setup:
    return read_setup(
        data_in(*(inputs.get(name, "") for name in ("table", "roles", "method"))), inputs
    )


@lru_cache(maxsize=1)
def data_in(table: str, roles: str, method: str) -> Data:
    pasted = parse_table(table)
    return read_data(pasted, *roles_of(pasted, roles, method))


@lru_cache(maxsize=2)  # A library's convention, and the textbook's to compare it with.
def solved(problem: Problem) -> Solution:
    inputs = dict(problem)
    setup = setup_in(inputs)
    imposed, written = read_imposed(setup, inputs.get("splits", "")), inputs.get("written", "")
    sheet = Sheet(
        int(written[:2]) if written.isdecimal() else None,
        inputs.get("listed", "").partition("/")[0],
    )
    fitted = run(setup, imposed)
    if setup.method == "tree":
        write_tree(sheet, setup, imposed, fitted)
    elif setup.method == "adaboost":
        AdaBoost(sheet, setup, imposed, fitted).write()
    else:
        write_boosting(Run(sheet, setup, imposed, fitted))
    return Solution(setup, imposed, sheet)
