"""The pieces of HTML that blocks share. They are built with htpy, which escapes every text."""

from collections.abc import Callable

import htpy as h
from markupsafe import Markup, escape


def markup(*nodes: h.Node) -> Markup:
    """Elements and texts as one string, which stays HTML as the child of another element."""
    return escape(h.fragment[nodes])


def stamp(element: h.Element) -> Callable[..., Markup]:
    """A function that writes `element` round the texts and `Markup` that it is given.

    htpy passes every tag up through all the elements round it, which for a result's cells and
    lines took longer than the rest of the writing. Here it writes the two tags once.
    """
    start, end = element.iter_chunks()

    def write(*children: str) -> Markup:
        inside = [child if isinstance(child, Markup) else escape(child) for child in children]
        return Markup("".join([start, *inside, end]))

    return write


def scrolling(label: str, content: h.Node) -> h.Element:
    """A box for what may be wider than the screen. The keyboard can scroll it too."""
    return h.div(".scrolls", role="group", tabindex=0, aria_label=label)[content]
