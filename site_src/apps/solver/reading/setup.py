"""The solver's controls, and the problem that they set. An empty control takes the usual value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, cast

from site_src.apps.solver.reading.data import LARGEST, BadCells, Data, fault_at, labels_of
from site_src.apps.solver.sheet.steps import Button, Remark
from site_src.apps.tables import numerals, quoted
from site_src.labs.kit import Choice, Hidden, InputError, Number, Say, Toggle, Typed
from site_src.labs.kit.controls import Control, within
from site_src.labs.kit.typed import read_number, split_numbers

METHODS = ("gbm", "xgboost", "adaboost", "tree")
FOR_NUMBERS = ("squared_error", "absolute_error", "huber", "quantile", "poisson")
FOR_CLASSES = ("log_loss", "exponential")
IMPURITIES, SPREADS = ("error", "gini", "entropy"), ("squared_error", "deviation")
MOST_ROUNDS, MOST_CLASSES, MOST_TREES = 10, 5, 20  # Every keystroke solves the problem again.
# With three classes or more, every subset of the categories is a candidate: 31 of them for six.
MOST_BINARY_CATEGORIES = 6

NUMBERS = {
    "learning_rate": Number(0.1, 0.0001, 2),
    "rounds": Number(1, 1, MOST_ROUNDS),
    "max_depth": Number(1, 1, 6),
    "max_leaves": Number(2, 2, 8),
    "reg_lambda": Number(1, 0, 1e6, step=1),
    "min_gain": Number(0, 0, 1e30, step=1),
    "min_cover": Number(0, 0, 1000, step=1),
    "delta": Number(1, 0.0001, 1e12),
    "quantile": Number(0.9, 0.01, 0.99),
}
SETTINGS: dict[str, Control] = {
    "loss": Choice("usual", ("usual", *FOR_NUMBERS, *FOR_CLASSES)),
    "criterion": Choice("usual", ("usual", *IMPURITIES, *SPREADS)),
    "branching": Choice("usual", ("usual", "binary", "multiway")),
    "alpha": Choice("usual", ("usual", "half", "whole")),
    **dict.fromkeys(["start", *NUMBERS], Typed()),
    "step": Choice("usual", ("usual", "mean")),
    "convention": Choice("textbook", ("textbook", "sklearn", "xgboost")),
}
CONTROLS: dict[str, Control] = {
    "method": Choice("gbm", METHODS),
    **SETTINGS,
    "check": Toggle(),
    "claim": Typed(),
    "about": Choice("final", ("final", "leaf", "gain", "score", "weight")),
    # Buttons and menus in the result set these.
    **dict.fromkeys(["roles", "splits", "positive", "written", "listed"], Hidden()),
}

# The settings that each method has, with their usual values. `None` depends on the table.
USUAL: dict[str, dict[str, float | None]] = {
    "gbm": {"learning_rate": 0.1, "rounds": 2, "max_depth": 1}
    | dict.fromkeys(["loss", "start", "max_leaves", "step"]),
    "xgboost": {"learning_rate": 0.3, "rounds": 1, "max_depth": 2, "start": 0.5}
    | {"reg_lambda": 1, "min_gain": 0, "min_cover": 0}
    | dict.fromkeys(["loss", "max_leaves"]),
    "adaboost": {"rounds": 3, "criterion": None, "alpha": None},
    "tree": dict.fromkeys(["criterion", "branching", "max_depth", "max_leaves"]),
}
OF_A_LOSS: dict[str, dict[str, float | None]] = {
    "huber": {"delta": 1.0},
    "quantile": {"quantile": 0.9},
}
XGBOOST_DEFAULTS = {"start": None, "reg_lambda": 1, "min_gain": 0, "min_cover": 1}

ConventionName = Literal["textbook", "sklearn", "xgboost"]


@dataclass
class Setup:
    method: str
    convention: ConventionName
    data: Data
    loss: str = ""  # Or the criterion.
    numbers: dict[str, float] = field(default_factory=dict)  # The settings that have a value.
    start: list[float] = field(default_factory=list)  # One number, or one for each class.
    starts_from_probability: bool = False
    options: set[str] = field(default_factory=set)  # Of "multiway", "whole" and "mean".
    labels: list[str] = field(default_factory=list)  # Each row's class, if the target has any.
    classes: list[str] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list, compare=False)

    def whole(self, name: str) -> int | None:
        return int(self.numbers[name]) if name in self.numbers else None

    @property
    def y(self) -> list[float]:
        """Classes count from 0."""
        return [float(self.classes.index(each)) for each in self.labels] or self.data.target.numbers


def choice(inputs: Mapping[str, str], name: str) -> str:
    control = CONTROLS[name]
    return str(control.read(name, inputs.get(name) or control.default_text))


def read_amount(control: str, text: str) -> float:
    """As one number is typed, or else as the table's cells are, so that ₹45,000 will do."""
    try:
        return read_number(control, text)
    except InputError:
        if numerals.is_number(text):
            return numerals.read_number(text)
        raise


