"""One table worked by the textbook, by scikit-learn and by XGBoost."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from gbm_pure import AbsoluteError, LogLoss, Loss, SquaredError
from site_src.labs.exam.parts.library_arithmetic import (
    SCIKIT_LEARN,
    SMOOTHED_IN_XGBOOST,
    TEXTBOOK,
    Arithmetic,
    Leaf,
    Round,
    SmoothedAbsoluteError,
    xgboost,
)
from site_src.labs.kit import (
    Choice,
    InputError,
    Num,
    Number,
    Numbers,
    Result,
    Say,
    Sum,
    Table,
    lab,
)
from site_src.labs.kit.words import Phrase
from site_src.labs.parts.datasets import Floats
from site_src.labs.parts.lists import require_same_length

LOSSES = {"squared_error": SquaredError(), "absolute_error": AbsoluteError(), "log_loss": LogLoss()}


class Library(NamedTuple):
    """Whose arithmetic a column follows."""

    arithmetic: Arithmetic
    loss: Loss


class Line(NamedTuple):
    """One line of one column's working."""

    round: int
    kind: str
    label: Phrase
    value: float
    cell: Phrase


@lab(
    x=Numbers((1, 2, 3), longest=8),
    y=Numbers((2, 5, 9), longest=8),
    loss=Choice("squared_error", tuple(LOSSES)),
    reg_lambda=Number(1, 0, 10, step=0.1),
    learning_rate=Number(1, 0.01, 1, step=0.01, advanced=True),
    rounds=Number(2, 1, 4, advanced=True),
    min_child_weight=Number(1, 0, 5, step=0.1, advanced=True),
    tree_method=Choice("exact", ("exact", "hist"), advanced=True),
    version=Choice("3.4", tuple(SMOOTHED_IN_XGBOOST), advanced=True),
)
def run(
    x: tuple[float, ...],
    y: tuple[float, ...],
    loss: str,
    reg_lambda: float,
    learning_rate: float,
    rounds: int,
    min_child_weight: float,
    tree_method: str,
    version: str,
) -> Result:
    require_same_length(x=x, y=y)
    if loss == "log_loss" and set(y) not in ({0, 1}, {-1, 1}):
        raise InputError("y", "error.two_classes")
    inputs, targets = np.array(x), np.array(y)
    settings = (tree_method, reg_lambda, min_child_weight)
    smoothed = SMOOTHED_IN_XGBOOST[version] if loss == "absolute_error" else LOSSES[loss]
    libraries = {
        "textbook": Library(TEXTBOOK, LOSSES[loss]),
        "sklearn": Library(SCIKIT_LEARN, LOSSES[loss]),
        "xgboost": Library(xgboost(*settings, "3.2"), LOSSES[loss]),
        "newer_xgboost": Library(xgboost(*settings, version), smoothed),
    }
    columns = {}
    for name, (arithmetic, its_loss) in libraries.items():
        start = its_loss.initial(targets)[0]
        worked = arithmetic.boost(inputs, targets, its_loss, learning_rate, rounds)
        columns[name] = [
            Line(1, "start", "line.start", start, Num(start, f"{name}.start", 4)),
            *(line for m, step in enumerate(worked, 1) for line in lines(name, m, step)),
        ]

    titles = {name: name for name in columns}
    if first_difference(columns["xgboost"], columns["newer_xgboost"], targets) is None:
        del columns["newer_xgboost"], titles["newer_xgboost"]
    else:
        titles |= {"xgboost": "version.3.2", "newer_xgboost": f"version.{version}"}

    verdicts, differences = [], set()
    for name, title in list(titles.items())[1:]:
        at = first_difference(columns["textbook"], columns[name], targets)
        if at is None:
            verdicts.append(Say("agrees", library=title))
        else:
            differences.add(at)
            line = columns[name][at]
            cause = reason(libraries[name], line)
            m = Num(line.round, f"summary.{name}.m")
            verdicts.append(Say("parts", library=title, m=m, line=line.label, reason=cause))
    summary = reduce(lambda one, other: Say("both", one=one, other=other), verdicts)
    titled = {titles[name]: column for name, column in columns.items()}
    return Result(summary, [table(titled, m, differences) for m in range(1, rounds + 1)])


def lines(name: str, m: int, step: Round) -> Iterator[Line]:
    for row, r in enumerate(step.r, 1):
        yield Line(m, "r", Say("line.r", i=row), r, Num(r, f"{name}.r.{m}.{row}", 4))
    rule = Say("at_most", threshold=Num(step.threshold, f"{name}.threshold.{m}"))
    yield Line(
        m, "split", "line.split", step.threshold, rule if step.threshold < np.inf else "no_split"
    )
    for side, leaf in (("left", step.left), ("right", step.right)):
        yield Line(m, "leaf", f"line.{side}", leaf.value, leaf_cell(leaf, f"{name}.{side}.{m}"))
    for row, F in enumerate(step.F, 1):
        yield Line(m, "F", Say("line.F", m=m, i=row), F, Num(F, f"{name}.F.{m}.{row}", 4))


def leaf_cell(leaf: Leaf, key: str) -> Phrase:
    value = Num(leaf.value, key, 4)
    if leaf.fraction is None:
        return value
    top, bottom = leaf.fraction
    return Sum("quotient", lambda top, bottom: top / bottom, top=top, bottom=bottom, value=value)


def first_difference(one: list[Line], other: list[Line], y: Floats) -> int | None:
    rounding = 1e-12 * np.abs(y).max()
    same = np.isclose([a.value for a in one], [b.value for b in other], rtol=1e-12, atol=rounding)
    return None if same.all() else int(np.argmin(same))


def reason(library: Library, line: Line) -> str:
    """The string that says why a library differs from the textbook at this line."""
    if isinstance(library.loss, SmoothedAbsoluteError):
        return "reason.start" if line.kind == "start" else "reason.smoothed"
    if line.kind == "r":
        return "reason.sign" if line.value > 0 else "reason.rounding"
    if line.kind == "split":
        return "reason.refused" if line.value == np.inf else "reason.gain"
    if not library.loss.curved:
        return "reason.lower_median" if library.arithmetic.takes_medians else "reason.no_median"
    return "reason.lambda"


def table(columns: dict[str, list[Line]], m: int, differences: set[int]) -> Table:
    textbook = columns["textbook"]
    places = [place for place, line in enumerate(textbook) if line.round == m]
    labels = [line.label for line in textbook]
    for at in differences:
        labels[at] = Say("marked", line=labels[at])
    return Table(
        f"round.{m}",
        ["line", *columns],
        [[labels[at], *(column[at].cell for column in columns.values())] for at in places],
        marked=[row for row, at in enumerate(places) if at in differences],
        title=Say("round_title", m=m),
    )
