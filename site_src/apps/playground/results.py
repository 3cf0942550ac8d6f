"""How well a table's model does on the held-out rows, and which features it relies on."""

import numpy as np

from site_src.apps.playground.bars import MOST_BARS, Bars, short_names
from site_src.apps.playground.importance import evenly_spaced, importances
from site_src.apps.playground.patterns import Rows
from site_src.apps.playground.scoring import class_scores
from site_src.apps.playground.training import Fitted
from site_src.labs.kit import Axis, Block, Figure, Fold, Num, Say, Table, Text, Verbatim, marks
from site_src.labs.kit.dense import cloud
from site_src.labs.kit.words import Phrase
from site_src.labs.parts.loss_curves import LossCurves, loss_figure

MOST_DOTS = 500  # More only overlap, and slow the page.
MOST_CLASSES_UNFOLDED = 10  # A larger confusion matrix cannot be read on a phone.


def result_blocks(fitted: Fitted) -> list[Block]:
    problem, model = fitted.problem, fitted.model
    counts = Say(
        "counts",
        features=Num(len(problem.features), "features"),
        numeric=Num(sum(c.kind == "number" for c in problem.roles.chosen), "numeric_features"),
        rounds=Num(model.n_estimators_, "rounds_kept"),
        loss=Num(model.train_loss_[model.n_estimators_], "training_loss"),
    )
    blocks: list[Block] = [Text(counts)]
    if len(model.validation_loss_):
        curves = LossCurves(model.train_loss_, model.validation_loss_)
        key = "stopping" if fitted.settings.early_stopping else "losses"
        y = Axis(f"loss.{fitted.settings.loss}")
        blocks.append(loss_figure(key, curves, y=y, label=f"{key}.rows"))
    if len(problem.classes) > MOST_CLASSES_UNFOLDED:
        blocks += [hardest_classes(fitted), Fold("all_classes", [confusion(fitted)])]
    else:
        blocks.append(confusion(fitted) if problem.classes else against_actual(fitted))
    return [*blocks, importance_bars(fitted)]


def confusion_counts(fitted: Fitted) -> Rows:
    """(actual × predicted), among the held-out rows."""
    problem, classes = fitted.problem, len(fitted.problem.classes)
    pairs = problem.y[problem.held_out] * classes + fitted.held_out_predictions
    return np.bincount(pairs.astype(np.intp), minlength=classes**2).reshape(classes, classes)


def hardest_classes(fitted: Fitted) -> Table:
    """What a matrix too large to read would show: the classes that are missed, and for which."""
    scores, counts = class_scores(fitted), confusion_counts(fitted)
    names, mistakes = short_names(fitted.problem.classes), counts - np.diag(counts.diagonal())
    rows: list[list[Phrase]] = [
        [
            names[k],
            Say("found_of", found=counts[k, k], held=counts[k].sum()),
            names[mistakes[k].argmax()] if mistakes[k].any() else Verbatim("–"),
        ]
        for k in sorted(scores, key=lambda k: scores[k].recall)[:MOST_CLASSES_UNFOLDED]
    ]
    return Table(
        "classes", ["classes.actual", "classes.found", "classes.taken_for"], rows, half=True
    )


def confusion(fitted: Fitted) -> Table:
    scores, counts = class_scores(fitted), confusion_counts(fitted)
    names = short_names(fitted.problem.classes)
    rows: list[list[Phrase]] = [
        [
            name,
            *(Say("right", n=n) if i == j else n for j, n in enumerate(counts[i].tolist())),
            Num(scores[i].recall, digits=0, percent=True) if i in scores else Verbatim("–"),
        ]
        for i, name in enumerate(names)
    ]
    return Table("confusion", ["actual_down", *names, "recall"], rows, half=len(names) <= 3)


def against_actual(fitted: Fitted) -> Figure:
    held = fitted.problem.held_out
    drawn = evenly_spaced(np.arange(len(held)), MOST_DOTS)
    y, predicted = fitted.problem.y[held[drawn]], fitted.held_out_predictions[drawn]
    ends = [min(y.min(), predicted.min()), max(y.max(), predicted.max())]
    shown = [
        marks.line(ends, ends, color="muted", dashed=True, width=1, label="perfect"),
        cloud(y, predicted, 2.5, color="model", opacity=0.7, label="held_out_row"),
    ]
    return Figure("scatter", Axis("actual"), Axis("predicted"), shown)


def importance_bars(fitted: Fitted) -> Bars:
    problem = fitted.problem
    bars = [
        (Verbatim(problem.features[j].name), Num(round(loss, 3), f"importance.{j + 1}"))
        for j, loss in list(importances(fitted).items())[:MOST_BARS]
    ]
    return Bars("importances", bars, f"importances.{problem.roles.task}")
