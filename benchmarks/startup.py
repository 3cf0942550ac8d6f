"""Python's cold start, beside stock Pyodide with the stock numpy wheel."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser

from benchmarks.report import milliseconds, table
from benchmarks.visits import PHONE, PLAIN, Device, built_site
from site_src.build.bytecode import host_python
from site_src.build.runtime import PYODIDE, stock_wheel
from tests.harness import START_PYTHON, chromium

RUNS = 7  # Ours and stock take turns, and each figure is a median.

STOCK_WORKER = """
const { loadPyodide } = await import(`${origin}/stock/pyodide.mjs`);
const pyodide = await loadPyodide({ packages: [`${origin}/wheel/WHEEL`] });
pyodide.runPython("import numpy");
postMessage({ kind: "ready" });
"""

TIME_WORKER = """({ url, source }) => new Promise((resolve, reject) => {
  const start = performance.now();
  const hear = ({ kind, cause }) => {
    if (kind === "failed") reject(cause);
    if (kind === "ready") resolve((performance.now() - start) / 1000);
  };
  if (url) return startPython(url, hear);
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const stock = new Worker(script, { type: "module" });
  stock.onerror = reject;
  stock.onmessage = ({ data }) => hear(data);
})"""


def cold_start(browser: Browser, device: Device, worker: dict[str, str]) -> tuple[float, float]:
    """Seconds until numpy is imported, and the megabytes sent."""
    folders = {"/course/": built_site(), "/stock/": PYODIDE, "/wheel/": stock_wheel("numpy").parent}
    with device.visit(browser, folders) as (page, host):
        page.goto("manifest.webmanifest")  # Any document of this origin that loads nothing.
        page.evaluate(START_PYTHON)
        seconds = page.evaluate(TIME_WORKER, worker)
        return seconds, sum(sent for _, _, sent in host.requests) / 1e6


def run() -> Iterator[str]:
    script = next(built_site().glob("assets/web-*/worker.js")).relative_to(built_site())
    workers = [
        {"url": script.as_posix()},
        {"source": STOCK_WORKER.replace("WHEEL", stock_wheel("numpy").name)},
    ]
    rows = []
    with chromium() as browser:
        for device in PLAIN, PHONE:
            runs = [[cold_start(browser, device, w) for w in workers] for _ in range(RUNS)]
            ours, stock = (median(run[which][0] for run in runs) for which in (0, 1))
            (_, our_size), (_, stock_size) = runs[0]
            times = [milliseconds(ours), milliseconds(stock), f"{ours / stock:.2f}"]
            rows.append([device.name, *times, f"{our_size:.1f}", f"{stock_size:.1f}"])
    yield "## Python's cold start" + ("" if host_python() else " (uncompiled: no Python 3.14)")
    header = ["Device", "Ours, ms", "Stock, ms", "Ratio", "Ours, MB", "Stock, MB"]
    yield table(header, rows)
