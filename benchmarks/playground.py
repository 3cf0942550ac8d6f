"""The playground's table lab in Chromium, beside native scikit-learn fitting the same models."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from playwright.sync_api import Page
from sklearn.datasets import make_friedman1
from sklearn.ensemble import GradientBoostingRegressor

from benchmarks.report import milliseconds, table
from benchmarks.visits import PLAIN, built_site
from site_src.apps.playground.entry import answer
from site_src.build.records import load_strings
from site_src.labs.kit.writer import Writer
from tests.harness import chromium

# Resolves with the seconds from `act` until the frame that shows the lab's answer is painted.
UNTIL_PAINTED = """(lab, act) => new Promise(resolve => {
  const start = performance.now();
  const painted = () => resolve((performance.now() - start) / 1000);
  new MutationObserver((_, observer) => {
    if (lab.dataset.old) return;
    observer.disconnect();
    requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
  }).observe(lab, { attributeFilter: ["data-old"] });
  act();
})"""

TIME_NEXT_FILE = f"""lab => lab.addEventListener("change", () => {{
  window.timed = ({UNTIL_PAINTED})(lab, () => {{}});
}}, {{ capture: true, once: true }})"""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def wake(page: Page, lab_id: str) -> None:
    page.locator(f'[data-lab="{lab_id}"] .lab-summary').scroll_into_view_if_needed()
    page.wait_for_selector(f'[data-lab="{lab_id}"][data-state="live"]')


def table_rows(page: Page, folder: Path) -> Iterator[list[str]]:
    lab = page.locator('[data-lab="playground"]')

    def from_file(rows: int, seed: int) -> tuple[float, Callable[[], object]]:
        X, y = make_friedman1(rows, noise=1, random_state=seed)
        path, header = folder / f"{rows}-{seed}.csv", ",".join([*"abcdefghij", "y"])
        np.savetxt(path, np.column_stack([X, y]), "%.5f", ",", header=header, comments="")
        lab.evaluate(TIME_NEXT_FILE)
        lab.locator('[name="file"]').set_input_files(path)
        ours = page.evaluate("timed")
        assert lab.locator('[data-key="rows_used"]').inner_text() == str(rows)
        return ours, partial(GradientBoostingRegressor().fit, X, y)

    # The first file is chosen before the lab's Python has started.
    cold, _ = from_file(20_000, seed=0)
    runs = [(ours, seconds(fit)) for ours, fit in (from_file(20_000, seed) for seed in (1, 2, 3))]
    ours, theirs = (median(times) for times in zip(*runs, strict=True))
    yield compared("A file of 20,000 × 10", ours, theirs)
    yield compared("The same, with Python's start", cold, theirs)
    large = median(from_file(200_000, seed)[0] for seed in (1, 2, 3))
    yield compared("200,000 × 10, beside our 20,000", large, ours)


def short_rows(names: int, rows: int) -> list[str]:
    """From the bytes to the verdict, natively, for rows of two cells under a wide header."""
    header = ",".join(f"c{j}" for j in range(names))

    def file(seed: int) -> bytes:
        cells = np.random.default_rng(seed).integers([10, 2], size=(rows, 2)).tolist()
        return "\n".join([header, *(f"{a},{b}" for a, b in cells)]).encode()

    def ask(data: bytes) -> None:
        writer = Writer(load_strings("en"), "playground")
        assert "error" not in answer(data, {}, writer, report=lambda news: None)

    # Two files, as tracing slows the work down, and a second run on one would find it cached.
    timed, traced = file(0), file(1)
    taken = seconds(partial(ask, timed))
    tracemalloc.start()
    ask(traced)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    label = f"{rows:,} rows under {names} names"
    return [label, f"{len(timed) / 1e6:.2f}", milliseconds(taken), f"{peak / 1e6:.0f}"]


def compared(label: str, ours: float, reference: float) -> list[str]:
    ratio = ours / reference
    times = [milliseconds(ours), milliseconds(reference)]
    return [label, *times, f"{ratio:.2f}"]


def run() -> Iterator[str]:
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        PLAIN.visit(browser, {"/course/": built_site()}) as (page, _),
    ):
        page.goto("playground/")
        wake(page, "toy")
        rows = list(table_rows(page, Path(folder)))
    yield "## The playground"
    yield table(["Until painted", "Ours, ms", "Reference, ms", "Ratio"], rows)
    short = [short_rows(*shape) for shape in [(200, 20_000), (200, 200_000), (2, 200_000)]]
    yield table(["Two cells in each of", "File, MB", "Time, ms", "Peak memory, MB"], short)
