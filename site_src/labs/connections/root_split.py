"""The root of a classification tree, chosen by error, Gini or entropy on eight rows."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from gbm_pure import WorkedSplit, worked_tree
from site_src.labs.kit import Choice, Fold, Num, Result, Say, Steps, Verbatim, lab
from site_src.labs.kit.arithmetic import checkable
from site_src.labs.parts.bars import bar_figure
from site_src.labs.parts.worked import four_digits

COLUMNS = ("travel", "rain")
TABLE = np.array(
    [
        ["bus", "yes", "late"],
        ["bus", "no", "late"],
        ["bus", "no", "ok"],
        ["cycle", "yes", "late"],
        ["cycle", "no", "ok"],
        ["cycle", "no", "ok"],
        ["walk", "yes", "ok"],
        ["walk", "no", "ok"],
    ]
)
X, ARRIVAL = TABLE[:, :-1], TABLE[:, -1]


@lab(
    criterion=Choice("entropy", ("entropy", "gini", "error")),
    branching=Choice("multiway", ("multiway", "binary")),
)
def run(criterion: Literal["entropy", "gini", "error"], branching: str) -> Result:
    root = worked_tree(X, ARRIVAL, criterion, multiway=branching == "multiway", max_depth=1)
    names = [name_of(split) for split in root.candidates]
    best = [name_of(split) for split in root.best]
    before = four_digits(root.score, "impurity")
    summary = Say(
        "summary" if len(best) == 1 else "summary.tie",
        best=Verbatim(", ".join(best)),
        gain=four_digits(root.best[0].gain, "gain"),
    )
    figure = bar_figure(
        "gains",
        f"gain.{criterion}",
        [Verbatim(name) for name in names],
        [split.gain for split in root.candidates],
        marked=[names.index(name) for name in best],
        digits=4,
    )
    steps = [
        (Say("step.before"), [impurity(criterion, Say("all_rows"), root.rows, before)]),
        *(
            (Say("step.split", name=Verbatim(name)), list(working(criterion, split, before)))
            for name, split in zip(names, root.candidates, strict=True)
        ),
    ]
    return Result(summary, [figure, Fold("sums", [Steps("working", steps)])])


def name_of(split: WorkedSplit) -> str:
    """Such as "travel", or "travel = bus" for a split that sets one category apart."""
    column = split.questions[0].feature
    if len(split.branches) == len(set(X[:, column])):
        return COLUMNS[column]
    return f"{COLUMNS[column]} = {X[split.branches[0], column][0]}"


def working(criterion: str, split: WorkedSplit, before: Num) -> Iterator[Say]:
    """Each branch's impurity, and then the gain."""
    key, column = name_of(split).replace(" = ", "."), X[:, split.questions[0].feature]
    scores, sizes = {}, {}
    for rows, score in zip(split.branches, split.scores, strict=True):
        branch = "+".join(sorted(set(column[rows])))
        scores[branch], sizes[branch] = four_digits(score, f"impurity.{branch}"), int(rows.sum())
        yield impurity(criterion, Verbatim(branch), rows, scores[branch])

    def recomputed(shown: Mapping[str, float]) -> float:
        return shown["before"] - sum(size / len(X) * shown[name] for name, size in sizes.items())

    shown, gain = checkable(
        {"before": before, **scores}, four_digits(split.gain, f"gain.{key}"), recomputed
    )
    terms = (Say("term", rows=size, n=len(X), score=shown[name]) for name, size in sizes.items())
    after = reduce(lambda one, other: Say("plus", one=one, other=other), terms)
    yield Say("difference", before=shown["before"], after=after, gain=gain)


def impurity(criterion: str, where: Say | Verbatim, rows: NDArray[np.bool_], score: Num) -> Say:
    n, late = int(rows.sum()), int(np.sum(ARRIVAL[rows] == "late"))
    return Say(
        "pure" if late in (0, n) else f"sum.{criterion}",
        where=Say("counts", where=where, late=late, ok=n - late),
        n=n,
        late=late,
        ok=n - late,
        most=max(late, n - late),
        score=score,
    )
