"""Each line of each derivation, against slopes and minima that are found numerically.

A function below draws numbers for a derivation's symbols, and yields what each step must equal.
"""

import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from gbm_pure import adaboost
from site_src.build.paths import CONTENT, BuildError
from site_src.build.study.derivations import load_derivations
from site_src.build.study.record import records_by_lesson
from site_src.labs.exam.adaboost_by_hand import scores
from tests.build.study_content import cards_page, use_content
from tests.build.tex_calculator import calculate

BY_LESSON = records_by_lesson(CONTENT / "derivations")
STEPS = {each.fields["id"]: each.fields["steps"] for file in BY_LESSON.values() for each in file}


def slope(f, at):
    return (f(at + 1e-4) - f(at - 1e-4)) / 2e-4


def curvature(f, at):
    return slope(lambda near: slope(f, near), at)


def lowest(f):
    return minimize_scalar(f).x


def squared_error_start(rng, symbols):
    y, c = rng.normal(5, 2, 6), rng.normal()
    symbols.update(y_i=y, c=c, n=6)

    def S(c):
        return np.sum((y - c) ** 2) / 2

    yield from (slope(S, c), slope(S, c), lowest(S), curvature(S, c))


def line_search(rng, symbols):
    (y, F), gamma = rng.normal(size=(2, 6)), rng.uniform(2, 3)
    h = np.repeat((y - F).reshape(2, 3).mean(axis=1), 3)
    symbols.update({"r_i": y - F, "h_i": h, r"\gamma": gamma, "n": 6})

    def S(gamma):
        return np.sum((y - (F + gamma * h)) ** 2) / 2

    yield from (S(gamma), slope(S, gamma), lowest(S), h @ (y - F))


def log_loss(y, F):
    p = 1 / (1 + np.exp(-F))
    return -np.log(np.where(y, p, 1 - p))


def log_loss_start(rng, symbols):
    k, c = rng.integers(2, 8), rng.normal()
    symbols.update(n=11, k=k, c=c)

    def S(c):
        return log_loss(np.arange(11) < k, c).sum()

    yield from (S(c), slope(S, c), np.exp(lowest(S)), lowest(S))


def log_loss_residual(rng, symbols):
    y, F = np.array([1, -1]), rng.normal()
    symbols.update(y=y, F=F, p=1 / (1 + np.exp(-F)))
    gradient = slope(lambda F: log_loss(y > 0, F), F)
    yield from (slope(lambda F: 1 + np.exp(-y * F), F), gradient, -gradient, -gradient[1])


def newton_leaf(rng, symbols):
    y, F, gamma = np.array([1, 1, 0, 1]), rng.normal(size=4), rng.normal()

    def L(step):
        return log_loss(y, F + step)

    def Q(step):
        return L(0) + slope(L, 0) * step + curvature(L, 0) * step**2 / 2

    p = 1 / (1 + np.exp(-F))
    symbols.update({"L_i": L(0), "r_i": y - p, "p_i": p, "c_i": curvature(L, 0), r"\gamma": gamma})
    yield from (Q(gamma), slope(Q, gamma).sum(), curvature(L, 0), lowest(lambda g: Q(g).sum()))


def adaboost_alpha(rng, symbols):
    w, yh, alpha = rng.dirichlet([9] * 6), np.array([1, 1, -1, 1, -1, 1]), rng.uniform(1.5, 2)
    symbols.update({r"\varepsilon": w[yh < 0].sum(), r"\alpha": alpha})

    def Z(alpha):
        return w @ np.exp(-alpha * yh)

    yield from (Z(alpha), slope(Z, alpha), np.exp(2 * lowest(Z)), lowest(Z), Z(lowest(Z)))


