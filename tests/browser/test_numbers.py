"""Every lab on every page, checked three ways. A new page joins by calling `lab`."""

from contextlib import contextmanager
from functools import cache
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from site_src.labs.kit import Choice, Number, Numbers, Seed, Stepper, Toggle
from site_src.labs.kit.lab import find_lab
from tests.browser.labs import live_lab, numbers_in, set_control
from tests.check_numbers import built_labs
from tests.harness import HOMES, addresses
from tests.labs.running import numbers, run_lab
from tests.labs.worked import check_against_worked, close_to

every_page = pytest.mark.parametrize("address", addresses("{{ lab("))


def changed_text(control):
    match control:
        case Number():
            step = control.step or 1
            lower = control.default - step
            return f"{lower if lower >= control.low else control.default + step:g}"
        case Numbers():
            return " ".join(map(str, reversed(control.default)))
        case Choice():
            return next(option for option in control.options if option != control.default)
        case Toggle():
            return str(int(not control.default))
        case Seed():
            return str(control.default + 1)
        case Stepper():
            return str(control.low + 2)
    return None


@cache
def changed_run(lab_id):
    """A new value for each control that can take one beside the others, and CPython's numbers."""
    texts = {name: changed_text(control) for name, control in find_lab(lab_id).controls.items()}
    texts = {name: text for name, text in texts.items() if text is not None}
    reply, found = run_lab(lab_id, texts)
    if "error" not in reply:
        return texts, found
    inputs = {}
    for name, text in texts.items():
        if "error" not in run_lab(lab_id, inputs | {name: text})[0]:
            inputs[name] = text
    return inputs, numbers(lab_id, **inputs)


@contextmanager
def naming(lab_id):
    try:
        yield
    except Exception as failure:
        failure.add_note(f"In the lab '{lab_id}'")
        raise


def check_changed(lab, built, in_cpython):
    expect(lab).to_have_attribute("data-state", "live")
    changed = numbers_in(lab)
    assert changed
    assert changed != close_to(built)
    assert changed == close_to({key: in_cpython[key] for key in changed})
    expect(lab.locator("[data-figure]:visible:not(:has(> svg:visible))")).to_have_count(0)


@every_page
@pytest.mark.parametrize("home", HOMES.values(), ids=HOMES)
def test_the_built_page_has_the_numbers_worked_by_hand(site_dir, home, address):
    labs = built_labs(site_dir / home / address / "index.html")
    assert labs
    for lab_id, built in labs.items():
        with naming(lab_id):
            check_against_worked(lab_id, built)


@every_page
def test_the_worker_agrees_with_the_page_and_follows_the_controls(site_dir, tour, address):
    with tour.visit("", address) as page:
        for lab_id, built in built_labs(site_dir / address / "index.html").items():
            with naming(lab_id):
                lab = live_lab(page, lab_id)
                assert numbers_in(lab) == close_to(built)
                inputs, in_cpython = changed_run(lab_id)
                for name, text in inputs.items():
                    set_control(lab, name, text)
                check_changed(lab, built, in_cpython)
        # A lab may stand on two pages, and must open at its defaults on both.
        page.evaluate("sessionStorage.clear()")


# No lab sees the language, so in the others one run of each is enough, and it tries the address.
@every_page
@pytest.mark.parametrize("home", [home for home in HOMES.values() if home] or [""])
def test_the_worker_follows_a_link(site_dir, tour, home, address):
    labs = built_labs(site_dir / home / address / "index.html")
    query = {
        f"{lab_id}.{name}": text for lab_id in labs for name, text in changed_run(lab_id)[0].items()
    }
    with tour.visit(home, f"{address}?{urlencode(query)}") as page:
        for lab_id, built in labs.items():
            with naming(lab_id):
                check_changed(live_lab(page, lab_id), built, changed_run(lab_id)[1])
