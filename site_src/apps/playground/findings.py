"""What could make a score mislead, each in one sentence with one tap that acts on it."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from site_src.apps.playground.leaks import class_marked_by, sole_predictors, terms_of_target
from site_src.apps.playground.overview import listed
from site_src.apps.playground.problem import Problem, Roles
from site_src.apps.playground.roles import exclusion_reasons
from site_src.apps.playground.scoring import as_score, score_of
from site_src.apps.playground.splitting import SplitPlan
from site_src.apps.playground.training import Fitted
from site_src.apps.tables import Column, Note, Remedy, quoted
from site_src.apps.tables.columns import format_number
from site_src.labs.kit import Num, Say, Verbatim
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import exact

# The most serious first, each with the section of a lesson that explains it.
FINDINGS = {
    "leak": "applied/validation/#target-leak",
    "time_order": "applied/validation/#time-order",
    "groups": "applied/validation/#groups",
    "repeats": "applied/validation/#repeats",
    "unseen_class": "applied/imbalance/#rare-classes",
    "rare_class": "applied/imbalance/#rare-classes",
    "missing_code": "applied/categories-and-gaps/#missing-codes",
    "id": "applied/validation/#ids",
    "sums": "applied/validation/#sums",
}
# Of the share that each class would have if all were equal. With two classes that is 10%, where
# always predicting the other already scores 90%.
RARE = 0.2
NOTABLE_COPIES = 0.02  # Of the rows. Fewer can hardly move the score.


def finding(id: str, variant: str, remedy: tuple[str, str, object], **parts: Phrase) -> Note:
    """`remedy` is a button's label, the control that it sets, and the value."""
    label, control, item = remedy
    sentence = Say(f"finding.{id}.{variant}" if variant else f"finding.{id}", **parts)
    return Note(id, sentence, Remedy(f"remedy.{label}", control, str(item)))


@lru_cache(maxsize=1)
def findings_of(fitted: Fitted, other_score: float | None) -> list[Note]:
    """`other_score` is that of the split which is not in use."""
    problem, roles = fitted.problem, fitted.problem.roles
    found = [
        *leaks(fitted),
        *dependence(fitted, other_score),
        *repeats(problem),
        *small_classes(fitted),
        *missing_codes(roles),
        *ids(roles),
        *(Note("sums", n.sentence, n.remedy) for n in roles.table.grid.notes if is_finding(n)),
    ]
    return sorted(found, key=lambda note: list(FINDINGS).index(note.id))


def is_finding(note: Note) -> bool:
    return note.id == "skipped_sum"


def leaks(fitted: Fitted) -> Iterator[Note]:
    problem = fitted.problem
    if len(problem.roles.chosen) < 2:
        return
    deciding, target = list(sole_predictors(fitted)), quoted(problem.target.name)
    if not deciding and (terms := terms_of_target(fitted)):
        names, places = listed([c.name for c in terms]), ",".join(str(-c.place) for c in terms)
        leave_out = ("leave_all_out", "features", places)
        yield finding("leak", "formula", leave_out, names=names, target=target)
    for column in problem.roles.chosen:
        name, remedy = quoted(column.name), ("leave_out", "features", -column.place)
        if column in deciding:
            yield finding("leak", "", remedy, name=name, target=target)
        elif problem.classes and (k := class_marked_by(column, problem)) is not None:
            yield finding("leak", "class", remedy, name=name, label=quoted(problem.classes[k]))


