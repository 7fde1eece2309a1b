"""Numbers, times and lists as people type them, for settings and the command line alike.

Each function raises `ValueError` for what it cannot read, and `Ambiguous` rather than guess.
"""

import re
from collections.abc import Mapping
from decimal import Decimal

Units = Mapping[str, Decimal]

NO_UNITS: Units = {}
PERCENT: Units = {"%": Decimal("0.01")}
MILLISECONDS: Units = {
    name: Decimal(size)
    for size, names in {
        1: "ms msec millisecond milliseconds мс",
        1000: "s sec secs second seconds с сек",
        60_000: "m min mins minute minutes мин",
        3_600_000: "h hour hours ч",
    }.items()
    for name in names.split()
}
SECONDS: Units = {name: size / 1000 for name, size in MILLISECONDS.items()}

_QUOTES = ('""', "''", "“”", "‘’", "«»", "„“")
_QUANTITY = re.compile(r"\+?(?P<digits>.*?\d)\.?\s*(?P<unit>[^\W\d_]+|%|)")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,'’\s])\d{3}(\1\d{3})*")
_PLAIN = re.compile(r"-?\d*[.,]?\d+(e[-+]?\d{1,2})?")
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}(,\d{3}|\.\d\d0)")  # 1.125 is left a fraction, but a last 0 hints at thousands


class Ambiguous(ValueError):
    """Its text gives the ways to write each meaning."""


def unquoted(text: str) -> str:
    text = text.strip()
    is_quoted = len(text) > 1 and text[0] + text[-1] in _QUOTES and text[-1] not in text[1:-1]
    return text[1:-1].strip() if is_quoted else text


def items(text: str, separators: str) -> list[str]:
    parts = map(unquoted, re.split(separators, re.sub(r"^\[(.*)]$|^\((.*)\)$", r"\1\2", text)))
    return [part for part in parts if part]


def number(text: str, units: Units = NO_UNITS) -> float:
    digits, scale = _quantity(text, units)
    return float(_fraction(digits) * scale)


def whole(text: str, units: Units = NO_UNITS) -> int:
    """Where no fraction is allowed, `5.000` and `5,000` can only be five thousand."""
    digits, scale = _quantity(text, units)
    value = _ungrouped(digits) if scale == 1 and _GROUPED.fullmatch(digits) else _fraction(digits) * scale
    if value != int(value):
        raise ValueError(text)
    return int(value)


def interval(text: str) -> tuple[int, int]:
    """Two times in milliseconds, or one for both. In `3-8 s` the unit is that of both."""
    ends = re.split(r"\.{2,3}|[-–—−…;]|\bto\b", text.strip("[]()").lower())
    if len(ends) == 1 and not re.fullmatch(r"\d+[,\s]0\d\d\D*|\d+,\d+\s*[^\d\s]+", text):  # as 5,000 and 1,5 s
        if re.fullmatch(r"\d\d?[,\s]\d{3}", text):
            low, high = re.findall(r"\d+", text)
            raise Ambiguous(f"{low}{high} or {low}-{high}")
        ends = re.split(r"(?:,\s*|\s+)(?=\d)", ends[0].strip())
    low, high = ends * 2 if len(ends) == 1 else ends
    unit = "" if _parts(low)[1] else _parts(high)[1]
    return whole(low + unit, MILLISECONDS), whole(high, MILLISECONDS)


def _parts(text: str) -> tuple[str, str]:
    found = _QUANTITY.fullmatch(text.strip().lower().replace("_", ""))
    if not found:
        raise ValueError(text)
    return found["digits"], found["unit"]


def _quantity(text: str, units: Units) -> tuple[str, Decimal]:
    digits, unit = _parts(text)
    if unit and unit not in units:
        raise ValueError(text)
    return digits, units.get(unit, Decimal(1))


def _fraction(digits: str) -> Decimal:
    if not _PLAIN.fullmatch(digits):
        return _ungrouped(digits)
    value = Decimal(digits.replace(",", "."))
    if _TWO_WAYS.fullmatch(digits):
        raise Ambiguous(f"{_ungrouped(digits)} or {value.normalize():f}")
    return value


def _ungrouped(digits: str) -> Decimal:
    if not _GROUPED.fullmatch(digits):
        raise ValueError(digits)
    return Decimal(re.sub(r"[^\d-]", "", digits))
