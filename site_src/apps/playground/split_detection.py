"""Looks for time order and for groups, either of which lets a random split inflate the score."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from site_src.apps.playground import patterns
from site_src.apps.playground.ids import ID_NAME, is_whole
from site_src.apps.playground.patterns import Rows
from site_src.apps.playground.roles import (
    IDENTIFYING,
    MOST_CLASSES,
    excluded_columns,
    exclusion_reasons,
    holds_years,
)
from site_src.apps.playground.splitting import SplitPlan, hold_out, plans_for
from site_src.apps.tables import Column, Table
from site_src.labs.parts.datasets import Floats

FEWEST_TIMES = 5  # So that the latest fifth can be a time of its own.
MANY_GROUPS = 20  # Fewer are categories, such as states, which new rows will have too.


class Suggestion(NamedTuple):
    plan: SplitPlan
    sure: bool  # Otherwise the split stays random, and the reader is asked.


class SplitDetector:
    """What the rows that have a target say about how to split them."""

    def __init__(self, table: Table, target: Column, by_class: bool) -> None:
        self.reasons, self.by_class = exclusion_reasons(table, target), by_class
        self.rows = np.flatnonzero(~np.isnan(target.values))
        self.y = target.values[self.rows]
        self.Y = patterns.as_outcomes(self.y, by_class)
        self.plans = plans_for(table, target)
        excluded = excluded_columns(table, target)
        self.features = [c for c in table.columns.values() if c is not target and c not in excluded]

    def best(self) -> Suggestion | None:
        found = [*self.by_date(), *self.by_row(), *self.by_group()]
        usable = (each for each in found if self.leaves_enough(each.plan))
        return max(usable, key=lambda each: each.sure, default=None)

    def offered(self, kind: str) -> list[Column]:
        return [plan.column for plan in self.plans if plan.kind == kind and plan.column]

    def leaves_enough(self, plan: SplitPlan) -> bool:
        """Rows to test on, two values to learn, and a feature besides the groups' own label."""
        held, _ = hold_out(plan, self.rows, self.y, np.arange(len(self.y)), self.by_class)
        has_no_features = plan.kind == "group" and self.features == [plan.column]
        return int(held.sum()) > 1 and len(np.unique(self.y[~held])) > 1 and not has_no_features

    @cached_property
    def series(self) -> Rows:
        """For each row, a number that it shares with those whose categories set the same level."""
        labels = (c.values[self.rows] for c in self.features if is_category(c))
        return patterns.best_crossed_groups(map(patterns.group_numbers, labels), self.Y)

    def autocorrelation(self, times: Floats | Rows) -> float:
        """The target's autocorrelation in time, beyond what categories explain."""
        order = np.lexsort((times, self.series))
        return patterns.lag_one_correlation(
            patterns.subtract_group_means(self.series, self.Y)[order]
        )

    def by_date(self) -> Iterator[Suggestion]:
        """Dates that the file is ordered by, or the target follows. Birthdays are neither."""
        for column in self.offered("time"):
            is_date = column.kind == "date"
            if not (is_date or holds_years(column)) or len(column.distinct) < FEWEST_TIMES:
                continue
            autocorrelation = self.autocorrelation(column.values[self.rows]) if is_date else 0
            # A file is in order even if a fifth of its steps go back, as between joined series.
            if autocorrelation > 0.5 or patterns.share_against_trend(column.known) <= 0.2:
                # Most files are in date order. That alone lets no row give its neighbour away.
                # The correlation must pass two standard errors, and be large enough to matter.
                follows = autocorrelation > max(0.15, 2 / self.Y.size**0.5) or self.features == [
                    column
                ]
                yield Suggestion(SplitPlan("time", column), is_date and follows)

    def by_row(self) -> Iterator[Suggestion]:
        y = self.y
        if self.by_class or not patterns.is_smooth(y) or self.autocorrelation(self.rows) < 0.5:
            return
        # In a file of several series, the last rows are one series and not the latest of all.
        several = patterns.jumps_between(self.series, y)
        same = np.diff(self.series) == 0 if several else slice(None)
        # The newest may stand first, so a column that counts along the rows gives the direction.
        steps = {c: np.diff(c.values[self.rows])[same] for c in self.offered("time")}
        counters = [c for c in steps if (steps[c] > 0).all() or (steps[c] < 0).all()]
        counter = min(counters, key=lambda column: len(column.distinct), default=None)
        plan = SplitPlan("time", counter) if counter else SplitPlan("last")
        yield Suggestion(plan, patterns.is_random_walk(y) and not several)

    def by_group(self) -> Iterator[Suggestion]:
        """A patient's rows share a target and look alike. A town's may share only the first."""
        # Ten features are enough to judge how alike a group's rows are.
        measured = [c for c in self.features if c.kind == "number" and c not in self.reasons][:10]
        for column in self.offered("group"):
            known = ~np.isnan(column.values[self.rows])
            groups = patterns.group_numbers(column.values[self.rows][known])
            count, named = groups.max(initial=0) + 1, bool(ID_NAME.search(column.name))
            # With more groups than this, most rows are alone in theirs.
            if not MANY_GROUPS <= count <= 0.75 * len(groups):
                continue
            shared = patterns.between_group_share(groups, self.Y[known])
            # A group that explains little of the target gives little away.
            if shared < 0.3 or (
                column.kind == "number" and not named and self.is_measurement(column)
            ):
                continue
            looks = [c.values[self.rows][known] for c in measured if c is not column]
            alike = [
                patterns.between_group_share(groups, x[:, None])
                for x in looks
                if not np.isnan(x).any()
            ]
            typical = float(np.median(alike)) if alike else 0.0
            # A few states can all but set a yield. Only a target copied to each row is set exactly.
            is_set = shared > (0.99 if count > MOST_CLASSES else 1 - 1e-9)
            # Near-identical rows are one subject. If only alike, the reader is asked.
            sure = named or self.reasons.get(column) in IDENTIFYING or is_set or typical > 0.99
            if sure or typical > 0.5 or shared > 0.99:
                yield Suggestion(SplitPlan("group", column), sure)

    def is_measurement(self, column: Column) -> bool:
        """Numbers that label groups come in runs, and say nothing about the next number's rows."""
        values = column.values[self.rows]
        first = np.unique(values, return_index=True)[1]
        return (
            not patterns.comes_in_runs(values) or patterns.lag_one_correlation(self.Y[first]) > 0.4
        )


def is_category(column: Column) -> bool:
    """Text, or numbers that are used as labels: in runs, or each about as often as the next."""
    if not is_whole(column) or holds_years(column):
        return column.kind == "text"
    sizes = np.unique(column.known, return_counts=True)[1]
    return patterns.comes_in_runs(column.known) or bool(sizes.min() > 0.8 * sizes.max())
