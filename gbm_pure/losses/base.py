"""What the boosting loop needs to know about a loss, and how far it lets each leaf move."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Literal

import numpy as np

from gbm_pure._arrays import Floats, Ints
from gbm_pure._numerics import TOLERANCE, minimise_convex, safe_divide, sum_by

StepRule = Literal["tree", "leaf", "newton"]
"""How far each leaf moves: "tree", "leaf" or "newton". See `step` in `boost`."""


class Loss(ABC):
    """A loss L(y, F) between a target y and a raw score F.

    To boost with your own, subclass this and write `value` and `pseudo_residual`. The other
    methods then work numerically for any convex loss; override those you have a formula for.
    Every `y`, `F` and `w` (the row weights) is a float array of shape (n,).
    """

    default_step: ClassVar[StepRule] = "leaf"
    """The step rule that `boost` uses unless it is given another."""

    curved: ClassVar[bool] = True
    """False for a piecewise linear loss, which has no Newton step."""

    steady: ClassVar[bool] = False
    """Whether moving scores by up to d multiplies the curvature by at most e^(2d). Small Newton
    steps are then sure to lower the loss, and are taken without checking."""

    coupled: ClassVar[bool] = False
    """Whether moving one score changes the best move for another, as in ranking."""

    @abstractmethod
    def value(self, y: Floats, F: Floats) -> Floats:
        """L(y, F), row by row."""

    @abstractmethod
    def pseudo_residual(self, y: Floats, F: Floats) -> Floats:
        """r = −∂L/∂F, row by row: which way each score should move."""

    def curvature(self, y: Floats, F: Floats) -> Floats:
        """∂²L/∂F², row by row: how fast r changes as the score moves."""
        epsilon = 1e-5 * (1 + np.abs(F))
        below, above = self.pseudo_residual(y, F - epsilon), self.pseudo_residual(y, F + epsilon)
        return np.asarray((below - above) / (2 * epsilon))

    def link(self, F: Floats) -> Floats:
        """The prediction that a raw score stands for, such as a probability or a count."""
        return F

    def initial(self, y: Floats, w: Floats | None = None) -> Floats:
        """F_0 = argmin_c Σ w L(y, c), the best constant, repeated for every row."""
        w = np.ones(len(y)) if w is None else w
        return np.full(y.shape, self.best_constant(y, w))

    def best_constant(self, y: Floats, w: Floats) -> float | Floats:
        """argmin_c Σ w L(y, c): the step from F = 0 of one leaf that holds every row."""
        return float(self.leaf_steps(y, np.zeros(len(y)), w, np.zeros(len(y), np.intp), 1)[0])

    def steps(
        self,
        y: Floats,
        F: Floats,
        w: Floats,
        h: Floats,
        leaf: Ints,
        *,
        nu: float,
        rule: StepRule | None = None,
        reg_lambda: float = 0.0,
    ) -> Floats:
        """γ_j, the distance that each leaf j moves before shrinking.

        Row i lies in the leaf leaf[i], and the tree's output at leaf j is h[j]. A step is halved
        for as long as taking the share ν of it would raise the loss.
        """
        score_w = w if F.ndim == 1 else w[:, None]  # A row's K scores share its weight.
        match rule or self.default_step:
            case "tree":  # One γ scales the whole tree.
                gamma = self.line_search(y, F, _rescaled(score_w, y), h[leaf]) * h
            case "leaf":  # Each leaf goes to the lowest point of its own loss.
                gamma = self.leaf_steps(y, F, score_w, leaf, len(h))
            case "newton":  # Each leaf goes to the lowest point of a parabola fitted to its loss.
                gamma = self.newton_steps(y, F, score_w, leaf, len(h), reg_lambda)
                if self.steady and _is_small(gamma, nu):
                    return gamma
                # Where the loss is nearly flat, the lowest point of its parabola is far away.
                gamma = _backtrack(gamma, lambda g: self.leaf_losses(y, F, score_w, leaf, nu * g))
        if self.coupled:  # Steps that each help alone can still overshoot together.
            gamma = _backtrack(gamma, lambda g: np.array([self.mean(y, F + nu * g[leaf], w)]))
        return gamma

    def leaf_steps(self, y: Floats, F: Floats, w: Floats, leaf: Ints, size: int) -> Floats:
        """γ_j = argmin_γ Σ w L(y, F + γ) over the rows whose `leaf` is j, for each j < `size`."""

        def negative_gradient(gamma: Floats) -> Floats:
            return sum_by(leaf, w * self.pseudo_residual(y, F + gamma[leaf]), size)

        return minimise_convex(negative_gradient, size, self._first_step())

    def newton_steps(
        self, y: Floats, F: Floats, w: Floats, leaf: Ints, size: int, reg_lambda: float
    ) -> Floats:
        """γ_j = Σ w r / (Σ w ∂²L/∂F² + λ) over the rows whose `leaf` is j."""
        G = sum_by(leaf, w * self.pseudo_residual(y, F), size)
        W = sum_by(leaf, w * self.curvature(y, F), size)
        gamma = safe_divide(G, W + reg_lambda)
        # Where the loss is linear there is no parabola to follow, so use a line search.
        linear = (gamma == 0) & (np.abs(G) > 1e-100)
        return (
            np.where(linear, self.leaf_steps(y, F, w, leaf, size), gamma) if linear.any() else gamma
        )

    def _first_step(self) -> float:
        """The first distance that `leaf_steps` tries."""
        return 1.0

    def line_search(self, y: Floats, F: Floats, w: Floats, h: Floats) -> float:
        """γ = argmin_γ Σ w L(y, F + γh): how far to go in the direction h."""

        def negative_gradient(gamma: Floats) -> Floats:
            return np.atleast_1d(np.sum(w * h * self.pseudo_residual(y, F + gamma * h)))

        return float(minimise_convex(negative_gradient, 1)[0])

    def leaf_losses(self, y: Floats, F: Floats, w: Floats, leaf: Ints, move: Floats) -> Floats:
        """The loss of each leaf j's rows, were that leaf alone to move by `move[j]`."""
        return sum_by(leaf, w * self.value(y, F + move[leaf]), len(move))

    def mean(self, y: Floats, F: Floats, w: Floats | None = None) -> float:
        """The weighted mean of `value`: the number that a loss curve plots."""
        values = self.value(y, F)
        return float(values.mean() if w is None else (w * values).sum() / w.sum())

    def adapt(self, y: Floats, F: Floats, w: Floats) -> "Loss":
        """The loss for the coming round: this one, unless it tunes itself as Huber's can."""
        return self

    def targets(self, y: Floats) -> Floats:
        """y as the other methods want it. Raises `ValueError` if it does not suit this loss."""
        return y


def _rescaled(w: Floats, y: Floats) -> Floats:
    """w, times a power of two. That moves no minimum, and stops Σ w h² underflowing."""
    size = float(np.abs(y).max() ** 2 * w.max())
    return np.ldexp(w, -math.frexp(size)[1]) if size < 1e-50 else w


def _is_small(gamma: Floats, nu: float) -> bool:
    """Whether ν e^(2d) ≤ 1, d being the longest move: the growth in curvature cannot undo ν."""
    return nu == 0 or 2 * nu * float(np.abs(gamma).max()) <= -math.log(nu)


def _backtrack(gamma: Floats, loss_after: Callable[[Floats], Floats]) -> Floats:
    """Halve each step for as long as taking it would raise the loss."""
    before = loss_after(np.zeros_like(gamma))
    limit = before + TOLERANCE * np.abs(before)
    while (worse := loss_after(gamma) > limit).any() and (gamma * worse).any():
        gamma = np.where(worse, gamma / 2, gamma)
    return gamma
