"""Serves the built site to a classroom's network.

run.py imports this before anything is installed, so it may use only the standard library.
"""

from __future__ import annotations

import argparse
import mimetypes
import os
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Python's own table. The shared one takes in the Windows registry, which may call a script text.
FILE_TYPES = mimetypes.MimeTypes()


class ClassroomFiles(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return FILE_TYPES.guess_type(Path(path).name)[0] or "application/octet-stream"


class ClassroomServer(ThreadingHTTPServer):
    request_queue_size = 128  # A whole class connects at once.

    def __init__(self, address: tuple[str, int], site: Path) -> None:
        super().__init__(address, partial(ClassroomFiles, directory=str(site)))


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
