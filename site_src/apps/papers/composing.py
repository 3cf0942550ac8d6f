"""Chooses a mock exam's questions from a seed, to fill a time and to spread over the topics."""

from collections import Counter
from collections.abc import Collection
from math import ceil

from site_src.apps.papers.paper import MOST_ITEMS, Paper, set_paper
from site_src.apps.papers.question import DERIVATION, PROBLEM, WRITTEN
from site_src.apps.papers.question_bank import Bank
from site_src.apps.practice.dice import Dice

MINUTES = {PROBLEM: 7, WRITTEN: 7, DERIVATION: 4, "": 2}  # For one question, by how its id begins.
SHORTEST_WITH_WRITING = 30


def sort_of(name: str) -> str:
    return next(start for start in MINUTES if name.startswith(start))


def compose(minutes: int, topics: Collection[str], seed: int, bank: Bank) -> tuple[Paper, int]:
    """The paper, and its time, which is shorter where the topics have too little to ask."""
    lessons = {name: lesson for name, lesson in bank.offered() if lesson in topics}
    # Each question draws its own place, so a new one in the bank moves few of the others.
    left = sorted(lessons, key=lambda name: Dice(seed, name).whole(0, 999_999))
    chosen: list[str] = []

    def needed() -> int:
        return sum(MINUTES[sort_of(name)] for name in chosen)

    def take(sort: str, most: int = MOST_ITEMS) -> None:
        for _ in range(most):
            used = Counter(lessons[name] for name in chosen)
            offered = [name for name in left if sort_of(name) == sort and name not in chosen]
            if offered and needed() < minutes:
                chosen.append(min(offered, key=lambda name: used[lessons[name]]))

    take(WRITTEN, 1 if minutes >= SHORTEST_WITH_WRITING else 0)
    sums = minutes // 15 - len(chosen)  # A written answer takes the place of one.
    take(DERIVATION, ceil(minutes / 30))
    take(PROBLEM, sums)
    for sort in ("", PROBLEM, DERIVATION):
        take(sort)
    return set_paper(chosen, seed, bank), min(minutes, needed())
