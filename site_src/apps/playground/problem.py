"""A table set up for learning: the target, the task, the features and the held-out rows."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from site_src.apps.playground.patterns import Rows, count_distinct_rows, find_copies
from site_src.apps.playground.roles import (
    choose_features,
    excluded_columns,
    target_error,
    with_parts,
)
from site_src.apps.playground.split_detection import SplitDetector, Suggestion
from site_src.apps.playground.splitting import SplitPlan, hold_out, plans_for
from site_src.apps.tables import Column, Table
from site_src.labs.kit import InputError
from site_src.labs.kit.writer import exact
from site_src.labs.parts.datasets import Floats


@dataclass(frozen=True, eq=False)
class Roles:
    """What each column is for. This can be shown even if no model can be trained."""

    table: Table
    target: Column
    task: str
    chosen: list[Column]
    excluded: dict[Column, str]  # Why a column is not usually a feature.
    plan: SplitPlan
    suggested: Suggestion | None  # The plan that the rows' own pattern calls for.
    feature_changes: str  # The reader's changes to the features, as the control has them.

    @property
    def left_out(self) -> list[Column]:
        """The columns that would be features, had the reader not unticked them."""
        accounted = {self.target, *self.chosen, *self.excluded}
        return [column for column in self.table.columns.values() if column not in accounted]


@lru_cache(maxsize=1)
def suggestion(table: Table, target: Column, task: str) -> Suggestion | None:
    if target_error(target, task):
        return None
    return SplitDetector(table, target, task == "classification").best()


@lru_cache(maxsize=1)
def assign_roles(table: Table, target: Column, task: str, features: str, split: str) -> Roles:
    suggested, excluded = suggestion(table, target, task), excluded_columns(table, target)
    asked = {str(plan): plan for plan in plans_for(table, target)}.get(split)
    plan = asked or (suggested.plan if suggested and suggested.sure else SplitPlan("random"))
    if plan.kind == "group" and plan.column:
        excluded = excluded | {plan.column: "group"}
    chosen = choose_features(table, target, excluded, features)
    return Roles(table, target, task, chosen, excluded, plan, suggested, features)


@dataclass(frozen=True, eq=False)
class Problem:
    """X and y have every row of the table, even those without a target."""

    roles: Roles
    classes: list[str]  # Empty for regression; otherwise y indexes it.
    features: list[Column]
    X: Floats  # A category is its index among its column's labels.
    y: Floats
    training: Rows
    held_out: Rows
    clusters: Rows  # Held-out rows that share one of these numbers are not independent.
    copies: int  # How many rows repeat an earlier one.
    split_copies: bool

    @property
    def target(self) -> Column:
        return self.roles.target

    @cached_property
    def class_sizes(self) -> Rows:
        """Among the training rows."""
        return np.bincount(self.y[self.training].astype(np.intp), minlength=len(self.classes))


@lru_cache(maxsize=1)
def set_up(roles: Roles, split_copies: bool) -> Problem:
    target = roles.target
    if fault := target_error(target, roles.task):
        raise fault
    if not roles.chosen:
        raise InputError("features", "error.no_features")
    y, classes = target.values, []
    if roles.task == "classification":
        classes = list(target.labels) or [exact(value) for value in target.distinct]
        y = np.where(np.isnan(y), np.nan, np.searchsorted(target.distinct, y))
    features = [part for column in roles.chosen for part in with_parts(column)]
    X = np.column_stack([column.values for column in features])

    rows = np.flatnonzero(~np.isnan(y))
    copy_of = find_copies(X[rows], y[rows])
    together = np.arange(len(rows)) if split_copies else copy_of
    held, cluster = hold_out(roles.plan, rows, y[rows], together, bool(classes))
    if not held.any() or len(np.unique(y[rows[~held]])) < 1 + bool(classes):
        raise InputError("split", "error.split")
    clusters, copies = (
        np.unique(cluster[held], return_inverse=True)[1],
        len(rows) - count_distinct_rows(copy_of),
    )
    training, held_out = rows[~held], rows[held]
    return Problem(
        roles, classes, features, X, y, training, held_out, clusters, copies, split_copies
    )
