"""Writes MathML as one line of text, with <sub> and <sup>, for where it cannot be drawn."""

import re
from functools import cache
from xml.etree.ElementTree import Element, fromstring

import htpy as h
from markupsafe import Markup

from site_src.labs.kit.elements import markup

RELATIONS = "=≈≠<>≤≥←→⇒∝∈"
OPERATIONS = "+−×⋅"
BETWEEN_VALUES = RELATIONS + OPERATIONS + ",;"
GROUPS = ("mrow", "mstyle")
ACCENTS = {"^": "\u0302", "ˉ": "\u0304", "‾": "\u0304", "~": "\u0303"}
INVISIBLE = dict.fromkeys([0x200B, *range(0x2061, 0x2065)])
SPACE = Markup(" ")


@cache
def spell(mathml: str) -> Markup:
    return SPACE.join(line(fromstring(mathml)).translate(INVISIBLE).split())


def tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def line(element: Element) -> Markup:
    parts = [line(child) for child in element]
    match tag(element), parts:
        case "annotation" | "mphantom", _:
            return Markup()
        case "mspace", _:
            return SPACE
        case "mfrac", [above, below]:
            return markup(bracketed(above), "/", bracketed(below))
        case "msqrt", _:
            return markup("√", bracketed(markup(parts)))
        case "mroot", [base, degree]:
            return markup(script(h.sup, degree), "√", bracketed(base))
        case "mover", [base, accent] if accent in ACCENTS:
            return markup(base, ACCENTS[accent])
        case "msub" | "munder", [base, below]:
            return markup(base.rstrip(), script(h.sub, below), " " * base.endswith(" "))
        case "msup" | "mover", [base, above]:
            return markup(base.rstrip(), script(h.sup, above))
        case "msubsup" | "munderover", [base, below, above]:
            return markup(base.rstrip(), script(h.sub, below), script(h.sup, above))
        case "mtable", [first, *others]:
            return markup(first, [(" " if carries_on(each) else "; ", each) for each in others])
        case "mtr", _:
            return SPACE.join(parts)
        case "mrow" | "mstyle", _:
            return row(element, parts)
    text = element.text or ""
    is_word = tag(element) == "mi" and len(text) > 1  # Such as "log".
    return markup(f" {text} ") if is_word else markup(text, parts)


def carries_on(table_row: Markup) -> bool:
    """A row that starts with an operator carries on from the one above."""
    return table_row.striptags().startswith((*"+×⋅", *RELATIONS))


def row(element: Element, parts: list[Markup]) -> Markup:
    """Space the operators as print does. A sign, as in "= −2", stays by its number."""
    to_come = [part for part in parts if part.strip()]
    text, after_value = Markup(), False
    for child, part in zip(element, parts, strict=True):
        if not part.strip():
            text += part
            continue
        to_come.pop(0)
        before_value = (
            bool(to_come) and to_come[0].unescape().strip()[0] not in BETWEEN_VALUES + ")]}."
        )
        if is_fraction(child) and (after_value or before_value):
            part = markup("(", part, ")")  # Or ½x would read as 1/(2x).
        symbol = part.unescape()
        spaced = symbol in RELATIONS or (symbol in OPERATIONS and after_value)
        text += SPACE + part + SPACE if spaced else part + " " * (part == ",")
        after_value = symbol not in BETWEEN_VALUES + "([{"
    return text


def is_fraction(element: Element) -> bool:
    return (
        is_fraction(element[0])
        if len(element) == 1 and tag(element) in GROUPS
        else tag(element) == "mfrac"
    )


def script(element: h.Element, text: Markup) -> h.Element:
    return element[text.replace(" ", "")]


def bracketed(text: Markup) -> Markup:
    """Brackets, unless this is one number or one symbol with its scripts."""
    text = text.strip()
    bare = re.sub(r"<(su[bp])>.*?</\1>", "", text)
    return text if re.fullmatch(r"[\d.]+|∂?\w", bare) else markup("(", text, ")")
