from tests.built_pages import parsed


def test_every_page_names_an_icon(site_dir):
    """Otherwise a browser asks for /favicon.ico, which lies outside a course under a sub-path."""
    pages = list(site_dir.rglob("*.html"))
    assert pages
    assert [page for page in pages if not parsed(page).css('head > link[rel="icon"]')] == []
