"""Students who work each kind of problem on paper, and pass every number through `k` to keep it.

They use nothing of a problem but its data. `way` picks among the formulas that books give.
"""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from itertools import pairwise
from math import exp, log, sqrt
from statistics import median

import numpy as np


def keeping(decimals, mode):
    last_place = Decimal(10) ** -decimals
    return lambda value: float(Decimal(f"{value:.9f}").quantize(last_place, mode))


ROUNDS, CUTS = keeping(2, ROUND_HALF_UP), keeping(2, ROUND_DOWN)


def numbered(name, values):
    return {f"{name}.{row}": value for row, value in enumerate(values, 1)}


def mean(k, values):
    return k(sum(values) / len(values))


def sigmoid(k, F, way):
    return k(k(exp(F)) / (1 + k(exp(F)))) if way else k(1 / (1 + k(exp(-F))))


def split_scores(k, x, r):
    def squares(side):
        return sum(k((each - mean(k, side)) ** 2) for each in side)

    gaps = enumerate(pairwise(x), 1)
    return {(a + b) / 2: k(squares(r[:n]) + squares(r[n:])) for n, (a, b) in gaps}


def fitted_stump(k, x, r):
    scores = split_scores(k, x, r)
    t = min(scores, key=scores.get)
    cut = sum(each <= t for each in x)
    return {"t": t, "leaf.L": mean(k, r[:cut]), "leaf.R": mean(k, r[cut:])}


def residuals(k, way, y):
    r = [k(each - mean(k, y)) for each in y]
    return {"F0": mean(k, y), **numbered("r", r), "sse": k(sum(k(each**2) for each in r))}


def stump(k, way, x, residual):
    scores = {f"split.{t:g}": score for t, score in split_scores(k, x, residual).items()}
    return scores | fitted_stump(k, x, residual)


def full_round(k, way, F0, nu, x, y, F1):
    r = [k(a - b) for a, b in zip(y, F1, strict=True)]
    tree = fitted_stump(k, x, r)
    steps = [k(nu * tree["leaf.L" if each <= tree["t"] else "leaf.R"]) for each in x]
    return numbered("r", r) | tree | numbered("F2", map(k, np.add(F1, steps)))


def log_loss(k, way, y, F):
    rows, p = list(zip(y, F, strict=True)), [sigmoid(k, each, way) for each in F]
    by_labels = [k(label / (1 + k(exp(label * score)))) for label, score in rows]
    by_p = [k((label > 0) - each) for label, each in zip(y, p, strict=True)]
    return numbered("p", p) | numbered("r", by_labels if way else by_p)


def newton(k, way, nu, y, probability):
    r, p = list(map(k, np.subtract(y, probability))), probability[0]
    H = k(sum(k(each * (1 - each)) for each in probability))
    gamma, old = k(sum(r) / H), k(k(log(p)) - k(log(1 - p)) if way else log(k(p / (1 - p))))
    new = k(old + k(nu * gamma))
    scores = {"F_old": old, "F_new": new, "p_new": sigmoid(k, new, way)}
    return numbered("r", r) | {"curvature": H, "gamma": gamma} | scores


def median_round(k, way, t, nu, x, y):
    F0 = median(y)
    leaves = {"L": median(y[:3]) - F0, "R": median(y[3:]) - F0}
    answers = {"F0": F0} | numbered("r", np.sign(np.subtract(y, F0)).tolist())
    answers |= {f"leaf.{side}": leaf for side, leaf in leaves.items()}
    return answers | {f"side.{side}": k(F0 + k(nu * leaf)) for side, leaf in leaves.items()}


def gain(k, way, F, penalty, t, x, y):
    def score(rows):
        G, H = sum(rows), len(rows) + penalty
        return k(G * k(G / H) if way else G**2 / H)

    r, cut, answers = [each - F for each in y], sum(each <= t for each in x), {}
    for side, rows in {"L": r[:cut], "R": r[cut:]}.items():
        leaf = k(sum(rows) / (len(rows) + penalty))
        answers |= {f"G.{side}": sum(rows), f"H.{side}": len(rows), f"leaf.{side}": leaf}
    return answers | {"gain": k(score(r[:cut]) + score(r[cut:]) - k(sum(r) ** 2 / (5 + penalty)))}


def ensemble(k, way, F0, nu, x1, x2, trees):
    h = [tree.predict(np.array([[x1, x2]], float))[0] for tree in trees]
    return numbered("h", h) | {"prediction": k(F0 + sum(k(nu * each) for each in h))}


def adaboost(k, way, t, left, right, x, y, weight):
    wrong = np.where(np.array(x) <= t, left, right) != y
    error = k(np.dot(wrong, weight))
    alpha = k(k(log(k((1 - error) / error))) / 2)
    up, down = k(exp(alpha)), k(exp(-alpha))
    factors = np.where(wrong, up, down)
    updated = [k(each) for each in factors * weight]
    Z = [k((1 - error) * down) + k(error * up), sum(updated), 2 * k(sqrt(error * (1 - error)))]
    Z = k(Z[way])
    new = [
        [k(each / Z) for each in updated],
        [k(w * k(factor / Z)) for w, factor in zip(weight, factors, strict=True)],
        [k(each) for each in weight / np.where(wrong, 2 * error, 2 - 2 * error)],
    ]
    return {"error": error, "alpha": alpha, "Z": Z} | numbered("w", new[way])


def softmax(k, way, nu, t, F2, F3, x, y):
    p, cut = k(y.count(1) / 6), sum(each <= t for each in x)
    r = [k((label == 1) - p) for label in y]

    def leaf(rows):
        G, n = sum(rows), len(rows)
        H = k(k(n * p) * (1 - p)) if way == 2 else k(n * k(p * (1 - p)))
        return k(k(2 / 3) * k(G / H) if way else k(k(2 / 3) * G) / H)

    new = k(k(log(p)) + k(nu * leaf(r[:cut])))
    share = k(k(exp(new)) / sum(k(exp(F)) for F in (new, F2, F3)))
    leaves = {"leaf.L": leaf(r[:cut]), "leaf.R": leaf(r[cut:]), "F_new": new, "p_new": share}
    return {"p_start": p, "F_start": k(log(p))} | numbered("r", r) | leaves


METHODS = {
    "residuals": residuals,
    "stump": stump,
    "round": full_round,
    "log-loss": log_loss,
    "newton": newton,
    "median": median_round,
    "gain": gain,
    "ensemble": ensemble,
    "adaboost": adaboost,
    "softmax": softmax,
}


def work(kind, problem, k, way=0):
    trees = {"trees": problem.trees} if problem.trees else {}
    answers = METHODS[kind](k, way, **problem.given, **problem.columns, **trees)
    return {key: float(value) for key, value in answers.items()}
