"""Numbers as people type and paste them.

web/core/numbers.ts reads one number by the same rules, and one table of cases tests both.
"""

import math
import re
import unicodedata

from site_src.labs.kit.words import InputError, Verbatim

# Dashes that word processors and textbooks use for a minus, and invisible marks that pastes carry.
MINUS_SIGNS = str.maketrans(
    "−\u2010\u2011\u2012\u2013\u2014\u2015\ufe63\uff0d",
    "-" * 9,
    "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff",
)
# What people write before the number: "r1 = 3", "≈ 0.55" or, for a threshold, "x <= 2.5".
LEAD_IN = re.compile(r"^(([a-zα-ω][^=≈<>≤≥]{0,15})?[=≈]|x ?(<=|≤)) ?", re.I)
DECIMAL = re.compile(r"[+-]?((\d{1,3}(_\d{3})+|\d+)(\.\d*)?|\.\d+)(e[+-]?\d+)?", re.I)
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?")
MIXED = re.compile(r"([+-]?)(\d+) (\d+/\d+)")


def read_number(control: str, text: str) -> float:
    """Read `0.5`, `.5`, `0,5`, `1/2`, `50%`, `1½` or `r = −3`."""
    shown = Verbatim(text.strip()[:20])
    unreadable = InputError(control, "error.not_number", text=shown)
    text = LEAD_IN.sub("", " ".join(text.translate(MINUS_SIGNS).split()))
    if not text:
        raise InputError(control, "error.empty")
    if re.search("[²³¹⁰-₟]", text):  # Normalising would turn 2² into 22.
        raise unreadable
    text = unicodedata.normalize("NFKC", re.sub(" ?([¼-¾⅐-⅞])", r" \1", text))
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text).replace("\N{FRACTION SLASH}", "/")
    text = re.sub(" ?([-+/%]) ?", r"\1", text).strip()
    bare = text.removesuffix("%")
    sign, whole, fraction = mixed.groups() if (mixed := MIXED.fullmatch(bare)) else ("", "0", bare)
    if any(map(THOUSANDS.fullmatch, fraction.split("/"))):
        raise InputError(control, "error.comma", text=shown)
    top, slash, bottom = fraction.replace(",", ".").partition("/")
    bottom = bottom if slash else "1"
    if not (DECIMAL.fullmatch(top) and DECIMAL.fullmatch(bottom) and float(bottom)):
        raise unreadable
    value = (-1 if sign == "-" else 1) * (float(whole) + float(top) / float(bottom))
    if not math.isfinite(value):
        raise unreadable
    return value / 100 if text.endswith("%") else value


def split_numbers(control: str, text: str) -> list[str]:
    """Split `2, 5, 9`, `2 5 9`, `[2,5,9]` or a pasted column into one text for each number."""
    inside = (
        LEAD_IN.sub("", text.translate(MINUS_SIGNS).strip())
        .strip()
        .strip("[](){}")
        .strip()
        .rstrip(",;")
    )
    if gap := re.search(r"[^,;]{0,8}[,;]\s*[,;][^,;]{0,8}", inside):
        raise InputError(control, "error.gap", text=Verbatim(gap[0]))
    pieces = [piece for piece in re.split(r"\s*;\s*|\s*,\s+|\s+,?", inside) if piece]
    if len(pieces) == 1:
        return pieces[0].split(",")
    # Among other separators, the comma in "2,5, 9" may be a decimal point or a third separator.
    if re.search(r",\s|\s,", inside) or not re.search(r"[;\n\t]", inside):
        for piece in pieces:
            if "," in piece:
                raise InputError(control, "error.comma", text=Verbatim(piece[:20]))
    return pieces
