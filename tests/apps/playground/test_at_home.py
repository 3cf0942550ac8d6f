"""Each snippet, run away from the checkout with only what its first line says to install."""

import os
import subprocess
import sys
import zipfile
from importlib.metadata import PackageNotFoundError, distribution

import numpy as np
import pytest
from packaging.requirements import Requirement

from site_src.build.wheel import library_wheel
from tests.apps.playground.asking import ask, downloaded, table_of
from tests.forks import link_folder


def installed(name):
    try:
        return distribution(name)
    except PackageNotFoundError:
        return distribution(f"{name}-cpu")  # XGBoost's smaller build.


def needed_by(package):
    wanted = map(Requirement, package.requires or [])
    # XGBoost asks for NVIDIA's library, which requirements/ leaves out.
    return [
        r.name
        for r in wanted
        if "nvidia" not in r.name and (not r.marker or r.marker.evaluate({"extra": ""}))
    ]


def install(name, packages):
    """The wheel is unpacked. Any other package is linked from this environment, with its needs."""
    if name.endswith(".whl"):
        with zipfile.ZipFile(library_wheel().with_name(name)) as wheel:
            wheel.extractall(packages)
        return
    package = installed(name)
    for top in {path.parts[0] for path in package.files} - {"..", "__pycache__"}:
        source, link = package.locate_file(top), packages / top
        if source.is_file():
            link.write_bytes(source.read_bytes())
        elif not link.exists():
            link_folder(source, link)
    for need in needed_by(package):
        install(need, packages)


def orders():
    """TRUE and FALSE, with and without blanks, and a column of numbers that is read as text."""
    rng = np.random.default_rng(0)
    paid, gift = rng.choice(["TRUE", "FALSE"], (2, 300))
    zone, km = rng.choice([1, 2, 3, 10, 20], 300), rng.normal(size=300)
    late = (paid == "TRUE") + (zone % 2) + km + rng.normal(size=300) / 4 > 1
    gift[::7] = ""
    return table_of(paid=paid, gift=gift, zone=zone, km=km, late=np.where(late, "TRUE", "FALSE"))


@pytest.mark.parametrize("library", ["gbm_pure", "sklearn", "xgboost"])
def test_a_snippet_runs_with_only_what_it_says_to_install(library, tmp_path):
    settings = {"library": library, "rounds": 20, "types": "3:text"}
    found = ask(orders(), **settings)
    command, _, _ = found.snippet.partition("\n")
    assert command.startswith("# pip install ")
    for name in command.split()[3:]:
        install(name, tmp_path)
    table = downloaded(orders(), "table", **settings)
    (tmp_path / "table.csv").write_text(table, "utf-8-sig", newline="")
    # -S hides every other package.
    done = subprocess.run(
        [sys.executable, "-S", "-c", found.snippet],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": ""},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    close = 1e-9 if library == "gbm_pure" else 0.1
    assert float(done.stdout.split()[-1]) == pytest.approx(found.numbers["test_score"], abs=close)
