"""Runs of roll numbers written short, such as `101-160` or `CS101 to CS160`."""

import re
from itertools import pairwise

from site_src.apps.papers.roll_list.student import MOST_STUDENTS, numbered, refusal
from site_src.apps.tables import quoted

LABEL = re.compile(r"^(\D*(\s\d{1,2})?:|roll\D*\s)", re.I)  # As in "Section A: 1-30".
RANGE = re.compile(
    r"(?<!\S)(?P<stem>(\S{0,39}[^\s\d])?)(?P<first>\d{1,18})( ?([-–—]|\.{2,3}|…) ?| (to|se) )"
    r"(?P=stem)?(?P<last>\d{1,18})( tak)?\.?(?!\S)",
    re.I,
)


def expand_ranges(texts: dict[int, str]) -> tuple[dict[int, str], list[str]]:
    """The lines with their ranges written out, and those ranges.

    Roll numbers hold dashes too: `21-101 Asha`, `21-045` and `21-101, 21-102` are not ranges.
    """
    bare = {n: LABEL.sub("", text) for n, text in texts.items()}
    bare = {n: text for n, text in bare.items() if all(map(numbered, RANGE.sub("0", text).split()))}
    found = [each for text in bare.values() for each in RANGE.finditer(text)]
    spans = sorted((m["stem"], int(m["first"]), int(m["last"]), m[0]) for m in found)
    named = any(numbered(texts[n].split()[0]) for n in texts.keys() - bare.keys())
    overlap = any(a[0] == b[0] and b[1] <= a[2] for a, b in pairwise(spans))
    if named or overlap or not found or not all(map(counts_up, found)):
        return texts, []
    sizes = [(last - first + 1, text) for _, first, last, text in spans]
    if (count := sum(size for size, _ in sizes)) > MOST_STUDENTS:
        raise refusal("long_range", text=quoted(max(sizes)[1]), count=count, most=MOST_STUDENTS)
    return texts | {n: RANGE.sub(written_out, bare[n]) for n in bare}, [m[0] for m in found]


def counts_up(found: re.Match[str]) -> bool:
    first, last = found["first"], found["last"]
    return int(first) < int(last) and len(last) == max(len(first), len(str(int(last))))


def written_out(found: re.Match[str]) -> str:
    numbers = range(int(found["first"]), int(found["last"]) + 1)
    return " ".join(found["stem"] + str(n).zfill(len(found["first"])) for n in numbers)
