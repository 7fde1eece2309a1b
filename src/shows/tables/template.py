"""A table of questions for a host to fill in."""

import csv
import io

from xlsxwriter import Workbook

# Each has the headings, and then examples whose cells are separated by bars.
ROWS = {
    "en": (
        "question|answer 1|answer 2|answer 3|answer 4|answer 5|answer 6|time limit|correct|question type|explanation"
        "|round|double points|picture|sharpen|result picture",
        "How many legs has a spider?|6|8|10|12|||20|2||Insects have six.",
        "Which of these can fly?|A bat|A toad|An owl||||20|1,3",
        "Trick or treat? With no correct answer, this is a poll.|Trick|Treat|||||10",
        "How many bones has a grown-up's skeleton?|||||||20|206|number",
        "Put these in order, the smallest first.|A spider|A bat|A wolf||||30||order",
        "What does a witch fly on?|broom|broomstick|||||20||text|||yes",
    ),
    "ru": (
        "Вопрос|Ответ 1|Ответ 2|Ответ 3|Ответ 4|Ответ 5|Ответ 6|Время|Правильный|Тип вопроса|Пояснение"
        "|Раунд|Двойные очки|Картинка|Проявлять|Картинка к ответу",
        "Сколько ног у паука?|6|8|10|12|||20|2||У насекомых их шесть.",
        "Кто из них умеет летать?|Летучая мышь|Жаба|Сова||||20|1,3",
        "Сладость или гадость? Без правильного ответа это опрос.|Сладость|Гадость|||||10",
        "Сколько костей в скелете взрослого?|||||||20|206|число",
        "Расставьте по порядку, начиная с самого маленького.|Паук|Летучая мышь|Волк||||30||порядок",
        "На чём летает ведьма?|метла|на метле|||||20||текст|||да",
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
        sheet.set_column(1, len(_rows(language)[0]) - 1, 14, as_text)
        sheet.freeze_panes(1, 1)
        for number, row in enumerate(_rows(language)):
            sheet.write_row(number, 0, row, None if number else workbook.add_format({"bold": True}))
    return file.getvalue()


def _rows(language: str) -> list[list[str]]:
    rows = [row.split("|") for row in ROWS.get(language, ROWS["en"])]
    return [row + [""] * (len(rows[0]) - len(row)) for row in rows]
