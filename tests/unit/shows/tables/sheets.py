"""Tables of questions, as files."""

import csv
import io

from xlsxwriter import Workbook

from hellowin.shows.tables.questions import read_questions

HEADER = ["question", "answer 1", "answer 2", "answer 3", "answer 4", "time limit", "correct"]
KAHOOT = [
    "Question - max 120 characters",
    *(f"Answer {number} - max 75 characters" for number in range(1, 5)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]
BLOOKET = [
    *("Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)", "Answer 4\n(Optional)"),
    *("Time Limit (sec)\n(Max: 300 seconds)", "Correct Answer(s)\n(Only include Answer #)"),
]
QUIZIZZ = [
    [
        *("Question Text", "Question Type", *(f"Option {number}" for number in range(1, 6))),
        *("Correct Answer", "Time in seconds", "Image Link", "Answer explanation"),
    ],
    [
        *("Text of the question\n(required)", "Question Type", *["Text for option\n(optional)"] * 5),
        *("The correct option choice (between 1-5)", "Time in seconds\n(optional)", "Link of the image\n(optional)"),
    ],
]


def questions_in(data, correct=None):
    return read_questions(data, correct).questions


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows, *more_cells, change=lambda _workbook, _sheet: None):
    file = io.BytesIO()
    options = {"strings_to_numbers": True, "strings_to_formulas": False, "default_date_format": "d-mmm"}
    with Workbook(file, options) as workbook:
        workbook.add_worksheet("Notes").write(0, 0, "The questions are on the next sheet")
        sheet = workbook.add_worksheet("Quiz")
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        for cell in more_cells:
            sheet.write(*cell)
        change(workbook, sheet)
    return file.getvalue()
