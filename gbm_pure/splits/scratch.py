"""Working memory that lasts from one level, and one tree, to the next."""

from math import prod
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

SMALL = 4096
"""A table of fewer cells costs more in numpy calls than in memory or arithmetic."""


class Scratch:
    """Hands out the same memory each time it is asked for the same name.

    Large tables that are freed go back to the operating system, which must then wipe and map
    each page again for the next level. That can take as long as the arithmetic.
    """

    def __init__(self) -> None:
        self._memory: dict[str, NDArray[Any]] = {}

    def table(self, name: str, shape: tuple[int, ...], dtype: DTypeLike = float) -> NDArray[Any]:
        """An uninitialised array, valid until the name is used again. A name keeps its dtype."""
        size, memory = prod(shape), self._memory.get(name)
        if memory is None or len(memory) < size:
            memory = self._memory[name] = np.empty(size, dtype)
        return memory[:size].reshape(shape)

    def out(self, name: str, like: NDArray[Any]) -> NDArray[Any] | None:
        """The `out=` for a numpy call whose result has the shape and dtype of `like`."""
        return None if like.size < SMALL else self.table(name, like.shape, like.dtype)

    def take(self, name: str, values: NDArray[Any], places: NDArray[np.intp]) -> NDArray[Any]:
        """`values.ravel()[places]`, in the table of that name."""
        if places.size < SMALL:
            return values.take(places)
        # In its default mode `take` would write to a fresh copy first.
        return values.take(places, out=self.table(name, places.shape, values.dtype), mode="clip")
