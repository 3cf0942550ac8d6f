"""The digits that a reader sees, in labs and in sentences."""

from decimal import Decimal
from urllib.parse import parse_qsl

import pytest

from tests.built_pages import parsed
from tests.harness import addresses
from tests.labs.running import numbers


@pytest.mark.parametrize("address", addresses("{{ lab("))
def test_each_number_is_its_value_rounded_and_follows_its_scenario(site_dir, address):
    page = parsed(site_dir / address / "index.html")
    spans = page.css("span[data-key][data-value]")
    assert spans
    scenarios = {}
    for span in spans:
        value = float(span.attrs["data-value"])
        shown = Decimal(span.text().replace("−", "-").removesuffix("%"))
        half_a_digit = 0.51 * 10.0 ** shown.as_tuple().exponent
        scale = 100 if span.text().endswith("%") else 1
        assert abs(float(shown) - scale * value) <= half_a_digit, span.html
        if "data-scenario" in span.attrs:
            lab_id, key = span.attrs["data-key"].split(":")
            scenarios.setdefault((lab_id, span.attrs["data-scenario"] or ""), {})[key] = value

    for (lab_id, scenario), in_prose in scenarios.items():
        in_lab = numbers(lab_id, **dict(parse_qsl(scenario)))
        assert in_prose == pytest.approx({key: in_lab[key] for key in in_prose})
