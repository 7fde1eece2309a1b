"""Reading a CSV file, whichever character stands between its cells."""

import csv
import io

from ...domain.engine.story.problem import Problem
from ..faults import ShowError, fault_of
from .cells import MOST_ROWS, TOO_FAR, Cell, Row, Sheet, tidy
from .headings import headings_of

DELIMITERS = ",;\t|"


def sheet_of(text: str) -> Sheet:
    """Notes above the table would mislead a count of commas, so the delimiter is the one that finds the headings."""
    delimiter = max(DELIMITERS, key=lambda it: _most_headings(text, it))
    return Sheet(_rows(text, delimiter, strict=True) if _most_headings(text, delimiter) else [])


def _most_headings(text: str, delimiter: str) -> int:
    found = (headings_of(row) for row in _rows(text, delimiter, strict=False))
    return max((len(set(it)) for it in found), default=0)


def _rows(text: str, delimiter: str, strict: bool) -> list[Row]:
    """Unless it is `strict`, the reader drops the quotes of `"Thriller" is by whom?` without a word."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict)
    rows, line = [], 1
    try:
        for number, cells in enumerate(reader, 1):
            if number <= MOST_ROWS:
                rows.append(Row([Cell(tidy(cell)) for cell in cells], number))
            elif strict and any(map(tidy, cells)):
                raise ShowError(fault_of(TOO_FAR))
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            english = "its quotes do not pair up. Put the whole cell in quotes, and double each quote inside it"
            raise ShowError(fault_of(Problem("not-csv", english), f"line {line}", line)) from None
    return rows
