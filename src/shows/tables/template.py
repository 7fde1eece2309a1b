"""A table of questions for a host to fill in."""

import csv
import io

from xlsxwriter import Workbook

from .headings import ANSWER, CORRECT, SECONDS, TEXT

ROWS = {
    "en": (
        (TEXT, *(f"{ANSWER} {number}" for number in range(1, 5)), SECONDS, CORRECT),
        ("How many legs has a spider?", "6", "8", "10", "12", "20", "2"),
        ("Which of these can fly?", "A bat", "A toad", "An owl", "", "20", "1,3"),
        ("Trick or treat? With no correct answer, this is a poll.", "Trick", "Treat", "", "", "10", ""),
    ),
    "ru": (
        ("Вопрос", "Ответ 1", "Ответ 2", "Ответ 3", "Ответ 4", "Время", "Правильный"),
        ("Сколько ног у паука?", "6", "8", "10", "12", "20", "2"),
        ("Кто из них умеет летать?", "Летучая мышь", "Жаба", "Сова", "", "20", "1,3"),
        ("Сладость или гадость? Без правильного ответа это опрос.", "Сладость", "Гадость", "", "", "10", ""),
    ),
}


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
        sheet.set_column(1, len(_rows(language)[0]) - 1, 18, as_text)
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(_rows(language)):
            sheet.write_row(number, 0, row, None if number else workbook.add_format({"bold": True}))
    return file.getvalue()


def _rows(language: str) -> tuple[tuple[str, ...], ...]:
    return ROWS.get(language, ROWS["en"])
