"""What "One machine, many losses" says about pseudo-residuals."""

import numpy as np
import pytest

from site_src.labs.core.loss_shapes import SCORES, loss_and_r
from site_src.labs.core.parts.named_losses import LOSSES
from tests.labs.running import run_lab

MISS = 1 - SCORES
FORMULAS = {
    "squared_error": (MISS**2 / 2, MISS),
    "log_loss": (np.log(1 + np.exp(-SCORES)), 1 / (1 + np.exp(SCORES))),
    "absolute_error": (abs(MISS), np.sign(MISS)),
    "huber": (np.where(abs(MISS) <= 2, MISS**2 / 2, 2 * abs(MISS) - 2), np.clip(MISS, -2, 2)),
    "quantile": (np.where(MISS > 0, 0.75, -0.25) * MISS, 0.75 * (MISS > 0) - 0.25 * (MISS < 0)),
    "poisson": (np.exp(SCORES) - SCORES, 1 - np.exp(SCORES)),
}


@pytest.mark.parametrize("name", LOSSES)
def test_the_curves_follow_the_lessons_formulas(name):
    L, r = loss_and_r(name, SCORES)
    np.testing.assert_allclose([L, r], FORMULAS[name], atol=1e-12)
    assert np.allclose(r, MISS) == (name == "squared_error")


@pytest.mark.parametrize(("sign", "label"), [(1, 1), (-1, 0)])
def test_log_loss_r_is_y_minus_p_for_labels_0_and_1(sign, label):
    r = LOSSES["log_loss"].pseudo_residual(np.full_like(SCORES, sign), SCORES)
    assert r == pytest.approx(label - 1 / (1 + np.exp(-SCORES)))


@pytest.mark.parametrize(("F", "advice"), [(0, "F up"), (1, "where it is"), (2, "F down")])
def test_the_summary_names_the_direction(F, advice):
    assert advice in run_lab("loss-shapes", {"F": F})[0]["summary"]
