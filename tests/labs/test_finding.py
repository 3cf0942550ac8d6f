"""A lab is found by its id, in whichever folder it is."""

import shutil
import subprocess
import sys

import pytest

from tests.harness import ROOT

LAB = "from site_src.labs.kit import lab\nrun = lab()(lambda: {!r})"


@pytest.fixture
def course(tmp_path):
    """Runs a line of Python in a copy of the project that has some more labs."""
    for folder in ("gbm_pure", "site_src"):
        unused = shutil.ignore_patterns("__pycache__", "content", "web")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=unused)

    def run(code, *labs):
        for name in labs:
            file = tmp_path / "site_src/labs" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(LAB.format(name))
        command = [sys.executable, "-c", code]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return done.stdout + done.stderr

    return run


def test_a_lab_is_found_at_any_depth_and_nothing_else_is_imported(course):
    # The helpers kit/marks.py and parts/bank.py take no id.
    labs = ["marks.py", "ours/week_2/bank.py", "core/two_words/__init__.py"]
    code = """
import sys
from site_src.labs.kit.lab import find_lab
print(*(find_lab(name).function() for name in ("marks", "bank", "two-words")))
print(*sorted(name[14:] for name in sys.modules if ".labs." in name and ".kit" not in name))
"""
    found, imported = course(code, *labs).splitlines()
    assert found.split() == labs
    assert imported == "core core.two_words marks ours ours.week_2 ours.week_2.bank"


def test_two_labs_with_one_id_are_both_named(course):
    code = "from site_src.build.macros.labs import load_lab; load_lab('by-hand')"
    assert (
        "BuildError: site_src/labs/by_hand.py: the lab 'by-hand' is also in "
        "site_src/labs/core/by_hand.py; a lab's id is its file's name, so rename one of them"
    ) in course(code, "by_hand.py")
