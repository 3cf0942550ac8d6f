"""Python that repeats the page's experiment on a reader's own computer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from gbm_pure import __version__
from site_src.apps.playground.downloads import table_headings
from site_src.apps.playground.training import PATIENCE, FitSettings
from site_src.apps.tables.writing import inert
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer

XGBOOST_OBJECTIVES = {
    "squared_error": "reg:squarederror",
    "absolute_error": "reg:absoluteerror",
    "poisson": "count:poisson",
}
MOST_SKLEARN_CATEGORIES = 255
SET_STOPPING_ROWS = (
    "stop = train & (table.groupby({by}).cumcount() % 10 == 2)  # Rows that say when to stop.",
    "train &= ~stop",
)


class Library(NamedTuple):
    install: str
    module: str
    estimator: str  # Without "Regressor" or "Classifier".
    parameters: dict[str, Any]
    before: Sequence[str] = ()  # Lines that come before the model is made.
    fit: str = "model.fit(X[train], y[train])"


def gbm_pure(settings: FitSettings) -> Library:
    install = f"pip install pandas gbm_pure-{__version__}-py3-none-any.whl"
    # Otherwise it would take categories that are spelt with digits for numbers.
    parameters = settings.parameters | {"categorical_features": "from_dtype"}
    return Library(install, "gbm_pure", "GBM", parameters)


def sklearn(settings: FitSettings) -> Library:
    parameters = {
        "loss": settings.loss,
        "max_iter": settings.rounds,
        "learning_rate": settings.learning_rate,
        "max_depth": settings.max_depth,
        "max_leaf_nodes": None,
        "min_samples_leaf": 1,
        "early_stopping": settings.early_stopping,
        **({"class_weight": "balanced"} if settings.weighs_classes else {}),
        "random_state": 0,
    }
    before = ["# This estimator has no subsample: every tree sees every row."]
    before *= settings.subsample < 1
    if any(len(column.labels) > MOST_SKLEARN_CATEGORIES for column in settings.problem.features):
        before += [
            f"for name in text:  # It takes {MOST_SKLEARN_CATEGORIES} categories at most.",
            f"    common = X[name].value_counts().index[:{MOST_SKLEARN_CATEGORIES}]",
            "    X[name] = X[name].cat.set_categories(list(common))",
        ]
    watch = ", X_val=X[stop], y_val=y[stop]" * settings.early_stopping
    return Library(
        "pip install pandas scikit-learn",
        "sklearn.ensemble",
        "HistGradientBoosting",
        parameters,
        [*before, *stopping_rows(settings)],
        f"model.fit(X[train], y[train]{watch})",
    )


def xgboost(settings: FitSettings) -> Library:
    parameters = {
        **({} if settings.problem.classes else {"objective": XGBOOST_OBJECTIVES[settings.loss]}),
        "n_estimators": settings.rounds,
        "learning_rate": settings.learning_rate,
        "max_depth": settings.max_depth,
        "subsample": settings.subsample,
        "early_stopping_rounds": PATIENCE if settings.early_stopping else None,
        "enable_categorical": True,
        "random_state": 0,
    }
    before = stopping_rows(settings)
    if any(set("[]<") & set(column.name) for column in settings.problem.features):
        before.append("X.columns = range(X.shape[1])  # XGBoost refuses names with [, ] or <.")
    if settings.weighs_classes:
        before.append("weight = train.sum() / y[train].nunique() / y.map(y[train].value_counts())")
    weigh = ", sample_weight=weight[train]" * settings.weighs_classes
    watch = ", eval_set=[(X[stop], y[stop])], verbose=False" * settings.early_stopping
    fit = f"model.fit(X[train], y[train]{weigh}{watch})"
    install = "pip install pandas scikit-learn xgboost"
    return Library(install, "xgboost", "XGB", parameters, before, fit)


def stopping_rows(settings: FitSettings) -> list[str]:
    by = "[train, y]" if settings.problem.classes else "train"
    return [line.format(by=by) for line in SET_STOPPING_ROWS] * settings.early_stopping


LIBRARIES = {"gbm_pure": gbm_pure, "sklearn": sklearn, "xgboost": xgboost}


def snippet(settings: FitSettings, library_name: str) -> str:
    """A reader's text enters only through `repr`, so it can never become code."""
    problem, library = settings.problem, LIBRARIES[library_name](settings)
    estimator = library.estimator + ("Classifier" if problem.classes else "Regressor")
    measure = "accuracy" if problem.classes else "R2"
    *features, target, part = table_headings(problem)
    text = [name for name, column in zip(features, problem.features, strict=True) if column.labels]
    types = "[*text, target]" if problem.target.labels else "text"
    lines = [
        f"# {library.install}",
        "import pandas as pd",
        f"from {library.module} import {estimator}",
        "",
        f"target = {target!r}",
        f"features = {features!r}",
        f"text = {text!r}  # The library handles categories in its own way.",
        "table = pd.read_csv(",
        "    'table.csv',",
        f"    dtype=dict.fromkeys({types}, str),  # So that TRUE and 007 stay as they are.",
        "    keep_default_na=False,",
        "    na_values=[''],",
        ").dropna(subset=[target])",
        "X = table[features].astype(dict.fromkeys(text, 'category'))",
        "y = table[target]",
    ]
    for j, (side, value) in settings.bounds.items():
        feature = f"X[{features[j]!r}]"
        lines.append(f"{feature} = {feature}.clip({side}={value!r})  # Pools the latest rows.")
    if problem.classes:
        labels = [
            inert(label) for label in problem.target.labels
        ] or problem.target.distinct.tolist()
        # XGBoost wants the classes that it trains on numbered without a gap.
        order = sorted(range(len(labels)), key=lambda k: not problem.class_sizes[k])
        lines += [f"classes = {[labels[k] for k in order]!r}", "y = y.map(classes.index)"]
    lines += [
        f"held = table[{part!r}] == 'held_out'  # The rows that the page holds out.",
        "train = ~held",
        *library.before,
        "",
        f"model = {estimator}(",
        *(f"    {name}={value!r}," for name, value in library.parameters.items()),
        ")",
        library.fit,
        f"print('Held-out {measure}:', model.score(X[held], y[held]))",
    ]
    return "\n".join(lines) + "\n"


@dataclass(frozen=True)
class Code:
    text: str

    def html(self, writer: Writer) -> Markup:
        return markup(h.pre(".snippet", tabindex=0, data_snippet=True)[self.text])
