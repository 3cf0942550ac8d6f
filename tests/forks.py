"""Copies of the project, changed as an instructor would change them."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bs4 import BeautifulSoup

from site_src.build.paths import files_under
from tests.built_pages import parsed
from tests.harness import ROOT

SMALL_NAV = "nav:\n  - index.md\n  - examples/by-hand.md\n  - cards.md\n"

# What mkdocs.commands.serve does, with a line of input in place of its watcher and no server.
REBUILDER = """
import logging, os, sys
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

logging.basicConfig()
load_config().plugins.on_startup(command="serve", dirty=False)
for _ in sys.stdin:
    start = sum(os.times()[:4])
    try:
        build(load_config(), serve_url="http://127.0.0.1:8000/")
        print("finished", sum(os.times()[:4]) - start, flush=True)
    except Abort:
        print("finished null", flush=True)
"""


def fork(folder: Path, nav: str = SMALL_NAV, share_cache: bool = True) -> Path:
    for name in ("docs", "gbm_pure", "site_src", "requirements"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (
        "mkdocs.yml",
        "pyproject.toml",
        "package.json",
        "package-lock.json",
        "tsconfig.json",
        "README.md",
    ):
        shutil.copy(ROOT / name, folder)
    (ROOT / ".cache").mkdir(exist_ok=True)
    link_folder(ROOT / "node_modules", folder / "node_modules")
    if share_cache:
        link_folder(ROOT / ".cache", folder / ".cache")
    edit(folder / "mkdocs.yml", r"(?m)^nav:\n( .*\n)+", nav)
    return folder


def link_folder(folder: Path, link: Path) -> None:
    """Windows keeps symbolic links for administrators, so there Node makes a junction."""
    script = "fs.symlinkSync(process.argv[1], process.argv[2], 'junction')"
    subprocess.run(["node", "--input-type=commonjs", "-e", script, folder, link], check=True)


def edit(path: Path, pattern: str, replacement: str) -> None:
    text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), count=1)
    assert count, f"{path.name} has no {pattern}"
    path.write_text(text, encoding="utf-8")


def read_page(site: Path, address: str) -> BeautifulSoup:
    return BeautifulSoup((site / address / "index.html").read_bytes(), "html.parser")


def broken_links(site: Path) -> list[tuple[str, str]]:
    return [
        (page.relative_to(site).as_posix(), href)
        for page in site.rglob("index.html")
        for link in parsed(page).css("a[href]")
        if "://" not in (href := link.attrs["href"] or "")
        and not (page.parent / href.split("#")[0].split("?")[0]).exists()
    ]


@contextmanager
def live_reload(project: Path) -> Iterator[Callable[[], tuple[float | None, str]]]:
    """Yields a function that rebuilds as `serve` does after an edit, in one lasting process.

    It returns the processor seconds that the build took, or None if it failed, and its log.
    """
    command = [sys.executable, "-c", REBUILDER]
    with subprocess.Popen(
        command,
        cwd=project,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:

        def rebuild() -> tuple[float | None, str]:
            print(file=process.stdin, flush=True)
            log = ""
            for line in process.stdout or []:
                if line.startswith("finished "):
                    return json.loads(line.removeprefix("finished ")), log
                log += line
            raise RuntimeError(log)

        yield rebuild


def hashes(site: Path) -> dict[str, str]:
    return {
        path.relative_to(site).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in files_under(site)
    }
