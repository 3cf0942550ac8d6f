"""A paper is a seed and a list of questions. Its link holds all of it.

The link's fields are `paper.v`, an optional `paper.title`, `paper.seed`, `paper.items` and
`paper.code`. An item is `problem.<kind>` or `<question id>:<edition>`, and commas part the items.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from urllib.parse import parse_qsl, urlencode

from site_src.apps.papers.problems import problem_question
from site_src.apps.papers.question import PROBLEM, Question, Version, digest
from site_src.apps.papers.question_bank import Bank
from site_src.apps.practice.dice import Dice
from site_src.apps.practice.generator import KINDS, generate
from site_src.labs.kit import InputError
from site_src.labs.kit.writer import Writer

# Version 2 has longer editions. A browser that holds an earlier release refuses it, and updates.
LINK_VERSIONS = ("1", "2")
MOST_ITEMS, LONGEST_TITLE, LONGEST_LINK = 40, 100, 8_000


@dataclass(frozen=True)
class Entry:
    id: str
    edition: str = ""  # As it was when set. A problem needs none: its seeds never move.

    def __str__(self) -> str:
        return f"{self.id}:{self.edition}".removesuffix(":")

    def is_gone(self, bank: Bank) -> bool:
        if self.id.startswith(PROBLEM):
            return self.id.removeprefix(PROBLEM) not in KINDS
        return self.id not in bank.questions


@dataclass(frozen=True)
class Paper:
    seed: int
    entries: tuple[Entry, ...]
    title: str = ""

    @property
    def code(self) -> str:
        """The same for papers that ask the same, whatever their titles."""
        return digest(6, self.seed, *map(str, self.entries))

    def gone(self, bank: Bank) -> list[int]:
        """The numbers of the questions that the course no longer has."""
        return [n for n, entry in enumerate(self.entries, 1) if entry.is_gone(bank)]

    def edited(self, bank: Bank) -> list[int]:
        """The numbers of the questions that the course has in another edition."""
        found = ((n, bank.questions.get(entry.id)) for n, entry in enumerate(self.entries, 1))
        return [n for n, each in found if each and each.is_edited_since(self.edition(n))]

    def edition(self, number: int) -> str:
        return self.entries[number - 1].edition

    def version(self, identity: str, bank: Bank, say: Writer) -> Version:
        """One student's. A question that is gone is left out, and the others keep their numbers."""

        def deal(name: str) -> Question:
            if name in bank.questions:
                return bank.questions[name].shuffled(f"{self.seed}:{identity}")
            kind = name.removeprefix(PROBLEM)
            return problem_question(kind, problem_number(self.seed, identity, kind), say)

        entries = enumerate(self.entries, 1)
        return {number: deal(entry.id) for number, entry in entries if not entry.is_gone(bank)}

    @property
    def name(self) -> str:
        return f"{self.title} ({self.code})" if self.title else self.code

    @property
    def query(self) -> str:
        """The code comes last, so that a link which was cut short is noticed."""
        fields = {
            "v": LINK_VERSIONS[-1],
            "title": self.title,
            "seed": str(self.seed),
            "items": ",".join(map(str, self.entries)),
            "code": self.code,
        }
        return urlencode(
            {f"paper.{name}": text for name, text in fields.items() if text}, safe=",:"
        )


@lru_cache(maxsize=4096)
def problem_number(seed: int, identity: str, kind: str) -> int:
    """Some kinds vary in their number of rows, but a class is marked out of one total."""
    draws = (Dice(seed, identity, kind, attempt).whole(0, 999_999) for attempt in count())
    if not identity:
        return next(draws)
    usual = len(generate(kind, problem_number(seed, "", kind)).cells)
    return next(number for number in draws if len(generate(kind, number).cells) == usual)


def set_paper(ids: Collection[str], seed: int, bank: Bank, title: str = "") -> Paper:
    editions = {name: question.edition for name, question in bank.questions.items()}
    entries = [Entry(name, editions.get(name, "")) for name, _ in bank.offered() if name in ids]
    if not entries:
        raise InputError("items", "papers.error.no_items")
    if len(entries) > MOST_ITEMS:
        raise InputError("items", "papers.error.many_items", count=len(entries), most=MOST_ITEMS)
    return Paper(seed, tuple(entries), " ".join(title.split())[:LONGEST_TITLE])


def read_paper(link: str) -> Paper:
    """Reads a link or its query, even one that an email has wrapped or put inside a sentence."""
    query = "".join(link[:LONGEST_LINK].split()).replace("&amp;", "&").replace("?", "&")
    fields = dict(parse_qsl(query))
    if "paper.v" not in fields:
        raise InputError("link", "papers.error.no_link")
    if fields["paper.v"] not in LINK_VERSIONS:
        raise InputError("link", "papers.error.newer_link")
    seed, items = fields.get("paper.seed", ""), fields.get("paper.items", "").split(",")
    if seed.isdecimal() and len(seed) <= 6 and len(set(items)) == len(items) <= MOST_ITEMS:
        entries = tuple(Entry(*item.split(":", 1)) for item in items)
        paper = Paper(int(seed), entries, fields.get("paper.title", "")[:LONGEST_TITLE])
        if fields.get("paper.code", "").startswith(paper.code):
            return paper
    raise InputError("link", "papers.error.broken_link")
