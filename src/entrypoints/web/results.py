"""The evening's results as a file that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Sequence

import regex

from ...domain.wire.records import Standing

COLUMNS = ("rank", "name", "points", "clicks", "shots", "mugs", "cures", "strikes", "rolls", "id")
BYTE_ORDER_MARK = "\ufeff"  # without it Excel reads the file in the system's old code page
# A spreadsheet may split a row at any of its locale's separators, and a cell may then begin there.
_FORMULA_START = regex.compile(r"""(?<=^|[;,\t])(?=[\s"]*[=+\-@＝＋－＠])""")


def csv_header() -> str:
    return BYTE_ORDER_MARK + ",".join(COLUMNS) + "\r\n"


def csv_rows(standings: Sequence[Standing]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        (it.rank, as_text(it.name), it.points, it.clicks, it.shots, it.mugs, it.cures, it.strikes, it.rolls, it.id)
        for it in standings
    )
    return text.getvalue()


def as_text(name: str) -> str:
    return _FORMULA_START.sub("'", name)
