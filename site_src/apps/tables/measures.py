"""Numbers with units, brought to one scale: `47 kg`, `1.29 Cr` beside `95000`, `2h 50m`."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from site_src.apps.tables.numerals import is_number, read_number

Terms = list[tuple[str, str]]  # Each number as it is written, and its unit.

MEASURE = re.compile(r"(.{0,24}\d)\s*((?:[^\W\d_]|[°/])\D{0,14}[23]?)")
BETWEEN_TERMS = re.compile(r"(?<=[a-z]),? ?(?=\d[\d.]* ?[a-z])", re.I)


def sizes(spellings: Mapping[str, float]) -> dict[str, float]:
    return {unit: size for units, size in spellings.items() for unit in units.split()}


PLAIN = {"": 1.0} | sizes(
    {"k thousand": 1e3, "lac lakh": 1e5, "mn million": 1e6, "cr crore": 1e7, "bn billion": 1e9}
)
# Alone, these letters may as well be litres, metres and bytes.
LETTERS = {"l": 1e5, "m": 1e6, "b": 1e9}
COUNT = "count"  # The unit of a column in which they are not.
SECONDS = sizes(
    {
        "s sec second": 1,
        "m min minute": 60,
        "h hr hour": 3600,
        "d day": 86_400,
        "week": 604_800,
        "month": 2_629_800,
        "yr year": 31_557_600,
    }
)
GRAMS = sizes({"mg": 1e-3, "g gm gram": 1, "kg": 1e3, "oz": 28.349523125, "lb": 453.59237})
METRES = sizes({"mm": 1e-3, "cm": 0.01, "m": 1, "km": 1e3, "in": 0.0254, "ft": 0.3048})
LITRES = sizes({"ml": 1e-3, "l litre liter": 1})
BYTES = sizes({"b": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12})
QUANTITIES = (GRAMS, METRES, LITRES, BYTES, SECONDS)  # So "m" alone is metres, and not minutes.
MOSTLY = 0.8  # Of the units in a column. The rest may be typing mistakes.


def terms_of(cell: str) -> Terms:
    """`2 Hours 50m` has two terms, and `47` one with no unit. Other text has none."""
    cell = cell.strip()
    if is_number(cell):
        return [(cell, "")]
    terms = []
    for piece in BETWEEN_TERMS.split(cell):
        found = MEASURE.fullmatch(piece)
        if not found or not is_number(found[1]):
            return []
        unit = "".join(found[2].lower().replace(".", "").split())
        terms.append((found[1], unit.removesuffix("s") if len(unit) > 2 else unit))
    is_sum = any(all(unit in scale for _, unit in terms) for scale in (*QUANTITIES, PLAIN))
    return terms if len(terms) == 1 or is_sum else []


def scale_of(unit: str) -> dict[str, float]:
    """How many of `unit` each other unit makes. A bare number is taken to be in `unit`."""
    if unit in ("", COUNT):
        return PLAIN | LETTERS if unit else PLAIN
    related = next((quantity for quantity in QUANTITIES if unit in quantity), {unit: 1.0})
    return {"": 1.0} | {other: size / related[unit] for other, size in related.items()}


def fits(terms: Terms, scale: Mapping[str, float]) -> bool:
    return bool(terms) and all(unit in scale for _, unit in terms)


def unit_of(cells: Sequence[Terms]) -> str:
    """The unit in which a column's cells can be read, or "" for plain numbers."""
    units = Counter(unit for terms in cells for _, unit in terms if unit)
    if units.keys() & LETTERS.keys() and are_counts(cells, units):
        return COUNT
    own = [unit for unit, _ in units.most_common() if unit not in PLAIN]
    with_unit = [terms for terms in cells if terms and terms[0][1]]
    reach = {unit: sum(fits(terms, scale_of(unit)) for terms in with_unit) for unit in own}
    # A unit that fewer than half of the cells have is a mistake, or part of a category's name.
    return max(
        (unit for unit in own if reach[unit] >= len(cells) / 2), key=reach.__getitem__, default=""
    )


def are_counts(cells: Sequence[Terms], units: Counter[str]) -> bool:
    """`1.2M` is a count beside `350K`, or beside bare numbers as large as `950000`."""
    counted = Counter({unit: n for unit, n in units.items() if unit in PLAIN | LETTERS})
    if counted.total() < MOSTLY * units.total():
        return False
    numbers = [(abs(read_number(number)), unit) for terms in cells for number, unit in terms]
    bare = [number for number, unit in numbers if not unit]
    lettered = [number for number, unit in numbers if unit in LETTERS]
    # Bare litres or metres would be about as large as those that have their letter.
    return len(counted) > 1 or (bool(bare) and median(bare) > 100 * median(lettered))


def read_measure(cell: str, scale: Mapping[str, float], decimal_comma: bool) -> float:
    """NaN unless `scale` has every unit of the cell."""
    terms = terms_of(cell)
    if not fits(terms, scale):
        return math.nan
    amounts = [read_number(number, decimal_comma) * scale[unit] for number, unit in terms]
    # The sign of "-1h 30m" is that of both terms. Rounding keeps 1.1 lakh equal to 110000.
    return float(f"{math.copysign(sum(map(abs, amounts)), amounts[0]):.15g}")