def read_setup(data: Data, inputs: Mapping[str, str]) -> Setup:
    method = choice(inputs, "method")
    setup = Setup(method, cast(ConventionName, choice(inputs, "convention")), data)
    if method in ("gbm", "xgboost"):
        read_loss(setup, choice(inputs, "loss"))
    else:
        read_criterion(setup, inputs)
    if not supports_convention(setup):
        setup.remarks.append(Remark(Say("note.no_such_way", way=f"library.{setup.convention}")))
        setup.convention = "textbook"
    if setup.classes:
        read_classes(setup, inputs.get("positive", ""))
    read_numbers(setup, inputs)
    if method == "gbm" and choice(inputs, "step") == "mean":
        setup.options.add("mean")
    if setup.convention == "xgboost":
        setup.method, setup.options = "xgboost", set()
    for role, column, is_used in [
        ("weight", data.weight, method == "adaboost"),
        ("start", data.start, "start" in USUAL[method] and len(setup.classes) < 3),
    ]:
        if column and not is_used:
            raise InputError("table", f"error.idle_{role}", name=quoted(column.name))
    return setup


def supports_convention(setup: Setup) -> bool:
    if setup.convention == "xgboost":
        is_shared = setup.loss in ("squared_error", "log_loss") and len(setup.classes) < 3
        return setup.method in ("gbm", "xgboost") and is_shared
    return setup.convention == "textbook" or (setup.method != "xgboost" and setup.loss != "poisson")


def read_loss(setup: Setup, loss: str) -> None:
    target = setup.data.target
    values = set(target.numbers)
    if loss == "usual":
        loss = "squared_error" if values and values not in ({0, 1}, {-1, 1}) else "log_loss"
        could_be_classes = values <= set(range(MOST_CLASSES + 1)) and len(values) < setup.data.n
        if loss == "squared_error" and could_be_classes:
            remedy = Button("as_classes", "loss", "", "log_loss")
            setup.remarks.append(Remark(Say("note.numbers", name=quoted(target.name)), [remedy]))
    if setup.method == "xgboost" and loss not in ("squared_error", "log_loss"):
        raise InputError("loss", "error.xgboost_loss")
    if loss in FOR_CLASSES:
        setup.labels, setup.classes = labels_of(target)
    elif not values:
        raise InputError("loss", "error.needs_numbers", name=quoted(target.name))
    elif loss == "poisson" and (min(values) < 0 or not max(values)):
        raise InputError("loss", "error.counts")
    setup.loss = loss


def read_criterion(setup: Setup, inputs: Mapping[str, str]) -> None:
    target, criterion = setup.data.target, choice(inputs, "criterion")
    is_sklearn, is_tree = setup.convention == "sklearn", setup.method == "tree"
    if criterion == "usual":
        criterion = "gini" if is_sklearn else "entropy" if is_tree else "error"
        if is_tree and len(set(target.numbers)) > 2:
            criterion, remedy = "squared_error", Button("as_classes", "criterion", "", criterion)
            setup.remarks.append(Remark(Say("note.numbers", name=quoted(target.name)), [remedy]))
    if criterion in IMPURITIES:
        setup.labels, setup.classes = labels_of(target)
    elif not is_tree:
        raise InputError("criterion", "error.adaboost_criterion")
    elif not target.numbers:
        raise InputError("criterion", "error.needs_numbers", name=quoted(target.name))
    setup.loss = criterion
    if is_tree:  # ID3 and its twin for numbers give each category a branch, and CART does not.
        usual = "multiway" if criterion in ("entropy", "deviation") and not is_sklearn else "binary"
    else:
        usual = "whole" if is_sklearn else "half"
    chosen = choice(inputs, "branching" if is_tree else "alpha")
    setup.options.add(usual if chosen == "usual" else chosen)


