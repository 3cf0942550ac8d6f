"""Made-up tables, each with one kind of signal in its categories."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pandas as pd
from numpy.random import Generator

Made = tuple[Any, Any]
"""A frame and its target."""


def frame(numbers: Any, *codes: Any) -> Any:
    words = {f"c{j}": [f"level {k}" for k in column] for j, column in enumerate(codes)}
    return pd.DataFrame({f"x{j}": column for j, column in enumerate(numbers)} | words)


def xor(rng: Generator, n: int, levels: int, noise: int = 0) -> Made:
    a, b = rng.integers(0, levels, (2, n))
    odd = rng.permutation(levels) % 2  # Not every other name, which the spelling would give away.
    return frame(rng.normal(size=(noise, n)), a, b), odd[a] ^ odd[b]


def parity(rng: Generator, n: int) -> Made:
    a, flags = rng.integers(0, 12, n), rng.integers(0, 2, (2, n))
    return frame(flags, a), (rng.permutation(12)[a] + flags.sum(axis=0)) % 2


def cells(rng: Generator, n: int) -> Made:
    a, b = rng.integers(0, 12, (2, n))
    return frame([], a, b), rng.normal(size=(12, 12))[a, b] + rng.normal(0, 0.1, n)


def slopes(rng: Generator, n: int) -> Made:
    x, a = rng.normal(size=n), rng.integers(0, 30, n)
    return frame([x], a), x * rng.normal(size=30)[a] + rng.normal(0, 0.2, n)


def weak(rng: Generator, n: int) -> Made:
    x, a = rng.normal(size=n), rng.integers(0, 200, n)
    return frame([x], a), x + rng.normal(0, 0.5, 200)[a] + rng.normal(size=n)


def noise(rng: Generator, n: int, columns: int) -> Made:
    x, error = rng.normal(size=(2, n))
    return frame([x], *rng.integers(0, 150, (columns, n))), x + error


SIGNALS: dict[str, tuple[int, Callable[[Generator, int], Made]]] = {
    "XOR of two columns of 50 categories": (1000, partial(xor, levels=50)),
    "The same with 100": (3000, partial(xor, levels=100)),
    "The same with 20, and three numbers of noise": (1000, partial(xor, levels=20, noise=3)),
    "Parity of 12 categories and two flags": (1000, parity),
    "A value for each cell of 12 × 12": (2000, cells),
    "A slope for each of 30 categories": (1000, slopes),
    "A weak effect of 200 categories": (1000, weak),
    "A number, and three noise columns of 150": (1000, partial(noise, columns=3)),
    "That number alone": (1000, partial(noise, columns=0)),
}
"""Each table's training rows, and how to make it."""
