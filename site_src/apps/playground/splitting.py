"""Chooses the held-out rows: at random, the latest in time, or whole groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from site_src.apps.playground import patterns
from site_src.apps.playground.ids import is_whole
from site_src.apps.playground.patterns import Rows
from site_src.apps.tables import Column, Table
from site_src.labs.parts.datasets import Floats

STRETCHES = 10  # Neighbours in time err together, so the score's spread is judged in stretches.


@dataclass(frozen=True)
class SplitPlan:
    kind: Literal["random", "last", "time", "group"]
    column: Column | None = None

    def __str__(self) -> str:
        """As the control `split` has it."""
        return f"{self.kind}:{self.column.place}" if self.column else self.kind


def plans_for(table: Table, target: Column) -> list[SplitPlan]:
    """Those that the reader is offered."""
    columns = [
        column
        for column in table.columns.values()
        if column is not target and len(column.distinct) > 2 and len(column.known) > column.missing
    ]
    in_time = [SplitPlan("time", c) for c in columns if c.kind == "date" or is_whole(c)]
    labelling = [c for c in columns if c.kind == "text" or is_whole(c)]
    grouped = [SplitPlan("group", c) for c in labelling if len(c.distinct) < len(c.known)]
    return [SplitPlan("random"), SplitPlan("last"), *in_time, *grouped]


def hold_out(
    plan: SplitPlan, rows: Rows, y: Floats, copy_of: Rows, by_class: bool
) -> tuple[NDArray[np.bool_], Rows]:
    """Whether each of `rows` is held out, and its cluster: a number that dependent rows share."""
    values = plan.column.values[rows] if plan.column else np.arange(len(rows), dtype=float)
    if plan.kind in ("last", "time"):
        held, cluster = latest(values)
    else:
        cluster = copy_of
        if plan.kind == "group":
            cluster = np.where(np.isnan(values), copy_of, patterns.first_equal_row(values[:, None]))
        held = every_fifth(cluster, y if by_class else np.zeros(len(y)))
    return held & ~np.isin(copy_of, copy_of[~held]), cluster


def latest(times: Floats) -> tuple[NDArray[np.bool_], Rows]:
    """About a fifth, without cutting through one moment. A row with no time trains."""
    known = np.sort(times[~np.isnan(times)])
    if not len(known):
        return np.zeros(len(times), bool), np.zeros(len(times), np.intp)
    late = known[len(known) - max(round(len(known) / 5), 1) :]
    held = (times >= late[0]) & (times > known[0])
    return held, late.searchsorted(times) * STRETCHES // len(late)


def every_fifth(cluster: Rows, strata: Floats) -> NDArray[np.bool_]:
    """Shuffle the units, and hold out every fifth of each stratum. A stratum's first one trains."""
    firsts = np.unique(cluster)
    firsts = firsts[np.random.default_rng(0).permutation(len(firsts))]
    chosen: Sequence[Rows] = [firsts[strata[firsts] == s][1::5] for s in np.unique(strata)]
    return np.isin(cluster, np.concatenate(chosen))
