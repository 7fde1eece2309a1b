"""The evening's results as a workbook, which opens alike in every locale. Whatever a person typed stays text.

It is written in another process, since that takes seconds in a large room.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from operator import itemgetter
from tempfile import TemporaryDirectory
from typing import NamedTuple

from anyio import to_process
from more_itertools import chunked
from msgspec import Raw, json
from xlsxwriter import Workbook

from ....application.web.room_queries import RoomQueries
from ....domain.mechanics.entries.wire import EntryList, GetEntries
from ....domain.mechanics.question.report import hardest_first
from ....domain.mechanics.question.wire import Answers, Asked, GetAnswers, Reply
from ....domain.protocol.messages import Standing
from .quick_sheet import Cell, QuickSheet, Row
from .results import COLUMNS, Results, results_of, rows_of

REPLIES_AT_ONCE = 40_000  # the room answers no click while it lists them
REPLIES_FOR_A_PLAYER = 8  # finding a player costs as much as listing this many of their replies
WIDTHS = {"question": 60, "name": 24, "answer": 30, "right answer": 30, "id": 24}
STYLES = {
    "heading": {"bold": True, "text_wrap": True, "valign": "top"},
    "share": {"num_format": "0%"},
    "right": {"bg_color": "#C6EFCE"},
    "wrong": {"bg_color": "#FFC7CE", "italic": True},
}


class Sheet(NamedTuple):
    """Its name and headings are in English."""

    name: str
    headings: Sequence[str]
    rows: Iterable[Row]


async def results_workbook(queries: RoomQueries, words: Mapping[str, str]) -> bytes:
    """`words` are the show's, in the host's language."""
    results, asked = await results_of(queries), (await queries.ask(GetAnswers([]), Answers)).asked
    at_once = REPLIES_AT_ONCE // (REPLIES_FOR_A_PLAYER + len(asked))
    pages = chunked((it.id for it in results.players), at_once) if asked else ()
    answers = [bytes(await queries.ask(GetAnswers(page), Raw)) for page in pages]
    entries = (await queries.ask(GetEntries(), EntryList)).entries
    winners = sorted(
        ((it.kind, it.place, it.name, it.text, it.votes, it.claim) for it in entries if it.place), key=itemgetter(0, 1)
    )
    # JSON is many times quicker to make than a pickle, and the loop waits for either.
    return await to_process.run_sync(
        _from_json, json.encode(results), json.encode(asked), answers, dict(words), winners
    )


def _from_json(
    results: bytes, asked: bytes, pages: list[bytes], words: Mapping[str, str], winners: Sequence[Row]
) -> bytes:
    answers = Answers(json.decode(asked, type=list[Asked]), {}, {})
    for page in (json.decode(it, type=Answers) for it in pages):
        answers.given |= page.given
        answers.right |= page.right
    return workbook_of(json.decode(results, type=Results), answers, words, winners)


def workbook_of(results: Results, answers: Answers, words: Mapping[str, str], winners: Sequence[Row] = ()) -> bytes:
    def said(english: str) -> str:
        return words.get(f"workbook.{english.lower().replace(' ', '-')}", english)

    teams = ((it.name, it.members, it.points) for it in results.teams)
    report = (
        (it.number, it.text, it.solution, it.answered, it.right, (it.share, "share"))
        for it in hardest_first(answers.asked)
    )
    verdicts, titles = (said("no"), said("yes")), (f"{it.number}. {it.text}" for it in answers.asked)
    sheets = [
        Sheet("Standings", COLUMNS, rows_of(results.players, results.teams)),
        Sheet("Teams", ("team", "members", "points for each"), teams),
        Sheet("Report", ("number", "question", "right answer", "answered", "right", "share right"), report),
        Sheet("Questions", ("number", "question", "answer", "correct", "chosen by"), _options(answers, verdicts)),
        Sheet("Answers", ("name", "right answers", *titles), _replies(results.players, answers)),
    ]
    if winners:
        sheets.append(Sheet("Contests", ("contest", "place", "name", "words", "votes", "claim"), winners))
    file = io.BytesIO()
    with TemporaryDirectory() as folder, Workbook(file, {"constant_memory": True, "tmpdir": folder}) as workbook:
        styles = {name: workbook.add_format(style) for name, style in STYLES.items()}
        for name, headings, rows in sheets:
            page = workbook.add_worksheet(_sheet_name(workbook, said(name), name), QuickSheet)
            page.freeze_panes(1, 0)
            for column, heading in enumerate(headings):
                page.set_column(column, column, WIDTHS.get(heading, 24 if heading[0].isdigit() else 13))
            page.fill(chain([[(said(it), "heading") for it in headings]], rows), styles)
    return file.getvalue()


def _sheet_name(workbook: Workbook, wanted: str, english: str) -> str:
    """A show's own words may be no name that a spreadsheet allows."""
    taken = {"standings", "teams", "report", "questions", "answers", *map(str.lower, workbook.sheetnames)}
    return wanted if re.fullmatch(r"\w[\w ]{0,30}", wanted) and wanted.lower() not in taken else english


def _options(answers: Answers, verdicts: tuple[str, str]) -> Iterator[Row]:
    """A question that is no choice has one row, for its right answer."""
    for asked in answers.asked:
        if asked.kind != "choice":
            yield (
                asked.number,
                asked.text,
                asked.solution,
                verdicts[True],
                None if asked.kind == "number" else asked.right,
            )
            continue
        for choice, (option, count) in enumerate(zip(asked.options, asked.counts, strict=True), 1):
            yield asked.number, asked.text, option, None if asked.is_poll else verdicts[choice in asked.correct], count


def _replies(standings: Sequence[Standing], answers: Answers) -> Iterator[Row]:
    def cell(asked: Asked, reply: Reply | None, right: Sequence[int]) -> Cell:
        if reply is None:
            return None
        if asked.number in right:
            return asked.spell(reply), "right"
        return asked.spell(reply) if asked.is_poll or asked.kind == "number" else (asked.spell(reply), "wrong")

    for standing in standings:
        if given := answers.given.get(standing.id):
            right = answers.right.get(standing.id, ())
            count = sum(it.number in right for it in answers.asked)
            yield standing.name, count, *(cell(it, given.get(it.number), right) for it in answers.asked)
