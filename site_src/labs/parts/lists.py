"""Checks on the lists of numbers that a reader types into a worked example."""

from collections.abc import Iterable, Sized

from site_src.labs.kit import InputError, Num, Verbatim


def require_same_length(**lists: Sized) -> None:
    """Takes two controls by name, and shows the error beside the second."""
    (first, one), (second, other) = lists.items()
    if len(one) != len(other):
        raise InputError(
            second,
            "error.lengths",
            first=Verbatim(first),
            first_count=len(one),
            second=Verbatim(second),
            second_count=len(other),
        )


def require_signs(control: str, labels: Iterable[float]) -> None:
    """Class labels must be +1 or −1."""
    for row, label in enumerate(labels, 1):
        if abs(label) != 1:
            raise InputError(control, "error.sign", row=row, label=Num(label, digits=9))
