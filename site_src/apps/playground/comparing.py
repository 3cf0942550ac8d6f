"""Scores a table under both splits, so that the reader sees what the choice is worth."""

from dataclasses import replace
from functools import lru_cache

from site_src.apps.playground.problem import assign_roles, set_up
from site_src.apps.playground.scoring import score_of
from site_src.apps.playground.splitting import SplitPlan
from site_src.apps.playground.training import FitSettings, train
from site_src.labs.kit import InputError

MOST_ROWS_WHEN_SURE = 20_000  # Beyond this, a second fit is too long a wait if nothing is in doubt.


@lru_cache(maxsize=1)
def score_with_other_split(settings: FitSettings) -> float | None:
    """At random if the suggested split is in use, and under that split if the random one is."""
    roles, random = settings.problem.roles, SplitPlan("random")
    if not roles.suggested or roles.plan not in (random, roles.suggested.plan):
        return None
    if roles.suggested.sure and roles.table.rows > MOST_ROWS_WHEN_SURE:
        return None
    plan = roles.suggested.plan if roles.plan == random else random
    try:
        # Past the caches, which hold the model on show.
        other = assign_roles.__wrapped__(
            roles.table, roles.target, roles.task, roles.feature_changes, str(plan)
        )
        problem = set_up.__wrapped__(other, settings.problem.split_copies)
        return score_of(train.__wrapped__(replace(settings, problem=problem, comparing=True))).value
    except InputError:
        return None
