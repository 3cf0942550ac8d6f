"""The way into the table lab, for the build, the browser's worker and the tests.

Every request brings the table's bytes and all the controls, and caches spare the repeated work.
So a worker can be ended in the middle of a fit, and the next one needs no catching up.
"""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

from markupsafe import Markup

from site_src.apps import tables
from site_src.apps.playground.comparing import score_with_other_split
from site_src.apps.playground.controls import CONTROLS, FIT_CONTROLS, TASKS
from site_src.apps.playground.downloads import predictions_csv, table_csv
from site_src.apps.playground.explaining import explain_row, partial_dependence
from site_src.apps.playground.importance import importances
from site_src.apps.playground.new_rows import (
    describe_reading,
    new_predictions_csv,
    read_like,
    read_likeliest,
)
from site_src.apps.playground.overview import ColumnList
from site_src.apps.playground.problem import Roles, assign_roles, set_up
from site_src.apps.playground.results import result_blocks
from site_src.apps.playground.roles import guess_target, guess_task
from site_src.apps.playground.snippets import Code, snippet
from site_src.apps.playground.splitting import plans_for
from site_src.apps.playground.summary import notes_under_score, score_summary
from site_src.apps.playground.training import FitSettings, Fitted, Report, train
from site_src.apps.tables import Choices, Preview, quoted
from site_src.labs.kit import InputError, Say
from site_src.labs.kit.blocks import written
from site_src.labs.kit.controls import read_whole
from site_src.labs.kit.entry import refusal
from site_src.labs.kit.writer import Writer

Reply = dict[str, Any]
Texts = Mapping[str, str]

read_sheet = lru_cache(maxsize=1)(tables.read_sheet)
read_table = lru_cache(maxsize=1)(tables.read_table)


class Request:
    """The reader's table, with each choice that they left open filled in.

    `usual` has the target and the loss that a bundled table's record gives.
    """

    def __init__(self, data: bytes, inputs: Texts, usual: Texts | None = None) -> None:
        self.inputs, self.usual, self.choices = inputs, usual or {}, Choices.among(inputs)
        self.sheet = read_sheet(
            data, self.choices.sheet, self.choices.separator, self.choices.encoding
        )

    def setting(self, name: str) -> Any:
        return CONTROLS[name].read(name, self.inputs.get(name, CONTROLS[name].default_text))

    @cached_property
    def roles(self) -> Roles:
        table = read_table(self.sheet, self.choices)
        if len(table.columns) < 2:
            raise InputError("header", "error.one_column")
        usual = table.columns.get(self.usual.get("target", ""))
        target = table.columns.get(self.setting("target"), usual) or guess_target(table)
        task = guess_task(target) if self.setting("task") == "auto" else self.setting("task")
        return assign_roles(table, target, task, self.setting("features"), self.setting("split"))

    @property
    def loss(self) -> str:
        if self.roles.task == "classification":
            return "log_loss"
        is_usual = self.roles.target.name == self.usual.get("target")
        asked: str = self.setting("loss")
        return (
            asked if asked != "auto" else (is_usual and self.usual.get("loss")) or "squared_error"
        )

    def fit(self, report: Report) -> Fitted:
        return train(self.fit_settings(report))

    def fit_settings(self, report: Report) -> FitSettings:
        chosen = {name: self.setting(name) for name in FIT_CONTROLS}
        problem = set_up(self.roles, self.setting("split_copies"))
        return FitSettings(problem, self.loss, report=report, **chosen)

    def report_reading(self, writer: Writer, report: Report) -> None:
        """What can be shown before the fit, or in place of it."""
        try:
            roles = self.roles
        except InputError:
            preview = Preview(self.sheet, self.choices).html(writer)
            nothing = field("", {})
            fields = {"target": nothing, "split": nothing}
            report({"fields": fields, "regions": {"preview": [preview], "columns": []}})
            raise
        splits = {
            str(plan): Say(f"split.{plan.kind}", name=quoted((plan.column or roles.target).name))
            for plan in plans_for(roles.table, roles.target)
        }
        fields = {
            "target": field(roles.target.name, {name: name for name in roles.table.columns}),
            "task": field(roles.task, {task: writer.text(f"task.{task}") for task in TASKS}),
            "split": field(str(roles.plan), {plan: writer.text(splits[plan]) for plan in splits}),
        }
        regions = {
            "preview": [Preview(self.sheet, self.choices, roles.table).html(writer)],
            "columns": [ColumnList(roles).html(writer)],
        }
        report({"fields": fields, "regions": regions})

    def result(self, writer: Writer, report: Report, lessons: Texts) -> Reply:
        fitted = self.fit(report)
        names, asked = [column.name for column in fitted.problem.features], self.setting("feature")
        feature = names.index(asked) if asked in names else next(iter(importances(fitted)))
        row = int(fitted.problem.held_out.min()) + 1
        if self.setting("row").strip():
            row = read_whole("row", self.setting("row"), 1, self.roles.table.rows)
        is_guessed = self.roles.target.name not in (
            self.setting("target"),
            self.usual.get("target"),
        )
        other_score = score_with_other_split(self.fit_settings(report))
        notes = notes_under_score(fitted, other_score, is_guessed, lessons)
        return {
            "summary": Markup(" ").join(
                writer.html(each, "summary") for each in score_summary(fitted)
            ),
            "blocks": written([*notes, *result_blocks(fitted)], writer),
            "steppers": {},
            "fields": {
                "feature": field(names[feature], {name: name for name in names}),
                "row": {"value": str(row)},
            },
            "regions": {
                "effect": written([partial_dependence(fitted, feature)], writer),
                "row": written(explain_row(fitted, row - 1), writer),
                "code": written([Code(snippet(fitted.settings, self.setting("library")))], writer),
            },
        }


