"""One row of a table as a question."""

import re
from collections.abc import Iterator
from typing import Any

from ...domain.engine.story.problem import Problem
from ...domain.mechanics.question.show import QUESTIONS, USUAL_SECONDS, Question
from ...domain.wire.challenges import MOST_OPTIONS
from ..faults import ShowError, ShowFault, misfit, refuse
from ..picture_fields import Original
from .cells import Row
from .headings import DOUBLE, EXPLANATION, KIND, PICTURE, RESULT_PICTURE, ROUND, SECONDS, SHARPEN, TEXT, TYPING, Table
from .kinds import UNPLAYED, is_ticked, kind_of, solution_of

_WHOLE_SECONDS = re.compile(r"(\d{1,9})(?:[.,]0{1,2})? ?(?:s|secs?|seconds|с|сек|секунд)?\.?")
_SETTINGS = {SECONDS, KIND, TYPING, ROUND, DOUBLE, SHARPEN}
_HEADING_OF = {"text": TEXT, "seconds": SECONDS, "explanation": EXPLANATION, "round": ROUND}


def is_blank(table: Table, row: Row) -> bool:
    """A template may have the time and the like filled in on rows that nobody has used."""
    return not any(table.cell(row, name).filled for name in table.columns.keys() - _SETTINGS)


def why_left_out(table: Table, row: Row) -> ShowFault | None:
    kind = table.cell(row, KIND).line
    if row.hidden:
        return table.fault(row, TEXT, Problem("hidden-row", "this row is hidden, so it was left out"))
    if UNPLAYED.match(kind.casefold()):
        english = "a question of the kind '{kind}' cannot be played, so it was left out"
        return table.fault(row, KIND, Problem("other-kind", english, kind=kind))
    return None


def answers_of(table: Table, row: Row) -> dict[int, str]:
    return {number: text for number, column in table.answers.items() if (text := row.at(column).line)}


def pictures_in(table: Table, row: Row) -> dict[str, tuple[int, Original]]:
    """By the question's field, with its column. The question's own may lie anywhere in the row."""
    own, result = table.columns.get(PICTURE), table.columns.get(RESULT_PICTURE)
    found: dict[str, tuple[int, Original]] = {}
    for column, original in sorted(row.pictures, key=lambda it: (it[0] != own, it[0])):
        found.setdefault("result_picture" if column == result else "picture", (column, original))
    return found


def question_of(table: Table, row: Row) -> Question:
    """A choice has no right answers yet, since those are read for the whole file at once. Raises `ShowError`."""
    refuse(row.fault(column, flaw) for column in table.columns.values() if (flaw := row.at(column).flaw))
    kind = kind_of(table, row)
    for column, problem in _gaps(table, row, has_options=kind in ("choice", "order")):
        raise ShowError(row.fault(column, problem))
    solution, answer_columns = solution_of(table, row, kind)
    fields: dict[str, Any] = {
        "text": table.cell(row, TEXT).text,
        "kind": kind,
        "seconds": _seconds(table, row),
        "explanation": table.cell(row, EXPLANATION).text,
        "round": table.cell(row, ROUND).line,
        "double": is_ticked(table, row, DOUBLE),
        "sharpen": is_ticked(table, row, SHARPEN),
        **solution,
    }
    for fault in misfit(fields, Question):
        name, _, place = (fault.field or "text").partition(".")
        column = table.columns[_HEADING_OF[name]] if name in _HEADING_OF else answer_columns[int(place or -1)]
        raise ShowError(row.fault(column, Problem(str(fault.key), "{said}", said=fault.problem, **fault.values)))
    question = Question(**fields)
    refuse(row.fault(answer_columns[int(place[-1])], problem) for place, problem in QUESTIONS.faults((question,)))
    return question


def _gaps(table: Table, row: Row, *, has_options: bool) -> Iterator[tuple[int, Problem]]:
    """What the row has too much or too little of, with the column."""
    width, filled = len(table.header.cells), list(answers_of(table, row))
    if any(cell.filled for cell in row.cells[width:]):
        yield width, Problem("stray-cell", "this cell has no heading. Put text with commas in quotes")
    if has_options and len(filled) < 2:
        empty = next((column for number, column in table.answers.items() if number not in filled), width)
        yield empty, Problem("two-answers", "a question needs at least two answers")
    if has_options and len(filled) > MOST_OPTIONS:
        english = "a question may have at most {limit} answers"
        yield table.answers[filled[MOST_OPTIONS]], Problem("many-answers", english, limit=MOST_OPTIONS)


def _seconds(table: Table, row: Row) -> int:
    text = table.cell(row, SECONDS).line or str(USUAL_SECONDS)
    if found := _WHOLE_SECONDS.fullmatch(text.casefold()):
        return int(found[1])
    raise ShowError(
        table.fault(row, SECONDS, Problem("seconds", "'{text}' is not a whole number of seconds", text=text))
    )
