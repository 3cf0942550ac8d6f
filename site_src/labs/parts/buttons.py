"""Buttons in a lab's result, for a step that the reader must choose to take."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from site_src.labs.kit.elements import markup
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import Writer


@dataclass(frozen=True)
class Button:
    """Sets a control, usually a `Hidden` one, to `text`. Without a text it cannot be pressed."""

    label: Phrase
    control: str
    text: str | None

    def html(self, writer: Writer) -> Markup:
        sets: dict[str, h.Attribute] = {
            "data-action": "set",
            "data-needs-result": True,
            "data-sets": self.control,
            "data-text": self.text,
        }
        action = {"disabled": True} if self.text is None else sets
        return markup(h.button(".button", action, type="button")[writer.html(self.label)])


@dataclass(frozen=True)
class Buttons:
    buttons: Sequence[Button]

    def html(self, writer: Writer) -> Markup:
        return markup(h.p(".lab-buttons")[[button.html(writer) for button in self.buttons]])
