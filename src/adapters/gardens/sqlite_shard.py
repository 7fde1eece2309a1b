"""Gardens in one SQLite file."""

import json
import sqlite3
from collections.abc import Sequence
from copy import copy
from functools import partial
from pathlib import Path
from typing import Self

from ...application.errors import StoreError
from ...application.gardens.ports import FORMAT, Due, GardenRecord, Write
from ...application.rooms.traits import FIRST_ROOM, traits_of
from ..embedded.database import Database
from ..embedded.files import run_all

FILE_NAME = "gardens.sqlite"
ADDRESS = "sqlite"

NOTES = "CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL)"
SCHEMA = f"""
CREATE TABLE epochs (room TEXT PRIMARY KEY, epoch INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE gardens (
    room TEXT NOT NULL, player TEXT NOT NULL, version INTEGER NOT NULL,
    backlog INTEGER NOT NULL, outbox INTEGER NOT NULL, failed INTEGER NOT NULL, data BLOB NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX unsettled ON gardens (room, player, backlog) WHERE backlog > 0;
CREATE INDEX unrelayed ON gardens (room, player) WHERE outbox > 0;
CREATE INDEX failures ON gardens (room, failed) WHERE failed > 0;
PRAGMA user_version = {FORMAT}
"""
FROM_FORMAT_1 = f"""
DROP INDEX unsettled; DROP INDEX unrelayed; DROP INDEX failures;
ALTER TABLE gardens RENAME TO old;
{SCHEMA};
INSERT INTO gardens SELECT '{FIRST_ROOM}', * FROM old;
INSERT INTO epochs SELECT '{FIRST_ROOM}', value FROM notes WHERE name = 'epoch';
DELETE FROM notes WHERE name = 'epoch';
DROP TABLE old
"""
INSERT = "INSERT OR IGNORE INTO gardens VALUES (:room, :player, 1, :backlog, :outbox, :failed, :data)"
UPDATE = """
UPDATE gardens SET version = version + 1, backlog = :backlog, outbox = :outbox, failed = :failed, data = :data
WHERE room = :room AND player = :player AND version = :version
"""
AMONG = "room = ? AND player IN (SELECT value FROM json_each(?))"


class SqliteShard:
    """A `Shard` whose threads take turns on one connection."""

    def __init__(self, data_dir: Path) -> None:
        self.address = ADDRESS
        self.layout = ""
        self._room = FIRST_ROOM
        self._database = Database(data_dir / FILE_NAME, FORMAT, partial(run_all, script=f"{NOTES}; {SCHEMA}"))
        if self._database.is_outdated:
            self._database.migrate(partial(run_all, script=FROM_FORMAT_1))

    def of_room(self, room: str) -> Self:
        other = copy(self)
        other._room = room
        return other

    def rooms(self) -> list[str]:
        with self._database.reading() as db:
            return [room for (room,) in db.execute("SELECT room FROM gardens UNION SELECT room FROM epochs")]

    def reset(self, epoch: int) -> None:
        with self._database.writing() as db:
            self._clear(db, epoch)

    def load(self, players: Sequence[str]) -> tuple[int, list[GardenRecord]]:
        with self._database.reading() as db:
            epoch = self._fenced_epoch(db)
            rows = db.execute(f"SELECT player, version, data FROM gardens WHERE {AMONG}", self._among(players))
            found = {player: GardenRecord(version, data) for player, version, data in rows}
        return epoch, [found.get(player, GardenRecord(0, b"")) for player in players]

    def save(self, epoch: int, writes: Sequence[Write]) -> list[bool]:
        with self._database.writing() as db:
            if self._fenced_epoch(db) != epoch:
                return [False] * len(writes)
            rows = [write._asdict() | {"room": self._room} for write in writes]
            return [db.execute(UPDATE if row["version"] else INSERT, row).rowcount == 1 for row in rows]

    def due(self) -> Due:
        with self._database.reading() as db:
            return Due(self._players(db, "AND backlog > 0"), self._players(db, "AND outbox > 0"))

    def counts(self) -> tuple[int, int]:
        total = "SELECT total({0}) FROM gardens WHERE room = ? AND {0} > 0"
        with self._database.reading() as db:
            backlog, failed = (db.execute(total.format(it), [self._room]).fetchone()[0] for it in ("backlog", "failed"))
        return int(backlog), int(failed)

    def enter_epoch(self, epoch: int) -> None:
        with self._database.writing() as db:
            if epoch > (ending := self._epoch(db)):
                rows = db.execute("SELECT player, data FROM gardens WHERE room = ?", [self._room])
                self._database.back_up(self._backup_name(ending), partial(_fill_backup, rows))
                self._clear(db, epoch)

    def wiped(self, epoch: int) -> dict[str, bytes]:
        if not self._database.backup_path(name := self._backup_name(epoch)).exists():
            return {}
        with self._database.reading_backup(name) as db:
            return dict(db.execute("SELECT player, data FROM gardens"))

    def players(self) -> list[str]:
        with self._database.reading() as db:
            return self._players(db)

    def discard(self, players: Sequence[str]) -> None:
        with self._database.writing() as db:
            db.execute(f"DELETE FROM gardens WHERE {AMONG}", self._among(players))

    def recall(self, name: str) -> str | None:
        with self._database.reading() as db:
            return _notes(db).get(name)

    def note(self, name: str, value: str, *, replace: bool = False) -> str:
        with self._database.writing() as db:
            held = _notes(db).get(name)
            if held is None or (replace and held != value):  # so a start, or a backup, needs no free space
                db.execute("REPLACE INTO notes VALUES (?, ?)", [name, held := value])
            return held

    def close(self) -> None:
        self._database.close()

    def _fenced_epoch(self, db: sqlite3.Connection) -> int:
        if _notes(db).get("layout") != self.layout:
            raise StoreError(f"{self._database.path}: the gardens have been moved")
        return self._epoch(db)

    def _epoch(self, db: sqlite3.Connection) -> int:
        return int(db.execute("SELECT total(epoch) FROM epochs WHERE room = ?", [self._room]).fetchone()[0])

    def _clear(self, db: sqlite3.Connection, epoch: int) -> None:
        for table in ("gardens", "epochs"):
            db.execute(f"DELETE FROM {table} WHERE room = ?", [self._room])
        if epoch:
            db.execute("INSERT INTO epochs VALUES (?, ?)", [self._room, epoch])

    def _among(self, players: Sequence[str]) -> list[str]:
        return [self._room, json.dumps(players)]

    def _players(self, db: sqlite3.Connection, clause: str = "") -> list[str]:
        chosen = f"SELECT json_group_array(player) FROM (SELECT player FROM gardens WHERE room = ? {clause})"
        return list(json.loads(db.execute(chosen, [self._room]).fetchone()[0]))

    def _backup_name(self, epoch: int) -> str:
        return f"gardens-{epoch if traits_of(self._room).keeps_every_wipe else self._room}.sqlite"


def _fill_backup(rows: sqlite3.Cursor, backup: sqlite3.Connection) -> None:
    run_all(backup, f"BEGIN; CREATE TABLE gardens (player TEXT, data BLOB); PRAGMA user_version = {FORMAT}")
    backup.executemany("INSERT INTO gardens VALUES (?, ?)", rows)
    backup.commit()


def _notes(db: sqlite3.Connection) -> dict[str, str]:
    # One row, because each step of a query gives up the GIL and must win it back from a busy event loop.
    (packed,) = db.execute("SELECT json_group_object(name, value) FROM notes").fetchone()
    return dict(json.loads(packed))
