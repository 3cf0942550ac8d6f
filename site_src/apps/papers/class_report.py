"""What an instructor sees of a marked class."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

import htpy as h
from htpy import Node
from markupsafe import Markup

from site_src.apps.papers.collecting import Script, Seat, SetAside
from site_src.apps.papers.gradebook import Edit, Gradebook
from site_src.apps.papers.marker import named_mistakes, total
from site_src.apps.papers.problems import plain
from site_src.apps.papers.renderer import in_questions, table
from site_src.apps.papers.roll_list import Student
from site_src.apps.papers.sitting import warning
from site_src.labs.kit import Say
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer

COMMONEST = 10


def section(name: str, count: int, body: Node, say: Writer) -> Node:
    heading = say.text(Say(f"heading.{name}", count=count))
    return h.div(data_report=name)[h.h3[heading], body] if count else None


def button(action: str, value: str, label: Node) -> Node:
    return h.button(
        ".button.quiet", type="button", data_action=action, value=value, data_needs_result=True
    )[label]


def named(student: Student) -> str:
    return f"{student.roll} {student.name}".strip()


def edit_note(edit: Edit, say: Writer) -> Node:
    action = "leave-out" if edit.counts else "count"
    change = "rewritten" if edit.saw_another else "edited"
    key = f"{change}.{'counted' if edit.counts else 'left_out'}"
    words = Say(key, questions=in_questions([edit.number]), count=plain(edit.saw_another))
    return h.p(".notice.warns" if edit.saw_another else ".notice")[
        h.span[say.html(words)], button(action, str(edit.number), say.html(action))
    ]


def files_set_aside(aside: Sequence[SetAside], book: Gradebook, say: Writer) -> Node:
    def offer(rival: Script | None) -> Node:
        if rival is None:
            return None
        marks = plain(total(*book.marked(rival.work)))
        return button("prefer", str(rival.place), say.html(Say("prefer", marks=marks)))

    lines = [
        h.li[h.b[each.file], h.p[say.html(each.cause), " ", offer(each.rival)]] for each in aside
    ]
    return section("aside", len(lines), h.ul(".paper-mistakes")[lines], say)


def missing(seats: Sequence[Seat], say: Writer) -> Node:
    names = [h.bdi[named(seat.student)] for seat in seats if seat.status == "missing"]
    return section("missing", len(names), h.p[Markup(", ").join(names)], say)


def matched(seats: Sequence[Seat], say: Writer) -> Node:
    """Each roll number that went into the row of another spelling, or of another student."""
    pairs = {
        script.identity: (script.work.student, seat.student)
        for seat in seats
        for script in seat.scripts
        if script.identity != seat.student.identity
    }
    lines = [
        h.li[
            h.bdi[named(typed)],
            " → ",
            h.bdi[named(row)],
            " ",
            button("part", key, say.html("part")),
        ]
        for key, (typed, row) in pairs.items()
    ]
    return section("matched", len(lines), h.ul(".paper-students")[lines], say)


def not_listed(seats: Sequence[Seat], say: Writer) -> Node:
    """Each with a menu of the listed students, the missing ones first."""
    listed = [s.student for status in ("missing", "marked") for s in seats if s.status == status]
    options = markup([h.option(value=s.identity)[named(s)] for s in listed])
    lines = [
        h.li[
            h.label(".control")[
                h.bdi[named(seat.student)],
                h.select(data_stray=json.dumps([script.identity for script in seat.scripts]))[
                    h.option(value="")[say.html("give")], options
                ],
            ]
        ]
        for seat in seats
        if seat.status == "not_listed"
    ]
    return section("not_listed", len(lines), h.ul(".paper-students")[lines], say)


def commonest_mistakes(scripts: Sequence[Script], book: Gradebook, say: Writer) -> Node:
    """Counted in students, however often each of them made it."""
    students, questions = Counter[Markup](), defaultdict[Markup, set[int]](set)
    for script in scripts:
        for mistake, numbers in named_mistakes(*book.marked(script.work)).items():
            students[mistake] += 1
            questions[mistake] |= numbers

    def line(mistake: Markup, count: int) -> Node:
        where = in_questions(questions[mistake])
        who = Say("made_by", count=count, all=len(scripts), questions=where)
        return h.li[h.small[say.text(who)], h.div[mistake]]

    lines = [line(*each) for each in students.most_common(COMMONEST)]
    return section("mistakes", len(lines), h.ul(".paper-mistakes")[lines], say)


def by_question(marked: Sequence[Seat], book: Gradebook, say: Writer) -> Node:
    def mean(number: int) -> str:
        return plain(fmean(book.earned(seat, number) or 0 for seat in marked), 1).text

    questions = book.questions.items() if marked else ()
    rows: list[list[Node]] = [[[f"{n}. ", q.title], f"{mean(n)} / {q.worth}"] for n, q in questions]
    headings = map(say.html, ("column.question", "column.mean"))
    return section("questions", len(rows), table(headings, rows), say)


def by_student(marked: Sequence[Seat], book: Gradebook, say: Writer) -> Node:
    rows = [
        [
            h.bdi[named(seat.student)],
            f"{book.total(seat)} / {book.worth}",
            button("open", seat.student.identity, say.html("open")),
        ]
        for seat in marked
    ]
    headings = map(say.html, ("column.student", "column.marks", "column.paper"))
    return section("students", len(rows), table(headings, rows), say)


def class_report(book: Gradebook, aside: Sequence[SetAside], say: Writer) -> Node:
    marked = [seat for seat in book.seats if seat.counted]
    return [
        warning("gone", book.scheme.paper.gone(book.scheme.bank), say),
        [edit_note(edit, say) for edit in book.edits],
        files_set_aside(aside, book, say),
        missing(book.seats, say),
        matched(book.seats, say),
        not_listed(book.seats, say),
        commonest_mistakes([seat.counted for seat in marked if seat.counted], book, say),
        by_question(marked, book, say),
        by_student(marked, book, say),
    ]
