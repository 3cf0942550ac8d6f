"""The other libraries, set up to grow the same size of tree as gbm_pure, on one thread.

All use the same depth and learning rate, no regularisation, and 255 bins (256 in XGBoost). They
take turns, so that a busy spell slows them alike, and each one's best processor time counts.
"""

import platform
from importlib.metadata import version
from typing import Any

import lightgbm
import xgboost
from sklearn import ensemble

from benchmarks.report import milliseconds, table
from benchmarks.work import Work

EXACT, HISTOGRAM = "scikit-learn GradientBoosting", "scikit-learn HistGradientBoosting"


def peers(work: Work) -> dict[str, Any]:
    task = "Classifier" if work.classes else "Regressor"
    shape = {"max_depth": work.depth, "learning_rate": 0.1}
    trees = {"n_estimators": work.trees, **shape}
    unregularised = {"reg_lambda": 0, "min_child_weight": 1e-3, "n_jobs": 1, **trees}
    method = "hist" if work.max_bins else "exact"
    models = {
        EXACT: getattr(ensemble, f"GradientBoosting{task}")(random_state=0, **trees),
        HISTOGRAM: getattr(ensemble, f"HistGradientBoosting{task}")(
            max_iter=work.trees,
            max_leaf_nodes=None,
            min_samples_leaf=1,
            early_stopping=False,
            **shape,
        ),
        "LightGBM": getattr(lightgbm, f"LGBM{task}")(
            num_leaves=2**work.depth, min_child_samples=1, verbose=-1, **unregularised
        ),
        f"XGBoost ({method})": getattr(xgboost, f"XGB{task}")(tree_method=method, **unregularised),
    }
    if work.max_bins:
        del models[EXACT]  # It would take minutes.
    return models


def comparison(works: list[Work], reference: str) -> str:
    """A table of every library's times, with each fit's as a share of the reference's."""
    rows = []
    for work in works:
        timings = work.time({"gbm_pure": work.model(), **peers(work)})
        for name, (fit, predict, error) in timings.items():
            label, share = str(work) * (name == "gbm_pure"), fit / timings[reference].fit
            times = [milliseconds(fit), f"{share:.2f}", milliseconds(predict)]
            rows.append([label, name, *times, f"{error:.4g}"])
    return table(["Work", "Library", "Fit, ms", "Ratio", "Predict, ms", "Error"], rows, labels=2)


def versions() -> str:
    found = [f"{name} {version(name)}" for name in ("numpy", "scikit-learn", "lightgbm")]
    found += [f"xgboost {xgboost.__version__}"]  # Its package has two names.
    return f"Python {platform.python_version()}, {', '.join(found)}."
