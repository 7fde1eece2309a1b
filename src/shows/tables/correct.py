"""Reading the `correct` column, in one way for the whole file.

With the answers 2, 4, 6 and 8, a `4` may be the fourth answer or the answer "4". The other rows usually tell which.
"""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from ...domain.engine.story.problem import Problem
from ...domain.names.repeats import as_read
from ..faults import ShowError, ShowFault
from . import Reading
from .cells import Row
from .headings import CORRECT, Table

_BETWEEN_PLACES = re.compile(r"[\s,;./&+()]+|\b(?:and|answer|option)\b")
_BETWEEN_TEXTS = re.compile(r"[,;]")
_AMOUNT = re.compile(r"[^\w-]*(-?\d+(?:[.,]\d\d?)?)\W*")  # as in $2.50, which `correct` may give as 2.5
# The first three are from the sheets of Kahoot, Blooket and Quizizz.
_HEADING_SAYS: dict[Reading, re.Pattern[str]] = {
    "number": re.compile(r"choose at least one|#|\b1 ?[-–] ?\d|number|№|номер"),
    "letter": re.compile("letter|букв"),
    "text": re.compile("text|текст"),
}
_EXAMPLES: dict[Reading, Problem] = {
    "number": Problem("not-a-number", "here `correct` is read as the numbers of answers, such as 2 or 1,3"),
    "letter": Problem("not-a-letter", "here `correct` is read as the letters of answers, such as B or A,C"),
    "text": Problem("not-an-answer", "here `correct` is read as the text of an answer, and no single answer has this"),
}


class Marked(NamedTuple):
    """A row's answers that are filled in, by the numbers of their headings."""

    table: Table
    row: Row
    answers: dict[int, str]

    @property
    def mark(self) -> str:
        return self.table.cell(self.row, CORRECT).line

    def fault(self, problem: Problem) -> ShowFault:
        return self.table.fault(self.row, CORRECT, problem)


def right_answers(rows: Sequence[Marked], chosen: Reading | None) -> list[tuple[int, ...]]:
    """For each row, counted from 1 among its answers. Raises `ShowError` if no reading fits, or two fit and differ."""
    read = {name: [_read(row, name) for row in rows] for name in ([chosen] if chosen else _READERS)}
    fitting = {name: [it for it in found if it is not None] for name, found in read.items() if None not in found}
    if not fitting:
        best = min(read, key=lambda name: read[name].count(None))
        unread = [row for row, found in zip(rows, read[best], strict=True) if found is None]
        raise ShowError(*(row.fault(_why_not(row, best)) for row in unread))
    # Numbers and letters never both fit a mark, so the choice is between one of them and the text.
    first = next(iter(fitting))
    for row, one, other in zip(rows, fitting[first], fitting.get("text", fitting[first]), strict=True):
        if one != other and reading_said_by(row.table) not in fitting:
            raise ShowError(row.fault(_two_readings(row, first, one, other)))
    return [fitting.get(reading_said_by(row.table) or first, fitting[first])[index] for index, row in enumerate(rows)]


def _read(row: Marked, reading: Reading) -> tuple[int, ...] | None:
    named = _READERS[reading](row.mark, row.answers) if row.mark else set()
    if row.mark and not (named and named <= row.answers.keys()):
        return None
    return tuple(place for place, number in enumerate(row.answers, 1) if number in named)


def _by_place(names: str) -> Callable[[str, dict[int, str]], set[int]]:
    def read(mark: str, _answers: dict[int, str]) -> set[int]:
        parts = [it for it in _BETWEEN_PLACES.split(re.sub(r"^(\d)[.,]0+$", r"\1", mark.casefold())) if it]
        places = {name: number for number, name in enumerate(names, 1)}
        return {places[it] for it in parts} if places.keys() >= set(parts) else set()

    return read


def _by_text(mark: str, answers: dict[int, str]) -> set[int]:
    for parts in [mark], _BETWEEN_TEXTS.split(mark):
        found = [_answer_that_reads(part, answers) for part in parts]
        if all(found):
            return set(found)
    return set()


def _answer_that_reads(mark: str, answers: dict[int, str]) -> int:
    """Its number, or 0. The closest likeness counts, so that `CO` is not taken for `Co` while both are offered."""
    for key in as_read, lambda text: as_read(text).casefold(), _amount:
        if alike := [number for number, text in answers.items() if key(text) == key(mark)]:
            return alike[0] if len(alike) == 1 else 0
    return 0


def _amount(text: str) -> Decimal | str:
    return Decimal(found[1].replace(",", ".")) if (found := _AMOUNT.fullmatch(text)) else text


def reading_said_by(table: Table) -> Reading | None:
    heading = " ".join(table.cell(row, CORRECT).line for row in (table.header, table.hints) if row).casefold()
    said = [name for name, pattern in _HEADING_SAYS.items() if pattern.search(heading)]
    return said[0] if len(said) == 1 else None


def _why_not(row: Marked, reading: Reading) -> Problem:
    if empty := _READERS[reading](row.mark, row.answers) - row.answers.keys():
        return Problem("empty-answer", "'{mark}' names answer {named}, which is empty", mark=row.mark, named=min(empty))
    return _EXAMPLES[reading]


def _two_readings(row: Marked, reading: Reading, by_place: tuple[int, ...], by_text: tuple[int, ...]) -> Problem:
    texts = list(row.answers.values())
    place, text = (", ".join(texts[number - 1] for number in it) for it in (by_place, by_text))
    english = (
        "'{mark}' may be an answer's {reading}, which makes '{place}' right, or its text, which makes '{text}' right. "
        "Say which with the heading `correct {reading}` or `correct text`, or with the option `correct`"
    )
    return Problem("two-readings", english, mark=row.mark, reading=reading, place=place, text=text)


by_number = _by_place("12345678")
_READERS: dict[Reading, Callable[[str, dict[int, str]], set[int]]] = {
    "number": by_number,
    "letter": _by_place("abcdefgh"),
    "text": _by_text,
}
