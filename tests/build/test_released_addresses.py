"""A link to a lesson of the first release still leads to its page, and to its heading or lab.

Each line of the fixture is a file of that build, followed by its anchors. Never edit it: when you
reword a lesson's heading, keep its anchor with `{#old-anchor}`. The manual may change freely.
"""

import re

from tests.harness import ROOT

RELEASED = (ROOT / "tests/fixtures/addresses-1.0.0.txt").read_text(encoding="utf-8")


def test_every_released_address_and_anchor_is_still_there(site_dir):
    lost = []
    for file, *anchors in map(str.split, RELEASED.splitlines()):
        if not (site_dir / file).exists():
            lost.append(file)
        elif anchors:
            ids = re.findall(r' id="([^"]+)"', (site_dir / file).read_text(encoding="utf-8"))
            lost += [f"{file}#{anchor}" for anchor in anchors if anchor not in ids]
    assert lost == []
