"""A question as one reader meets it, in one language. Its texts are HTML."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal, Self

from htpy import Node

from site_src.apps.practice.dice import Dice
from site_src.apps.practice.problem import Problem

PROBLEM, DERIVATION, WRITTEN = "problem.", "derivation.", "written."  # How their ids begin.
LONGEST_ANSWER = 60

Answers = Mapping[str, str]  # What was typed or chosen, by the name of its box.


def digest(length: int, *parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:length]


@dataclass(frozen=True)
class Answer:
    """One that the author foresaw: an option, a number or a model answer."""

    text: Node
    why: Node = None
    is_right: bool = True
    id: str = ""  # An option's, in every language and edition.
    value: float = 0  # A number's.
    spoken: str = ""  # An option as plain text, for a screen reader.


@dataclass(frozen=True)
class Box:
    """The place for one answer.

    In "recall", the reader marks their own words. A "point" is one line of a marking scheme, which
    they tick if their answer on paper has it.
    """

    name: str
    kind: Literal["choice", "numeric", "recall", "point"]
    label: Node
    answers: Sequence[Answer]
    tolerance: float = 0
    worth: int = 1

    @property
    def right(self) -> Answer:
        return next(answer for answer in self.answers if answer.is_right)

    def option(self, chosen: str) -> Answer | None:
        """Where a record gives an option no id, it gets "<hash of its words>.<hash of its place>".

        The first half survives reordering, and the second survives rewording. Its place is the
        options before and after it, so one that is reworded and moved is never taken for another.
        """
        for half, name in enumerate(chosen.split(".")):
            for answer in self.answers:
                if answer.id.split(".")[half : half + 1] == [name]:
                    return answer
        return None

    def shuffled(self, seed: str) -> Self:
        """Drawn from the ids' order, so that the order in the record makes no difference."""
        if self.kind != "choice":
            return self
        by_id = sorted(self.answers, key=lambda answer: answer.id)
        return replace(self, answers=Dice(seed, self.name).distinct(len(by_id), by_id))


@dataclass(frozen=True)
class Part:
    heading: Node  # A question with one box needs none.
    boxes: Sequence[Box]
    hint: Node = None


@dataclass(frozen=True)
class Question:
    id: str
    lesson: str  # The address of the one to reread.
    title: Node
    statement: Node
    parts: Sequence[Part]
    # Hashes of everything that earns marks, of what is asked, and of what is right, with dots
    # between them. Links of version 1 hold only the first. A problem's seeds never move.
    edition: str = ""
    cards: Sequence[str] = ()  # These come up for review when it is missed.
    solution: Node = None
    problem: Problem | None = None  # Where the boxes follow from each other, one for each cell.
    seed: int | None = None  # The problem's number on the practice page.

    @property
    def boxes(self) -> list[Box]:
        return [box for part in self.parts for box in part.boxes]

    @property
    def worth(self) -> int:
        return sum(box.worth for box in self.boxes)

    @property
    def is_written(self) -> bool:
        return self.id.startswith(WRITTEN)

    def shuffled(self, seed: str) -> Self:
        parts = [replace(p, boxes=[box.shuffled(seed) for box in p.boxes]) for p in self.parts]
        return replace(self, parts=parts)

    def is_edited_since(self, edition: str) -> bool:
        return not self.edition.startswith(edition)

    def is_rewritten_since(self, edition: str) -> bool:
        """A mended typo keeps the answer, and a mended answer the words. This keeps neither."""
        pairs = zip(edition.split(".")[1:], self.edition.split(".")[1:], strict=False)
        return sum(then != now for then, now in pairs) == 2


Version = Mapping[int, Question]  # One student's paper, by question number.


def worth(version: Version) -> int:
    return sum(question.worth for question in version.values())
