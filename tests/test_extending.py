"""The manual's list of names that courses may build on."""

import re
from importlib import import_module

from site_src.build.macros import MACROS
from site_src.build.paths import ROOT
from site_src.labs import kit

PAGE = (ROOT / "docs/guide/extending.md").read_text("utf-8")
_, PYTHON, MACROS_AND_RECORDS, _ = PAGE.split("\n## ")


def code_in(text):
    return re.findall(r"`([^`]+)`", text)


ROWS = [code_in(line) for line in PYTHON.splitlines() if line.startswith("- `")]
NAMES = {module: names for module, *names in ROWS}


def test_every_listed_name_imports():
    listed = [(module, name) for module, names in NAMES.items() for name in names]
    assert [pair for pair in listed if not hasattr(import_module(pair[0]), pair[1])] == []


def test_the_page_lists_what_the_kit_exports():
    assert sorted(NAMES["site_src.labs.kit"]) == sorted(kit.__all__)


def test_every_listed_macro_exists():
    listed = set(code_in(MACROS_AND_RECORDS))
    assert "lab" in listed
    assert listed - MACROS.keys() == set()