def adaboost_bound(rng, symbols):
    y = rng.permutation([1, -1] * 10)
    rounds = adaboost(np.arange(20), y, 3)
    F, Z = scores(rounds)[-1], np.array([each.Z for each in rounds])
    errors = np.array([each.error for each in rounds])
    symbols.update({"y_i": y, "F_i": F, "Z_m": Z, r"\varepsilon_m": errors, "n": 20})
    mean_loss = np.exp(-y * F).mean()
    yield from (rounds[-1].new_weights, mean_loss, np.exp(-np.linspace(-5, 0)).min(), mean_loss)
    # The last line is an inequality, which the right ending keeps and the wrong ones break.
    bounds = [calculate(line["right"], symbols) for line in STEPS["adaboost-bound"][-1]["lines"]]
    assert bounds[0] >= np.mean(y * F <= 0) > max(bounds[1:])


def softmax_residual(rng, symbols):
    F, (c, k) = rng.normal(size=3), np.eye(3)[:2]
    S = np.exp(F).sum()
    symbols.update(F_j=F, F_c=F @ c, S=S, p_c=np.exp(F @ c) / S, p_k=np.exp(F @ k) / S)

    def L(F):
        return -np.log(np.exp(F @ c) / np.exp(F).sum())

    yield L(F)
    yield slope(lambda step: np.log(np.exp(F + step * k).sum()), 0)
    yield -slope(lambda step: L(F + step * c), 0)
    yield -slope(lambda step: L(F + step * k), 0)


def split_gain(rng, symbols):
    """With squared error the parabola is exact, and H counts the rows."""
    r, penalty, gamma = rng.normal(2, 1, 5), rng.uniform(1, 3), rng.uniform(2, 3)
    symbols.update({r"\lambda": penalty, r"\gamma": gamma, "G": r.sum(), "H": 5})
    symbols.update(G_L=r[:2].sum(), H_L=2, G_R=r[2:].sum(), H_R=3)

    def Q(gamma, r=r):
        return (np.sum((r - gamma) ** 2 - r**2) + penalty * gamma**2) / 2

    whole, left, right = (minimize_scalar(Q, args=(rows,)).fun for rows in (r, r[:2], r[2:]))
    yield from (slope(Q, gamma), lowest(Q), whole, 2 * (whole - left - right))


@pytest.mark.parametrize("name", STEPS)
def test_the_first_line_of_each_step_is_true_and_the_others_are_false(name):
    for seed in range(3):
        symbols = {}
        truths = globals()[name.replace("-", "_")](np.random.default_rng(seed), symbols)
        for step, truth in zip(STEPS[name], truths, strict=True):
            values = [calculate(line["right"], symbols) for line in step["lines"]]
            holds = [np.allclose(value, truth, rtol=1e-5, atol=1e-5) for value in values]
            assert holds == [True] + [False] * (len(values) - 1), step["left"]


def test_the_calculator_reads_tex_as_a_person_does():
    symbols = {"y_i": np.array([1.0, 3.0]), "c": 2}
    assert calculate(r"-\sum_i \tfrac12 (y_i - c)^2 + \frac{c}{4} \, c", symbols) == 0
    assert calculate(r"2 \ln(e^c) c", symbols) == pytest.approx(8)


def test_every_derivation_has_its_words(language):
    page = cards_page(language, dict.fromkeys(BY_LESSON, "A lesson"))
    assert [each.id.removeprefix("derivation.") for each in load_derivations(page)] == list(STEPS)


def test_a_step_with_no_wrong_line_is_refused(monkeypatch, tmp_path):
    step = "{ask: Go, left: x =, lines: [{right: y, why: So}]}"
    record = f"- {{id: short, title: Short, ask: Show it, steps: [{step}]}}"
    use_content(monkeypatch, tmp_path, {"derivations/why.yml": record})
    with pytest.raises(
        BuildError, match=r"why\.yml, line \d+: 'short', steps 1: 'lines' needs at least two"
    ):
        load_derivations(cards_page())


def test_a_screen_reader_can_tell_the_lines_apart():
    page = cards_page(titles={"examples/adaboost/": "AdaBoost"})
    right, swapped, _ = (line.spoken for line in load_derivations(page)[0].boxes[0].answers)
    assert right == "(1 − ε) e^(−α) + ε e^(α)"
    assert swapped == "(1 − ε) e^(α) + ε e^(−α)"
