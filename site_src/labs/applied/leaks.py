"""Four kinds of data leakage, each of which makes the validation score too high."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from site_src.labs.applied.parts.scoring import auc
from site_src.labs.kit import Choice, Num, Result, Say, Seed, Toggle, lab
from site_src.labs.parts.bank import FEATURES, Floats, Rows, bank, split
from site_src.labs.parts.bars import bar_figure
from site_src.labs.parts.outcome import Outcome
from site_src.labs.parts.quick_booster import quick_booster

MIN_AUC_CHANGE = 0.08  # Luck alone seldom moves the AUC of a thousand rows this far.


class Study(NamedTuple):
    """A table, and which of its rows train the model, validate it, and meet it in real use."""

    X: Floats
    y: Floats
    train: Rows
    validation: Rows
    use: Rows


def duration(mended: bool, seed: int) -> Study:
    """The call's length is in the records, but is missing when we choose whom to call."""
    train, validation, use = split(seed, 1500, 1200)
    X = bank().matrix(FEATURES if mended else (*FEATURES, "duration"))
    if not mended:
        X[use, -1] = np.nan
    return Study(X, bank().y, train, validation, use)


def ids(mended: bool, seed: int) -> Study:
    """The records were sorted by answer and then numbered. New clients get the next numbers."""
    train, validation, use = split(seed, 1500, 1200)
    X, y, known = bank().matrix(), bank().y, np.r_[train, validation]
    in_order = np.r_[known[np.argsort(y[known], kind="stable")], use]
    return Study(X if mended else np.c_[X, np.argsort(in_order)], y, train, validation, use)


def repeats(mended: bool, seed: int) -> Study:
    """Each yes is copied, to balance the classes: before the split, or only in training."""
    train, validation, use = split(seed, 800, 1200)
    X, y = bank().matrix(), bank().y

    def balanced(rows: Rows) -> Rows:
        return np.append(rows, np.tile(rows[y[rows] == 1], 6))

    if mended:
        return Study(X, y, balanced(train), validation, use)
    mixed = np.random.default_rng(seed).permutation(balanced(np.r_[train, validation]))
    return Study(X, y, mixed[:1400], mixed[1400:], use)


def groups(mended: bool, seed: int) -> Study:
    """Each client has three rows, from calls on different days. The split is by row or client."""
    rng = np.random.default_rng(seed)
    known, use = split(seed, 1500)
    clients = np.repeat(known if mended else known[:800], 3)
    X, y = (table[np.r_[clients, use]] for table in (bank().matrix(), bank().y))
    X[: len(clients), FEATURES.index("day")] = rng.integers(1, 31, len(clients))
    rows = np.arange(len(clients)) if mended else rng.permutation(len(clients))
    return Study(X, y, rows[:1500], rows[1500:], np.arange(len(clients), len(y)))


STUDIES: dict[str, Callable[[bool, int], Study]] = {
    study.__name__: study for study in (duration, ids, repeats, groups)
}


@lab(leak=Choice("duration", tuple(STUDIES)), mended=Toggle(), seed=Seed())
def run(leak: str, mended: bool, seed: int) -> Result:
    validation_auc, real_auc = scores(leak, mended, seed)
    chart = bar_figure(
        "scores",
        "auc",
        ["validation", "use"],
        [validation_auc, real_auc],
        marked=[1],
        start=0.5,
        reach=0.9,
        caption=f"{'mended' if mended else 'broken'}.{leak}",
    )
    before, after = Num(validation_auc, "promised", digits=2), Num(real_auc, "delivered", digits=2)
    summary = Say("summary", promised=before, delivered=after)
    drop = round(before.shown - after.shown, 2)
    outcome = "holds" if abs(drop) < MIN_AUC_CHANGE else "falls" if drop > 0 else "rises"
    return Result(summary, [Outcome(outcome), chart])


@lru_cache(32)
def scores(leak: str, mended: bool, seed: int) -> tuple[float, float]:
    X, y, train, validation, use = STUDIES[leak](mended, seed)
    model = quick_booster(n_estimators=20, learning_rate=0.25, max_depth=5)
    F = model.fit(X[train], y[train]).decision_function(X)
    return auc(y[validation], F[validation]), auc(y[use], F[use])
