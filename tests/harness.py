"""Builds, serves and opens the site, for the tests and the benchmarks."""

from __future__ import annotations

import gzip
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

import yaml

from run import find_browser
from site_src.build.selection import pages_in
from site_src.classroom import FILE_TYPES

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

ROOT = Path(__file__).resolve().parents[1]
CONFIG = yaml.load((ROOT / "mkdocs.yml").read_bytes(), yaml.BaseLoader)
HOMES = {
    language["locale"]: "" if language.get("default") == "true" else f"{language['locale']}/"
    for plugin in CONFIG["plugins"]
    if "i18n" in plugin
    for language in plugin["i18n"]["languages"]
}

ALREADY_COMPRESSED = (".zip", ".zst", ".xz", ".whl", ".woff2", ".png")

# Keeps Python from starting, and adds up layout shift in `shift`.
BEFORE_PYTHON = """
  window.Worker = class extends Worker {
    constructor(url, options) {
      super("data:text/javascript,", options);
    }
  };
  window.shift = 0;
  new PerformanceObserver(list => { for (const entry of list.getEntries()) shift += entry.value; })
    .observe({ type: "layout-shift", buffered: true });
"""

# Defines `startPython`, which does what web/core/python/workers.ts does, outside the site's pages.
START_PYTHON = """() => {
  window.startPython = (script, hear) => {
    const { port1, port2 } = new MessageChannel();
    const ports = { [script]: port1, [script.replace("worker.js", "downloader.js")]: port2 };
    const workers = Object.entries(ports).map(([url, port]) => {
      const worker = new Worker(url, { type: "module", name: "en" });
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = () => hear({ kind: "failed", cause: `${url} did not load` });
      worker.postMessage(port, [port]);
      return worker;
    });
    return {
      ask: request => workers[0].postMessage(request),
      terminate: () => workers.forEach(worker => worker.terminate()),
    };
  };
}"""

# The address bar's pop-ups cost two processes for each profile. Naming any feature replaces
# Playwright's own list, so the rest restate the part of it that keeps the browser quiet.
UNUSED_BROWSER_FEATURES = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"),
    *("MediaRouter", "DialMediaRouteProvider", "OptimizationHints", "PaintHolding", "Translate"),
]


def addresses(marker: str = "", manual: bool = False) -> list[str]:
    """Each page of the course, or of its manual, whose source holds `marker`.

    GBM_PAGES narrows them, just as it narrows the build.
    """
    wanted = tuple(os.environ.get("GBM_PAGES", "").split(","))
    return [
        f"{source.removesuffix('.md')}/".removesuffix("index/")
        for source in pages_in(CONFIG["nav"])
        if source.startswith(wanted)
        and source.startswith("guide/") == manual
        and marker in (ROOT / "docs" / source).read_text(encoding="utf-8")
    ]


def build_site(folder: Path, project: Path = ROOT) -> Path:
    # A partial build has links to headings that it left out.
    strict = [] if os.environ.get("GBM_PAGES") else ["--strict"]
    command = [sys.executable, "-m", "site_src.build", "build", *strict, "-d", str(folder)]
    # An instructor's course.yml is left unread, so that their copy passes the same tests.
    environment = {**os.environ, "GBM_AS_SHIPPED": "1" if project == ROOT else ""}
    built = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    return folder


@cache
def gzipped(path: Path, modified: float) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Host(ThreadingHTTPServer):
    """A static host on this computer that, like GitHub Pages, serves folders under sub-paths."""

    request_queue_size = 128  # A connection that finds the queue full waits a second.

    def __init__(self, folders: Mapping[str, Path], compress: bool = False) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.folders = dict(folders)  # Such as {"/course/": site}. Change it to deploy.
        self.compress = compress
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.requests: list[tuple[str, int, int]] = []  # Path, status and bytes sent.

    def find(self, path: str) -> Path | None:
        for prefix, folder in self.folders.items():
            file = folder / (path.removeprefix(prefix) + "index.html" * path.endswith("/"))
            if path.startswith(prefix) and ".." not in path and file.is_file():
                return file
        return None


class Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        file = self.server.find(path)
        if path == "/favicon.ico" and not self.comes_from_a_page():
            self.send_response(204)
            self.end_headers()
            return
        if file is None:
            self.server.requests.append((path, 404, 0))
            self.send_error(404)
            return
        compress = self.server.compress and file.suffix not in ALREADY_COMPRESSED
        body = gzipped(file, file.stat().st_mtime) if compress else file.read_bytes()
        self.server.requests.append((path, 200, len(body)))
        self.send_response(200)
        kind, _ = FILE_TYPES.guess_type(file.name)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        if compress:
            self.send_header("Content-Encoding", "gzip")
        with suppress(ConnectionError):  # The browser may have moved on.
            self.end_headers()
            self.send_body(body)

    def comes_from_a_page(self) -> bool:
        """A page names its icon. For any other file in a tab, a browser asks the host for one."""
        shown = self.server.find(unquote(urlsplit(self.headers.get("Referer", "")).path))
        return shown is not None and shown.suffix == ".html"

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """`Host.requests` is the log."""


@contextmanager
def serving(folders: Mapping[str, Path], compress: bool = False) -> Iterator[Host]:
    with Host(folders, compress) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def chromium(*flags: str, program: str = "chromium") -> Iterator[Browser]:
    # Imported here, so that a test without a browser starts sooner.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_browser(program),
            args=[f"--disable-features={','.join(UNUSED_BROWSER_FEATURES)}", *flags],
        )
        try:
            yield browser
        finally:
            browser.close()


def wait_for_widgets(page: Page) -> None:
    """Wait until the page's scripts have run. "networkidle" can be just a pause between them."""
    page.wait_for_load_state()
    page.locator("[data-waiting]").first.wait_for(state="detached")


def open_before_python(page: Page, address: str) -> None:
    """Load a page's whole first view, with its widgets and figures."""
    page.add_init_script(BEFORE_PYTHON)
    page.goto(address or "./", wait_until="networkidle")
    wait_for_widgets(page)
    undrawn = page.locator("[data-lab] [data-figure]:not(:has(> svg)):visible")
    undrawn.first.wait_for(state="detached")
