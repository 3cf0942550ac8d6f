"""Fetches, checks and trims the Python that readers download: Pyodide and its wheels."""

import hashlib
import re
import subprocess
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from site_src.build.archives import write_archive
from site_src.build.bytecode import compile_archives, compiler_inputs
from site_src.build.paths import NODE_MODULES, BuildError, cached

PYODIDE = NODE_MODULES / "pyodide"
LIBRARY = "python_stdlib.zip"
PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]

# name: (version, SHA-256 of the wheel)
WHEELS = {
    "numpy": ("2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"),
    "charset_normalizer": (
        "3.5.3",
        "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f",
    ),
}

# No part of Python's first download: the worker fetches one when a call first imports it.
OPTIONAL_WHEELS = {
    "python_calamine": (
        "0.11.0",
        "8cb9411f6507e603e0591ee763bd2fc7450e3ebd4f679bec089d89cdefad7e59",
    ),
}

# Plain Python, so readers get the very files that the build runs, as pinned in requirements/.
FROM_THE_BUILD = ("htpy", "markupsafe")

UNUSED_IN_WHEELS = re.compile(
    r"/(tests|f2py|include|_examples|_pyinstaller)/|_tests\.cpython|\.(pyi|pxd|a|h|c|ini|pc)$"
)

# Networking, servers, processes and terminals: of no use to the labs, or to a reader's cell.
UNUSED_IN_STANDARD_LIBRARY = re.compile(
    r"^(http|xml|xmlrpc|wsgiref|sqlite3|multiprocessing|tomllib|_pyrepl(?!/(pager|__init__)\.))/"
    r"|^(ftplib|imaplib|poplib|smtplib|mailbox|socketserver|urllib/request|pdb|bdb|doctest"
    r"|optparse|pickletools|plistlib|tarfile|wave|modulefinder|compileall|trace)\.py$"
)


def stock_wheel(name: str) -> Path:
    """The published WebAssembly wheel of a package pinned above, checked against its hash."""
    version, expected = (WHEELS | OPTIONAL_WHEELS)[name]

    def download(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--only-binary=:all:"]
        if subprocess.run([*pip, *PLATFORM, f"--dest={folder}", f"{name}=={version}"]).returncode:
            raise BuildError(f"Could not download {name} {version} for the browser")
        found = hashlib.sha256(next(folder.iterdir()).read_bytes()).hexdigest()
        if found != expected:
            raise BuildError(f"{name} {version} has the SHA-256 {found}, not the pinned {expected}")

    return next(cached(name, [version, expected], download).iterdir())


def installed_copy(name: str) -> Path:
    """A package's Python files and licences from the build's environment, without any C code."""
    package = distribution(name)
    files = [
        file for file in package.files or [] if file.suffix == ".py" or "licenses" in file.parts
    ]

    def pack(folder: Path) -> None:
        write_archive(folder / f"{name}.zip", {f.as_posix(): f.read_binary() for f in files})

    return next(cached(name, [package.version, Path(__file__)], pack).iterdir())


def libraries() -> list[Path]:
    """An archive of each package that is trimmed, compiled and shared out."""
    return [*map(stock_wheel, WHEELS), *map(installed_copy, FROM_THE_BUILD)]


def copy_without(source: Path, target: Path, unused: re.Pattern[str]) -> None:
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for entry in old.infolist():
            if not unused.search(entry.filename):
                new.writestr(entry, old.read(entry), zipfile.ZIP_STORED)


def whole_runtime() -> Path:
    """The standard library and the packages, trimmed and compiled. portions.py shares them out."""

    def assemble(folder: Path) -> None:
        copy_without(PYODIDE / LIBRARY, folder / LIBRARY, UNUSED_IN_STANDARD_LIBRARY)
        for archive in libraries():
            copy_without(archive, folder / archive.name, UNUSED_IN_WHEELS)
        compile_archives(folder)

    inputs = [Path(__file__), PYODIDE / "package.json", *libraries()]
    return cached("whole-runtime", [*inputs, *compiler_inputs()], assemble)
