"""Turns the short cards and questions of course.yml into records like those in content/."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from site_src.apps.papers.arithmetic import calculate
from site_src.build.course_file import CourseFile
from site_src.build.course_syntax import Entry
from site_src.build.mistakes import noted
from site_src.build.records import Fields

PREFIX = "teacher-"  # No id that comes with the course has it, so an update never brings a clash.
MARKDOWN_MARK = re.compile(
    r"(?m)[\\`*<&{$]|(?<![^\W_])_|\](?=[(:])|^[-+#>=]|(?:(?<=^\d)|(?<=^\d\d))\.(?= )"
)
# In "$5 or $10" the dollar signs hold no formula.
TYPED_FORMULA = re.compile(
    r"\$\$[^$]+\$\$|\\\(.+?\\\)|\\\[.+?\\\]|\$(?:(?!\s)[^$]+(?<!\s)|(?=[^$]*[\\^_=])[^$]+)\$(?!\d)"
)


def escaped(text: str) -> str:
    """Markdown that shows as this text, so that 2*3*4 and x<y keep all their characters."""
    return MARKDOWN_MARK.sub(lambda mark: f"&#{ord(mark[0])};", text)


def as_markdown(text: str) -> str:
    """Plain text with formulas, whichever of TeX's usual marks they stand between."""
    parts = re.split(f"({TYPED_FORMULA.pattern})", text, flags=re.DOTALL)
    for at, part in enumerate(parts):
        if at % 2:
            tex = (part.strip("$") if part[0] == "$" else part[2:-2]).replace("’", "'")
            # To TeX this space is nothing, and it keeps two braces from opening a macro.
            parts[at] = "$" + re.sub(r"\{(?=[{%#])", "{ ", " ".join(tex.split())) + "$"
        else:
            parts[at] = re.sub(r"(?<!\n)\n(?!\n)", "  \n", escaped(part))
    return "".join(parts)


def markdown_of(*entries: Entry | None) -> Any:
    """A paragraph for each entry, in each language that any of them is written in."""
    texts = [entry.texts for entry in entries if entry]
    languages = [code for text in texts if isinstance(text, dict) for code in text]

    def joined(code: str) -> str:
        parts = (text.get(code) if isinstance(text, dict) else text for text in texts)
        return "\n\n".join(as_markdown(str(part)) for part in parts if part)

    return {code: joined(code) for code in languages} or joined("") or None


def fields_of(entry: Entry, **fields: Any) -> Fields:
    """A mistake in a field is reported at the teacher's line for it."""
    lines = {name: part.line for name, part in entry.fields.items()}
    return Fields(fields, entry.line, lines)


def card(entry: Entry) -> Fields:
    front, back = entry.require("front", "back")
    return fields_of(entry, front=markdown_of(front), back=markdown_of(back))


def value_of(text: str) -> float | None:
    try:
        return min(calculate(text)) if re.search(r"\d", text) else None  # True is no number.
    except ValueError:
        return None


def tolerance_for(value: float) -> str:
    """Papers say that two decimals are enough. A small number needs its first two digits."""
    last_place = min(-2, int(Decimal(f"{value:.2g}").as_tuple().exponent))
    return f"{Decimal(5).scaleb(last_place - 1):f}"


def question(entry: Entry) -> Fields:
    ask, right = entry.require("ask", "right")
    why, tolerance = entry.fields.get("why"), entry.fields.get("tolerance")
    shared = {"cards": [], "ask": markdown_of(ask)}
    if wrong := entry.fields.get("wrong"):
        options = [fields_of(right, text=markdown_of(right), why=markdown_of(why))]
        for each in wrong.items or [wrong]:
            options.append(fields_of(each, text=markdown_of(each), why=None))
        return fields_of(entry, **shared, options=options)
    number = right.word.strip("$ ")
    if (value := value_of(number)) is None:
        if tolerance:
            raise right.mistake("'tolerance' is for a number; write just the number after 'right:'")
        return fields_of(entry, **shared, answer=markdown_of(right, why))
    within = tolerance.word if tolerance else tolerance_for(value)
    numbers = [fields_of(right, value=number, why=markdown_of(why))]
    return fields_of(entry, **shared, numbers=numbers, tolerance=within)


READERS: dict[str, Callable[[Entry], Fields]] = {"cards": card, "questions": question}


def stable_id(entry: Entry) -> str:
    """The teacher's own, since one made of the text or the position would change with an edit."""
    (id,) = entry.require("id")
    words = re.findall(r"[^\W_]+", id.word.lower())
    if not (words and "".join(words).isascii()):
        raise id.mistake("an id needs English letters or digits; write one such as small-steps")
    return PREFIX + "-".join(words)


def own_records(kind: str, file: CourseFile) -> list[tuple[str | None, Fields]]:
    """Each with the address of its lesson, if it names one."""
    found, lines = [], dict[str, int]()
    for entry in file.records(kind) if kind in READERS else []:
        with noted():
            fields = READERS[kind](entry)
            fields["id"] = id = stable_id(entry)
            if lines.setdefault(id, entry.line) != entry.line:
                cause = f"this id is already used on line {lines[id]}; give the newer one another"
                raise entry.fields["id"].mistake(cause)
            lesson = entry.fields.get("lesson")
            found.append((file.page_named(lesson) if lesson else None, fields))
    return found
