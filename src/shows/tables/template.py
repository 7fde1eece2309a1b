"""A table of questions for a host to fill in."""

import csv
import io

from more_itertools import padded
from xlsxwriter import Workbook

from ...languages.shipped import items, said
from .headings import ANSWER, CORRECT, DOUBLE, EXPLANATION, KIND, PICTURE, RESULT_PICTURE, ROUND, SECONDS, SHARPEN, TEXT

ANSWERS = 6
SETTINGS = (SECONDS, CORRECT, KIND, EXPLANATION, ROUND, DOUBLE, PICTURE, SHARPEN, RESULT_PICTURE)


def template_csv(language: str = "en") -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(_rows(language))
    return text.getvalue().encode("utf-8-sig")


def template_xlsx(language: str = "en") -> bytes:
    """Its cells are formatted as text, so that a spreadsheet turns no answer into a date."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet, as_text = workbook.add_worksheet("Questions"), workbook.add_format({"num_format": "@"})
        sheet.set_column(0, 0, 60, as_text)
        sheet.set_column(1, len(_rows(language)[0]) - 1, 14, as_text)
        sheet.freeze_panes(1, 1)
        for number, row in enumerate(_rows(language)):
            sheet.write_row(number, 0, row, None if number else workbook.add_format({"bold": True}))
    return file.getvalue()


def _rows(language: str) -> list[list[str]]:
    def word(key: str) -> str:
        return said(language, "sheet", key)

    def heading(name: str) -> str:
        return word(f"heading.{name}")

    examples = {
        "one-right": {SECONDS: "20", CORRECT: "2", EXPLANATION: word("example.explanation")},
        "two-right": {SECONDS: "20", CORRECT: "1,3"},
        "poll": {SECONDS: "10"},
        "number": {SECONDS: "20", CORRECT: "206", KIND: word("cell.number")},
        "order": {SECONDS: "30", KIND: word("cell.order")},
        "text": {SECONDS: "20", KIND: word("cell.text"), DOUBLE: word("cell.yes")},
    }
    rows = [[heading(TEXT), *(f"{heading(ANSWER)} {n + 1}" for n in range(ANSWERS)), *map(heading, SETTINGS)]]
    for name, settings in examples.items():
        wording = padded(items(word(f"example.{name}")), "", 1 + ANSWERS)
        rows.append([*wording, *(settings.get(column, "") for column in SETTINGS)])
    return rows
