"""Reading questions from a table, wherever it stands on its sheet and however its headings go on."""

import re
from collections.abc import Iterator
from itertools import chain

from ...domain.mechanics.question.show import MOST_QUESTIONS, USUAL_SECONDS, Question
from ..faults import ShowError, ShowFault, misfit, refuse
from .cells import Cell, Rows, column_name, tables_of

TEXT, SECONDS, CORRECT = "question", "time limit", "correct"
ANSWERS = ("answer 1", "answer 2", "answer 3", "answer 4")
LETTERS = "abcd"

_ANSWER = re.compile(r"(?:answer|option|ответ) ?(\d+|[a-h])\b")
_HEADINGS = {
    TEXT: re.compile(r"(question|вопрос)(?! ?(#|№|no\b|number|type|id\b))"),
    SECONDS: re.compile("time|seconds|время"),
    CORRECT: re.compile("correct|right answer|правильн|верн"),
}

Columns = dict[str, int]


def read_questions(data: bytes) -> tuple[Question, ...]:
    """From the first table that has a header. Raises `ShowError`."""
    for rows in tables_of(data):
        for index, row in enumerate(rows):
            headings = [_heading(cell) for cell in row]
            if TEXT in headings and ANSWERS[0] in headings:
                refuse(_header_faults(index + 1, headings))
                return _questions(rows, index + 1, {name: column for column, name in enumerate(headings) if name})
    raise ShowError(
        ShowFault(f"no row has the headings {', '.join((TEXT, *ANSWERS, SECONDS, CORRECT))}", key="no-headings")
    )


def _heading(cell: Cell) -> str | None:
    text = (cell or "").casefold().replace("_", " ")
    if found := _ANSWER.match(text):
        return f"answer {found[1] if found[1].isdigit() else ord(found[1]) - ord('a') + 1}"
    return next((name for name, pattern in _HEADINGS.items() if pattern.match(text)), None)


def _header_faults(number: int, headings: list[str | None]) -> Iterator[ShowFault]:
    for column, name in enumerate(headings):
        if name and headings.index(name) != column:
            yield _fault(
                number, column, "heading-twice", f"column {column_name(headings.index(name))} is already `{name}`"
            )
    if CORRECT not in headings:  # or a misspelt heading would turn a quiz into polls
        problem = f"the heading `{CORRECT}` is missing. For polls, leave its cells empty"
        yield _fault(number, len(headings), "no-correct", problem)


def _questions(rows: Rows, header: int, columns: Columns) -> tuple[Question, ...]:
    read: list[Question | list[ShowFault]] = []
    for number, row in enumerate(rows[header:], header + 1):
        cells = {name: row[column] if column < len(row) else "" for name, column in columns.items()}
        if row == rows[header - 1] or all(cell == "" for name, cell in cells.items() if name != SECONDS):
            continue
        if len(read) == MOST_QUESTIONS:
            problem = f"a show may have at most {MOST_QUESTIONS} questions"
            raise ShowError(_fault(number, columns[TEXT], "too-many", problem))
        width = len(rows[header - 1])
        try:
            if any(row[width:]):
                problem = "this cell has no heading. Put text with commas in quotes"
                raise ShowError(_fault(number, width, "stray-cell", problem))
            read.append(_Row(number, columns, cells).question())
        except ShowError as error:
            read.append(list(error.faults))
    refuse(chain.from_iterable(it for it in read if isinstance(it, list)))
    if not read:
        raise ShowError(_fault(header + 1, columns[TEXT], "no-questions", "there are no questions under the headings"))
    return tuple(it for it in read if isinstance(it, Question))


class _Row:
    def __init__(self, number: int, columns: Columns, cells: dict[str, Cell]) -> None:
        self._number, self._columns = number, columns
        for name, cell in cells.items():
            if cell is None:
                problem = "the spreadsheet made this a date or a time. Format it as text, and retype it"
                raise self._wrong(name, "date", problem)
            if cell and name.startswith("answer") and name not in ANSWERS:
                raise self._wrong(name, "four-answers", f"a question may have at most {len(ANSWERS)} answers")
        self._cells = {name: cell or "" for name, cell in cells.items()}
        self._filled = [name for name in ANSWERS if cells.get(name)]

    def question(self) -> Question:
        if len(self._filled) < 2:
            empty = next(name for name in ANSWERS if name not in self._filled)
            raise self._wrong(empty, "two-answers", "a question needs at least two answers")
        options = tuple(self._cells[name] for name in self._filled)
        text, seconds = self._cells[TEXT], self._seconds()
        names = {"text": TEXT, "seconds": SECONDS} | {f"options.{index}": it for index, it in enumerate(self._filled)}
        for fault in misfit({"text": text, "options": options, "seconds": seconds}, Question):
            name = names[str(fault.field)]
            raise self._wrong(name, "seconds" if name == SECONDS else "length", fault.problem)
        return Question(text, options, self._correct(), seconds)

    def _seconds(self) -> int:
        cell = self._cells.get(SECONDS) or str(USUAL_SECONDS)
        if found := re.fullmatch(r"(\d{1,9})(?:[.,]0{1,2})? ?(?:s|secs?|seconds|с|сек|секунд)?\.?", cell.casefold()):
            return int(found[1])
        raise self._wrong(SECONDS, "seconds", f"'{cell}' is not a whole number of seconds")

    def _correct(self) -> tuple[int, ...]:
        """A number names an answer's column. So does a letter, unless it is also the text of another answer."""
        cell = self._cells[CORRECT]
        typed = re.sub(r"^(\d)[.,]0+$", r"\1", cell.casefold())
        parts = [part for part in re.split(r"[\s,;./&+]+|\band\b", typed) if part]
        by_text = [name for name in self._filled if self._cells[name].casefold() == typed]
        places = {key: name for index, name in enumerate(ANSWERS) for key in (str(index + 1), LETTERS[index])}
        named = [places[part] for part in parts if part in places]
        if len(named) < len(parts) or (cell and not parts):
            if len(by_text) != 1:
                problem = f"'{cell}' names no single answer. Write its number, such as 2 or 1,3"
                raise self._wrong(CORRECT, "which-answer", problem)
            named = by_text
        elif by_text and by_text != named and typed.isalpha():
            problem = f"'{cell}' could mean {named[0]} or {by_text[0]}. Write the answer's number"
            raise self._wrong(CORRECT, "which-answer", problem)
        for name in named:
            if name not in self._filled:
                raise self._wrong(CORRECT, "empty-answer", f"'{cell}' names {name}, which is empty")
        return tuple(sorted({self._filled.index(name) + 1 for name in named}))

    def _wrong(self, name: str, key: str, problem: str) -> ShowError:
        return ShowError(_fault(self._number, self._columns.get(name, self._columns[TEXT]), key, problem))


def _fault(row: int, column: int, key: str, problem: str) -> ShowFault:
    return ShowFault(problem, f"row {row}, column {column_name(column)}", row=row, column=column_name(column), key=key)