def dependence(fitted: Fitted, other_score: float | None) -> Iterator[Note]:
    roles = fitted.problem.roles
    if not roles.suggested or roles.plan not in (roles.suggested.plan, SplitPlan("random")):
        return
    plan = roles.suggested.plan
    is_applied = roles.plan == plan
    scores: Phrase = Verbatim("")
    if other_score is not None:
        own = score_of(fitted).value
        strict, random = (own, other_score) if is_applied else (other_score, own)
        scores = Say(
            "both_scores.groups" if plan.kind == "group" else "both_scores.time",
            strict=as_score(fitted, strict, "strict_score"),
            random=as_score(fitted, random, "random_score"),
        )
    yield finding(
        "groups" if plan.kind == "group" else "time_order",
        ("" if plan.column else "rows_") + ("heeded" if is_applied else "open"),
        ("split_random", "split", "random")
        if is_applied
        else (f"split_{plan.kind}", "split", plan),
        name=quoted((plan.column or roles.target).name),
        scores=scores,
    )


def repeats(problem: Problem) -> Iterator[Note]:
    if problem.copies > NOTABLE_COPIES * (len(problem.training) + len(problem.held_out)):
        count = Num(problem.copies, "copies")
        if problem.split_copies:
            yield finding("repeats", "open", ("keep_together", "split_copies", 0), count=count)
        else:
            yield finding("repeats", "heeded", ("split_copies", "split_copies", 1), count=count)


def small_classes(fitted: Fitted) -> Iterator[Note]:
    problem = fitted.problem
    if not problem.classes:
        return
    unseen = np.flatnonzero(problem.class_sizes == 0)
    for k in unseen.tolist():
        label = quoted(problem.classes[k])
        yield finding("unseen_class", "", ("split_random", "split", "random"), label=label)
    sizes = np.unique(problem.target.known, return_counts=True)[1]
    k = int(sizes.argmin())
    if sizes[k] < RARE * sizes.mean() and k not in unseen:
        actual, weighed = problem.y[problem.held_out] == k, fitted.settings.balanced
        found, held = (fitted.held_out_predictions[actual] == k).sum(), actual.sum()
        yield finding(
            "rare_class",
            "missed" if found < held else "found" if held else "untested",
            ("unweigh", "balanced", 0) if weighed else ("weigh", "balanced", 1),
            label=quoted(problem.classes[k]),
            share=Num(sizes[k] / sizes.sum(), "rare_share", digits=1, percent=True),
            found=Num(found, "rare_found"),
            held=Num(held, "rare_held_out"),
        )


def missing_codes(roles: Roles) -> Iterator[Note]:
    for column in [roles.target, *roles.chosen]:
        for code in suspected_missing_codes(column):
            yield finding(
                "missing_code",
                "",
                ("make_missing", "codes", f"{column.place}={exact(code)}"),
                name=quoted(column.name),
                code=format_number(code),
                count=Num((column.known == code).sum(), f"codes.{column.place}.{exact(code)}"),
            )


def suspected_missing_codes(column: Column) -> Iterator[float]:
    """A repeated whole number, far from the rest of its column. Zero is too often real."""
    if column.kind != "number" or len(column.distinct) < 3:
        return
    for code, nearest in column.distinct[[0, 1]], column.distinct[[-1, -2]]:
        rest = column.distinct[column.distinct != code]
        count, gap = (column.known == code).sum(), abs(nearest - code)
        # One or two far values are outliers. A code is used again and again.
        if code % 1 or not code or count < max(3, 0.01 * len(column.known)):
            continue
        # Such as −1 among ages. Few values say little of their range, so they need a wider gap.
        lone_negative = code < 0 <= nearest and gap > 10 * np.median(np.diff(rest))
        if lone_negative or gap > (2 if len(rest) > 10 else 10) * np.ptp(rest):
            yield float(code)


def ids(roles: Roles) -> Iterator[Note]:
    for column, reason in exclusion_reasons(roles.table, roles.target).items():
        if reason not in ("id", "running"):
            continue
        name = quoted(column.name)
        if column not in roles.chosen:
            yield finding("id", "heeded", ("use", "features", column.place), name=name)
        elif len(roles.chosen) > 1:
            yield finding("id", "open", ("leave_out", "features", -column.place), name=name)
        elif roles.task == "classification" and roles.plan.kind == "random":
            yield finding("id", "open", ("split_last", "split", "last"), name=name)
