"""Memory over a long sitting: 500 slider moves, then 50 page changes.

It is read after garbage collection. Material keeps a small part of each page that it leaves, which
is the growth that remains.
"""

from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.report import table
from benchmarks.visits import PLAIN, built_site
from tests.harness import chromium

TOUR = ["why/", "cards/", "derivation/", "playground/", "examples/by-hand/"]

MOVE_SLIDER = """async count => {
  const lab = document.querySelector('[data-lab="by-hand"]');
  const slider = lab.querySelector('[data-control="learning_rate"] [type="range"]');
  for (let move = 0; move < count; move++) {
    slider.value = (1 + move % 99) / 100;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    do await new Promise(requestAnimationFrame); while (lab.dataset.state !== "live");
  }
}"""

# Python's heap is the worker's one WebAssembly memory, which the worker does not expose.
WATCH_WASM_MEMORY = """() => {
  const grow = WebAssembly.Memory.prototype.grow;
  self.grown = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.grown += pages * 65536;
    return grow.call(this, pages);
  };
}"""


def wake_first_lab(page: Page) -> None:
    """Uses no element handles, since each would keep its page in memory."""
    page.wait_for_function(
        """() => {
          const lab = document.querySelector("[data-lab]");
          lab?.scrollIntoView();
          return !lab || lab.dataset.state === "live";
        }"""
    )


def tour(page: Page) -> None:
    for address in TOUR:
        link = f"document.querySelector('.md-nav a[href$=\"/{address}\"]')"
        page.evaluate(f"{link}.click()")
        page.wait_for_function(f"{link}.matches('.md-nav__link--active')")
        wake_first_lab(page)


def run() -> Iterator[str]:
    with chromium() as browser, PLAIN.visit(browser, {"/course/": built_site()}) as (page, _):
        page.goto(TOUR[-1])
        wake_first_lab(page)
        python = next(worker for worker in page.workers if worker.url.endswith("/worker.js"))
        python.evaluate(WATCH_WASM_MEMORY)
        tools = page.context.new_cdp_session(page)

        def measure() -> tuple[float, float, float]:
            for _ in range(2):  # The first pass frees scripts' objects, the second their nodes.
                tools.send("HeapProfiler.collectGarbage")
            heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = tools.send("Memory.getDOMCounters")["nodes"]
            return heap, nodes, python.evaluate("grown") / 1e6

        readings = {}
        for half in (1, 2):
            page.evaluate(MOVE_SLIDER, 250)
            readings[f"{250 * half} slider moves"] = measure()
        for half in (1, 2):
            for _ in range(25 // len(TOUR)):
                tour(page)
            readings[f"{25 * half} page changes"] = measure()

    rows = [
        [after, f"{heap:.1f}", f"{nodes:,}", f"{grown:.1f}"]
        for after, (heap, nodes, grown) in readings.items()
    ]
    yield "## Memory"
    yield table(["After", "Page's heap, MB", "DOM nodes", "Python's growth, MB"], rows)
