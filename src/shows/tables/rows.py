"""One row of a table as a question."""

import re
from collections.abc import Iterator
from typing import Any

from ...domain.engine.story.problem import Problem
from ...domain.mechanics.question.show import QUESTIONS, USUAL_SECONDS, Question
from ...domain.wire.challenges import MOST_OPTIONS
from ..faults import ShowError, ShowFault, misfit, refuse
from .cells import Row
from .headings import CORRECT, KIND, SECONDS, TEXT, Table

_WHOLE_SECONDS = re.compile(r"(\d{1,9})(?:[.,]0{1,2})? ?(?:s|secs?|seconds|с|сек|секунд)?\.?")
# Quizizz's names for kinds of question.
_UNPLAYED_KINDS = re.compile(r"fill.in|open.ended|draw|match|reorder|word cloud")
_MARKED_KINDS = re.compile("multiple.choice|checkbox")


def is_blank(table: Table, row: Row) -> bool:
    """A template may have the time and the kind filled in on rows that nobody has used."""
    return not any(table.cell(row, name).filled for name in table.columns.keys() - {SECONDS, KIND})


def why_left_out(table: Table, row: Row) -> ShowFault | None:
    kind = table.cell(row, KIND).text
    if row.hidden:
        return row.fault(table.columns[TEXT], Problem("hidden-row", "this row is hidden, so it was left out"))
    if _UNPLAYED_KINDS.match(kind.casefold()):
        english = "a question of the kind '{kind}' cannot be played, so it was left out"
        return row.fault(table.columns[KIND], Problem("other-kind", english, kind=kind))
    return None


def answers_of(table: Table, row: Row) -> dict[int, str]:
    return {number: text for number, column in table.answers.items() if (text := row.at(column).text)}


def question_of(table: Table, row: Row) -> Question:
    """With no right answers yet, since those are read for the whole file at once. Raises `ShowError`."""
    refuse(row.fault(column, flaw) for column in table.columns.values() if (flaw := row.at(column).flaw))
    answers = answers_of(table, row)
    for column, problem in _gaps(table, row, list(answers)):
        raise ShowError(row.fault(column, problem))
    fields: dict[str, Any] = {
        "text": table.cell(row, TEXT).text,
        "options": tuple(answers.values()),
        "seconds": _seconds(table, row),
    }
    columns = {"text": table.columns[TEXT], "seconds": table.columns.get(SECONDS, 0)}
    columns |= {f"options.{place}": table.answers[number] for place, number in enumerate(answers)}
    for fault in misfit(fields, Question):
        said = Problem(str(fault.key), "{said}", said=fault.problem, **fault.values)
        raise ShowError(row.fault(columns[str(fault.field)], said))
    question = Question(**fields)
    refuse(row.fault(columns[f"options.{place[-1]}"], problem) for place, problem in QUESTIONS.faults((question,)))
    return question


def _gaps(table: Table, row: Row, filled: list[int]) -> Iterator[tuple[int, Problem]]:
    """What the row has too much or too little of, with the column."""
    width = len(table.header.cells)
    if any(cell.filled for cell in row.cells[width:]):
        yield width, Problem("stray-cell", "this cell has no heading. Put text with commas in quotes")
    if len(filled) < 2:
        empty = next((column for number, column in table.answers.items() if number not in filled), width)
        yield empty, Problem("two-answers", "a question needs at least two answers")
    if len(filled) > MOST_OPTIONS:
        english = "a question may have at most {limit} answers"
        yield table.answers[filled[MOST_OPTIONS]], Problem("many-answers", english, limit=MOST_OPTIONS)
    if _MARKED_KINDS.match(table.cell(row, KIND).text.casefold()) and not table.cell(row, CORRECT).text:
        yield table.columns[CORRECT], Problem("unmarked", "this question is no poll, so it needs a right answer")


def _seconds(table: Table, row: Row) -> int:
    text = table.cell(row, SECONDS).text or str(USUAL_SECONDS)
    if found := _WHOLE_SECONDS.fullmatch(text.casefold()):
        return int(found[1])
    problem = Problem("seconds", "'{text}' is not a whole number of seconds", text=text)
    raise ShowError(row.fault(table.columns[SECONDS], problem))
