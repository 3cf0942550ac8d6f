"""Compiles Python archives ahead of time, so that the browser does not have to."""

import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from site_src.build.archives import repack
from site_src.build.paths import ROOT, BuildError, cached

# Pyodide's own version. Any other host Python writes unusable bytecode, and does not warn.
VERSION = "3.14"
REQUIREMENTS = ROOT / "requirements" / "compile.txt"


@cache
def host_python() -> str | None:
    """Python 3.14, from the setting GBM_PYTHON314 or from PATH."""
    setting = os.environ.get("GBM_PYTHON314")
    python = shutil.which(setting or f"python{VERSION}")
    if python:
        found = subprocess.run([python, "--version"], capture_output=True, text=True).stdout
        if found.startswith(f"Python {VERSION}."):
            return python
    if setting:
        raise BuildError(f"GBM_PYTHON314 is '{setting}', which is not Python {VERSION}")
    return None


def compiler_inputs() -> list[Path | str]:
    """All that `compile_archives` depends on, for the key of a cache."""
    code = [Path(__file__), Path(__file__).with_name("archives.py")]
    return [*code, REQUIREMENTS, f"compiled: {bool(host_python())}"]


def compiler(python: str) -> Path:
    """A folder from which `python` can import pyodide-build."""

    def install(target: Path) -> None:
        with tempfile.TemporaryDirectory() as environment:
            subprocess.run([python, "-m", "venv", environment], check=True)
            pip = shutil.which(
                "pip", path=Path(environment, "Scripts" if os.name == "nt" else "bin")
            )
            command = [str(pip), "install", "-q", "--target", str(target), "-r", str(REQUIREMENTS)]
            subprocess.run(command, check=True)

    return cached("pyodide-build", [REQUIREMENTS], install)


def compile_archives(folder: Path) -> None:
    """Replace each wheel and zip in `folder` with its bytecode, if Python 3.14 is at hand."""
    if python := host_python():
        subprocess.run(
            [
                python,
                "-m",
                "pyodide_cli",
                "py-compile",
                "--silent",
                "--compression-level=0",
                folder,
            ],
            # Without its source, a traceback has no use for the columns of each instruction.
            env=os.environ | {"PYTHONPATH": str(compiler(python)), "PYTHONNODEBUGRANGES": "1"},
            check=True,
        )
    for archive in [*folder.glob("*.whl"), *folder.glob("*.zip")]:
        repack(archive)
