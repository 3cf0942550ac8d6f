"""A test that pytest never finds can never fail, and a sweep runs only when it is wanted."""

import re
import subprocess
import sys

import pytest

from tests.harness import ROOT

# It holds a sweep and a quick test, and imports little.
FILE = "tests/build/test_reproducible.py"
SWEEP = f"{FILE}::test_a_build_elsewhere_with_nothing_cached_gives_the_same_bytes"


def collected(*arguments):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "--assert=plain", *arguments]
    listing = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert listing.returncode == 0, listing.stdout
    return set(re.findall(r"(?m)^tests/\S+\.py::.*", listing.stdout))


@pytest.mark.sweep
def test_another_process_finds_every_file_of_tests_and_the_same_ids(request):
    ids = collected("--full")
    files = {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / "tests").rglob("*.py")
        if re.search(r"^ *(async )?def test_", path.read_text(encoding="utf-8"), re.MULTILINE)
    }
    assert files - {name.partition("::")[0] for name in ids} == set()
    # A parallel run stops if an id holds the time, an address in memory or the order of a set.
    assert {item.nodeid for item in request.session.items} - ids == set()


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("arguments", "runs"),
    [
        ([], False),
        (["tests/build"], False),
        (["--full"], True),
        ([FILE], True),
        ([SWEEP], True),
        (["-k", "nothing_cached"], True),
    ],
)
def test_when_a_sweep_runs(arguments, runs):
    only_this_file = ("-o", "python_files=test_reproducible.py")
    assert (SWEEP in collected(*only_this_file, *arguments)) == runs
