import pytest

from site_src.build.assets import download_size
from tests.browser.labs import live_lab


@pytest.mark.sweep
@pytest.mark.starts_python
def test_at_most_six_megabytes_are_sent_before_the_heaviest_lab_is_live(page, host, site_dir):
    host.compress = True
    page.goto("derivation/")
    live_lab(page, "function-space")
    # The service worker is blocked here, since what it saves afterwards would race with the count.
    sent = sum(size for _, _, size in host.requests) + download_size(site_dir / "sw.js")
    assert 4e6 < sent <= 6e6
