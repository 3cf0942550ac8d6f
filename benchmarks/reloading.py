"""The processor time from saving an edit under `serve` to the rebuilt course.

It edits a copy of the course, with `.cache/` already filled, and fails unless the reloaded site
equals one built from nothing, byte for byte.
"""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.report import table
from site_src.build.paths import ROOT, source_time
from tests.forks import edit, fork, hashes, live_reload

LESSON = "docs/examples/by-hand.md"


def run() -> Iterator[str]:
    os.environ["SOURCE_DATE_EPOCH"] = str(source_time())  # The copy has no history.
    with TemporaryDirectory() as folder:
        project = fork(Path(folder))
        shutil.copy(ROOT / "mkdocs.yml", project)
        with live_reload(project) as rebuild:

            def after(file: str, pattern: str, replacement: str) -> float:
                edit(project / file, pattern, replacement)
                seconds, log = rebuild()
                assert seconds is not None, log
                return seconds

            times = {"The first build": after(LESSON, "^", "")}
            times["A lesson's title"] = after(LESSON, r"(?m)^# ", "# New ")
            times["A sentence in a lesson"] = median(
                after(LESSON, r"\n\n## ", "\n\nOne more sentence.\n\n## ") for _ in range(5)
            )
            reloaded = hashes(project / "site")
            # A comment changes nothing on the site, but makes the build start from nothing.
            times["A card, or any file but a page"] = after(
                "site_src/content/cards/why.yml", "^", "# A comment.\n"
            )
            assert hashes(project / "site") == reloaded, "a reload left something stale"
    first = times["The first build"]
    rows = [(name, f"{seconds:.1f}", f"{seconds / first:.2f}") for name, seconds in times.items()]
    yield table(["Edit", "Processor seconds", "Share of the first build"], rows)
