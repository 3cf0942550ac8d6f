"""Reads and writes zip files whose bytes depend on their contents alone."""

import io
import lzma
import zipfile
from collections.abc import Mapping
from pathlib import Path

# After its version, a .pyc holds its source's time or hash. Neither is used without the source.
SOURCE_STAMP = slice(4, 16)
UNIX = 3
# An archive that is compressed as a whole, which saves a quarter over compressing file by file.
SOLID = ".zip.xz"


def compress(data: bytes) -> bytes:
    """As xz: 26% less than gzip for the interpreter, and 9% less than Zstandard at its best.

    Brotli's best is 5% more, and takes eight times as long to make.
    """
    # With pb=0 the coder expects no alignment, and neither bytecode nor WebAssembly has any.
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=filters)


def read_archive(path: Path) -> dict[str, bytes]:
    data = path.read_bytes()
    data = lzma.decompress(data) if path.name.endswith(SOLID) else data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_archive(path: Path, contents: Mapping[str, bytes]) -> None:
    """In the order of the names, with no trace of when or where."""
    solid, made = path.name.endswith(SOLID), io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        for name in sorted(contents):
            data = bytearray(contents[name])
            if name.endswith(".pyc"):
                data[SOURCE_STAMP] = bytes(12)
            entry = zipfile.ZipInfo(name)
            entry.create_system = UNIX
            archive.writestr(entry, data, zipfile.ZIP_STORED if solid else zipfile.ZIP_DEFLATED, 9)
    path.write_bytes(compress(made.getvalue()) if solid else made.getvalue())


def repack(path: Path) -> None:
    write_archive(path, read_archive(path))
