"""What every kind of file is read into: sheets of cells, each with its place, so that a fault can name it."""

from typing import NamedTuple

from msgspec.structs import replace

from ...domain.engine.story.problem import Problem
from ..faults import ShowFault, fault_of

MOST_ROWS, MOST_COLUMNS = 2000, 100
TOO_FAR = Problem(
    "extent",
    "a table must lie within the first {rows} rows and {columns} columns",
    rows=MOST_ROWS,
    columns=MOST_COLUMNS,
)


class Cell(NamedTuple):
    """`text` is as the host saw it. With a `flaw` it cannot be used. With a `loss` it can, but the host is told."""

    text: str = ""
    flaw: Problem | None = None
    loss: Problem | None = None

    @property
    def filled(self) -> bool:
        return bool(self.text or self.flaw)


class Row(NamedTuple):
    """`number` counts from 1, and columns from 0. `sheet` is None where a file has only one."""

    cells: list[Cell]
    number: int
    sheet: str | None = None
    hidden: bool = False

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell()

    def fault(self, column: int, problem: Problem) -> ShowFault:
        letters = column_name(column)
        place = (f"sheet '{self.sheet}', " if self.sheet else "") + f"row {self.number}, column {letters}"
        return replace(fault_of(problem, place), sheet=self.sheet, row=self.number, column=letters)


class Sheet(NamedTuple):
    rows: list[Row]
    name: str = ""
    hidden: bool = False


def column_name(index: int) -> str:
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def tidy(text: str) -> str:
    return " ".join(text.split())
