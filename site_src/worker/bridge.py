"""Carries the worker's calls into Python, as JSON in both directions."""

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from site_src.labs.kit.writer import Writer


@cache
def packed_strings(language: str) -> dict[str, str]:
    """The build packs each language as a module, so that it is fetched only where it is read."""
    strings: dict[str, str] = json.loads(import_module(f"site_src.worker.strings-{language}").JSON)
    return strings


def find(target: str) -> Callable[..., object]:
    """The function that `module:function` names, under site_src/."""
    module, name = target.split(":")
    function: Callable[..., object] = getattr(import_module(f"site_src.{module}"), name)
    return function


def call(target: str, arguments: str, attachment: Any, send: Callable[[str], None]) -> str:
    """Call `target` with the keyword `arguments`.

    Bytes attached to the call arrive as `attachment`, and a language with a file of strings as a
    `writer`. A function that takes `report` can call it to tell the page how far it is.
    """
    keywords = json.loads(arguments)
    if attachment is not None:
        keywords["attachment"] = attachment.to_bytes()
    if words := keywords.get("writer"):
        keywords["writer"] = Writer(packed_strings(words["language"]), words["namespace"])
    if keywords.pop("report", False):
        keywords["report"] = lambda news: send(json.dumps(news))
    return json.dumps(find(target)(**keywords))
