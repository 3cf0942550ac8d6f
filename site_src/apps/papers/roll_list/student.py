"""A student, and what marks a word as a roll number."""

import re
from dataclasses import dataclass

from site_src.labs.kit import InputError
from site_src.labs.kit.words import Phrase

LONGEST_ROLL, MOST_STUDENTS = 40, 300
DAMAGED = re.compile(r"\dE\+\d", re.I)  # A spreadsheet has rounded it, as in 2.10121E+11.
# The words that hold a digit, other than those like "5th".
numbered = re.compile(r"(?<!\S)(?!\d(?:st|nd|rd|th)\b)[^\s\d]*\d\S*").findall


@dataclass(frozen=True)
class Student:
    roll: str
    name: str = ""

    @property
    def identity(self) -> str:
        return "".join(self.roll.upper().split())


def tidied(roll: str) -> str:
    """Without the punctuation round it, or the ".0" that a spreadsheet adds."""
    return re.sub(r"^(\d+)\.0+$", r"\1", roll.strip(" .,:'\""))


def pattern(roll: str) -> str:
    """Such as "AA000" for CS101."""
    return re.sub(r"[^\W\d]", "A", re.sub(r"\d", "0", tidied(roll)))


def refusal(key: str, **parts: Phrase) -> InputError:
    return InputError("rolls", f"roll-list.error.{key}", **parts)
