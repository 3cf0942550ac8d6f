"""What holds for every page: accessible, light, steady and no wider than a phone."""

from zlib import crc32

import pytest

from site_src.build.selection import address_of, pages_in
from tests.harness import CONFIG, ROOT, addresses, open_before_python
from tests.sweeps import first_then_sweep

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
OPENING_A_PART = {address_of(next(pages_in(part), "")) for part in CONFIG["nav"]}
HEAVIEST = "derivation/"  # As benchmarks/weight.py reports.
PAGES = [
    pytest.param(address, marks=() if address in {*OPENING_A_PART, HEAVIEST} else pytest.mark.sweep)
    for address in addresses()
]


def serious_findings(page):
    page.add_script_tag(path=AXE)
    options = {"resultTypes": ["violations"]}
    return [
        (rule["id"], node["target"], node["failureSummary"])
        for rule in page.evaluate("async o => (await axe.run(o)).violations", options)
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"][:3]
    ]


def open_page(new_context, address, **options):
    page = new_context(reduced_motion="reduce", **options).new_page()
    open_before_python(page, address)
    return page


@pytest.mark.parametrize("address", PAGES)
def test_on_a_phone(new_context, host, home, address):
    host.compress = True
    # The languages share their structure, so between them they cover both themes.
    scheme = "dark" if home else "light"
    page = open_page(new_context, home + address, viewport=PHONE, color_scheme=scheme)
    assert sum(sent for _, _, sent in host.requests) <= 350_000
    assert page.evaluate("shift") < 0.1
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    small_targets = page.locator("article :is(button, select, textarea, [type=text]):visible")
    assert not small_targets.evaluate_all(
        "all => all.filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML)"
    )
    assert serious_findings(page) == []


@pytest.mark.parametrize("address", first_then_sweep(addresses(manual=True)))
def test_the_manual(new_context, address):
    # The pages are made of the same parts, so they share out the two looks, always the same way.
    scheme, viewport = ("dark", DESKTOP) if crc32(address.encode()) % 2 else ("light", PHONE)
    page = open_page(new_context, address, viewport=viewport, color_scheme=scheme)
    assert serious_findings(page) == []
    for size in (DESKTOP, PHONE):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
