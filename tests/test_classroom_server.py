import gzip
import mimetypes
import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup

from site_src.classroom import ClassroomServer, serve_to_class

LESSON = b"<p>Fit a tree to the residuals.</p>" * 100
SCRIPT = "assets/web-0123456789ab/main.js"
GZIP = {"Accept-Encoding": "gzip, deflate"}


@contextmanager
def classroom(site):
    """Gives a function that makes one request. The response has its `body`."""

    def ask(address, headers=None, method="GET"):
        with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
            connection.request(method, address, headers=headers or {})
            response = connection.getresponse()
            response.body = response.read()
            # A stray byte, such as a body after HEAD, would spoil the connection's next answer.
            connection.request("HEAD", "/")
            assert connection.getresponse().status == 200
            return response

    with ClassroomServer(("127.0.0.1", 0), site) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield ask
        finally:
            server.shutdown()


@pytest.fixture
def site(tmp_path):
    files = {
        "../private.txt": b"marks",
        "index.html": b"Home",
        "why/index.html": LESSON,
        "404.html": b"Page not found",
        "hi-Latn/404.html": b"Page nahi mila",
        SCRIPT: b"let nu;",
        "sw.js": b"",
    }
    for name, contents in files.items():
        file = (tmp_path / "site" / name).resolve()
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(contents)
    return tmp_path / "site"


@pytest.fixture
def ask(site):
    with classroom(site) as ask:
        yield ask


def test_the_computers_own_file_types_are_ignored(site, ask, monkeypatch):
    types = {".mjs": "javascript", ".js": "javascript", ".wasm": "application/wasm", ".css": "css"}
    mimetypes.init()
    for suffix, kind in types.items():
        (site / f"a{suffix}").touch()
        # What the Windows registry may say.
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
        assert kind in ask(f"/a{suffix}").headers["Content-Type"]
    assert ask("/").headers["Content-Type"] == "text/html; charset=utf-8"


@pytest.mark.parametrize("accepted", ["gzip", "br, GZIP;q=0.5", "*"])
def test_a_browser_that_accepts_gzip_gets_it(ask, accepted):
    response = ask("/why/", {"Accept-Encoding": accepted})
    assert response.headers["Content-Encoding"] == "gzip"
    assert response.headers["Vary"] == "Accept-Encoding"
    assert gzip.decompress(response.body) == LESSON


@pytest.mark.parametrize("accepted", ["", "identity", "br", "gzip;q=0", "*, gzip; q=0.000"])
def test_any_other_gets_the_plain_file(ask, accepted):
    response = ask("/why/", {"Accept-Encoding": accepted})
    assert (response.headers["Content-Encoding"], response.body) == (None, LESSON)


def test_an_archive_is_not_compressed_again(site, ask):
    archive = random.Random(0).randbytes(5000)
    (site / "labs.zip.zst").write_bytes(archive)
    assert ask("/labs.zip.zst", GZIP).body == archive


def test_a_file_is_compressed_once_for_the_whole_class(site, ask, monkeypatch):
    large, compressed, compress = LESSON * 2000, [], gzip.compress
    (site / "python.wasm").write_bytes(large)

    def counted(data, *arguments, **options):
        compressed.append(data)
        return compress(data, *arguments, **options)

    monkeypatch.setattr(gzip, "compress", counted)
    with ThreadPoolExecutor(30) as students:
        bodies = set(students.map(lambda _: ask("/python.wasm", GZIP).body, range(30)))
    assert [gzip.decompress(body) for body in bodies] == [large]
    assert compressed.count(large) == 1


def test_a_page_is_sent_again_only_if_a_build_has_changed_it(site, ask):
    def rebuild(contents, at):
        (site / "why/index.html").write_bytes(contents)
        os.utime(site / "why/index.html", (at, at))

    held = GZIP | {"If-None-Match": f'"other", W/{ask("/why/", GZIP).headers["ETag"]}'}
    rebuild(LESSON, at=1e9)
    assert ask("/why/", held).status == 304
    assert ask("/why/", held | {"Accept-Encoding": "identity"}).body == LESSON
    rebuild(LESSON.upper(), at=1e9 + 1)
    assert gzip.decompress(ask("/why/", held).body) == LESSON.upper()


@pytest.mark.parametrize("address", ["/why/", "/why", "/nowhere/"])
def test_head_gives_the_headers_of_get(ask, address):
    get, head = (ask(address, GZIP, method) for method in ("GET", "HEAD"))
    del get.headers["Date"], head.headers["Date"]
    assert (head.status, head.getheaders()) == (get.status, get.getheaders())
    assert int(head.headers["Content-Length"]) == len(get.body)


def test_browsers_may_keep_only_finished_files_in_folders_named_after_their_contents(site, ask):
    assert "immutable" in ask(f"/{SCRIPT}").headers["Cache-Control"]
    for address in ("/why/", "/sw.js", f"/{SCRIPT}.missing"):
        assert ask(address).headers["Cache-Control"] == "no-cache"
    (site / "sw.js").unlink()  # A build has begun.
    assert ask(f"/{SCRIPT}").headers["Cache-Control"] == "no-cache"


def test_a_lessons_address_gets_its_slash_and_keeps_its_query(ask):
    response = ask("/why?by-hand.y=4,10")
    assert (response.status, response.headers["Location"]) == (301, "/why/?by-hand.y=4,10")


@pytest.mark.parametrize(
    "address",
    [
        *("/why/not/this/", "/assets/", "/assets", "/sw.js/", "/%00", "/" + "long" * 100),
        *("/../private.txt", "/%2e%2e/private.txt", "/..%5cprivate.txt"),
    ],
    ids=lambda address: address[:20],
)
def test_what_is_not_a_file_of_the_site_gets_its_404_page(ask, address):
    response = ask(address, {"If-None-Match": "*"})
    assert (response.status, response.body) == (404, b"Page not found")


def test_the_404_page_of_a_site_built_for_a_sub_path_leads_to_the_root(site, ask):
    page = '<link href="{0}assets/main.css"><a href="{0}">Home</a><a href="{0}why/">Why</a>'
    (site / "404.html").write_text(page.format("/my-course/"))
    assert ask("/nowhere/").body.decode() == page.format("/")


@pytest.mark.parametrize(
    ("address", "heading", "home"),
    [("/a/b/c/", "Page not found", "/"), ("/hi-Latn/a/b/c/", "Page nahi mila", "/hi-Latn/")],
)
def test_the_real_404_page_has_its_language_and_its_styles(site_dir, address, heading, home):
    with classroom(site_dir) as ask:
        response = ask(address)
        page = BeautifulSoup(response.body, "html.parser")
        assert (response.status, page.h1.text) == (404, heading)
        assert urljoin(address, page.select_one("article .button")["href"]) == home
        styles = [urljoin(address, link["href"]) for link in page.select("[rel=stylesheet]")]
        assert {ask(style).status for style in styles} == {200}


def test_the_server_asks_for_a_build(tmp_path):
    with pytest.raises(SystemExit, match=r"run\.py build"):
        serve_to_class(tmp_path, ["0", "--bind", "127.0.0.1"])
