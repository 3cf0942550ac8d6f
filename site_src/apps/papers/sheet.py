"""The frame round a student's printed pages, whether blank or marked."""

import htpy as h
from htpy import Element, Node

from site_src.apps.papers.roll_list import Student
from site_src.labs.kit import Say, Verbatim
from site_src.labs.kit.writer import Writer


def sheet(
    title: str, code: str, student: Student, lead: Node, body: Node, say: Writer, byline: str = ""
) -> Node:
    return h.div(".sheet", data_roll=student.roll)[
        byline_row(byline),
        h.p(".sheet-row")[h.span(".sheet-title")[title], code_line(code, say)],
        h.p(".sheet-row")[
            h.span[say.html("papers.sheet.roll"), " ", h.b[student.roll]],
            h.span(".sheet-name")[say.html("papers.sheet.name"), " ", h.bdi[student.name]],
        ],
        h.p(".sheet-row")[lead],
        body,
    ]


def byline_row(byline: str) -> Node:
    return byline and h.p[h.small[byline]]


def code_line(code: str, say: Writer) -> Element:
    return h.small(".sheet-code")[say.html(Say("papers.sheet.code", code=Verbatim(code)))]