def field(value: str, options: Texts) -> Reply:
    """The options go as pairs, because JavaScript reorders keys that look like numbers."""
    return {"value": value, "options": list(options.items())}


def answer(
    attachment: bytes,
    inputs: Texts,
    writer: Writer,
    report: Report,
    usual: Texts | None = None,
    lessons: Texts | None = None,
) -> Reply:
    """`report` hears how the table was read, and then of each round.

    `lessons` has a link for each finding whose lesson is in this course.
    """
    try:
        request = Request(attachment, inputs, usual)
        request.report_reading(writer, report)
        return request.result(writer, report, lessons or {})
    except InputError as error:
        return refusal(error, writer)


def download(
    attachment: bytes, inputs: Texts, name: str, report: Report, usual: Texts | None = None
) -> str:
    """The text of predictions.csv or table.csv, for inputs that `answer` has accepted."""
    fitted = Request(attachment, inputs, usual).fit(report)
    return predictions_csv(fitted) if name == "predictions" else table_csv(fitted.problem)


def predict(
    attachment: bytes,
    first_size: int,
    inputs: Texts,
    writer: Writer,
    report: Report,
    usual: Texts | None = None,
    sheet: str = "",
) -> Reply:
    """Predictions for a second file, whose bytes follow the first one's in `attachment`.

    The reply names a workbook's sheets even with a refusal, since another sheet may do.
    """
    data, menu = attachment[first_size:], {"sheet": sheet, "sheets": list[str]()}
    try:
        fitted = Request(attachment[:first_size], inputs, usual).fit(report)
        roles, opened = fitted.problem.roles, tables.read_sheet(data, sheet)
        menu = {"sheet": opened.name, "sheets": list(opened.names)}
        rows = read_like(roles, opened) if sheet else read_likeliest(roles, data, opened)
    except InputError as error:
        return refusal(error, writer) | menu
    message = " ".join(map(writer.text, describe_reading(rows)))
    return menu | {
        "sheet": rows.sheet,
        "csv": new_predictions_csv(fitted, rows),
        "message": message,
    }
