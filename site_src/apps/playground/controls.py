"""The table lab's controls."""

from site_src.apps.tables import CHOICE_CONTROLS
from site_src.labs.kit import Choice, Hidden, Number, Toggle
from site_src.labs.kit.controls import Control

TASKS = ("regression", "classification")
FIT_CONTROLS = (
    "learning_rate",
    "rounds",
    "max_depth",
    "subsample",
    "early_stopping",
    "balanced",
    "pool_latest",
)

# The empty text of a `Hidden` control means "choose for me". Its options depend on the table.
CONTROLS: dict[str, Control] = {
    **dict.fromkeys(CHOICE_CONTROLS, Hidden()),
    "target": Hidden(),
    "task": Choice("auto", ("auto", *TASKS)),
    "features": Hidden(),  # "3,-5" adds the third column to the usual ones and drops the fifth.
    "split": Hidden(),  # "random", "last", or "time:3" or "group:3" for the third column.
    "loss": Choice("auto", ("auto", "squared_error", "absolute_error", "poisson"), advanced=True),
    "learning_rate": Number(0.1, 0.01, 1, step=0.01, advanced=True),
    "rounds": Number(100, 1, 1000, advanced=True),
    "max_depth": Number(3, 1, 8, advanced=True),
    "subsample": Number(1, 0.1, 1, step=0.05, advanced=True),
    "early_stopping": Toggle(advanced=True),
    "balanced": Toggle(advanced=True),
    "pool_latest": Toggle(True, advanced=True),
    "split_copies": Toggle(advanced=True),
    "feature": Hidden(),
    "row": Hidden(),
    "library": Choice("gbm_pure", ("gbm_pure", "sklearn", "xgboost")),
}
