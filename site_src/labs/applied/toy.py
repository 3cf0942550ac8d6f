"""The playground's toy lab: points to add and drag, every setting, and a run to compare with."""

from typing import Any
from urllib.parse import parse_qsl

from site_src.labs.applied.parts.toy.figures import (
    Moment,
    losses_figure,
    model_figure,
    residual_figure,
)
from site_src.labs.applied.parts.toy.fitting import (
    CLASS_LOSSES,
    NUMBER_LOSSES,
    PATIENCE,
    Settings,
    fit,
)
from site_src.labs.applied.parts.toy.points import MOST_POINTS, SOURCES
from site_src.labs.kit import (
    Block,
    Choice,
    Hidden,
    InputError,
    Num,
    Number,
    Result,
    Say,
    Seed,
    Stepper,
    Text,
    Toggle,
    lab,
)
from site_src.labs.parts.tree_diagram import TreeDiagram

MOST_ROUNDS = 300


@lab(
    data=Choice("wave", tuple(SOURCES)),
    loss=Choice("auto", ("auto", *NUMBER_LOSSES, *CLASS_LOSSES)),
    learning_rate=Number(0.1, 0.01, 1, step=0.01),
    max_depth=Number(2, 1, 6),
    rounds=Number(50, 1, MOST_ROUNDS, advanced=True),
    subsample=Number(1, 0.1, 1, step=0.05, advanced=True),
    points=Number(80, 2, MOST_POINTS, advanced=True),
    step=Choice("auto", ("auto", "newton", "leaf", "tree"), advanced=True),
    early_stopping=Toggle(advanced=True),
    seed=Seed(advanced=True),
    round=Stepper(None, 0, MOST_ROUNDS, up_to="rounds"),
    edits=Hidden(),
    pinned=Hidden(),  # The other controls of an earlier run, written as a query.
)
def run(round: int, pinned: str, **settings: Any) -> Result:
    earlier = pinned_moment(pinned, settings["data"])
    now = moment(round, **settings)
    fitted, m = now
    summary = Say(
        "summary",
        m=Num(m, "round"),
        training=Num(fitted.curves.training[m], "training_loss"),
        validation=Num(fitted.curves.validation[m], "validation_loss"),
        score=score(now, "score"),
    )
    small_tree = fitted.settings.max_depth <= 2
    blocks: list[Block] = [
        model_figure(now, earlier),
        residual_figure(now),
        *map(Text, remarks(now, earlier)),
        losses_figure(now, earlier, half=small_tree),
        tree(now, half=small_tree),
    ]
    return Result(summary, blocks, last_positions={"round": fitted.last_round})


def moment(round: int, **settings: Any) -> Moment:
    fitted = fit(Settings(**settings))
    return Moment(fitted, min(round, fitted.last_round))


def pinned_moment(query: str, data: str) -> Moment | None:
    """The pinned run, unless it belongs to another data set."""
    if not query:
        return None
    try:
        arguments = run.read(dict(parse_qsl(query)))
        del arguments["pinned"]
        return moment(**arguments) if arguments["data"] == data else None
    except InputError as error:
        raise InputError("pinned", "error.pinned") from error


def score(shown: Moment, key: str) -> Say:
    value = shown.run.score(shown.m)
    if shown.run.training.source.has_classes:
        return Say("accuracy", value=Num(value, key, digits=1, percent=True))
    return Say("miss", value=Num(value, key))


def tree(now: Moment, half: bool) -> Block:
    if now.m == 0:
        return Text("no_tree")
    stage = now.run.stages[now.m - 1]
    features = ("x₁", "x₂") if now.run.training.source.has_classes else ("x",)
    title = Say("tree.title", m=now.m)
    return TreeDiagram("tree", stage.tree, features, stage.gamma, half=half, title=title)


def remarks(now: Moment, earlier: Moment | None) -> list[Say]:
    settings, said = now.run.settings, []
    if settings.loss not in ("auto", settings.loss_name):
        said.append(
            Say("unsuited", chosen=f"loss.{settings.loss}", used=f"loss.{settings.loss_name}")
        )
    if settings.early_stopping:
        ran = len(now.run.curves.validation) - 1
        key = "stopped" if ran - now.run.last_round == PATIENCE else "not_stopped"
        said.append(Say(key, best=Num(now.run.last_round, "best_round"), patience=PATIENCE))
    if earlier:
        then = earlier.run.settings
        said.append(
            Say(
                "comparison",
                loss=f"loss.{then.loss_name}",
                nu=then.learning_rate,
                depth=then.max_depth,
                m=earlier.m,
                before=score(earlier, "pinned_score"),
                now=score(now, "score"),
            )
        )
    return said
