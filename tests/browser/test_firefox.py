"""A short tour in a second engine. GBM_FIREFOX picks the Firefox."""

import shutil
from pathlib import Path

import pytest

from tests.browser.firefox import report_from
from tests.harness import serving

DRIVER = '<iframe width="900" height="700"></iframe><script type="module" src="tour.js"></script>'


@pytest.mark.sweep
def test_labs_styles_and_saving_work_in_firefox(site_dir, tmp_path):
    (tmp_path / "index.html").write_text(DRIVER)
    shutil.copy(Path(__file__).with_name("firefox_tour.js"), tmp_path / "tour.js")
    with serving({"/course/": site_dir, "/tour/": tmp_path}) as host:
        seen = report_from(host, "/tour/", profile=tmp_path)
    assert seen == {
        "prediction": pytest.approx(241 / 48),
        "headerBesideLoneLab": False,
        "buttonHasIcon": True,
        "mythAnswer": False,
        "updateOffer": False,
        "oldBrowserNote": False,
        "offline": "ready",
    }
