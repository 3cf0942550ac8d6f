"""Serves the built site to a classroom's network.

run.py imports this before anything is installed, so it may use only the standard library.
"""

from __future__ import annotations

import argparse
import gzip
import hashlib
import mimetypes
import re
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from socket import socket
from urllib.parse import quote

# Python's own table. The shared one takes in the Windows registry, which may call a script text.
FILE_TYPES = mimetypes.MimeTypes()
NOT_FOUND_PAGE = "404.html"
NAMED_AFTER_CONTENTS = re.compile(r"assets/\w+-[0-9a-f]{12}/")


def content_type(file: Path) -> str:
    kind, packing = FILE_TYPES.guess_type(file.name)
    if not kind or packing:
        return "application/octet-stream"
    return f"{kind}; charset=utf-8" if kind.startswith("text/") else kind


def accepts_gzip(accept_encoding: str) -> bool:
    codings = [coding.partition(";") for coding in accept_encoding.lower().split(",")]
    wanted = {name.strip(): not re.fullmatch(r"\s*q=0[.0]*\s*", q) for name, _, q in codings}
    return wanted.get("gzip", wanted.get("*", False))


def moved_to_root(page: bytes) -> bytes:
    """A 404 page shows at any depth, so its links start with the path that it was built for."""
    built_for = re.search(rb'href="(/[^"]*?)assets/', page)
    return page.replace(b'"' + built_for[1], b'"/') if built_for else page


@dataclass(frozen=True)
class Contents:
    plain: bytes
    gzipped: bytes | None  # None for a file that is compressed already.
    digest: str

    @classmethod
    def read(cls, file: Path) -> Contents:
        plain = file.read_bytes()
        if file.name == NOT_FOUND_PAGE:
            plain = moved_to_root(plain)
        gzipped = gzip.compress(plain, 6, mtime=0)
        helps = len(gzipped) < 0.95 * len(plain)
        return cls(plain, gzipped if helps else None, hashlib.sha256(plain).hexdigest()[:16])


class ClassroomServer(ThreadingHTTPServer):
    request_queue_size = 128  # A whole class connects at once.

    def __init__(self, address: tuple[str, int], site: Path) -> None:
        super().__init__(address, ClassroomFiles)
        self.site = site
        self._read: dict[Path, tuple[tuple[int, int], Contents]] = {}
        self._reading = threading.Lock()

    def contents(self, file: Path) -> Contents | None:
        """A file is compressed once for the whole class, and again when a build has changed it."""
        try:
            stat = file.stat()
            version = (stat.st_mtime_ns, stat.st_size)
            with self._reading:
                if file not in self._read or self._read[file][0] != version:
                    self._read[file] = (version, Contents.read(file))
                return self._read[file][1]
        except (OSError, ValueError):  # A folder, a missing file, or a name that none can have.
            return None


class ClassroomFiles(SimpleHTTPRequestHandler):
    server: ClassroomServer
    protocol_version = "HTTP/1.1"  # Chromium ignores an ETag in HTTP/1.0.
    disable_nagle_algorithm = True  # Or a small file would wait for the reply to its headers.
    timeout = 120  # A phone that leaves the room never closes its connections.

    def __init__(self, request: socket, client: tuple[str, int], server: ClassroomServer) -> None:
        with suppress(ConnectionError):  # The student has moved on.
            super().__init__(request, client, server, directory=str(server.site))

    def send_head(self) -> BytesIO | None:
        """Sends the headers for a GET or a HEAD, and returns the body."""
        site, path = self.server.site, self.translate_path(self.path)
        file = Path(path, "index.html") if path.endswith("/") else Path(path)
        address = file.relative_to(site).as_posix()
        # A build writes sw.js last. Until then any file may be half written.
        is_final = bool(NAMED_AFTER_CONTENTS.match(address)) and (site / "sw.js").exists()
        if contents := self.server.contents(file):
            return self.send_file(HTTPStatus.OK, file, contents, is_final)
        if self.server.contents(file / "index.html"):
            _, mark, query = self.path.partition("?")
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", f"/{quote(address)}/{mark}{query}")
            self.send_header("Content-Length", "0")
            self.end_headers()
            return None
        # Each language has a page of its own, in its top folder.
        for page in (site / address.split("/")[0] / NOT_FOUND_PAGE, site / NOT_FOUND_PAGE):
            if contents := self.server.contents(page):
                return self.send_file(HTTPStatus.NOT_FOUND, page, contents, is_final=False)
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def send_file(
        self, status: HTTPStatus, file: Path, contents: Contents, is_final: bool
    ) -> BytesIO | None:
        gzipped = accepts_gzip(self.headers.get("Accept-Encoding", "")) and contents.gzipped
        body = gzipped or contents.plain
        tag = f'"{contents.digest}-gzip"' if gzipped else f'"{contents.digest}"'
        held = self.headers.get("If-None-Match", "")
        is_held = status == HTTPStatus.OK and (tag in held or held == "*")
        self.send_response(HTTPStatus.NOT_MODIFIED if is_held else status)
        self.send_header("ETag", tag)
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if is_final else "no-cache")
        if not is_held:
            self.send_header("Content-Type", content_type(file))
            self.send_header("Content-Length", str(len(body)))
            if gzipped:
                self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return None if is_held else BytesIO(body)

    def log_message(self, format: str, *args: object) -> None:
        """A class's requests would push the address off the teacher's screen."""


def serve_to_class(site: Path, options: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="run.py classroom")
    parser.add_argument("port", type=int, nargs="?", default=8000)
    parser.add_argument("--bind", default="", help="one address to listen on (default: all)")
    chosen = parser.parse_args(options)
    if not (site / "index.html").exists():
        sys.exit("There is no built site yet. Run: python3 run.py build")
    try:
        server = ClassroomServer((chosen.bind, chosen.port), site)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot serve on port {chosen.port}: {error}")
    host = chosen.bind or "<this computer's address>"
    print(f"Students open http://{host}:{server.server_port}/ (Ctrl+C stops)", flush=True)
    with server:
        server.serve_forever()
