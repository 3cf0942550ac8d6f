"""The wheel of gbm_pure that the site offers."""

import posixpath

from bs4 import BeautifulSoup

import gbm_pure
from site_src.build import paths
from site_src.build.archives import read_archive
from site_src.build.macros import expand
from site_src.build.page import Course, Page
from site_src.build.wheel import library_wheel

NAME = f"gbm_pure-{gbm_pure.__version__}-py3-none-any.whl"


def test_it_holds_the_source_and_is_the_same_at_any_time(tmp_path, monkeypatch):
    first = library_wheel()
    assert read_archive(first)["gbm_pure/tree.py"] == (paths.ROOT / "gbm_pure/tree.py").read_bytes()
    monkeypatch.setattr(paths, "CACHE", tmp_path)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    again = library_wheel()
    assert (again.name, again.parent.name) == (NAME, first.parent.name)
    assert again != first
    assert again.read_bytes() == first.read_bytes()


def test_a_page_links_it_from_any_depth_and_has_it_published():
    page = Page(Course("Course", ("en", "hi-Latn")), "hi-Latn", "hi-Latn/guide/library/", {})
    text = expand("{{ wheel_link() }} `pip install {{ wheel_name() }}`", page)
    link = BeautifulSoup(text, "html.parser").a
    (folder,) = page.assets
    assert posixpath.normpath(page.url + link["href"]) == f"assets/{folder.name}/{NAME}"
    assert text.endswith(f">{NAME}</a> `pip install {NAME}`")
