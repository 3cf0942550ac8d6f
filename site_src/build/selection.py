"""Lets `nav` and the list of languages decide which pages a course has."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any


def pages_in(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    else:
        for entry in filter(None, nav.values() if isinstance(nav, dict) else nav or []):
            yield from pages_in(entry)


def without_empty_sections(nav: Any) -> Any:
    """YAML reads a heading with nothing under it as `{heading: None}`."""
    if isinstance(nav, dict):
        parts = {title: without_empty_sections(part) for title, part in nav.items()}
        return {title: part for title, part in parts.items() if part}
    if isinstance(nav, list):
        return list(filter(None, map(without_empty_sections, nav)))
    return nav


def with_pages(nav: Any, replace: Callable[[str], str | None]) -> Any:
    """Each page gives way to what `replace` returns for it. Sections that this empties go too."""
    if isinstance(nav, dict):
        nav = {title: with_pages(part, replace) for title, part in nav.items()}
    elif isinstance(nav, list):
        nav = [with_pages(part, replace) for part in nav]
    return replace(nav) if isinstance(nav, str) else without_empty_sections(nav)


def address_of(source: str) -> str:
    """Such as "why/", for why.md and for its translations."""
    return re.sub(r"(^|/)index/$", r"\1", re.sub(r"(\.[\w-]+)?\.md$", "/", source))


def without_anchor(title: str) -> str:
    """Until a page is rendered, its title still ends in any {#anchor} that it was given."""
    return re.sub(r"\s+\{[^{}]*\}$", "", title)


def unwanted_sources(sources: Collection[str], nav: Any, languages: Sequence[str]) -> set[str]:
    """The Markdown files that this course leaves out. A missing translation is the default's."""
    wanted = set()
    for page in pages_in(nav):
        for language in languages:
            choices = [
                page.removesuffix(".md") + f".{code}.md" for code in (language, languages[0])
            ]
            wanted.add(next((choice for choice in choices if choice in sources), page))
    return set(sources) - wanted
