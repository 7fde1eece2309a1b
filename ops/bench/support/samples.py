"""Inputs for the benchmarks: guests' names, a host's files at their limits, and large stored rooms."""

import base64
import csv
import io
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec import json, msgpack
from PIL import Image
from xlsxwriter import Workbook

from hellowin.adapters.embedded.tables import EMPTY
from hellowin.application.messages import Stored
from hellowin.application.ticker.journal import SCORES_PER_PLAYER
from hellowin.application.ticker.records import RecordKeeper
from hellowin.application.traffic import ByteRations
from hellowin.client import commands as c
from hellowin.domain.engine import loop
from hellowin.domain.engine.players import presence, scores
from hellowin.domain.game import Game
from hellowin.domain.mechanics.question.mechanic import QuestionChallenge
from hellowin.domain.mechanics.question.records import Given
from hellowin.domain.mechanics.question.show import MOST_QUESTIONS
from hellowin.domain.mechanics.question.wire import Asked
from hellowin.domain.tuning import Tuning
from hellowin.shows import logo
from hellowin.shows.files import classic
from hellowin.shows.tables import cells
from tests.fixtures.evening import HERE, restore_sqlite

ASKED = 10
_SYLLABLES = (
    "an bel cor da el fi gus han io jo ka lu mar ni os pe ri sam tho vi",
    "ан бо ва ги да ев жа зо ир ка лю ми на ол пе ри са та фе юл",
    "zoë rené søn ñu łu ça ömer 王 李 さくら 민준 🎃 👻 x_ 99 م ali",
)


def name_of(random: Random) -> str:
    """Six in ten are Latin, three Cyrillic, and one has accents, other scripts or emoji."""
    [syllables] = random.choices(_SYLLABLES, (6, 3, 1))
    words = ("".join(random.choices(syllables.split(), k=random.randint(2, 3))) for _ in range(random.randint(1, 2)))
    return " ".join(words).title()[:24]


def _rows(count: int, notes: int) -> list[list[str]]:
    """The most questions, each as long as it may be, with `notes` more columns and then rows of notes alone."""
    random = Random(1)

    def text(length: int) -> str:
        return " ".join(name_of(random) for _ in range(length // 4))[:length]

    rows = [["question", *(f"answer {it}" for it in "1234"), "time limit", "correct", *["note"] * notes]]
    for number in range(count - 1):
        asked = [text(200), *(text(100) for _ in range(4)), "20", "2"] if number < MOST_QUESTIONS else [""] * 7
        rows.append([*asked, *(str(random.randrange(99)) for _ in range(notes))])
    return rows


def largest_files() -> tuple[bytes, bytes, bytes]:
    return _csv(), _xlsx(), _show_with_logo()


def _csv() -> bytes:
    csv.writer(text := io.StringIO()).writerows(_rows(cells.MOST_ROWS, cells.MOST_COLUMNS - 7))
    return text.getvalue().encode("utf-8")


def _xlsx() -> bytes:
    with Workbook(file := io.BytesIO(), {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(_rows(cells.MOST_ROWS, cells.MOST_COLUMNS - 7)):
            sheet.write_row(number, 0, row)
    return file.getvalue()


def _show_with_logo() -> bytes:
    """As the editor saves it: the most questions, and a picture of the most pixels."""
    side = int(logo.MOST_PIXELS**0.5)
    picture = Image.frombytes("RGB", (200, 200), Random(1).randbytes(200 * 200 * 3)).resize((side, side))
    picture.save(file := io.BytesIO(), "JPEG", quality=50)
    questions = [{"text": row[0], "options": row[1:5], "correct": [2]} for row in _rows(MOST_QUESTIONS + 1, 0)[1:]]
    return json.encode({"title": "Ours", "logo": base64.b64encode(file.getvalue()).decode(), "questions": questions})


def played_room(players: int) -> Stored:
    """At dawn, with its guests gone: four teams, ten questions answered, and a full journal."""
    random, now = Random(1), time.time_ns() // 1_000_000 - 3_600_000
    game, empty = Game(classic().show, Tuning(name_filter=False), random=random), RecordKeeper.read(EMPTY)
    room = game.open_room(now, ByteRations(), empty.saved)
    quiz = room.mechanics[QuestionChallenge]
    quiz.state.asked = [Asked(it + 1, 1, f"Question {it}", tuple("abcd"), (2,), [0] * 4) for it in range(ASKED)]
    for player in (f"{random.getrandbits(52):013x}" for _ in range(players)):
        loop.apply(room, player, c.Register(name_of(random)))
        presence.step_out(room, room.players[player], may_return=True)
        scores.award(room, player, random.randrange(600))
        room.scores[player].counts = {it: random.randrange(999) for it in ("clicks", "shots", "mugs", "pulls")}
        quiz.keep(room.players[player], Given({it.number: random.randint(1, 4) for it in quiz.state.asked}))
    loop.apply(room, None, c.SetTeams(4))
    loop.apply(room, None, c.Jump(1, *room.show.numbers_of(len(room.show.acts) - 1)))
    room.delta.mechanics = room.mechanics.take_changes()
    changes, everyone = empty.changes(room, room.delta), list(room.scores.values())
    records = changes.records | {f"s:{it.id}": msgpack.encode(it) for it in everyone}
    entries = [msgpack.encode(everyone[start : start + 400]) for start in range(0, players, 400)]
    return Stored("bench:1", changes.head, records, entries * 2 * SCORES_PER_PLAYER)  # the journal at its longest


def store_in_format_1(folder: Path, players: int) -> None:
    """The evening that the tests keep, with copies of its first guest."""
    restore_sqlite(HERE / "format-1", folder)
    random = Random(1)
    with closing(sqlite3.connect(folder / "room.sqlite")) as db, db:
        records = {key: msgpack.decode(value) for key, value in db.execute("SELECT key, value FROM records")}
        player, _name, *rest = records[min(records)]
        for copy in (f"{it:013}" for it in range(players - len(records) // 2)):
            rows = {"p": [copy, f"{name_of(random)[:18]} {int(copy)}", *rest], "s": [copy, *records[f"s:{player}"][1:]]}
            db.executemany(
                "INSERT INTO records VALUES (?, ?)",
                [(f"{kind}:{copy}", msgpack.encode(it)) for kind, it in rows.items()],
            )
