"""`run.py check`: the numbers of a built site, which a deploy checks before it publishes.

A lab must show the numbers in its file in hand_worked/, if it has one, and the site's own Python
must give the same numbers in a browser. All that is checked is read from the site, so it does not
matter which lessons, labs and languages a course has.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import TimeoutError as TookTooLong

from run import HEADLESS_SHELL
from site_src.deploy.mistake_list import report
from site_src.deploy.summary import Mistake, on_github
from site_src.labs.kit.lab import files_of
from tests.browser.labs import numbers_in
from tests.browser.tour import FOLLOW_A_LINK
from tests.built_pages import parsed
from tests.harness import ROOT, chromium, serving, wait_for_widgets
from tests.labs.worked import close_to, worked_file, worked_numbers

Labs = dict[str, dict[str, float]]  # Each lab's numbers, by its id and their keys.

PATIENCE_MS = 120_000
# A lab starts when it is on screen, and an author may have put it in a fold or a closed tab.
BRING_INTO_VIEW = "lab => { lab.closest('article').prepend(lab); lab.scrollIntoView(); }"


def built_labs(page: Path) -> Labs:
    """The numbers as the build wrote them, which is what a reader without scripts gets."""
    # The solver and the playground are not labs of site_src/labs/, and have tests of their own.
    return {
        lab.attrs["data-lab"]: {
            span.attrs["data-key"]: float(span.attrs["data-value"])
            for span in lab.css("[data-key]")
        }
        for lab in parsed(page).css("[data-lab]")
        if files_of(lab.attrs["data-lab"])
    }


def labs_by_address(site: Path) -> dict[str, Labs]:
    pages = {page.relative_to(site).as_posix(): page for page in site.rglob("*.html")}
    found = {name.removesuffix("index.html"): built_labs(page) for name, page in pages.items()}
    # The shortest first, which puts the default language before its translations.
    return {address: found[address] for address in sorted(found, key=len) if found[address]}


def from_the_root(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def mistake_in(lab_id: str, message: str) -> Mistake:
    return Mistake(f"the lab '{lab_id}' {message}", from_the_root(files_of(lab_id)[0]))


def first_difference(found, expected) -> str | None:
    return next((key for key in expected if found.get(key) != expected[key]), None)


def against_worked(lab_id: str, built: dict[str, float]) -> Iterator[Mistake]:
    if not worked_file(lab_id).exists():
        return
    file = from_the_root(worked_file(lab_id))
    try:
        expected = worked_numbers(lab_id)
    except Exception as error:
        yield Mistake(f"{type(error).__name__}: {error}; mend this file, or delete it", file)
        return
    if key := first_difference(built, expected):
        yield mistake_in(
            lab_id,
            f"shows {built.get(key, 'nothing')} for '{key}', but {file} has {expected[key]}; "
            "mend the lab or, if you meant to change its numbers, work them out again in that file",
        )


def against_the_worker(page, lab_id: str, built: dict[str, float]) -> Iterator[Mistake]:
    lab = page.locator(f'[data-lab="{lab_id}"]').first
    lab.evaluate(BRING_INTO_VIEW)
    lab.and_(page.locator('[data-state="live"], [data-state="error"]')).wait_for(state="attached")
    if lab.get_attribute("data-state") == "error":
        thrown = "\n".join(error.message for error in page.page_errors())
        cause = ["an error", *re.findall(r"(?m)^\w+(?:Error|Exception): .*", thrown)][-1]
        remedy = "a lab may import only numpy, gbm_pure, site_src and Python's standard library"
        yield mistake_in(lab_id, f"fails in a browser with {cause}; {remedy}")
        return
    live = numbers_in(lab)
    if key := first_difference(live, {key: close_to(number) for key, number in built.items()}):
        yield mistake_in(
            lab_id,
            f"shows {built[key]} for '{key}', but {live.get(key, 'nothing')} once Python runs in a "
            "browser; give random numbers a seed and whole numbers dtype=np.int64",
        )


def go_to(page, url: str) -> None:
    """By a link after the first page, which keeps Python running."""
    if page.url == "about:blank":
        page.goto(url)
    else:
        page.evaluate(FOLLOW_A_LINK, url)
        page.locator("[data-left]").wait_for(state="detached")
    wait_for_widgets(page)


def in_a_browser(site: Path, pages: dict[str, Labs]) -> Iterator[Mistake]:
    """No lab sees its page or its language, so each is run once."""
    seen = set()
    with serving({"/course/": site}) as host, chromium(program=HEADLESS_SHELL) as browser:
        page = browser.new_page(service_workers="block")
        page.set_default_timeout(PATIENCE_MS)
        # A lesson may embed a video, and a deploy must not wait for another site.
        page.route(re.compile(f"^(?!{re.escape(host.origin)}/)"), lambda route: route.abort())
        for address, labs in pages.items():
            for number, lab_id in enumerate(lab_id for lab_id in labs if lab_id not in seen):
                seen.add(lab_id)
                try:
                    if number == 0:
                        go_to(page, f"{host.origin}/course/{quote(address)}")
                    yield from against_the_worker(page, lab_id, labs[lab_id])
                except TookTooLong:
                    remedy = "make its defaults quicker, or re-run this job if it has not changed"
                    yield mistake_in(lab_id, f"gave no answer on the page /{address}; {remedy}")
                    return  # Python is still busy with it.


def mistakes_in(site: Path) -> list[Mistake]:
    pages = labs_by_address(site)
    found = [
        mistake
        for labs in pages.values()
        for lab_id, built in labs.items()
        for mistake in against_worked(lab_id, built)
    ]
    found += in_a_browser(site, pages)
    print(f"Labs checked: {len({lab_id for labs in pages.values() for lab_id in labs})}")
    return list(dict.fromkeys(found))


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py check")
    parser.add_argument("site", type=Path, nargs="?", default=ROOT / "site")
    site = parser.parse_args().site
    if not (site / "sw.js").exists():
        sys.exit(f"There is no built site in {site}. Run: python3 run.py build")
    if found := mistakes_in(site):
        if on_github():
            report(found)
        else:
            print(*found, sep="\n")
        sys.exit(1)


if __name__ == "__main__":
    main()
