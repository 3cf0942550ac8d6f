"""The files that an instructor drops, with any zip archive or pasted text taken apart."""

import re
import zlib
from base64 import b64decode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from site_src.apps.papers.answer_file import FORMAT, LARGEST_FILE, fault, tidy
from site_src.labs.kit import InputError

MOST_FILES, LARGEST_ARCHIVE = 1_000, 20_000_000

# What `zipfile` raises for an archive that is damaged or locked.
UNPACKING = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error)


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes | InputError

    def read(self) -> bytes:
        if isinstance(self.content, InputError):
            raise self.content
        return self.content


def is_litter(member: ZipInfo) -> bool:
    """A folder, or what macOS adds to an archive."""
    name = member.filename.rpartition("/")[2]
    return not name or name.startswith(("._", ".DS_Store"))


def content_of(member: ZipInfo, archive: ZipFile) -> bytes | InputError:
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others unpack without a limit.
        return fault("archive")
    try:
        with archive.open(member) as file:
            return file.read(LARGEST_FILE + 1)  # Enough to refuse it, whatever size it claims.
    except UNPACKING:
        return fault("archive")


def decoded(file: Mapping[str, Any], largest: int) -> bytes:
    """The page sends a file's `name` and `size`, and its `data` in Base64 if it has read it."""
    if file["size"] > largest:
        raise fault("large", most=largest // 1000)
    if "data" not in file:
        raise fault("unreadable")
    return b64decode(file["data"])


def members_of(name: str, data: bytes) -> Iterator[Upload]:
    try:
        archive = ZipFile(BytesIO(data))
    except UNPACKING:
        raise fault("archive") from None
    if not (members := [member for member in archive.infolist() if not is_litter(member)]):
        raise fault("empty")
    return (Upload(f"{name}/{each.filename}", content_of(each, archive)) for each in members)


def messages_in(name: str, data: bytes) -> list[Upload]:
    """Answer files that came as text: among other words, and with lines that an email wrapped."""
    before_each = rb'(?=\{\s*"format":\s*"%s")' % FORMAT.encode()
    _, *texts = re.split(before_each, re.sub(rb"[\r\n]", b"", data))
    files = [text[: text.rfind(b"}") + 1] or text for text in texts]
    if len(files) > 1:
        return [Upload(f"{name} ({n})", file) for n, file in enumerate(files, 1)]
    return [Upload(name, files[0] if files else data)]


def opened(file: Mapping[str, Any]) -> Iterable[Upload]:
    name = file["name"]
    try:
        if name.lower().endswith(".zip"):
            return members_of(name, decoded(file, LARGEST_ARCHIVE))
        if name.lower().endswith(".txt"):
            return messages_in(name, decoded(file, LARGEST_ARCHIVE))
        return [Upload(name, decoded(file, LARGEST_FILE))]
    except InputError as error:
        return [Upload(name, error)]


def unpack(files: Sequence[Mapping[str, Any]]) -> list[Upload]:
    every = (upload for file in files for upload in opened(file))
    uploads = [Upload(tidy(u.name), u.content) for u in islice(every, MOST_FILES + 1)]
    if len(uploads) > MOST_FILES:
        raise InputError("files", "error.many_files", most=MOST_FILES)
    return uploads
