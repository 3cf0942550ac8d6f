"""How long the marking page takes over a large class.

It times one run, from choosing the files until the report is there, so Python's start is included.
"Steps of progress" counts the positions in which the progress bar was drawn.
"""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import table
from benchmarks.visits import PLAIN, built_site
from site_src.apps.papers.composing import compose
from site_src.apps.papers.paper import set_paper
from site_src.apps.papers.question_bank import read_bank
from site_src.apps.practice import KINDS
from site_src.build.study.question_bank import BANK_FILE
from tests.classroom import answer_file, answers_of
from tests.harness import chromium, wait_for_widgets

STUDENTS = 300
SLIPS = ("", "no_rate", "flipped", "exponent")

# Counts the frames in which the progress bar has moved.
WATCH_PROGRESS = """{
  const bar = document.querySelector("[data-marking-progress] progress");
  window.seen = new Set();
  (function look() { if (bar.value) seen.add(bar.value); requestAnimationFrame(look); })();
}"""


def run() -> Iterator[str]:
    site, rows = built_site(), []
    bank = read_bank((site / BANK_FILE).read_text(encoding="utf-8"))
    hour, _ = compose(60, bank.topics, 1, bank)
    ids = {entry.id for entry in hour.entries} | {f"problem.{kind}" for kind in KINDS}
    papers = {"An hour's paper": hour, "The same, with every kind of sum": set_paper(ids, 1, bank)}
    with chromium() as browser:
        for name, paper in papers.items():
            with (
                TemporaryDirectory() as folder,
                PLAIN.visit(browser, {"/course/": site}) as (page, _),
            ):
                for n in range(STUDENTS):
                    answers = answers_of(f"CS{n}", paper, bank, SLIPS[n % len(SLIPS)], n)
                    Path(folder, f"{n}.json").write_bytes(answer_file(f"CS{n}", paper, answers))
                page.goto("marking/")
                wait_for_widgets(page)
                page.fill('[data-marking] [name="link"]', paper.query)
                page.evaluate(WATCH_PROGRESS)
                start = time.perf_counter()
                page.set_input_files('[name="files"]', list(Path(folder).iterdir()))
                page.wait_for_selector(f'[data-key="marked"][data-value="{STUDENTS}"]')
                figures = [f"{time.perf_counter() - start:.1f}", str(page.evaluate("seen.size"))]
                rows.append([name, str(len(paper.entries)), str(len(answers)), *figures])
    yield f"## Marking {STUDENTS} files"
    yield table(["Paper", "Questions", "Answers in a file", "Seconds", "Steps of progress"], rows)
