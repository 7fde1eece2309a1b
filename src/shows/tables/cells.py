"""A host's file as rows of text. A workbook gives a table for each sheet."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, time, timedelta
from xml.parsers import expat

from clevercsv import Detector
from python_calamine import CalamineError, CalamineWorkbook

from ...domain.engine.problem import Problem
from ..faults import ShowError, ShowFault, fault_of
from ..text import text_of

MOST_BYTES = 1_000_000
MOST_UNPACKED_BYTES = 10_000_000
MOST_ROWS, MOST_COLUMNS = 2000, 100
DELIMITERS = ",;\t|"
SAMPLE = 4000  # characters from which a dialect is told

Cell = str | None
"""None is a date or a time, whose look in the spreadsheet cannot be known."""
Rows = list[list[Cell]]

_TOO_WIDE = fault_of(
    Problem(
        "extent",
        "a table must lie within the first {rows} rows and {columns} columns",
        rows=MOST_ROWS,
        columns=MOST_COLUMNS,
    )
)


def tables_of(data: bytes) -> Iterator[Rows]:
    if len(data) > MOST_BYTES:
        raise ShowError(
            ShowFault(f"a file of questions may have at most {MOST_BYTES // 1_000_000} MB", key="table-size")
        )
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        problem = "this is an old .xls workbook, or has a password. Save it as .xlsx with no password"
        raise ShowError(ShowFault(problem, key="workbook"))
    return _sheets(data) if data.startswith(b"PK\x03\x04") else _readings(text_of(data))


def column_name(index: int) -> str:
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _readings(text: str) -> Iterator[Rows]:
    """With the likeliest delimiter first. Notes above the table can mislead, so the header has the last word."""
    dialect = Detector().detect(text[:SAMPLE], delimiters=list(DELIMITERS))
    for delimiter in sorted(DELIMITERS, key=lambda it: it != (dialect and dialect.delimiter)):
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        try:
            rows: Rows = [[_tidy(cell) for cell in row] for row in reader]
        except csv.Error as error:
            problem = Problem("not-csv", "it cannot be read as CSV: {detail}", detail=error)
            raise ShowError(fault_of(problem, f"line {reader.line_num}", reader.line_num)) from None
        if any(any(row) for row in rows[MOST_ROWS:]):
            raise ShowError(_TOO_WIDE)
        yield rows[:MOST_ROWS]


def _sheets(data: bytes) -> Iterator[Rows]:
    try:
        _check_size(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for name in workbook.sheet_names:
                rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                yield [[_cell(value) for value in row] for row in rows]
    except (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, RuntimeError, EOFError, KeyError):
        problem = "this is not a whole .xlsx workbook. Save it again as .xlsx or .csv"
        raise ShowError(ShowFault(problem, key="workbook")) from None


def _check_size(data: bytes) -> None:
    """Calamine makes room for every cell up to the farthest, so one stray cell could take all the memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        archive.getinfo("xl/workbook.xml")
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // 1_000_000
            raise ShowError(fault_of(Problem("unpacked", "a workbook may unpack to at most {limit} MB", limit=limit)))
        for name in archive.namelist():
            if b"sheetData" in (xml := archive.read(name)):
                _check_extent(xml)


def _check_extent(sheet: bytes) -> None:
    row = column = 0

    def enter(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column
        letters, digits = re.findall(r"([A-Z]*)(\d{0,9})", attributes.get("r", "").upper())[0]
        match tag.rpartition(":")[2]:
            case "row":
                row, column = int(digits or row + 1), 0
            case "c":
                named = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1][:4]))
                row, column = int(digits or row), named or column + 1
            case "v" | "is" if row > MOST_ROWS or column > MOST_COLUMNS:
                raise ShowError(_TOO_WIDE)

    parser = expat.ParserCreate()
    parser.StartElementHandler = enter
    parser.Parse(sheet, True)


def _cell(value: object) -> Cell:
    match value:
        case date() | time() | timedelta():
            return None
        case float():
            return f"{value:.15g}"
        case _:
            return _tidy(str(value))


def _tidy(text: str) -> str:
    return " ".join(text.split())
