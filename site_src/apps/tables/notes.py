"""What the reader is told about a guess, and the tap that overrules it."""

from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from site_src.labs.kit import InputError, Say, Verbatim
from site_src.labs.kit.elements import markup
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import Writer


def say(key: str, **parts: Phrase) -> Say:
    """A string of content/strings/tables.yml, whichever app shows it."""
    return Say(f"tables.{key}", **parts)


def refusal(control: str, key: str, **parts: Phrase) -> InputError:
    return InputError(control, f"tables.error.{key}", **parts)


def quoted(text: str, longest: int = 60) -> Verbatim:
    """A reader's text, cut in the middle to a length that a message can hold."""
    tail = longest // 3
    return Verbatim(
        text if len(text) <= longest else f"{text[: longest - tail - 1]}…{text[-tail:]}"
    )


@dataclass(frozen=True)
class Remedy:
    """A button that gives `control` the value `item`. See web/tables/choices.ts."""

    label: Phrase
    control: str
    item: str

    def html(self, writer: Writer) -> Markup:
        button = h.button(".button", type="button", data_choice=self.control, value=self.item)
        return markup(button[writer.text(self.label)])


@dataclass(frozen=True)
class Note:
    id: str
    sentence: Say
    remedy: Remedy | None = None
    doubtful: bool = False  # The guess may well be wrong.


def note(id: str, remedy: Remedy | None = None, doubtful: bool = False, **parts: Phrase) -> Note:
    return Note(id, say(f"note.{id}", **parts), remedy, doubtful)
