"""Lets every test use the same running Python, each from a browser profile of its own.

The site's real worker runs in a page that stays open. A test's page gets a stand-in for `Worker`,
whose messages travel through Playwright to that page and back.
"""

from contextlib import suppress

from playwright.sync_api import Error

from tests.browser.watching import missing_files, watched_context
from tests.harness import START_PYTHON

STAND_IN = """script => {
  class Idle {
    postMessage() {}
    terminate() {}
  }
  class StandIn {
    sender = `python-${Math.random()}`;
    left = new AbortController();
    constructor(url) {
      fetch(url).catch(() => {}); // So a test can still see that the page asked for Python.
      const hear = data => this.left.signal.aborted || this.onmessage({ data });
      addEventListener(this.sender, ({ detail }) => hear(detail));
      queueMicrotask(() => hear({ kind: "ready" }));
    }
    postMessage({ attachment, ...request }, ports) {
      if (ports) return; // The real Python has its own downloader.
      const bytes = attachment && Array.from(new Uint8Array(attachment)).join();
      toPython("ask", { ...request, bytes, sender: this.sender });
    }
    terminate() {
      this.left.abort();
      toPython("abandon", { sender: this.sender });
    }
  }
  window.Worker = new Proxy(Worker, {
    construct(real, [url, options], subclass) {
      if (`${url}`.endsWith(script)) return new StandIn(url);
      if (`${url}`.endsWith("/downloader.js")) return new Idle();
      return Reflect.construct(real, [url, options], subclass);
    },
  });
}"""

# Labs have a worker to themselves, so that they cannot lean on a module that an app fetched.
KEEPER = """script => {
  const workers = {};
  const unanswered = new Map();
  function start(part) {
    return startPython(`${script}?${part}`, data => {
      if (data.kind === "failed") {
        console.error(`The shared Python failed: ${data.cause}`);
        end(part);
      }
      if (!data.id) return;
      const [sender, id] = data.id;
      if (data.kind !== "report") unanswered.delete(`${data.id}`);
      toPage(sender, { ...data, id });
    });
  }
  function end(part) {
    workers[part]?.terminate();
    delete workers[part];
  }
  window.ask = ({ sender, id, bytes, ...request }) => {
    const part = request.target.startsWith("labs.") ? "labs" : "apps";
    const attachment = bytes == null ? undefined : new Uint8Array(JSON.parse(`[${bytes}]`)).buffer;
    unanswered.set(`${[sender, id]}`, { sender, part });
    (workers[part] ??= start(part)).ask({ ...request, id: [sender, id], attachment });
  };
  window.abandon = ({ sender }) => {
    for (const call of unanswered.values()) if (call.sender === sender) end(call.part);
  };
}"""

DELIVER = "([sender, detail]) => dispatchEvent(new CustomEvent(sender, { detail }))"


class SharedPython:
    def __init__(self, browser, host, site):
        [script] = site.glob("assets/web-*/worker.js")
        self.script = script.relative_to(site).as_posix()
        self.host = host
        self.problems = []
        self.frames = {}
        self.keeper = watched_context(browser, host, self.problems).new_page()
        self.keeper.on("console", self.check_first_download)
        self.keeper.expose_function("toPage", self.to_page)
        self.keeper.goto("manifest.webmanifest")
        self.keeper.evaluate(START_PYTHON)
        self.keeper.evaluate(KEEPER, self.script)

    def lend_to(self, context):
        context.expose_binding("toPython", self.to_python)
        context.add_init_script(f"({STAND_IN})({self.script!r})")

    def to_python(self, source, action, message):
        self.frames[message["sender"]] = source["frame"]
        self.keeper.evaluate(f"message => window.{action}(message)", message)

    def to_page(self, sender, reply):
        with suppress(Error):  # The page may have closed since it asked.
            self.frames[sender].evaluate(DELIVER, [sender, reply])

    def check_first_download(self, message):
        """A lab must import no more of the runtime than Python's first download holds."""
        if message.text.startswith("Fetching optional-") and message.worker.url.endswith("?labs"):
            remedy = "add the module to IMPORTED_LATE in site_src/build/portions.py"
            self.problems.append(f"{message.text}: {remedy}")

    def take_problems(self):
        found = self.problems + missing_files(self.host)
        self.problems.clear()
        self.host.requests.clear()
        return found
