"""Dates and times of day, which become numbers so that a tree can split on before and after.

python-dateutil is not used, because it reads each cell alone and so mixes day-first and month-first
in one column. It also takes 2001-02 for February, refuses quarters and 25:30, reverses GMT-5, and
reads a two-digit year by today's date.
"""

import math
import re
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from functools import cache
from itertools import pairwise
from typing import Literal, get_args

import numpy as np

from site_src.labs.parts.datasets import Floats

# A "span" is a financial year, such as 2001-02. "ydm" undoes the work of a spreadsheet that
# expected the other order: it swapped day and month where it could, and left the rest as text.
Order = Literal["span", "ydm", "ymd", "dmy", "mdy"]
# Of two that read as many cells, the first is likelier.
ORDERS: tuple[Order, ...] = get_args(Order)

MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
NAMED = rf"(?:{'|'.join(MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
PART = rf"(\d{{1,4}}|{NAMED})(?:st|nd|rd|th)?"
DAY = re.compile(rf"(?:[a-z]{{3,9}}, )?{PART}[-/. ]+{PART}[-/., ]+(\d{{1,4}})", re.I)
YEAR_MONTH = re.compile(r"(?P<year>[12]\d{3})[-/](?P<month>0[1-9]|1[0-2])")
MONTH_YEAR = re.compile(rf"(?P<month>{NAMED}|\d\d?(?=.\d{{4}}))[-/ ](?P<year>([12]\d)?\d\d)", re.I)
QUARTER = re.compile(r"q([1-4])[-/ ]?([12]\d{3})|([12]\d{3})[-/ ]?q([1-4])", re.I)
SPAN = re.compile(r"(?:[a-z]y ?)?([12]\d{3}) ?[-–/] ?((?:[12]\d)?\d\d)", re.I)
TIME = re.compile(
    r"(?:(?P<days>-?\d{1,5}) days?,? \+?)?(?P<hours>\d{1,5}):(?P<minutes>[0-5]\d)"
    r"(?::(?P<seconds>[0-5]\d(?:\.\d+)?))?\s*(?:(?P<half>[ap])\.?m\.?)?",
    re.I,
)
OFFSET = re.compile(r"([+-])([01]?\d):?([0-5]\d)?(?: \(?[a-z ]+\)?)?$", re.I)
ZONE_NAME = re.compile(r"[\d ]\(?([A-Z]{3,5})\)?$")
# Hours ahead of UTC. IST is India's, and the second line has North America's.
ZONES = {"UTC": 0, "GMT": 0, "IST": 5.5, "BST": 1, "CET": 1, "CEST": 2}
ZONES |= {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
BEFORE_TIME = re.compile(r"[T, ]+(?=\d{1,2}:\d\d)")
EPOCH = date(1970, 1, 1)
EARLIEST_SHORT_YEAR = 1940  # Fixed, so that a file reads the same whenever it is opened.
NEIGHBOURING_YEARS = 10  # Two-digit years this close are unlikely to be a century apart.


def looks_like_date(cell: str) -> bool:
    day = BEFORE_TIME.split(cell, maxsplit=1)[0]
    return bool(parts_of(day, "dmy") or parts_of(day, "span"))


def parts_of(day: str, order: Order) -> tuple[str, ...]:
    """The year, month and day as they are written, or nothing."""
    if order == "span":
        found = SPAN.fullmatch(day)
        return (found[1], "1", "1") if found and str(int(found[1]) + 1).endswith(found[2]) else ()
    if found := DAY.fullmatch(day):
        return in_order(found[1], found[2], found[3], order)
    if found := YEAR_MONTH.fullmatch(day) or MONTH_YEAR.fullmatch(day):
        return found["year"], found["month"], "1"
    if found := QUARTER.fullmatch(day):
        return found[2] or found[3], str(3 * int(found[1] or found[4]) - 2), "1"
    return ()


def in_order(a: str, b: str, c: str, order: Order) -> tuple[str, ...]:
    if len(a) == 4 and a.isdigit():
        return (a, c, b) if order == "ydm" else (a, b, c)
    if order == "ydm" and (a + b).isdigit() and max(int(a), int(b)) > len(MONTHS):
        order = "dmy" if int(a) > int(b) else "mdy"
    return {"dmy": (c, b, a), "mdy": (c, a, b)}.get(order, ())


def short_year(cell: str, order: Order) -> int | None:
    """The year, if it is written with two digits."""
    parts = parts_of(BEFORE_TIME.split(cell.strip(), maxsplit=1)[0], order)
    return int(parts[0]) if parts and len(parts[0]) == 2 and parts[0].isdecimal() else None


def century_start(cells: Iterable[str], order: Order) -> int:
    """The first of the hundred years in which a column's two-digit years lie.

    If the usual start would cut through a run of years, as it does for births from 25 to 99, the
    century starts after the longest gap between them instead.
    """
    short = (short_year(cell, order) for cell in cells)
    years = sorted({full_year(year, EARLIEST_SHORT_YEAR) for year in short if year is not None})
    if not years or years[0] + 100 - years[-1] > NEIGHBOURING_YEARS:
        return EARLIEST_SHORT_YEAR
    _, after_gap = max(pairwise([years[-1] - 100, *years]), key=lambda pair: pair[1] - pair[0])
    return 1900 + after_gap % 100


def full_year(short: int, earliest: int) -> int:
    return earliest + (short - earliest) % 100


def read_day(text: str, order: Order, earliest: int) -> float:
    """Days since 1970, or NaN if the text is no date with its parts in that order."""
    try:
        year, month, day = parts_of(text.lower(), order)
        if len(year) not in (2, 4):
            return math.nan
        year_number = full_year(int(year), earliest) if len(year) == 2 else int(year)
        month_number = int(month) if month.isdigit() else MONTHS.index(month[:3]) + 1
        return (date(year_number, month_number, int(day)) - EPOCH).days
    except ValueError:
        return math.nan


def read_hour(text: str) -> float:
    """`6:30 pm` is 18.5, and the durations `25:30` and `1 day, 1:30:00` are 25.5."""
    found = TIME.match(text.strip())
    if not found:
        return math.nan
    days, hours, minutes, seconds = (float(part or 0) for part in found.groups()[:4])
    if half := found["half"]:
        hours = hours % 12 + 12 * (half.lower() == "p")
    return 24 * days + hours + minutes / 60 + seconds / 3600


def read_minutes(text: str) -> float:
    """As a stopwatch shows them: `59:30` is 59.5, and `1:02:30` is 62.5."""
    return round(60 * read_hour(text), 9) if text.count(":") == 2 else read_hour(text)


def are_stopwatch_times(cells: Iterable[str]) -> bool:
    """Times with three parts start at one hour, and those with two are all under 60."""
    times = [found for cell in cells if (found := TIME.fullmatch(cell.strip()))]
    long = [int(time["hours"]) for time in times if time["seconds"]]
    short = [int(time["hours"]) for time in times if not time["seconds"]]
    is_clock = any(time["half"] or time["days"] for time in times)
    return not is_clock and min(long, default=0) == 1 and max(short, default=60) < 60


def zone_name(text: str) -> str:
    """Such as IST, or "" if the time has an offset or no zone."""
    found = ZONE_NAME.search(text := text.strip())
    return found[1] if found and not OFFSET.search(text) else ""


def read_clock(text: str) -> tuple[float, float]:
    """The hour, and by how many hours its zone is ahead of UTC."""
    if zone := OFFSET.search(text):
        return read_hour(text), float(zone[1] + "1") * (int(zone[2]) + int(zone[3] or 0) / 60)
    return read_hour(text), ZONES.get(zone_name(text), 0)


def read_moments(
    cells: Sequence[str], order: Order, earliest: int = EARLIEST_SHORT_YEAR
) -> tuple[Floats, Floats, Floats]:
    """Each cell's day, its hour and its zone's offset. The last two are 0 if they are not given."""
    day_of, clock_of = cache(lambda text: read_day(text, order, earliest)), cache(read_clock)
    pieces = (BEFORE_TIME.split(cell.strip(), maxsplit=1) for cell in cells)
    moments = [(day_of(day), *(clock_of(time[0]) if time else (0, 0))) for day, *time in pieces]
    days, hours, offsets = np.array(moments, float).reshape(-1, 3).T
    return days, np.where(np.isnan(days), np.nan, hours), offsets


def calendar_of(days: Floats, hours: Floats, offsets: Floats) -> dict[str, Floats]:
    """The year with a fraction, and the cyclic parts of a date.

    The year follows UTC, to keep the true order. Habits follow the local clock, so the rest do.
    """
    day = np.nan_to_num(days).astype(np.int64).astype("datetime64[D]")
    year = day.astype("datetime64[Y]")
    next_year = year + np.timedelta64(1, "Y")
    first, after = (y.astype("datetime64[D]").astype(float) for y in (year, next_year))
    month = day.astype("datetime64[M]").astype(float) % 12 + 1
    fraction = (days + (hours - offsets) / 24 - first) / (after - first)
    return {
        "year": 1970 + year.astype(float) + fraction,
        "hour": hours,
        "weekday": (days + 3) % 7 + 1,  # Monday is 1.
        "month": np.where(np.isnan(days), np.nan, month),
    }


def best_orders(cells: Collection[str]) -> list[Order]:
    """The orders that read the most cells, the likeliest first. Two leave room for doubt."""
    readings = {order: read_moments(list(cells), order)[0] for order in ORDERS}
    days = {order: read[~np.isnan(read)].tolist() for order, read in readings.items()}
    # Only a mixture of converted dates and text is a sign of swapping.
    if not 0 < len(days["ymd"]) < len(days["ydm"]):
        del days["ydm"]
    most = max(map(len, days.values()))
    best = [order for order in days if len(days[order]) == most]
    if all(days[order] == days[best[0]] for order in best):
        return best[:1] if most else ["ymd"]
    # Days taken for months bunch together, with long gaps between the bunches. Day first is
    # the usual order in India, so it gives way only to a longest gap of under half its own.
    longest_gap = {o: max((b - a for a, b in pairwise(sorted(days[o]))), default=0) for o in best}
    return best[::-1] if longest_gap[best[-1]] < longest_gap[best[0]] / 2 else best
