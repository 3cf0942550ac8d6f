"""The pieces of HTML that blocks share. They are built with htpy, which escapes every text."""

import htpy as h
from markupsafe import Markup, escape


def markup(*nodes: h.Node) -> Markup:
    """Elements and texts as one string, which stays HTML as the child of another element."""
    return escape(h.fragment[nodes])


def scrolling(label: str, content: h.Node) -> h.Element:
    """A box for what may be wider than the screen. The keyboard can scroll it too."""
    return h.div(".scrolls", role="group", tabindex=0, aria_label=label)[content]
