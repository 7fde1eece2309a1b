"""The evening's results as a workbook, which opens alike in every locale. Whatever a person typed stays text."""

import asyncio
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from tempfile import TemporaryDirectory

from xlsxwriter import Workbook

from ....application.web.room_queries import RoomQueries
from ....domain.mechanics.question.wire import Answers, GetAnswers
from ....domain.mechanics.teams.wire import Team
from ....domain.protocol.messages import Standing
from .results import COLUMNS, COUNTS, pages_of, results_of, rows_of

CELLS_AT_ONCE = 500  # between these the event loop sends frames

Row = Sequence[str | float | None]


async def results_workbook(queries: RoomQueries) -> bytes:
    results, answers = await results_of(queries), await queries.ask(GetAnswers([]), Answers)
    for page in pages_of([it.id for it in results.players] if answers.asked else []):
        more = await queries.ask(GetAnswers(page), Answers)
        answers.given |= more.given
        answers.right |= more.right
    return await workbook_of(results.players, results.teams, answers)


async def workbook_of(standings: Sequence[Standing], teams: Sequence[Team], answers: Answers) -> bytes:
    """Rows are written out as they come. A thread would take the interpreter from the loop for seconds."""
    sheets: dict[str, Iterable[Row]] = {
        "Standings": chain([COLUMNS], rows_of(standings, teams)),
        "Teams": chain([("team", "members", "points for each")], ((it.name, it.members, it.points) for it in teams)),
        "Questions": _questions(answers),
        "Answers": _answers(standings, answers),
    }
    file = io.BytesIO()
    with TemporaryDirectory() as folder:
        workbook = Workbook(file, {"constant_memory": True, "tmpdir": folder})
        for name, rows in sheets.items():
            await _write(workbook, name, rows)
        await asyncio.to_thread(workbook.close)
    return file.getvalue()


async def _write(workbook: Workbook, name: str, rows: Iterable[Row]) -> None:
    sheet, bold, cells = workbook.add_worksheet(name), workbook.add_format({"bold": True}), 0
    sheet.freeze_panes(1, 0)
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            if not number:
                sheet.set_column(column, column, 60 if value == "question" else 10 if value in COUNTS else 20)
            if isinstance(value, str):
                sheet.write_string(number, column, value, None if number else bold)
            elif value is not None:
                sheet.write_number(number, column, value)
        if (cells := cells + len(row)) >= CELLS_AT_ONCE:
            cells = 0
            await asyncio.sleep(0)


def _questions(answers: Answers) -> Iterator[Row]:
    yield "number", "question", "answer", "correct", "chosen by"
    for asked in answers.asked:
        for choice, (option, count) in enumerate(zip(asked.options, asked.counts, strict=True), 1):
            verdict = "yes" if choice in asked.correct else "no" if asked.correct else None
            yield asked.number, asked.text, option, verdict, count


def _answers(standings: Sequence[Standing], answers: Answers) -> Iterator[Row]:
    yield "name", "right answers", *(f"{asked.number}. {asked.text}" for asked in answers.asked)
    for standing in standings:
        if given := answers.given.get(standing.id):
            replies = (it.spell(given[it.number]) if it.number in given else None for it in answers.asked)
            yield standing.name, len(answers.right.get(standing.id, ())), *replies
