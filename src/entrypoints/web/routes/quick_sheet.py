"""A worksheet that takes whole rows. XlsxWriter's own way, cell by cell, takes six seconds for a million cells."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

Value = str | float | None
Cell = Value | tuple[Value, str]  # with the name of a style
Row = Sequence[Cell]


class QuickSheet(Worksheet):  # type: ignore[misc]
    """Only for a workbook with `constant_memory`, whose sheets keep their rows as XML in a file."""

    def fill(self, rows: Iterable[Row], styles: Mapping[str, Format]) -> None:
        """Call it once, in place of the `write` methods. Text stays text."""

        @lru_cache(maxsize=10_000)
        def xml_of(cell: Cell) -> str:
            value, style = (cell[0], styles[cell[1]]._get_xf_index()) if isinstance(cell, tuple) else (cell, 0)
            if isinstance(value, str):
                text = self._escape_data(self._escape_control_characters(value))
                return f'<c s="{style}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'
            return "<c/>" if value is None else f'<c s="{style}"><v>{value:.16G}</v></c>'

        for number, row in enumerate(rows):
            self.fh.write(f'<row r="{number + 1}">{"".join(map(xml_of, row))}</row>')
            self._check_dimensions(number, len(row) - 1)
        self.dim_colmin = 0
