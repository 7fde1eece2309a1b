"""What every kind of file is read into: sheets of cells, each with its place, so that a fault can name it."""

from typing import NamedTuple

from msgspec.structs import replace

from ...domain.engine.story.problem import Problem
from ..faults import ShowFault
from ..picture_fields import Original

MOST_ROWS, MOST_COLUMNS = 2000, 100
TOO_FAR = Problem(
    "extent",
    "a table must lie within the first {rows} rows and {columns} columns",
    rows=MOST_ROWS,
    columns=MOST_COLUMNS,
)


class Cell(NamedTuple):
    """`text` is as the host saw it. With a `flaw` it cannot be used. With a `loss` it can, but the host is told.

    `number` is a workbook's own value, if it has one.
    """

    text: str = ""
    flaw: Problem | None = None
    loss: Problem | None = None
    number: float | None = None

    @property
    def line(self) -> str:
        return self.text.replace("\n", " ")

    @property
    def filled(self) -> bool:
        return bool(self.text or self.flaw)


class Row(NamedTuple):
    """`number` counts from 1, and columns from 0. `sheet` is None where a file has only one."""

    cells: list[Cell]
    number: int
    sheet: str | None = None
    hidden: bool = False
    pictures: tuple[tuple[int, Original], ...] = ()  # each with its column

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell()

    def fault(self, column: int, problem: Problem) -> ShowFault:
        return replace(self.place(column), problem=str(problem), key=problem.key, values=problem.values)

    def place(self, column: int) -> ShowFault:
        letters = column_name(column)
        place = (f"sheet '{self.sheet}', " if self.sheet else "") + f"row {self.number}, column {letters}"
        return ShowFault("", place, sheet=self.sheet, row=self.number, column=letters)


class Sheet(NamedTuple):
    rows: list[Row]
    name: str = ""
    hidden: bool = False


def column_name(index: int) -> str:
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def tidy(text: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
