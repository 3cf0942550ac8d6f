"""Myth 1: one loop and four losses learn classes, a curve among outliers, counts and an order."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from gbm_pure import Huber, LogLoss, Loss, PairwiseRanking, Poisson, SquaredError, boost
from site_src.labs.kit import Axis, Choice, Figure, Num, Result, Say, Seed, Table, lab, marks
from site_src.labs.parts.datasets import Floats, curve_truth
from site_src.labs.parts.one_feature import GRID
from site_src.labs.parts.outcome import Outcome

JOBS = ("classes", "outliers", "counts", "ranking")
ROWS, NEW_ROWS, QUERY_SIZE = 150, 600, 15
ROUNDS, NU = 40, 0.2
LEARNED = 0.8  # A job counts as learned below this share of the best constant's error.


def sample(job: str, rng: np.random.Generator, n: int) -> tuple[Floats, Floats]:
    """Four kinds of target from the same hidden curve."""
    x = rng.random(n)
    wave, noise, chance = curve_truth(x), rng.normal(size=n), rng.random(n)
    match job:
        case "classes":
            y = chance < 1 / (1 + np.exp(-4 * wave))
        case "outliers":
            y = wave + 0.2 * noise + 6 * (chance < 0.1)
        case "counts":  # Each of 200 people turns up with a small chance.
            y = np.sum(rng.random((200, n)) < np.exp(1 + 1.3 * wave) / 200, axis=0)
        case _:  # Grades from 0 to 3.
            y = np.digitize(wave + 0.25 * noise, [-0.6, 0, 0.6])
    return x, np.asarray(y, dtype=float)


@dataclass(frozen=True)
class Model:
    constant: float  # The prediction of F_0.
    new: Floats  # The predictions for the new rows.
    curve: Floats  # The predictions along GRID.


def train(x: Floats, y: Floats, loss: Loss, x_new: Floats) -> Model:
    places = np.append(x_new, GRID)
    F_0 = loss.initial(y)[:1]
    stages = boost(x, y, loss, nu=NU, rounds=ROUNDS, max_depth=1)
    predictions = loss.link(F_0 + NU * sum(stage.step(places) for stage in stages))
    return Model(float(loss.link(F_0)[0]), *np.split(predictions, [len(x_new)]))


def error(job: str, y: Floats, prediction: Floats) -> float:
    if job == "classes":
        return float(np.mean((prediction > 0.5) != y))
    if job == "ranking":
        grades, scores = y.reshape(-1, QUERY_SIZE, 1), prediction.reshape(-1, QUERY_SIZE, 1)
        margins = (scores - scores.mT)[grades > grades.mT]
        return float(np.mean((1 - np.sign(margins)) / 2))  # A tie is half wrong.
    return float(np.median(np.abs(y - prediction)))


@dataclass(frozen=True)
class Trial:
    before: float
    after: float
    figure: Figure


@lru_cache(maxsize=len(JOBS))
def attempt(job: str, seed: int) -> Trial:
    rng = np.random.default_rng(seed)
    (x, y), (x_new, y_new) = sample(job, rng, ROWS), sample(job, rng, NEW_ROWS)
    losses: dict[str, Loss] = {
        "classes": LogLoss(),
        "outliers": Huber(delta=0.5),
        "counts": Poisson(),
        "ranking": PairwiseRanking(np.arange(ROWS) // QUERY_SIZE),
    }
    model = train(x, y, losses[job], x_new)
    return Trial(
        error(job, y_new, np.full(NEW_ROWS, model.constant)),
        error(job, y_new, model.new),
        order_figure(y_new, model) if job == "ranking" else fit_figure(job, x, y, model),
    )


@lab(job=Choice("classes", JOBS), seed=Seed())
def run(job: str, seed: int) -> Result:
    trials = {name: attempt(name, seed) for name in JOBS}
    learned = sum(trial.after < LEARNED * trial.before for trial in trials.values())
    table = Table(
        "errors",
        ["measure", "before", "after"],
        [
            [
                f"measure.{name}",
                shown(name, "before", trial.before),
                shown(name, "after", trial.after),
            ]
            for name, trial in trials.items()
        ],
        marked=[JOBS.index(job)],
        half=True,
    )
    outcome = "all" if learned == len(JOBS) else "some" if learned > 1 else "one"
    return Result(
        Say("summary", learned=Num(learned, "learned"), cut=Num(1 - LEARNED, percent=True)),
        [Outcome(outcome), trials[job].figure, table],
    )


def shown(job: str, when: str, value: float) -> Num:
    share = job in ("classes", "ranking")
    return Num(value, f"{job}.{when}", digits=1 if share else 2, percent=share)


def fit_figure(job: str, x: Floats, y: Floats, model: Model) -> Figure:
    drawn = [marks.dots(x, y, width=2.5, opacity=0.5, label="data")]
    if job == "outliers":
        squared_error_fit = train(x, y, SquaredError(), x).curve
        drawn.append(
            marks.steps(
                GRID, squared_error_fit, color="residual", dashed=True, label="loss.squared_error"
            )
        )
    drawn.append(marks.steps(GRID, model.curve, color="model", width=3, label=f"{job}.model"))
    return Figure(job, Axis("x"), Axis(f"{job}.y"), drawn)


def order_figure(grades: Floats, model: Model) -> Figure:
    """The first new query, as it arrived and as the model sorts it."""
    order = np.argsort(-model.new[:QUERY_SIZE], kind="stable")
    places = np.arange(1, QUERY_SIZE + 1)
    return Figure(
        "ranking",
        Axis("place", whole=True),
        Axis("ranking.y", (-0.3, 3.3), whole=True),
        [
            marks.dots(
                places, grades[:QUERY_SIZE], color="muted", hollow=True, width=6, label="unsorted"
            ),
            marks.line(places, grades[order], color="model"),
            marks.dots(places, grades[order], color="model", label="ranking.model"),
        ],
    )
