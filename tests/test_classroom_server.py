import mimetypes
import threading
from http.client import HTTPConnection

import pytest

from site_src.classroom import ClassroomServer, serve_to_class


def test_the_classroom_server_ignores_the_computers_own_file_types(tmp_path, monkeypatch):
    types = {
        "a.mjs": "javascript",
        "a.js": "javascript",
        "a.wasm": "application/wasm",
        "a.css": "text/css",
        "index.html": "text/html",
    }
    mimetypes.init()
    for name in types:
        (tmp_path / name).touch()
        # What the Windows registry may say.
        monkeypatch.setitem(mimetypes.types_map, (tmp_path / name).suffix, "text/plain")
    with ClassroomServer(("127.0.0.1", 0), tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        for name, kind in types.items():
            connection = HTTPConnection("127.0.0.1", server.server_port)
            connection.request("GET", f"/{name.removesuffix('index.html')}")
            with connection.getresponse() as response:
                assert response.headers["Content-Type"].endswith(kind)
        server.shutdown()


def test_the_classroom_server_asks_for_a_build(tmp_path):
    with pytest.raises(SystemExit, match=r"run\.py build"):
        serve_to_class(tmp_path, ["0", "--bind", "127.0.0.1"])
