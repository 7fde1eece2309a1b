"""A row's kind of question, and what is right in the kinds that are not a choice."""

import re
from typing import Any

from ...domain.engine.story.problem import Problem
from ...domain.mechanics.question.show import Kind
from ..faults import ShowError, ShowFault
from .cells import Row
from .correct import by_number, reading_said_by
from .headings import CORRECT, KIND, TYPING, Table
from .languages import keyword_in_english

# Our own names for them, Quizizz's and Kahoot's.
_KINDS: dict[Kind, re.Pattern[str]] = {
    "number": re.compile("number|numeric|closest|slider|числ"),
    "order": re.compile("order|reorder|puzzle|порядок"),
    "text": re.compile("text|typ(e|ed|ing)\\b|fill.in|short answer|текст"),
}
_POLL = re.compile("choice|poll|survey|vote|выбор|опрос")
_MARKED = re.compile("multiple.choice|checkbox|quiz|true")
UNPLAYED = re.compile(r"open.ended|draw|match|word cloud")

UNMARKED = Problem("unmarked", "this question is no poll, so it needs a right answer")

_NO = re.compile(r"|no?|false|0|[-–—]|нет|ложь")
_YES = re.compile(r"y(es)?|true|[12xх✓✔+]|[x×]2|double|typing|да|истина")
_NUMBER = re.compile(r"([-−]?) ?(\d+|\d{1,3}(?P<gap>[ ,.'])\d{3}(?:(?P=gap)\d{3})*)(?:(?!(?P=gap))[.,](\d+))?")
_TWO_WAYS = re.compile(r"[-−]?[1-9]\d{0,2}[.,]\d{3}")


def kind_of(table: Table, row: Row) -> Kind:
    """Raises `ShowError`. A misspelt kind must not turn a question into a poll."""
    name = keyword_in_english(table.cell(row, KIND).line.casefold())
    if is_ticked(table, row, TYPING):
        return "text"
    if kind := next((kind for kind, pattern in _KINDS.items() if pattern.match(name)), None):
        return kind
    if name and not (_POLL.match(name) or table.cell(row, CORRECT).text):
        if _MARKED.match(name):
            raise ShowError(table.fault(row, CORRECT, UNMARKED))
        problem = Problem("one-of", "it must be one of {names}", names=", ".join(("choice", *_KINDS)))
        raise ShowError(table.fault(row, KIND, problem))
    return "choice"


def is_ticked(table: Table, row: Row, name: str) -> bool:
    """Raises `ShowError`."""
    text = keyword_in_english(table.cell(row, name).line.casefold())
    if not (_YES.fullmatch(text) or _NO.fullmatch(text)):
        raise ShowError(table.fault(row, name, Problem("yes-or-no", "write yes, or leave it empty")))
    return bool(_YES.fullmatch(text))


def solution_of(table: Table, row: Row, kind: Kind) -> tuple[dict[str, Any], list[int]]:
    """The question's fields that hold its answers, and the columns that they came from. Raises `ShowError`.

    A number or a typed answer may stand under the answers or under `correct`.
    """
    mark, filled = table.cell(row, CORRECT).line, {n: it for n, it in table.answers.items() if row.at(it).text}
    if kind in ("choice", "order"):
        if kind == "order" and mark:
            english = "put the answers in their right order, and leave `correct` empty"
            raise ShowError(table.fault(row, CORRECT, Problem("marked-order", english)))
        return {"options": tuple(row.at(it).text for it in filled.values())}, list(filled.values())
    columns = list(filled.values()) or [table.columns[CORRECT]]
    if not (mark or filled):
        raise ShowError(table.fault(row, CORRECT, UNMARKED))
    if mark and filled:
        named = by_number(mark, {}) if reading_said_by(table) == "number" else set()
        if not (named and named <= filled.keys()):
            raise ShowError(_twice(table, row))
        columns = [filled[number] for number in sorted(named)]
    if kind == "text":
        return {"words": tuple(row.at(it).line for it in columns)}, columns
    if len(columns) > 1:
        raise ShowError(row.fault(columns[1], Problem("one-number", "this question has only one right number")))
    return {"answer": _number(row, columns[0])}, columns


def _twice(table: Table, row: Row) -> ShowFault:
    english = "write what is right either under the answers or under `correct`, not under both"
    return table.fault(row, CORRECT, Problem("marked-twice", english))


def _number(row: Row, column: int) -> float:
    cell = row.at(column)
    if _TWO_WAYS.fullmatch(text := cell.line):
        if cell.number is not None:
            return cell.number
        english = "'{text}' can be read in two ways. Write thousands with no separator, or add a 0 to the decimals"
        raise ShowError(row.fault(column, Problem("two-numbers", english, text=text)))
    if not (found := _NUMBER.fullmatch(text)):
        english = "'{text}' is not a plain number. Put its unit in the question"
        raise ShowError(row.fault(column, Problem("plain-number", english, text=text)))
    sign, whole, _gap, decimals = found.groups()
    return float(f"{'-' * bool(sign)}{''.join(filter(str.isdigit, whole))}.{decimals or 0}")
