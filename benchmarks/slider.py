"""From a slider's move to the painted frame, stage by stage.

To compare builds, which then take turns: python -m benchmarks.slider <site> <site> …
"""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from benchmarks.report import table
from benchmarks.visits import PLAIN, built_site
from tests.harness import chromium

MOVES = 40


class Slider(NamedTuple):
    label: str
    address: str
    lab: str
    control: str


TOY = "playground/?toy.data=moons&toy.points=300&toy.max_depth=4&toy.rounds=50"
SLIDERS = [
    Slider("Toy, ν", TOY, "toy", "learning_rate"),
    Slider("Toy, round", TOY, "toy", "round"),
    Slider("Function space", "derivation/", "function-space", "learning_rate"),
    Slider("By hand", "examples/by-hand/", "by-hand", "learning_rate"),
]

# Notes when a request leaves the page and when its reply arrives. `python` runs code in the worker.
WATCH_WORKER = """
  window.clock = {};
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (!`${url}`.endsWith("/worker.js")) return;
      this.addEventListener("message", () => { clock.replied = performance.now(); });
      window.python = code => new Promise(resolve => {
        this.addEventListener("message", ({ data }) => {
          if (data.id === 0 && data.kind === "result") resolve(JSON.parse(data.json));
        });
        const argumentsJson = JSON.stringify({ code, report: true });
        super.postMessage({ id: 0, target: "worker.reader_code:run", argumentsJson });
      });
    }
    postMessage(...message) {
      clock.asked = performance.now();
      super.postMessage(...message);
    }
  };
"""

TIME_PYTHON = """
import sys, time
from gbm_pure.grower import Grower
from site_src.labs.kit import entry

def timed(name, function):
    def call(*arguments, **keywords):
        before, start = spent[name], time.perf_counter()
        result = function(*arguments, **keywords)
        spent[name] = before + 1000 * (time.perf_counter() - start)  # A recursion counts once.
        return result
    return call

def answer(*arguments, untimed=entry.answer, **keywords):
    spent.update(grow=0, write=0, answer=0)
    result = timed("answer", untimed)(*arguments, **keywords)
    sys.calls.append(dict(spent))
    return result

spent, sys.calls = {}, []
Grower.fit, entry.written = timed("grow", Grower.fit), timed("write", entry.written)
entry.answer = answer
"""

MOVE = """(slider, turn) => new Promise(resolve => {
  const lab = slider.closest("[data-lab]");
  const note = name => { clock[name] = performance.now(); };
  const painted = () => {
    note("painted");
    setTimeout(resolve, 80, { ...clock });  // The browser's later work must not slow the next move.
  };
  new MutationObserver((_, observer) => {
    if (lab.dataset.old) return;
    observer.disconnect();
    note("shown");
    requestAnimationFrame(() => {
      note("frame");
      lab.offsetHeight;
      note("laid_out");
      scheduler.postTask(painted, { priority: "user-blocking" });
    });
  }).observe(lab, { attributeFilter: ["data-old"] });
  const [min, max, step] = [slider.min, slider.max, slider.step || 1].map(Number);
  slider.value = min + step * ((4 + turn) % Math.round((max - min) / step + 1));
  note("moved");
  slider.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def stages(page: Mapping[str, float], python: Mapping[str, float]) -> dict[str, float]:
    """The milliseconds of one move."""
    return {
        "The input event": page["asked"] - page["moved"],
        "Python: growing trees": python["grow"],
        "Python: the rest of the lab": python["answer"] - python["grow"] - python["write"],
        "Python: writing HTML": python["write"],
        "JSON and messages": page["replied"] - page["asked"] - python["answer"],
        "Updating the page, with Plot": page["shown"] - page["replied"],
        "Waiting for a frame": page["frame"] - page["shown"],
        "Styles and layout": page["laid_out"] - page["frame"],
        "Observers and paint": page["painted"] - page["laid_out"],
        "**From move to paint**": page["painted"] - page["moved"],
    }


def python(page: Page, code: str) -> str:
    reply = page.evaluate("code => python(code)", code)
    assert "traceback" not in reply, reply["traceback"]
    return str(reply["output"])


def profiles(pages: Sequence[Page], slider: Slider) -> list[dict[str, float]]:
    """Each page's median for each stage."""
    lab = f'[data-lab="{slider.lab}"]'
    for page in pages:
        page.goto(slider.address)
        page.locator(f"{lab} .lab-summary").evaluate("e => e.scrollIntoView({ block: 'center' })")
        page.wait_for_selector(f'{lab}[data-state="live"]')
        python(page, TIME_PYTHON)
    handle = f'{lab} [data-control="{slider.control}"] [type="range"]'
    turns = [[page.eval_on_selector(handle, MOVE, turn) for page in pages] for turn in range(MOVES)]
    medians = []
    for page, clocks in zip(pages, zip(*turns, strict=True), strict=True):
        calls = json.loads(python(page, "import json, sys; print(json.dumps(sys.calls))"))
        moves = [stages(*move) for move in zip(clocks, calls[-MOVES:], strict=True)]
        medians.append({stage: median(move[stage] for move in moves) for stage in moves[0]})
    return medians


def compare(sites: Sequence[Path]) -> str:
    with chromium() as browser, ExitStack() as visits:
        pages = [visits.enter_context(PLAIN.visit(browser, {"/course/": s}))[0] for s in sites]
        for page in pages:
            page.add_init_script(WATCH_WORKER)
        columns = [profiles(pages, slider) for slider in SLIDERS]
    rows = [
        [stage, *(" → ".join(f"{build[stage]:.1f}" for build in column) for column in columns)]
        for stage in columns[0][0]
    ]
    return table(["Median, ms", *(slider.label for slider in SLIDERS)], rows)


def run() -> Iterator[str]:
    yield "## A slider's move"
    yield compare([built_site()])


if __name__ == "__main__":
    print(compare([Path(site) for site in sys.argv[1:]]))
