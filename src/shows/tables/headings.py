"""Finding the tables on a sheet by their headings, wherever they stand and however the headings go on."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...domain.engine.story.problem import Problem
from ..faults import ShowFault, refuse
from .cells import Cell, Row, Sheet, column_name
from .languages import heading_in_english

TEXT, KIND, SECONDS, CORRECT = "question", "question type", "time limit", "correct"
EXPLANATION, ROUND, DOUBLE = "explanation", "round", "double points"
PICTURE, SHARPEN, RESULT_PICTURE = "picture", "sharpen", "result picture"
TYPING = "typing"  # Blooket marks its typed answers in a column of their own
ANSWER = "answer"  # with its number, as in `answer 1`

# How each heading may begin. The first that fits names the column.
_HEADINGS = {
    KIND: re.compile(r"question type|(type|kind|тип|вид)\b"),
    TYPING: re.compile("typing"),
    RESULT_PICTURE: re.compile(r"(result|answer) (picture|image|photo)|картинка (к )?(ответ|результат)"),
    PICTURE: re.compile(r"(question )?(picture|image|photo)|картинка|фото|изображение"),
    SHARPEN: re.compile("sharpen|проявля"),
    EXPLANATION: re.compile(r"(answer )?explanation|пояснение|объяснение"),
    ROUND: re.compile(r"(round|раунд|тур)\b"),
    DOUBLE: re.compile("double|двойн"),
    TEXT: re.compile(r"(question|вопрос)(?! ?(#|№|no\b|number|id\b))"),
    SECONDS: re.compile("time|seconds|время"),
    CORRECT: re.compile("correct|right answer|answer (correc?t|certa)|richtig|lösung|правильн|верн"),
}
_ANSWER = re.compile(r"(?:answer|option|choice|ответ|вариант) ?[#№]? ?(\d{1,2}|[a-h])\b")
_HINT = re.compile(r"\((required|optional)|^text (of the question|for option)", re.IGNORECASE)


class Table(NamedTuple):
    """`columns` are by the names above. `hints` is the row of advice that Quizizz has under its headings."""

    header: Row
    columns: dict[str, int]
    hints: Row | None
    rows: list[Row]

    @property
    def answers(self) -> dict[int, int]:
        """The column of each answer, by its number."""
        numbered = ((name.partition(" "), column) for name, column in self.columns.items())
        return dict(sorted((int(number), column) for (word, _, number), column in numbered if word == ANSWER))

    def cell(self, row: Row, name: str) -> Cell:
        return row.at(self.columns[name]) if name in self.columns else Cell()

    def fault(self, row: Row, name: str, problem: Problem) -> ShowFault:
        return row.fault(self.columns[name], problem)


def headings_of(row: Row) -> list[str | None]:
    """What each column is, or nothing if this row is no header."""
    names = [_heading(cell.line) if cell.text else None for cell in row.cells]
    return names if TEXT in names and (f"{ANSWER} 1" in names or {KIND, CORRECT} <= set(names)) else []


def tables_in(sheet: Sheet) -> list[Table]:
    """Each runs to the next header. Raises `ShowError`."""
    tables: list[Table] = []
    for row in sheet.rows:
        names = headings_of(row)
        if names and (CORRECT in names or not tables):
            refuse(_header_faults(row, names))
            tables.append(Table(row, {name: column for column, name in enumerate(names) if name}, None, []))
        elif tables and not tables[-1].rows and sum(bool(_HINT.search(cell.line)) for cell in row.cells) > 1:
            tables[-1] = tables[-1]._replace(hints=row)
        elif tables:
            tables[-1].rows.append(row)
    return tables


def _heading(text: str) -> str | None:
    text = heading_in_english(text.casefold().replace("_", " "))
    if found := _ANSWER.match(text):
        return f"{ANSWER} {int(found[1]) if found[1].isdigit() else ord(found[1]) - ord('a') + 1}"
    return next((name for name, pattern in _HEADINGS.items() if pattern.match(text)), None)


def _header_faults(header: Row, names: list[str | None]) -> Iterator[ShowFault]:
    for column, name in enumerate(names):
        if name and (first := names.index(name)) != column:
            english = "column {column} is already `{name}`"
            yield header.fault(column, Problem("heading-twice", english, column=column_name(first), name=name))
    if CORRECT not in names:  # or a misspelt heading would turn a quiz into polls
        english = "the heading `correct` is missing. For polls, leave its cells empty"
        yield header.fault(len(names), Problem("no-correct", english))
