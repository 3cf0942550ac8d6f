"""A class's marks, worked out from the instructor's paper and the typed answers alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from site_src.apps.papers.answer_file import Work
from site_src.apps.papers.collecting import Seat
from site_src.apps.papers.marker import Marks, earned, mark_paper, total
from site_src.apps.papers.paper import Paper
from site_src.apps.papers.question import Question, Version, worth
from site_src.apps.papers.question_bank import Bank
from site_src.apps.tables.writing import as_csv, inert
from site_src.labs.kit.writer import Writer


@dataclass(frozen=True)
class Scheme:
    paper: Paper
    bank: Bank
    say: Writer
    marked: dict[str, tuple[Version, Marks]]  # By student and answers.

    def mark(self, work: Work) -> tuple[Version, Marks]:
        identity = work.student.identity
        if (key := repr((identity, work.answers))) not in self.marked:
            version = self.paper.version(identity, self.bank, self.say)
            self.marked[key] = version, mark_paper(version, work.answers, self.say)
        return self.marked[key]


@dataclass(frozen=True)
class Edit:
    """A question that the course has changed since the paper was set."""

    number: int
    saw_another: int  # How many students answered a question that today's cannot stand for.
    counts: bool


@dataclass(frozen=True)
class Gradebook:
    scheme: Scheme
    seats: Sequence[Seat]
    edits: Sequence[Edit]
    questions: Version  # Those that count, as dealt to nobody in particular.

    @property
    def worth(self) -> int:
        return worth(self.questions)

    def marked(self, work: Work) -> tuple[Version, Marks]:
        version, marks = self.scheme.mark(work)
        return {number: version[number] for number in self.questions}, marks

    def total(self, seat: Seat) -> int | None:
        return total(*self.marked(seat.counted.work)) if seat.counted else None

    def earned(self, seat: Seat, number: int) -> int | None:
        if not seat.counted:
            return None
        version, marks = self.scheme.mark(seat.counted.work)
        return earned(version[number].boxes, marks)

    def csv(self) -> str:
        """A missing student's marks are empty and not 0. The headings are never translated."""
        seats = self.seats
        return as_csv(
            [
                ("roll", [inert(seat.student.roll) for seat in seats]),
                ("name", [inert(seat.student.name) for seat in seats]),
                ("status", [seat.status for seat in seats]),
                ("marks", list(map(self.total, seats))),
                ("out_of", [self.worth] * len(seats)),
                *(
                    (f"Q{number} {question.id}", [self.earned(seat, number) for seat in seats])
                    for number, question in self.questions.items()
                ),
                ("file", [seat.counted and inert(seat.counted.file) for seat in seats]),
            ]
        )


def lost_a_choice(question: Question, work: Work) -> bool:
    boxes = (box for box in question.boxes if box.kind == "choice" and work.answers.get(box.name))
    return not all(box.option(work.answers[box.name]) for box in boxes)


def open_gradebook(scheme: Scheme, seats: Sequence[Seat], counted: Mapping[str, bool]) -> Gradebook:
    """An edited question counts, unless it was rewritten, or lost an option, after it was answered.

    `counted` has the instructor's own word, by question number.
    """
    paper = scheme.paper
    works = [seat.counted.work for seat in seats if seat.counted]
    version, edits = paper.version("", scheme.bank, scheme.say), []
    for number in paper.edited(scheme.bank):
        question = version[number]
        others = sum(question.is_rewritten_since(work.edition(number)) for work in works)
        # The link must agree, or one edited file could take a question from the class.
        is_fair = not (others and question.is_rewritten_since(paper.edition(number)))
        if lost := sum(lost_a_choice(question, work) for work in works):
            others, is_fair = lost, False
        edits.append(Edit(number, others, counted.get(str(number), is_fair)))
    left_out = {edit.number for edit in edits if not edit.counts}
    return Gradebook(scheme, seats, edits, {n: q for n, q in version.items() if n not in left_out})
