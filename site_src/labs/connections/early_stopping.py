"""The patience rule at work on a small validation set, judged on rows that it never sees."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gbm_pure import EarlyStopping, GBMRegressor
from site_src.labs.kit import Axis, Figure, Num, Number, Result, Say, Seed, Table, apart, lab, marks
from site_src.labs.parts.datasets import Dataset, Floats, friedman

ROUNDS, VALIDATION_ROWS = 150, 60


class Curves(NamedTuple):
    """Entry m − 1 is the mean squared error after m rounds."""

    validation: Floats
    test: Floats


def draw(seed: int) -> Dataset:
    """The first held-out rows are for validation, and the rest are the test."""
    return friedman(seed, rows=200, noise=3, validation_rows=VALIDATION_ROWS + 1000)


@lru_cache(maxsize=4)
def fit(nu: float, subsample: float, seed: int) -> Curves:
    """Every round is run, so that the figures can show what stopping gave up."""
    data = draw(seed)
    model = GBMRegressor(
        n_estimators=ROUNDS,
        learning_rate=nu,
        max_depth=2,
        min_samples_leaf=5,
        subsample=subsample,
        random_state=seed,
    )
    errors = (
        np.array(list(model.fit(data.X, data.y).staged_predict(data.X_val))) - data.y_val
    ) ** 2
    return Curves(
        errors[:, :VALIDATION_ROWS].mean(axis=1), errors[:, VALIDATION_ROWS:].mean(axis=1)
    )


@lab(
    patience=Number(10, 1, 40),
    learning_rate=Number(0.3, 0.02, 1, step=0.02),
    subsample=Number(1, 0.2, 1, step=0.1),
    seed=Seed(),
)
def run(patience: int, learning_rate: float, subsample: float, seed: int) -> Result:
    curves = fit(learning_rate, subsample, seed)
    rule = EarlyStopping(patience)
    waited = rule.follow(curves.validation)
    stopped, kept = rule.rounds, rule.best_round
    summary = Say(
        "stopped" if rule.stopped else "ran_out",
        stopped=Num(stopped, "stopped"),
        kept=Num(kept, "kept.trees"),
    )
    choices = {"kept": kept, "all": ROUNDS, "hindsight": int(np.argmin(curves.test)) + 1}
    errors = apart(
        *(Num(curves.test[m - 1], f"{name}.test", digits=2) for name, m in choices.items())
    )
    table = Table(
        "verdict",
        ["choice", "trees", "test_error"],
        [
            [name, Num(m, f"{name}.trees"), error]
            for (name, m), error in zip(choices.items(), errors, strict=True)
        ],
        marked=[0],
        half=True,
    )
    return Result(
        summary, [error_figure(curves, kept, stopped), wait_figure(waited, patience), table]
    )


def error_figure(curves: Curves, kept: int, stopped: int) -> Figure:
    m, validation = np.arange(1, ROUNDS + 1), curves.validation
    # Later rounds can be thousands of times worse, which would flatten the part that the rule sees.
    both = np.array(curves)
    top = min(1.05 * both.max(), 1.5 * both[:, :stopped].max())
    last_in_view = m[both.min(axis=0) <= top][-1]
    return Figure(
        "errors",
        Axis("round", (0, min(1.2 * last_in_view + 1, ROUNDS)), whole=True),
        Axis("mse", (0.9 * both.min(), top)),
        [
            marks.line(m, curves.test, color="model", dashed=True, width=1.5, label="test"),
            marks.line(
                m[stopped - 1 :], validation[stopped - 1 :], color="muted", width=1, label="unseen"
            ),
            marks.line(
                m[:stopped], validation[:stopped], color="residual", width=3, label="validation"
            ),
            marks.vline(stopped, width=1, label="stop"),
            marks.dots(kept, validation[kept - 1], color="accent", width=6, label="kept_round"),
        ],
        half=False,
        height=280,
        caption="errors.runaway" if both.max() > top else None,
    )


def wait_figure(waited: list[int], patience: int) -> Figure:
    m = np.arange(1, len(waited) + 1)
    return Figure(
        "waiting",
        Axis("round", (0, len(waited) + 1), whole=True),
        Axis("waited", (0, 1.1 * patience), whole=True),
        [
            marks.boxes(m - 0.4, 0, m + 0.4, waited, color="residual"),
            marks.hline(patience, dashed=True, label="control.patience"),
        ],
        height=180,
    )
