"""A host's file of questions. Guests get what the host saw in it, or the host is told the row and the column."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ...domain.engine.story.problem import Problem
from ...domain.mechanics.question.show import MOST_QUESTIONS, Question
from ..faults import ShowError, ShowFault, fault_of, refuse
from ..picture_fields import MOST_UPLOAD_BYTES, Originals
from ..text import decoded
from . import Reading
from .cells import Row, Sheet
from .correct import Marked, right_answers
from .delimited import sheet_of
from .headings import PICTURE, RESULT_PICTURE, TEXT, Table, tables_in
from .rows import answers_of, is_blank, pictures_in, question_of, why_left_out
from .workbook import sheets_of

MOST_BYTES = 1_000_000  # of text. A workbook may have pictures too
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is an .xls, or has a password, and will be refused


class Imported(NamedTuple):
    """`notes` say what the file holds that the questions do not."""

    questions: tuple[Question, ...]
    notes: list[ShowFault]
    originals: Originals


def read_questions(data: bytes, correct: Reading | None = None) -> Imported:
    """From every table on every visible sheet, in order. Raises `ShowError`."""
    notes: list[ShowFault] = []
    tables = _tables(_sheets(data, notes), notes)
    rows = [(table, row) for table in tables for row in _used_rows(table, notes)]
    if not rows:
        problem = Problem("no-questions", "there are no questions under the headings")
        raise ShowError(tables[0].header.fault(tables[0].columns[TEXT], problem), *notes)
    for table, row in rows[MOST_QUESTIONS:]:
        problem = Problem("too-many", "a show may have at most {limit} questions", limit=MOST_QUESTIONS)
        raise ShowError(row.fault(table.columns[TEXT], problem))
    questions: list[Question] = []
    faults: list[ShowFault] = []
    originals: Originals = {}
    for table, row in rows:
        try:
            questions.append(replace(question_of(table, row), **_named_pictures(table, row, originals)))
        except ShowError as error:
            faults += error.faults
    refuse(faults)
    choices = {index: it for index, it in enumerate(rows) if questions[index].kind == "choice"}
    right = right_answers([Marked(table, row, answers_of(table, row)) for table, row in choices.values()], correct)
    for index, own in zip(choices, right, strict=True):
        questions[index] = replace(questions[index], correct=own)
    return Imported(tuple(questions), notes, originals)


def _named_pictures(table: Table, row: Row, originals: Originals) -> dict[str, str]:
    names = {}
    for field, (column, drawn) in pictures_in(table, row).items():
        original = drawn._replace(place=row.place(column))
        names[field] = original.name()
        originals.setdefault(names[field], original)
    return names


def _sheets(data: bytes, notes: list[ShowFault]) -> list[Sheet]:
    if len(data) > (most := MOST_UPLOAD_BYTES if data.startswith(_WORKBOOKS) else MOST_BYTES):
        english = "a file of questions may have at most {limit} MB"
        raise ShowError(fault_of(Problem("table-size", english, limit=most // 1_000_000)))
    if data.startswith(_WORKBOOKS):
        return sheets_of(data)
    text, guess = decoded(data)
    if guess:
        english = "the file was taken to be {encoding}. If letters look wrong, save it as .xlsx or CSV UTF-8"
        notes.append(fault_of(Problem("guessed", english, encoding=guess)))
    return [sheet_of(text)]


def _tables(sheets: list[Sheet], notes: list[ShowFault]) -> list[Table]:
    tables: list[Table] = []
    for sheet in sheets:
        found = [] if sheet.hidden else tables_in(sheet)
        tables += found
        if found or len(sheets) == 1 or not any(cell.filled for row in sheet.rows for cell in row.cells):
            continue
        hidden = Problem("hidden-sheet", "the sheet '{name}' is hidden, so it was left out", name=sheet.name)
        other = Problem("other-sheet", "the sheet '{name}' has no headings, so it was left out", name=sheet.name)
        notes.append(fault_of(hidden if sheet.hidden else other))
    if not tables:
        problem = Problem("no-headings", "no row has the headings question, answer 1, answer 2 and correct")
        raise ShowError(fault_of(problem), *notes)
    return tables


def _used_rows(table: Table, notes: list[ShowFault]) -> list[Row]:
    rows = [(row, why_left_out(table, row)) for row in table.rows if not is_blank(table, row)]
    used = [row for row, why in rows if why is None]
    notes += [why for _row, why in rows if why]
    notes += _losses(table, used)
    notes += _lost_pictures(table)
    return used


def _losses(table: Table, rows: list[Row]) -> Iterator[ShowFault]:
    """Columns before the question's usually only count the rows. One after it may be an answer, misspelt."""
    for column in range(table.columns[TEXT] + 1, len(table.header.cells)):
        if column not in table.columns.values() and any(row.at(column).filled for row in rows):
            yield table.header.fault(column, Problem("other-column", "this column was left out"))
    for row in rows:
        for column in table.columns[TEXT], *table.answers.values():
            if loss := row.at(column).loss:
                yield row.fault(column, loss)


def _lost_pictures(table: Table) -> Iterator[ShowFault]:
    spare = Problem("spare-picture", "this picture was left out. A question's row has one, and one for its result")
    link = Problem("picture-link", "a link or a file's name was left out. Put the picture itself in the cell")
    for row in table.rows:
        used = [] if is_blank(table, row) else list(pictures_in(table, row).values())
        yield from (row.fault(column, spare) for column, original in row.pictures if (column, original) not in used)
        yield from (table.fault(row, it, link) for it in (PICTURE, RESULT_PICTURE) if table.cell(row, it).text)
