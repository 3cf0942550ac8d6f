"""Runs Python in the browser's runtime without a browser, for tests and benchmarks."""

import subprocess
from pathlib import Path

from site_src.build.paths import ROOT
from site_src.build.runtime import libraries


def run_python(code: str, *packages: Path) -> str:
    """What `code` prints in Pyodide. It can import this project, its libraries and `packages`."""
    paths = [Path(__file__).with_suffix(".mjs"), *libraries(), ROOT, *packages]
    done = subprocess.run(["node", *paths], input=code, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(f"Pyodide failed:\n{done.stdout}\n{done.stderr}")
    return done.stdout
