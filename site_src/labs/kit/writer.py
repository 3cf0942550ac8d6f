"""Puts a lab's phrases into one language, as HTML or as plain text."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from markupsafe import Markup, escape

from site_src.labs.kit.words import Num, Phrase, Say, Verbatim, as_num

# `{name}`, or `{name:()}` to bracket a negative number inside a sum.
PLACEHOLDER = re.compile(r"\{(\w+)(:\(\))?\}")
TAGS = "b|i|sub|sup|code"
# A result holds hundreds of numbers, and these escape as elements do, in much less time.
NUMBER = Markup('<span data-key="%s" data-value="%s">%s</span>')
REPEATED = Markup('<span class="repeated">%s</span>')


class Writer:
    """Looks keys up under `namespace`, `common`, then in full, and records each number written."""

    def __init__(self, strings: Mapping[str, str], namespace: str) -> None:
        self.strings = strings
        self.namespace = namespace
        self.numbers: dict[str, float] = {}

    def lookup(self, key: str) -> str:
        for candidate in (f"{self.namespace}.{key}", f"common.{key}", key):
            if candidate in self.strings:
                return self.strings[candidate]
        raise LookupError(f"content/strings/{self.namespace}.yml has no string '{key}'")

    def text(self, phrase: Phrase) -> str:
        """Plain, unescaped text, for attributes, figures and messages."""
        if isinstance(phrase, Verbatim):
            return phrase.text
        if not isinstance(phrase, str | Say):
            return str(as_num(phrase))
        say = Say(phrase) if isinstance(phrase, str) else phrase
        template = without_tags(self.lookup(say.key))
        return PLACEHOLDER.sub(lambda slot: bracket(self.text, say, slot), template)

    def html(self, phrase: Phrase, place: str = "") -> Markup:
        """Safe HTML. `place` gives a key to numbers that have none."""
        if isinstance(phrase, Verbatim):
            return escape(phrase.text)
        if not isinstance(phrase, str | Say):
            return self._number(as_num(phrase), place)
        say = Say(phrase) if isinstance(phrase, str) else phrase

        def fill(slot: re.Match[str]) -> str:
            return bracket(lambda part: self.html(part, f"{place or say.key}.{slot[1]}"), say, slot)

        return Markup(PLACEHOLDER.sub(fill, with_tags(self.lookup(say.key))))

    def _number(self, number: Num, place: str) -> Markup:
        key, value = number.key or place, float(number.value)
        if key in self.numbers:
            if repr(self.numbers[key]) != repr(value):
                raise LookupError(f"{self.namespace}: two different numbers have the key '{key}'")
            return REPEATED % str(number)
        self.numbers[key] = value
        return NUMBER % (key, exact(value), str(number))


@cache
def with_tags(string: str) -> str:
    """Escaped, but for the few tags that a string may hold."""
    return re.sub(f"&lt;(/?(?:{TAGS}))&gt;", r"<\1>", str(escape(string)))


@cache
def without_tags(string: str) -> str:
    return re.sub(f"</?({TAGS})>", "", string)


def exact(value: float) -> str:
    """Every digit of a number, and no ".0" after a whole one."""
    return repr(float(value)).removesuffix(".0")


def bracket(write: Callable[[Phrase], str], say: Say, slot: re.Match[str]) -> str:
    part = say.parts[slot[1]]
    negative = slot[2] and isinstance(part, Num | float | int) and str(as_num(part))[0] == "−"
    return f"({write(part)})" if negative else write(part)
