"""The home page's links, which follow the languages and the lessons that a course keeps."""

import re

from site_src.build.page import Page
from site_src.build.study.cards import load_cards
from site_src.build.study.questions import load_questions


def course_name(page: Page) -> str:
    """With any mark in it kept from Markdown and HTML."""
    return re.sub(r"[][\\`*_{}<>&#$]", lambda mark: f"&#{ord(mark[0])};", page.course.name)


def byline(page: Page) -> str:
    return page.block("byline.html") if page.course.byline else ""


def languages(page: Page) -> str:
    """A button for each language. A course in one language has nothing to offer."""
    names = {code: page.course.language_name(code) for code in page.course.languages}
    return page.block("languages.html", names=names) if len(names) > 1 else ""


def start(page: Page) -> str:
    """A button that opens the first page after this one, and one for the day's cards."""
    first = next((address for address in page.titles if address != page.address), None)
    if not first:
        return ""
    cards = load_cards(page) if "cards/" in page.titles else []
    questions = load_questions(page) if cards else []
    return page.block("start.html", address=first, cards=cards, questions=questions)


def route(page: Page, *addresses: str, numbered: bool = True) -> str:
    """Links to those of the pages that are in the navigation, each with its line from home.yml."""
    say = page.writer("home")
    blurbs = {address: say.text(address) for address in addresses}
    stops = {address: blurb for address, blurb in blurbs.items() if address in page.titles}
    return page.block("route.html", stops=stops, tag="ol" if numbered else "ul")


def routes(page: Page, count: int = 3) -> str:
    """A button for each of the menu's first sections, which opens its first page."""
    return page.block("routes.html", routes=[*page.routes.items()][:count])
