"""Goes from page to page by links, as a reader does, which also costs less than loading each."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.browser.watching import missing_files, watched_context
from tests.harness import wait_for_widgets

FOLLOW_A_LINK = """href => {
  const article = document.querySelector("article");
  article.toggleAttribute("data-left");
  article.appendChild(Object.assign(document.createElement("a"), { href })).click();
}"""


class Tour:
    def __init__(self, browser, host, python):
        self.browser, self.host, self.python = browser, host, python
        self.pages = {}  # By language, since a change of language reloads.
        self.problems = []

    @contextmanager
    def visit(self, home, address):
        """The page at `address`. The browser's storage still holds what earlier visits left."""
        self.problems.clear()
        self.host.requests.clear()
        try:
            yield self.open(home, f"{self.host.origin}/course/{home}{address}")
            problems = self.problems + missing_files(self.host) + self.python.take_problems()
            assert not problems, problems
        except BaseException as failure:
            failure.add_note(f"On the page /{home}{address}, which reported {self.problems}")
            self.close()  # The next page must not fail for this one's sake.
            raise

    def open(self, home, url):
        if home not in self.pages:
            context = watched_context(self.browser, self.host, self.problems)
            self.python.lend_to(context)
            self.pages[home] = context.new_page()
        page = self.pages[home]
        if page.url != "about:blank" and urlsplit(page.url).path != urlsplit(url).path:
            page.evaluate(FOLLOW_A_LINK, url)
            page.locator("[data-left]").wait_for(state="detached")
        else:
            page.goto(url)
        wait_for_widgets(page)
        return page

    def close(self):
        while self.pages:
            self.pages.popitem()[1].context.close()
