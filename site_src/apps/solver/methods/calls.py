"""The call to gbm_pure that solves a problem. The page runs it, and prints it for the reader."""

from dataclasses import dataclass
from typing import Any

import numpy as np

import gbm_pure
from site_src.apps.solver.reading.imposing import ImposedSplits, Path
from site_src.apps.solver.reading.setup import Setup

LINE_LENGTH = 72


@dataclass(frozen=True, init=False, repr=False)
class Call:
    """It prints as the code that makes it."""

    name: str
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]

    def __init__(self, name: str, *arguments: Any, **keywords: Any) -> None:
        given = {key: value for key, value in keywords.items() if value not in ({}, [])}
        vars(self).update(name=name, arguments=arguments, keywords=given)

    def run(self, *first: Any) -> Any:
        def made(value: Any) -> Any:
            return value.run() if isinstance(value, Call) else value

        function: Any = gbm_pure
        for part in self.name.split("."):
            function = getattr(function, part)
        keywords = {key: made(value) for key, value in self.keywords.items()}
        return function(*first, *map(made, self.arguments), **keywords)

    def parts(self) -> list[str]:
        keywords = (f"{key}={literal(value)}" for key, value in self.keywords.items())
        return [*map(literal, self.arguments), *keywords]

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(self.parts())})"


def literal(value: Any) -> str:
    """As a person would type it, with no ".0" after a whole number."""
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    return repr(value).removesuffix(".0")


def call_for(setup: Setup, imposed: ImposedSplits) -> Call:
    """It still lacks its first two arguments, X and y."""
    shared: dict[str, Any] = {"categorical_features": setup.data.categorical}
    if setup.convention != "textbook":
        shared["convention"] = Call("Convention.of", setup.convention)
    if setup.method == "adaboost":
        return Call(
            "adaboost",
            rounds=setup.whole("rounds"),
            criterion=setup.loss,
            halved="half" in setup.options,
            weights=setup.data.weight.numbers if setup.data.weight else [],
            splits={m: split for (m, *below), split in imposed.splits.items() if not below},
            yes_votes={m: vote for m, vote in imposed.yes_votes.items() if (m,) in imposed.splits},
            votes={m: list(map(int, votes)) for m, votes in imposed.votes.items()},
            **shared,
        )
    size: dict[str, Any] = {"max_depth": setup.whole("max_depth")}
    if "max_leaves" in setup.numbers:
        size["max_leaf_nodes"] = setup.whole("max_leaves")
    if setup.method == "tree":
        splits = {path[1:]: split for path, split in imposed.splits.items() if path[0] == 1}
        multiway = "multiway" in setup.options
        return Call("worked_tree", setup.loss, multiway=multiway, **size, splits=splits, **shared)
    rule: dict[str, Any] = {"step": "mean"} if "mean" in setup.options else {}
    if setup.method == "xgboost":
        rule = {
            "second_order": True,
            "reg_lambda": setup.numbers["reg_lambda"],
            "min_gain": setup.numbers["min_gain"],
            "min_child_weight": setup.numbers["min_cover"],
        }
    divisor = 2 if setup.loss == "exponential" else 1  # Its F is half the log-odds.
    start = [
        float(np.log(each / (1 - each))) / divisor if setup.starts_from_probability else each
        for each in setup.start
    ]
    return Call(
        "worked_boosting",
        loss_for(setup),
        nu=setup.numbers["learning_rate"],
        rounds=setup.whole("rounds"),
        F=start[0] if len(start) == 1 else start,
        **size,
        **rule,
        splits={from_zero(path, setup): split for path, split in imposed.splits.items()},
        **shared,
    )


def from_zero(path: Path, setup: Setup) -> Path:
    """The page counts classes from 1, and the library from 0."""
    has_class = len(setup.classes) > 2 and len(path) > 1
    return (path[0], path[1] - 1, *path[2:]) if has_class else path


def loss_for(setup: Setup) -> Call:
    if len(setup.classes) > 2:
        return Call("MultinomialLogLoss", len(setup.classes))
    if setup.loss == "huber":
        delta = setup.numbers.get("delta")
        return Call("Huber", delta) if delta else Call("Huber", alpha=0.9)
    if setup.loss == "quantile":
        return Call("Quantile", setup.numbers["quantile"])
    return Call(setup.loss.title().replace("_", ""))


def targets(setup: Setup) -> list[float] | list[str]:
    """A tree keeps the labels as they are. Boosting needs them as numbers."""
    return setup.labels if setup.method == "tree" and setup.labels else setup.y


def run(setup: Setup, imposed: ImposedSplits) -> Any:
    return call_for(setup, imposed).run(np.array(setup.data.X, object), targets(setup))


def code_for(setup: Setup, imposed: ImposedSplits, can_predict: bool) -> str:
    call, data = call_for(setup, imposed), setup.data
    inner = [each for each in (*call.arguments, *call.keywords.values()) if isinstance(each, Call)]
    names = sorted({each.name.partition(".")[0] for each in (call, *inner)})
    result = "tree" if setup.method == "tree" else "rounds"
    lines = [
        f"from gbm_pure import {', '.join(names)}",
        "",
        f"# {', '.join(feature.name for feature in data.features)}",
        listed("X = [", list(map(literal, data.X)), "]"),
        listed("y = [", list(map(literal, targets(setup))), "]"),
        listed(f"{result} = {call.name}(", ["X", "y", *call.parts()], ")"),
        *PRINTING[call.name],
    ]
    if data.new_X and can_predict:
        lines += ["", listed("new = [", list(map(literal, data.new_X)), "]")]
        lines += [
            line.format(nu=literal(call.keywords.get("nu"))) for line in PREDICTING[call.name]
        ]
    return "\n".join(lines) + "\n"


def listed(opening: str, items: list[str], closing: str) -> str:
    """On one line if they fit, and otherwise on as few as will hold them."""
    if len(line := f"{opening}{', '.join(items)}{closing}") <= LINE_LENGTH:
        return line
    lines = ["   "]
    for item in items:
        if len(lines[-1]) + len(item) > LINE_LENGTH and lines[-1].strip():
            lines.append("   ")
        lines[-1] += f" {item},"
    return "\n".join([opening, *lines, closing])


PRINTING = {
    "worked_boosting": ["for each in rounds:", '    print(*each.trees, each.F, sep="\\n")'],
    "adaboost": [
        "for each in rounds:",
        "    print(each.stump, each.error, each.alpha, each.new_weights)",
    ],
    "worked_tree": ["print(tree.score, [split.gain for split in tree.candidates])", "print(tree)"],
}
PREDICTING = {
    "worked_boosting": [
        "F = rounds[0].before[0] + {nu} * sum(each.step(new) for each in rounds)",
        "print(F)",
    ],
    "adaboost": ["F = sum(each.alpha * each.stump.votes(new) for each in rounds)", "print(F)"],
    "worked_tree": ["print(tree.predict(new))"],
}
