"""Decides whose row each handed-in file belongs in, so that one student never has two."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from site_src.apps.papers.roll_list.student import Student, tidied

Parts = tuple[int | str, ...]


def parts_of(identity: str, gap: str) -> Parts:
    """Its numbers and its letters, with `gap` in place of each punctuation mark."""
    letters = tidied(unicodedata.normalize("NFKC", identity))
    text = "".join(c if unicodedata.category(c)[0] in "LMN" else gap for c in letters)
    return tuple(int(p) if p.isdecimal() else p for p in re.findall(r"\d+|[^\d ]", text))


class Spellings:
    """Finds the other ways of writing a roll number.

    `21-045` is `21/45` and `21045`. It is not `210-45`, whose numbers are parted elsewhere.
    """

    def __init__(self, identities: Iterable[str]) -> None:
        self.parted, self.joined = (
            defaultdict[Parts, set[str]](set),
            defaultdict[Parts, set[str]](set),
        )
        for identity in identities:
            self.parted[parts_of(identity, " ")].add(identity)
            self.joined[parts_of(identity, "")].add(identity)

    def of(self, identity: str) -> set[str]:
        parted, joined = parts_of(identity, " "), parts_of(identity, "")
        return self.parted[parted] | self.parted[joined] | self.joined[parted]


def match_students(
    listed: Sequence[Student], handed_in: Iterable[str], given: Mapping[str, str]
) -> dict[str, str]:
    """For each identity that handed in a file, the identity whose row it belongs in.

    `given` holds the teacher's decisions: a stray identity goes to a listed one, or stays itself.
    One that an edit to the list has outdated is ignored.
    """
    known = {student.identity for student in listed}
    rows = {identity: identity for identity in handed_in}
    strays = rows.keys() - known
    decided = {s: to for s, to in given.items() if s in strays and (to in known or to == s)}
    on_list = Spellings(known)
    moved = Spellings(stray for stray, to in decided.items() if to in known)
    owners = {
        stray: on_list.of(stray) or {decided[other] for other in moved.of(stray)}
        for stray in strays - decided.keys()
    }
    rows |= decided | {stray: min(found) for stray, found in owners.items() if len(found) == 1}
    return rows | grouped([stray for stray, found in owners.items() if not found])


def grouped(identities: Sequence[str]) -> dict[str, str]:
    """Spellings share the row of their plainest, but only if each is a spelling of all the rest."""
    spellings = Spellings(identities)
    alike = {identity: spellings.of(identity) for identity in identities}
    return {
        identity: min(group, key=lambda text: (not text.isascii(), len(text), text))
        for identity, group in alike.items()
        if all(alike[other] == group for other in group)
    }
