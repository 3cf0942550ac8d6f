"""The toy data sets, and the reader's changes to them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from site_src.labs.kit import InputError
from site_src.labs.parts.datasets import Floats

MOST_POINTS = 400
MOST_EDITS = 200
VALIDATION_POINTS = 200

# Version 1, as web/toy/edits.ts writes it: "v1_7_3,0.5,1.2" removes the point 7, and puts
# the point 3 at (0.5, 1.2). Added points have ids from 1000. With two classes, odd ids are class B.
EDITS = re.compile(rf"v1(_\d{{1,4}}((,-?\d{{1,2}}(\.\d+)?){{2}})?){{0,{MOST_EDITS}}}")

Places = tuple[Floats, Floats]  # Across and up, as the figure shows them.


def wave(rng: Generator, ids: NDArray[np.intp]) -> Places:
    x = rng.random(len(ids))
    return x, 5 + 2.5 * np.sin(2 * np.pi * x) + 0.7 * rng.normal(size=len(ids))


def outliers(rng: Generator, ids: NDArray[np.intp]) -> Places:
    x = rng.random(len(ids))
    y = 1 + 3 * x + 0.3 * rng.normal(size=len(ids))
    return x, np.where(ids % 12 == 5, 8 + 1.5 * rng.random(len(ids)), y)


def counts(rng: Generator, ids: NDArray[np.intp]) -> Places:
    x = rng.random(len(ids))
    expected = 0.3 + 5 * np.exp(-(((x - 0.6) / 0.22) ** 2))
    return x, np.sum(rng.random((40, len(ids))) < expected / 40, axis=0, dtype=float)


def moons(rng: Generator, ids: NDArray[np.intp]) -> Places:
    angle, side = np.pi * rng.random(len(ids)), 1 - 2 * (ids % 2)
    across, up = 0.06 * rng.normal(size=(2, len(ids)))
    return (
        0.5 + side * (0.26 * np.cos(angle) - 0.13) + across,
        0.5 + side * (0.36 * np.sin(angle) - 0.09) + up,
    )


def rings(rng: Generator, ids: NDArray[np.intp]) -> Places:
    angle = 2 * np.pi * rng.random(len(ids))
    radius = 0.15 + 0.2 * (ids % 2) + 0.06 * rng.normal(size=len(ids))
    return 0.5 + radius * np.cos(angle), 0.5 + radius * np.sin(angle)


def checks(rng: Generator, ids: NDArray[np.intp]) -> Places:
    right = rng.integers(2, size=len(ids))
    across, up = 0.11 * rng.normal(size=(2, len(ids)))
    return 0.28 + 0.44 * right + across, 0.28 + 0.44 * ((right + ids) % 2) + up


@dataclass(frozen=True)
class Source:
    draw: Callable[[Generator, NDArray[np.intp]], Places]
    usual_loss: str

    @property
    def has_classes(self) -> bool:
        return self.usual_loss == "log_loss"

    @property
    def top(self) -> float:
        """Points lie between 0 and 1 across, and between 0 and this upwards."""
        return 1 if self.has_classes else 10


SOURCES = {
    "wave": Source(wave, "squared_error"),
    "outliers": Source(outliers, "squared_error"),
    "counts": Source(counts, "poisson"),
    "moons": Source(moons, "log_loss"),
    "rings": Source(rings, "log_loss"),
    "checks": Source(checks, "log_loss"),
}


@dataclass(frozen=True)
class Points:
    source: Source
    ids: NDArray[np.intp]
    places: Floats  # (points × 2)

    @property
    def X(self) -> Floats:
        return self.places if self.source.has_classes else self.places[:, :1]

    @property
    def y(self) -> Floats:
        return (self.ids % 2).astype(float) if self.source.has_classes else self.places[:, 1]


@lru_cache(maxsize=2)
def drawn(data: str, seed: int) -> tuple[Points, Points]:
    """Every training point on offer, so that asking for more keeps the rest; and validation."""
    source, ids = SOURCES[data], np.arange(MOST_POINTS + VALIDATION_POINTS)
    places = np.column_stack(source.draw(np.random.default_rng(seed), ids))
    places = np.clip(places, 0, [1, source.top]).round(3)
    return (
        Points(source, ids[:MOST_POINTS], places[:MOST_POINTS]),
        Points(source, ids[MOST_POINTS:], places[MOST_POINTS:]),
    )


def edited(offered: Points, count: int, edits: str) -> Points:
    """The first `count` points, as the reader left them."""
    if edits and not EDITS.fullmatch(edits):
        raise InputError("edits", "error.edits", most=MOST_EDITS)
    places = dict(enumerate(offered.places[:count].tolist()))
    for edit in edits.split("_")[1:]:
        name, *place = edit.split(",")
        if place:
            places[int(name)] = [float(number) for number in place]
        else:
            places.pop(int(name), None)
    if not places:
        raise InputError("edits", "error.no_points")
    inside = np.clip(list(places.values()), 0, [1, offered.source.top])
    return Points(offered.source, np.array(list(places), np.intp), inside)
