"""Runs labs in CPython, through the entry point that the browser uses."""

import re

from site_src.build.records import load_strings
from site_src.labs.kit.entry import answer
from site_src.labs.kit.writer import Writer


def run_lab(lab_id, inputs, language="en"):
    writer = Writer(load_strings(language), lab_id)
    return answer(
        lab_id, {name: str(text) for name, text in inputs.items()}, writer
    ), writer.numbers


def numbers(lab_id, /, **inputs):
    """Every number that the lab shows or offers to prose, by key."""
    reply, found = run_lab(lab_id, inputs)
    assert "error" not in reply, reply
    return found


def error(lab_id, /, **inputs):
    """The control that the lab blames, and its message."""
    reply, _ = run_lab(lab_id, inputs)
    return reply["error"]["control"], reply["error"]["message"]


def shown(lab_id, /, **inputs):
    """The result's HTML, in English."""
    reply, _ = run_lab(lab_id, inputs)
    return "".join([reply["summary"], *reply["blocks"]])


def outcome(lab_id, /, **inputs):
    """Which of the reader's predictions came true."""
    return re.search(r'data-outcome="(\w+)"', shown(lab_id, **inputs))[1]
