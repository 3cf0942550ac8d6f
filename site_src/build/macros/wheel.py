"""Links the wheel of gbm_pure. It is published only if some page links it."""

import htpy as h
from markupsafe import Markup

from site_src.build.page import Page
from site_src.build.wheel import library_wheel
from site_src.labs.kit.elements import markup


def wheel_link(page: Page) -> Markup:
    wheel = library_wheel()
    page.assets.append(wheel.parent)
    address = f"{page.root}assets/{wheel.parent.name}/{wheel.name}"
    return markup(h.a(href=address, download=True, translate="no")[wheel.name])


def wheel_name(page: Page) -> str:
    return library_wheel().name
