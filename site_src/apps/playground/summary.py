"""The score in words, which rows it rests on, and whatever could make it mislead."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import htpy as h
import numpy as np
from markupsafe import Markup

from site_src.apps.playground.findings import findings_of, is_finding
from site_src.apps.playground.overview import listed, passed_over, reason_for
from site_src.apps.playground.problem import Problem, Roles
from site_src.apps.playground.scoring import as_score, class_scores, score_of
from site_src.apps.playground.training import Fitted
from site_src.apps.tables import Note, quoted
from site_src.labs.kit import Num, Say
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer

MOST_UNFOLDED = 4


def score_summary(fitted: Fitted) -> Iterator[Say]:
    problem, score = fitted.problem, score_of(fitted)
    keys = {"score": "test_score", "low": "score_low", "high": "score_high"}
    keys["baseline"] = "baseline_score"
    numbers = {
        name: as_score(fitted, value, key)
        for (name, key), value in zip(keys.items(), score, strict=True)
    }
    if left_out := problem.roles.left_out:
        yield Say("score.without", names=listed([column.name for column in left_out]))
    if problem.classes:
        commonest = quoted(problem.classes[problem.class_sizes.argmax()])
        yield Say("score.classes", commonest=commonest, **numbers)
    else:
        y, mean = problem.y[problem.held_out], problem.y[problem.training].mean()
        miss = Num(np.abs(y - fitted.held_out_predictions).mean(), "test_miss", digits=2)
        baseline_miss = Num(np.abs(y - mean).mean(), "baseline_miss", digits=2)
        yield Say("score.numbers", miss=miss, baseline_miss=baseline_miss, **numbers)
    if not score.beats_baseline:
        yield Say("score.no_better")
    if problem.classes:
        yield from beyond_accuracy(fitted)


def beyond_accuracy(fitted: Fitted) -> Iterator[Say]:
    """For the rarer of two classes, or the mean over more. If equally common, for the second."""
    problem, scores = fitted.problem, class_scores(fitted)
    if len(scores) < 2:
        return
    rarer = int(problem.class_sizes[1] <= problem.class_sizes[0])
    two = len(problem.classes) == 2
    recall, precision, auc = scores[rarer] if two else np.mean(list(scores.values()), axis=0)
    yield Say(
        "score.rarer" if two else "score.averaged",
        label=quoted(problem.classes[rarer]),
        recall=Num(recall, "recall", digits=1, percent=True),
        precision=Num(precision, "precision", digits=1, percent=True),
        auc=Num(auc, "auc"),
    )


@dataclass(frozen=True)
class HeldOut:
    """Which rows were held out and why, with the way to the control that changes it."""

    problem: Problem

    def html(self, writer: Writer) -> Markup:
        problem, roles = self.problem, self.problem.roles
        unrelated = roles.plan.kind == "random" and not roles.suggested
        sentence = Say(
            "held_out.random_as_unrelated" if unrelated else f"held_out.{roles.plan.kind}",
            held=Num(len(problem.held_out), "rows_held_out"),
            rows=Num(len(problem.training) + len(problem.held_out), "rows_used"),
            name=quoted(roles.plan.column.name if roles.plan.column else ""),
        )
        together = problem.copies and not problem.split_copies
        copies = (" ", writer.html("held_out.copies")) if together else None
        change = h.button(".button.quiet", type="button", data_action="change-split")
        note = h.p(".table-note", data_split=roles.plan.kind)
        return markup(
            note[h.span[writer.html(sentence), copies], change[writer.text("change_split")]]
        )


@dataclass(frozen=True)
class NoteList:
    """`kind` is "finding" or "remark", and names the attribute that holds each one's id."""

    kind: str
    notes: Sequence[Note]
    lessons: Mapping[str, str] = field(default_factory=dict)  # A link for some of the notes' ids.

    def html(self, writer: Writer) -> Markup:
        items = [self._item(writer, n, note) for n, note in enumerate(self.notes, 1)]
        if len(items) > MOST_UNFOLDED + 1:
            folded = items[MOST_UNFOLDED:]
            more = h.summary[writer.text(Say("more_notes", count=len(folded)))]
            items[MOST_UNFOLDED:] = [h.li[h.details(".plain")[more, h.ul(".notes")[folded]]]]
        return markup(h.ul(class_=["notes", f"{self.kind}s"])[items])

    def _item(self, writer: Writer, number: int, note: Note) -> h.Element:
        link = self.lessons.get(note.id)
        lesson = link and (" ", h.a(href=link)[writer.html("to_lesson")])
        return h.li(".table-note", {f"data-{self.kind}": note.id})[
            h.span[writer.html(note.sentence, f"{self.kind}.{number}"), lesson],
            note.remedy.html(writer) if note.remedy else None,
        ]


def remarks(roles: Roles) -> Iterator[Note]:
    """Whatever was skipped, dropped or assumed, with the doubtful guesses first."""
    target = roles.target
    yield from (note for note in roles.table.grid.notes if not is_finding(note))
    if target.missing:
        count = Num(target.missing, "rows_dropped")
        yield Note("dropped", Say("dropped", count=count, name=quoted(target.name)))
    notes = [(c, n) for c in [target, *roles.chosen] for n in c.notes if n.id != "read_as"]
    notes += [
        (column, Note("aside", reason_for(column, reason)))
        for column, reason in roles.excluded.items()
        if column not in roles.chosen and reason not in ("id", "running", "group")
    ]
    for column, note in sorted(notes, key=lambda pair: not pair[1].doubtful):
        yield Note(note.id, Say("about", name=quoted(column.name), note=note.sentence), note.remedy)


def notes_under_score(
    fitted: Fitted, other_score: float | None, target_is_guessed: bool, lessons: Mapping[str, str]
) -> list[NoteList | HeldOut]:
    roles = fitted.problem.roles
    about_target = passed_over(roles) if target_is_guessed else []
    pooled = [fitted.problem.features[j].name for j in fitted.settings.bounds]
    about_pooling = [Note("pooled", Say("pooled", names=listed(pooled)))] if pooled else []
    return [
        NoteList("finding", findings_of(fitted, other_score), lessons),
        HeldOut(fitted.problem),
        NoteList("remark", [*about_target, *remarks(roles), *about_pooling]),
    ]
