"""The small model that the applied lessons share."""

from typing import Any

from gbm_pure import GBMClassifier


def quick_booster(**changes: Any) -> GBMClassifier:
    """Trees as XGBoost grows them, but few and on coarse bins, so that a phone keeps up."""
    settings: dict[str, Any] = {
        "n_estimators": 30,
        "learning_rate": 0.2,
        "max_depth": 3,
        "max_bins": 32,
        "second_order": True,
        "reg_lambda": 1,
        "min_child_weight": 1,
        "random_state": 0,
    }
    return GBMClassifier(**settings | changes)
