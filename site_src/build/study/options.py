"""The options of a question or of a derivation's step, and the hashes that make an edition."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from site_src.apps.papers.question import Answer, digest
from site_src.build.page import Page
from site_src.build.study.record import ID, Record

HASH_LENGTH = 6


@dataclass(frozen=True)
class Key:
    """What a box adds to its question's edition."""

    whole: object  # All that earns marks. Links hold a hash of it, so its shape is fixed.
    right: object  # Only what makes an answer the right one, whatever its words.


def original(record: Record, name: str, page: Page, pattern: str = "{}") -> str:
    """A field in the first language, so that every language shares ids and editions."""
    first = replace(page, language=page.course.languages[0])
    return " ".join(pattern.format(record.filled(name, first)).split())


def edition(asks: Sequence[str], keys: Sequence[Key]) -> str:
    """Explanations, translations and the order of wrong options are no part of it."""
    whole, right = [key.whole for key in keys], [key.right for key in keys]
    return f"{digest(4, asks[0], whole)}.{digest(3, *asks)}.{digest(3, *right)}"


def read_options(
    record: Record, name: str, field: str, box: str, page: Page, pattern: str = "{}"
) -> tuple[list[Answer], Key]:
    """From the list `name`, whose first entry is right. Each has its words in `field`."""
    parts = record.parts(name)
    for part in parts:
        part.expect(field, "why", optional=("id",))
        if not ID.fullmatch(str(part.fields.get("id", "none"))):
            raise part.mistake("'id' must be lower-case words joined by '-', such as 'too-small'")
    texts = [part.text(field, page, pattern) for part in parts]
    whys = [part.text("why", page) for part in parts]
    if len(set(texts)) < max(len(texts), 2):
        raise record.mistake(f"'{name}' needs at least two {name}, all different")
    hashes = [digest(HASH_LENGTH, original(part, field, page, pattern)) for part in parts]
    places = [digest(HASH_LENGTH, box, hashes[:n], hashes[n + 1 :]) for n in range(len(parts))]
    ids = [part.fields.get("id", f"{hashes[n]}.{places[n]}") for n, part in enumerate(parts)]
    if len(set(ids)) < len(ids):
        raise record.mistake(f"two of its '{name}' have the same id; change one")
    options = [
        Answer(text.inline, why.html, n == 0, ids[n], spoken=text.spoken)
        for n, (text, why) in enumerate(zip(texts, whys, strict=True))
    ]
    return options, Key((hashes[0], sorted(hashes)), parts[0].fields.get("id"))
