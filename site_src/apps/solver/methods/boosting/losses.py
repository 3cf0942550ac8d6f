"""Each loss's formulas: its start, its link, its pseudo-residual and its leaf, with their slips."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from gbm_pure import Convention, Huber, Loss, Quantile
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.formulas import ONE, Given, HiddenStep, Term

Worked = tuple[Term | None, dict[str, Term]]
"""A formula, unless the number is read off without one, and its slips."""

median = f.named("median", lambda *values: statistics.median(values))


def sigmoid(F: Term) -> Term:
    return ONE / (ONE + f.exp(-F))


def log_odds(p: Term) -> Worked:
    odds = p / (ONE - p)
    return f.ln(odds), {"probability_as_score": p, "base_ten": f.log10(odds)}


@dataclass(frozen=True)
class LossFormulas:
    name: str  # The control's name for the loss, or "softmax".
    loss: Loss
    convention: Convention

    def start(self, y: Sequence[Term]) -> Worked:
        """For two classes, or one of several, `y` is positive in the rows of the class."""
        n, yes = len(y), sum(each.exactly() > 0 for each in y)
        mean, odds = f.mean(y), Given(yes) / (n - yes)
        match self.name:
            case "squared_error":
                return mean, {"median_for_mean": median(*y)}
            case "huber" if not self.convention.huber_from_median:
                return None, {}
            case "absolute_error" | "huber":
                return median(*y), {"mean_for_median": mean}
            case "quantile":
                return None if self.convention.lower_median else self._quantile(y), {}
            case "poisson":
                return f.ln(mean), {"no_log": mean}
            case "exponential":
                return f.ln(odds) / 2, {}
            case "softmax":
                share = Given(yes) / n
                return f.ln(share), {"log_odds": f.ln(odds), "probability_as_score": share}
        return f.ln(odds), {"probability_as_score": Given(yes / n), "base_ten": f.log10(odds)}

    def link(self, F: Term) -> Worked:
        if self.name == "poisson":
            return f.exp(F), {}
        if self.name == "exponential":
            return sigmoid(Given(2) * F), {}
        return sigmoid(F), {"exponent": ONE / (ONE + f.exp(F)), "score_as_probability": F}

    def residual(self, y: Term, F: Term, p: Term, first: Term, r: float) -> Worked:
        """`p` is the prediction that F stands for, and `first` is F_0."""
        miss = y - F
        if isinstance(self.loss, Huber):
            is_near = abs(miss.exactly()) <= self.loss.delta
            return miss if is_near else Given(self.loss.delta) * f.sign(miss), {"unclipped": miss}
        match self.name:
            case "squared_error":
                return miss, {"flipped": F - y, "stale": y - first}
            case "absolute_error":
                return f.sign(miss) if f.sign(miss).exactly() == r else None, {"not_sign": miss}
            case "quantile":
                return None, {}
            case "exponential":
                return y * f.exp(-(y * F)), {}
            case "log_loss":
                return y - p, {"flipped": p - y, "score_as_probability": miss}
        return y - p, {"flipped": p - y}

    def curvature(self, r: Term, p: Term) -> Term:
        return f.absolute(r) if self.name == "exponential" else p * (ONE - p)

    def leaf(
        self,
        y: Sequence[Term],
        F: Sequence[Term],
        p: Sequence[Term],
        r: Sequence[Term],
        value: float,
    ) -> Worked:
        """The step that is best for the leaf. Each list holds only the leaf's rows."""
        if self.name == "squared_error":
            return f.mean(r), {"sum_for_mean": f.total(r)}
        if self.name == "poisson":
            seen = f.total(y)
            return f.ln(seen / f.total(p)) if seen.exactly() else None, {"mean_leaf": f.mean(r)}
        misses = [HiddenStep(target - score) for target, score in zip(y, F, strict=True)]
        if isinstance(self.loss, Huber):
            return self._huber(misses, self.loss.delta, value), {"mean_leaf": f.mean(r)}
        slips = {"leaf_of_signs": f.mean(r), "mean_for_median": f.mean(misses)}
        return self._quantile(misses), slips | {"median_of_y": median(*y)}

    def _quantile(self, values: Sequence[Term]) -> Term:
        level = self.loss.alpha if isinstance(self.loss, Quantile) else 0.5
        name = f"{level:g}-quantile" if isinstance(self.loss, Quantile) else "median"
        name = f"lower {name}" if self.convention.lower_median else name
        return f.named(name, lambda *each: self.convention.quantile(each, level))(*values)

    def _huber(self, misses: Sequence[Given], delta: float, value: float) -> Term | None:
        if self.convention.huber_from_median:
            middle = HiddenStep(self._quantile(misses))
            clip = f.named("clip", lambda miss: max(-delta, min(miss, delta)))
            return middle + f.mean([HiddenStep(clip(miss - middle)) for miss in misses])
        # At the minimum the pseudo-residuals cancel, and each far row's is ±δ.
        near = [miss for miss in misses if abs(miss.value - value) <= delta * (1 + 1e-9)]
        pull = sum(1 if miss.value > value else -1 for miss in misses if miss not in near)
        if not near:
            return None
        return (f.total(near) + Given(pull) * delta) / len(near) if pull else f.mean(near)
