"""Reading an .xlsx workbook: its sheets, and what is hidden or merged in them."""

import io
import re
import warnings
import zipfile
from xml.parsers import expat

from openpyxl import load_workbook
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from ...domain.engine.story.problem import Problem
from ..faults import ShowError, fault_of
from .cells import MOST_COLUMNS, MOST_ROWS, TOO_FAR, Cell, Row, Sheet
from .drawn import MEDIA, Drawings, Placed
from .shown import HIDDEN, shown

MOST_UNPACKED_BYTES, MOST_MEDIA_BYTES = 10_000_000, 100_000_000
MOST_CELLS = 300_000  # with the empty ones that are coloured, merged or linked

UNREADABLE = Problem("workbook", "this is not a whole .xlsx workbook with no password. Save it again as .xlsx or .csv")
_NO_RESULT = Problem("no-result", "the file lacks this formula's result. Open it in a spreadsheet, and save it again")


def sheets_of(data: bytes) -> list[Sheet]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        _check_size(archive)
        # A program that cannot work out formulas writes 0 for each, and asks the spreadsheet to do it.
        uncalculated = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
        drawings, bare = Drawings(archive), _without_media(archive)
        with warnings.catch_warnings(action="ignore"):  # about parts that are not needed here, such as sparklines
            results = load_workbook(bare, data_only=True, rich_text=True, keep_links=False).worksheets
            formulas = load_workbook(bare, keep_links=False).worksheets
        return [
            Sheet(
                _rows(sheet, typed, drawings.on(sheet), uncalculated, len(results) > 1),
                sheet.title,
                sheet.sheet_state != "visible",
            )
            for sheet, typed in zip(results, formulas, strict=True)
        ]
    except ShowError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise ShowError(fault_of(UNREADABLE)) from error


def _without_media(archive: zipfile.ZipFile) -> io.BytesIO:
    """openpyxl would keep a copy of a picture for each place that it has."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in set(archive.namelist()):
            copy.writestr(name, b"" if name.startswith(MEDIA) else archive.read(name))
    return file


def _rows(sheet: Worksheet, formulas: Worksheet, pictures: list[Placed], uncalculated: bool, named: bool) -> list[Row]:
    width = min(sheet.max_column, MOST_COLUMNS)
    height = min(max([sheet.max_row, *(row for row, _column, _picture in pictures)]), MOST_ROWS)
    pictured = {(row, column) for row, column, _picture in pictures}
    hidden_columns = [
        range(it.min or 0, (it.max or 0) + 1) for it in sheet.column_dimensions.values() if it.hidden or not it.width
    ]

    def cell_at(row: int, column: int) -> Cell:
        cell = sheet.cell(row, column)
        if cell.value == "#VALUE!" and (row, column) in pictured:  # which stands in for a picture in the cell
            return Cell()
        lacking = (cell.value is None and cell.data_type == "n") or (uncalculated and cell.value == 0)
        read = Cell(flaw=_NO_RESULT) if lacking and formulas.cell(row, column).data_type == "f" else shown(cell)
        return read._replace(flaw=HIDDEN) if read.filled and any(column in it for it in hidden_columns) else read

    grid = [[cell_at(row, column) for column in range(1, width + 1)] for row in range(1, height + 1)]
    for merged in sheet.merged_cells.ranges:  # a cell that reaches down over several questions belongs to each
        for cells in grid[merged.min_row : merged.max_row]:
            if merged.min_col <= width and any(cell.filled for cell in cells):
                cells[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    hidden_rows = {number for number, it in sheet.row_dimensions.items() if it.hidden or it.height == 0}
    name = sheet.title if named else None
    return [
        Row(
            cells, number, name, number in hidden_rows, tuple((at - 1, it) for row, at, it in pictures if row == number)
        )
        for number, cells in enumerate(grid, 1)
    ]


def _check_size(archive: zipfile.ZipFile) -> None:
    """openpyxl makes an object for every cell of a merged range, so a small file could take all the memory."""
    for is_media, most in (False, MOST_UNPACKED_BYTES), (True, MOST_MEDIA_BYTES):
        if sum(it.file_size for it in archive.infolist() if it.filename.startswith(MEDIA) == is_media) > most:
            english = "a workbook may unpack to at most {limit} MB"
            raise ShowError(fault_of(Problem("unpacked", english, limit=most // 1_000_000)))
    row = column = cells = 0

    def enter(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, cells
        match tag.rpartition(":")[2]:
            case "row":
                row, column = int(attributes.get("r", row + 1)), 0
            case "c":
                row, column = coordinate_to_tuple(attributes["r"]) if "r" in attributes else (row, column + 1)
                cells += 1
            case "v" | "is" if row > MOST_ROWS or column > MOST_COLUMNS:
                raise ShowError(fault_of(TOO_FAR))
            case "mergeCell" | "hyperlink" | "comment" if "ref" in attributes:
                left, top, right, bottom = range_boundaries(attributes["ref"])
                cells += (abs((right or 2**14) - (left or 1)) + 1) * (abs((bottom or 2**20) - (top or 1)) + 1)
        if cells > MOST_CELLS:
            english = "the workbook has over {limit} cells in use. Copy the questions into a new one"
            raise ShowError(fault_of(Problem("many-cells", english, limit=MOST_CELLS)))

    for name in archive.namelist():
        if not name.startswith(MEDIA) and re.search(rb"sheetData|commentList", xml := archive.read(name)):
            row = column = 0
            parser = expat.ParserCreate()
            parser.StartElementHandler = enter
            parser.Parse(xml, True)
