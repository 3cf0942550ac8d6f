"""Sorts a class's files into one for each student, and those that are set aside with a cause."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from site_src.apps.papers.answer_file import Work, read_work
from site_src.apps.papers.matching import match_students
from site_src.apps.papers.paper import Paper
from site_src.apps.papers.question import Answers
from site_src.apps.papers.roll_list import Student
from site_src.apps.papers.uploads import Upload
from site_src.labs.kit import InputError, Say, Verbatim


@dataclass(frozen=True)
class Script:
    """A sound answer file."""

    place: int  # Among all the files, in the order that they were added.
    file: str
    work: Work

    @property
    def identity(self) -> str:
        """As the student typed it, which decided their problems."""
        return self.work.student.identity

    @property
    def answers(self) -> Answers:
        return self.work.answers


@dataclass(frozen=True)
class SetAside:
    file: str
    cause: Say
    rival: Script | None = None  # This file, if it could count in place of another.


@dataclass(frozen=True)
class Pile:
    scripts: list[Script]
    aside: list[SetAside]

    @property
    def commonest_paper(self) -> Paper | None:
        papers = Counter(script.work.paper for script in self.scripts)
        return max(papers, key=papers.__getitem__, default=None)

    def answering(self, paper: Paper) -> "Pile":
        pile = Pile([], list(self.aside))
        for script in self.scripts:
            if (theirs := script.work.paper).code == paper.code:
                pile.scripts.append(script)
            else:
                cause = Say("aside.other_paper", paper=Verbatim(theirs.name))
                pile.aside.append(SetAside(script.file, cause))
        return pile


def read_pile(uploads: Sequence[Upload]) -> Pile:
    pile = Pile([], [])
    for place, upload in enumerate(uploads):
        try:
            pile.scripts.append(Script(place, upload.name, read_work(upload.read())))
        except InputError as error:
            pile.aside.append(SetAside(upload.name, error.message))
    return pile


@dataclass(frozen=True)
class Seat:
    """A student who is on the roll list, or has handed in a file, or both."""

    student: Student
    status: str  # "marked", "missing" or "not_listed".
    scripts: Sequence[Script]  # In the order that they were added.
    counted: Script | None

    def repeats(self) -> Iterator[SetAside]:
        for script in self.scripts:
            if (counted := self.counted) and script is not counted:
                parts = {"roll": Verbatim(self.student.roll), "file": Verbatim(counted.file)}
                if script.identity == counted.identity and script.answers == counted.answers:
                    yield SetAside(script.file, Say("aside.copy", **parts))
                else:
                    yield SetAside(script.file, Say("aside.differs", **parts), script)


def in_counting_order(identity: str) -> list[str]:
    """CS9 comes before CS10."""
    return [run.zfill(40) if run.isdigit() else run for run in re.split(r"(\d+)", identity)]


def seats(
    listed: Sequence[Student],
    scripts: Sequence[Script],
    preferred: Sequence[int],
    given: Mapping[str, str],
) -> list[Seat]:
    """In the roll list's order and with its names, and then anyone else who handed in.

    Of a student's files, the one that was last `preferred` counts, or else the latest.
    """
    owners = match_students(listed, (script.identity for script in scripts), given)
    by_owner = defaultdict[str, list[Script]](list)
    for script in scripts:
        by_owner[owners[script.identity]].append(script)
    rank = {place: turn for turn, place in enumerate(preferred)}
    on_list = {student.identity: student for student in listed}

    def seat(identity: str) -> Seat:
        if not (own := by_owner.get(identity)):
            return Seat(on_list[identity], "missing", [], None)
        counted = max(own, key=lambda s: (rank.get(s.place, -1), s.work.saved, s.place))
        student = on_list.get(identity, counted.work.student)
        named = Student(student.roll, student.name or counted.work.student.name)
        status = "not_listed" if listed and identity not in on_list else "marked"
        return Seat(named, status, own, counted)

    return list(map(seat, [*on_list, *sorted(by_owner.keys() - on_list, key=in_counting_order)]))
