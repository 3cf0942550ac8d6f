"""Looks inside a table's model: at one feature's effect, and at one row's prediction."""

from functools import lru_cache

import numpy as np

from site_src.apps.playground.bars import LONGEST_LABEL, MOST_BARS, Bars, short_names
from site_src.apps.playground.importance import evenly_spaced
from site_src.apps.playground.problem import Problem
from site_src.apps.playground.training import Fitted
from site_src.apps.tables import Column, quoted
from site_src.labs.kit import Axis, Block, Figure, Fold, Num, Say, Table, Text, Verbatim, marks
from site_src.labs.kit.marks import Style
from site_src.labs.kit.words import Phrase

AVERAGED_ROWS = 150  # Each is predicted at every grid point, while the reader waits.
GRID_POINTS = 24
LISTED_TREES = 10
MOST_SHARES = 6
CLASS_STYLES: list[Style] = [
    {"color": "model", "symbol": "circle"},
    {"color": "residual", "symbol": "square"},
    {"color": "tree", "symbol": "triangle"},
    {"color": "accent", "symbol": "diamond"},
    {"color": "muted", "symbol": "cross"},
]


def series(problem: Problem) -> dict[int, Style]:
    """The outputs to draw: the prediction, the second of two classes, or the commonest classes."""
    if not problem.classes:
        return {0: CLASS_STYLES[0]}
    sizes, names = problem.class_sizes, short_names(problem.classes)
    shown = [1] if len(sizes) == 2 else np.argsort(-sizes, kind="stable").tolist()
    labels = [Say("probability_of", label=name) for name in names]
    return {k: {**style, "label": labels[k]} for k, style in zip(shown, CLASS_STYLES, strict=False)}


@lru_cache(maxsize=1)
def partial_dependence(fitted: Fitted, feature: int) -> Figure:
    """Give some training rows each value of the feature in turn, and average their outputs."""
    problem = fitted.problem
    column = problem.features[feature]
    rows = np.flatnonzero(~np.isnan(column.values))
    if column.kind == "text":
        _, first, sizes = np.unique(column.values[rows], return_index=True, return_counts=True)
        examples = rows[first[np.argsort(-sizes, kind="stable")[:MOST_BARS][::-1]]]
        grid = problem.X[examples, feature]
    else:
        levels = np.linspace(0.02, 0.98, GRID_POINTS)
        grid = np.unique(np.quantile(column.values[rows], levels, method="nearest"))
        grid = column.distinct if len(column.distinct) <= GRID_POINTS else grid
    base = problem.X[evenly_spaced(problem.training, AVERAGED_ROWS)]
    X = np.tile(base, (len(grid), 1))
    X[:, feature] = grid.repeat(len(base))
    means = fitted.outputs(X).reshape(len(grid), len(base), -1).mean(axis=1)

    output = Axis("mean_probability" if problem.classes else "mean_prediction")
    styles = series(problem).items()
    if column.kind == "text":
        names = short_names([column.labels[int(code)] for code in grid])
        shown = [marks.dots(means[:, k], np.arange(len(grid)), **s) for k, s in styles]
        categories = Axis(quoted(column.name, 40), (-0.6, len(grid) - 0.4), names=names)
        return Figure("effect", output, categories, shown, half=False)
    shown = [marks.line(grid, means[:, k], color=style["color"]) for k, style in styles]
    shown += [marks.dots(grid, means[:, k], **style) for k, style in styles]
    return Figure("effect", Axis(quoted(column.name, 40)), output, shown, half=False)


def explain_row(fitted: Fitted, row: int) -> list[Block]:
    """One row's prediction, or its likeliest class's probability, by feature and by tree."""
    problem, outputs = fitted.problem, fitted.outputs_by_round(row)
    likeliest = int(outputs[-1].argmax())
    path, y = outputs[:, likeliest], problem.y[row]
    shown = [marks.line(np.arange(len(path)), path, color="model", label="so_far")]
    actual: Phrase = "unknown"
    if not np.isnan(y):
        actual = quoted(problem.classes[int(y)]) if problem.classes else Num(y, "row.actual")
        if not problem.classes:
            shown.append(marks.hline(y, color="data", dashed=True, width=1, label="actual"))
    label = quoted(problem.classes[likeliest] if problem.classes else "")
    sentence = Say(
        "story.classes" if problem.classes else "story.numbers",
        row=row + 1,
        line=problem.roles.table.grid.lines[row],
        part=f"part.{part_of(problem, row)}",
        label=label,
        start=Num(path[0], "row.start"),
        end=Num(path[-1], "row.prediction"),
        actual=actual,
    )
    up = Axis(Say("probability_of", label=label), (0, 1)) if problem.classes else Axis("predicted")
    steps: list[list[Phrase]] = [
        [m, Num(path[m] - path[m - 1], signed=True), path[m]]
        for m in range(1, min(len(path), LISTED_TREES + 1))
    ]
    if len(path) > LISTED_TREES + 1:
        steps.append(["the_rest", Num(path[-1] - path[LISTED_TREES], signed=True), path[-1]])
    by_tree: list[Block] = [
        Figure("path", Axis("round", whole=True), up, shown, half=False, height=200),
        Table("steps", ["round", "change", "so_far"], steps),
    ]
    return [Text(sentence), shapley_bars(fitted, row, likeliest), Fold("by_tree", by_tree)]


def shapley_bars(fitted: Fitted, row: int, likeliest: int) -> Bars:
    """Each feature's share in moving the row's raw score away from the average row's."""
    problem = fitted.problem
    values = fitted.model.shap_values(problem.X[[row]])[0]
    if problem.classes:
        k = np.count_nonzero(problem.class_sizes[:likeliest])
        # Two classes share one score, which counts for the second and against the first.
        values = values[k] if values.ndim == 2 else values * (1 if k else -1)
    shares, base = values[:-1], values[-1]
    order = np.argsort(-np.abs(shares).round(9), kind="stable").tolist()
    listed = order if len(order) <= MOST_SHARES + 1 else order[:MOST_SHARES]
    bars: list[tuple[Phrase, Num]] = [
        (as_in_row(problem.features[j], row), Num(shares[j], f"shapley.{j + 1}", signed=True))
        for j in listed
    ]
    if rest := order[len(listed) :]:
        bars.append(("the_rest", Num(shares[rest].sum(), "shapley.rest", signed=True)))
    scale = {"log_loss": "odds", "poisson": "log"}.get(fitted.settings.loss, "plain")
    caption = Say(
        "shapley.caption",
        scale=Say(f"shapley.{scale}", label=quoted((problem.classes or [""])[likeliest])),
        base=Num(base, "shapley.base"),
        total=Num(values.sum(), "shapley.total"),
    )
    return Bars("shapley", bars, caption)


def as_in_row(column: Column, row: int) -> Say:
    value = column.values[row]
    shown: Phrase = "tables.missing"
    if not np.isnan(value):
        shown = quoted(column.labels[int(value)], 2 * LONGEST_LABEL) if column.labels else value
    return Say("feature_value", name=Verbatim(column.name), value=shown)


def part_of(problem: Problem, row: int) -> str:
    if np.isnan(problem.y[row]):
        return "no_target"
    return "held_out" if row in problem.held_out else "training"