def read_classes(setup: Setup, positive: str) -> None:
    target, classes = setup.data.target, setup.classes
    if setup.method == "tree":
        for each in setup.data.features if len(classes) > 2 and "binary" in setup.options else []:
            if not each.numbers and len(set(each.values)) > MOST_BINARY_CATEGORIES:
                name = quoted(each.name)
                raise InputError(
                    "branching", "error.to_part", name=name, most=MOST_BINARY_CATEGORIES
                )
        return
    most = MOST_CLASSES if (setup.method, setup.loss) == ("gbm", "log_loss") else 2
    if (
        len(classes) == most + 1
        and setup.labels.count(rare := min(classes, key=setup.labels.count)) == 1
    ):
        place = target.places[setup.labels.index(rare)]
        raise BadCells({place: fault_at(target, place, "class" if most > 2 else "third_class")})
    if not 2 <= len(classes) <= most:
        key = "error.classes" if most > 2 else "error.two_classes"
        raise InputError("table", key, name=quoted(target.name), count=len(classes), most=most)
    if len(classes) == 2:
        if positive == classes[0]:
            classes.reverse()
        no, yes = map(quoted, classes)
        key = (
            "note.signs"
            if setup.method == "adaboost" or setup.loss == "exponential"
            else "note.bits"
        )
        swap = Button("swap_classes", "positive", "", classes[0])
        setup.remarks.append(Remark(Say(key, yes=yes, no=no), [swap]))


def read_numbers(setup: Setup, inputs: Mapping[str, str]) -> None:
    usual = {**USUAL[setup.method], **OF_A_LOSS.get(setup.loss, {})}
    typed = {name: text for name in usual if (text := inputs.get(name, "").strip())}
    if "max_leaves" in typed:
        usual["max_depth"] = None
    if setup.convention == "xgboost":
        usual |= XGBOOST_DEFAULTS
    if (setup.convention, setup.loss) == ("sklearn", "huber"):
        usual["delta"] = None  # It finds its own.
    numbers = {name: value for name, value in usual.items() if value is not None}
    for name in (name for name in NUMBERS if name in typed):
        numbers[name] = NUMBERS[name].read(name, repr(read_amount(name, typed[name])))
    base_score = numbers.pop("start", None)
    setup.numbers = numbers
    if setup.method == "gbm" and len(setup.classes) * numbers["rounds"] > MOST_TREES:
        raise InputError("rounds", "error.trees", most=MOST_TREES // len(setup.classes))
    if "start" in usual:
        read_start(setup, typed.get("start", "" if base_score is None else str(base_score)))


def read_start(setup: Setup, text: str) -> None:
    """XGBoost starts two classes from a probability, and gradient boosting from a score."""
    K, column = len(setup.classes), setup.data.start
    says_so = text.lower().startswith("p") or text.endswith("%")
    if column:
        setup.start = column.numbers
    elif text and K > 2:
        setup.start = [read_number("start", each) for each in split_numbers("start", text)]
        if len(setup.start) not in (1, K):
            raise InputError("start", "error.starts", count=K)
        setup.start *= K // len(setup.start)
    elif text:
        setup.start = [read_amount("start", text)]
    is_probability = K == 2 and (setup.method == "xgboost" or says_so)
    setup.starts_from_probability = is_probability and bool(setup.start)
    is_logarithm = setup.loss in (*FOR_CLASSES, "poisson")
    # Past these, a probability is so near 0 or 1 that its curvature vanishes in the working.
    for value in setup.start:
        if setup.starts_from_probability and not 1e-6 <= value <= 1 - 1e-6:
            raise InputError("start", "error.probability")
        within("start", value, *((-20, 20) if is_logarithm else (-LARGEST, LARGEST)))
