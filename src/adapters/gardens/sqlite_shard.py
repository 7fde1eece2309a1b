"""Gardens in one SQLite file."""

import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path

from ...application.errors import StoreError
from ...application.gardens.ports import FORMAT, Due, GardenRecord, Write
from ..embedded.database import Database

FILE_NAME = "gardens.sqlite"
ADDRESS = "sqlite"

SCHEMA = f"""
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE gardens (
    player TEXT PRIMARY KEY, version INTEGER NOT NULL,
    backlog INTEGER NOT NULL, outbox INTEGER NOT NULL, failed INTEGER NOT NULL, data BLOB NOT NULL
);
CREATE INDEX unsettled ON gardens (player, backlog) WHERE backlog > 0;
CREATE INDEX unrelayed ON gardens (player) WHERE outbox > 0;
CREATE INDEX failures ON gardens (failed) WHERE failed > 0;
INSERT INTO notes VALUES ('epoch', '0');
PRAGMA user_version = {FORMAT};
"""
INSERT = "INSERT OR IGNORE INTO gardens VALUES (:player, 1, :backlog, :outbox, :failed, :data)"
UPDATE = """
UPDATE gardens SET version = version + 1, backlog = :backlog, outbox = :outbox, failed = :failed, data = :data
WHERE player = :player AND version = :version
"""
AMONG = "player IN (SELECT value FROM json_each(?))"


class SqliteShard:
    """A `Shard` whose threads take turns on one connection."""

    def __init__(self, data_dir: Path) -> None:
        self.address = ADDRESS
        self.layout = ""
        self._database = Database(data_dir / FILE_NAME, FORMAT, lambda db: db.executescript(SCHEMA))

    def load(self, players: Sequence[str]) -> tuple[int, list[GardenRecord]]:
        with self._database.reading() as db:
            epoch = self._fenced_epoch(db)
            rows = db.execute(f"SELECT player, version, data FROM gardens WHERE {AMONG}", [json.dumps(players)])
            found = {player: GardenRecord(version, data) for player, version, data in rows}
        return epoch, [found.get(player, GardenRecord(0, b"")) for player in players]

    def save(self, epoch: int, writes: Sequence[Write]) -> list[bool]:
        with self._database.writing() as db:
            if self._fenced_epoch(db) != epoch:
                return [False] * len(writes)
            return [db.execute(UPDATE if write.version else INSERT, write._asdict()).rowcount == 1 for write in writes]

    def due(self) -> Due:
        with self._database.reading() as db:
            return Due(_players(db, "WHERE backlog > 0"), _players(db, "WHERE outbox > 0"))

    def counts(self) -> tuple[int, int]:
        with self._database.reading() as db:
            (backlog,) = db.execute("SELECT total(backlog) FROM gardens WHERE backlog > 0").fetchone()
            (failed,) = db.execute("SELECT total(failed) FROM gardens WHERE failed > 0").fetchone()
        return int(backlog), int(failed)

    def enter_epoch(self, epoch: int) -> None:
        with self._database.writing() as db:
            ending = int(_notes(db)["epoch"])
            if epoch > ending:
                self._database.back_up(_backup_name(ending))
                db.execute("DELETE FROM gardens")
                db.execute("REPLACE INTO notes VALUES ('epoch', ?)", [epoch])

    def wiped(self, epoch: int) -> dict[str, bytes]:
        if not self._database.backup_path(name := _backup_name(epoch)).exists():
            return {}
        with self._database.reading_backup(name) as db:
            return dict(db.execute("SELECT player, data FROM gardens"))

    def players(self) -> list[str]:
        with self._database.reading() as db:
            return _players(db)

    def discard(self, players: Sequence[str]) -> None:
        with self._database.writing() as db:
            db.execute(f"DELETE FROM gardens WHERE {AMONG}", [json.dumps(players)])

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
        notes = _notes(db)
        if notes.get("layout") != self.layout:
            raise StoreError(f"{self._database.path}: the gardens have been moved")
        return int(notes["epoch"])


def _backup_name(epoch: int) -> str:
    return f"gardens-{epoch}.sqlite"


def _notes(db: sqlite3.Connection) -> dict[str, str]:
    # One row, because each step of a query gives up the GIL and must win it back from a busy event loop.
    (packed,) = db.execute("SELECT json_group_object(name, value) FROM notes").fetchone()
    return dict(json.loads(packed))


def _players(db: sqlite3.Connection, clause: str = "") -> list[str]:
    (packed,) = db.execute(f"SELECT json_group_array(player) FROM (SELECT player FROM gardens {clause})").fetchone()
    return list(json.loads(packed))
