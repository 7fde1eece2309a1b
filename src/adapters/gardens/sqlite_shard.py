"""Gardens in one SQLite file."""

import json
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ...application.errors import StoreError
from ...application.gardens.ports import FORMAT, Due, Stored, Write
from ..embedded.database import back_up, open_database, unusable

FILE_NAME = "gardens.sqlite"
ADDRESS = "sqlite"

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS gardens (
    player TEXT PRIMARY KEY, version INTEGER NOT NULL,
    backlog INTEGER NOT NULL, outbox INTEGER NOT NULL, failed INTEGER NOT NULL, data BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS unsettled ON gardens (player, backlog) WHERE backlog > 0;
CREATE INDEX IF NOT EXISTS unrelayed ON gardens (player) WHERE outbox > 0;
CREATE INDEX IF NOT EXISTS failures ON gardens (failed) WHERE failed > 0;
INSERT OR IGNORE INTO notes VALUES ('epoch', '0');
PRAGMA user_version = {FORMAT};
COMMIT;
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
        self._path = data_dir / FILE_NAME
        self._lock = threading.Lock()
        try:
            data_dir.mkdir(parents=True, exist_ok=True)
            self._db = open_database(self._path, FORMAT)
            self._db.executescript(SCHEMA)
        except (sqlite3.Error, OSError) as error:
            raise unusable(self._path, error) from error

    def load(self, players: Sequence[str]) -> tuple[int, list[Stored]]:
        with self._transaction() as db:
            epoch = self._fenced_epoch()
            rows = db.execute(f"SELECT player, version, data FROM gardens WHERE {AMONG}", [json.dumps(players)])
            found = {player: Stored(version, data) for player, version, data in rows}
        return epoch, [found.get(player, Stored(0, b"")) for player in players]

    def save(self, epoch: int, writes: Sequence[Write]) -> list[bool]:
        with self._transaction("IMMEDIATE") as db:
            if self._fenced_epoch() != epoch:
                return [False] * len(writes)
            return [db.execute(UPDATE if write.version else INSERT, write._asdict()).rowcount == 1 for write in writes]

    def due(self) -> Due:
        with self._transaction():
            return Due(self._players("WHERE backlog > 0"), self._players("WHERE outbox > 0"))

    def counts(self) -> tuple[int, int]:
        with self._transaction() as db:
            (backlog,) = db.execute("SELECT total(backlog) FROM gardens WHERE backlog > 0").fetchone()
            (failed,) = db.execute("SELECT total(failed) FROM gardens WHERE failed > 0").fetchone()
        return int(backlog), int(failed)

    def enter_epoch(self, epoch: int) -> None:
        with self._transaction("IMMEDIATE") as db:
            ending = int(self._notes()["epoch"])
            if epoch > ending:
                if self._players("LIMIT 1"):
                    back_up(self._path, f"gardens-{ending}.sqlite")
                db.execute("DELETE FROM gardens")
                db.execute("REPLACE INTO notes VALUES ('epoch', ?)", [epoch])

    def players(self) -> list[str]:
        with self._transaction():
            return self._players()

    def discard(self, players: Sequence[str]) -> None:
        with self._transaction("IMMEDIATE") as db:
            db.execute(f"DELETE FROM gardens WHERE {AMONG}", [json.dumps(players)])

    def recall(self, name: str) -> str | None:
        with self._transaction():
            return self._notes().get(name)

    def note(self, name: str, value: str, *, replace: bool = False) -> str:
        with self._transaction("IMMEDIATE") as db:
            db.execute(f"INSERT OR {'REPLACE' if replace else 'IGNORE'} INTO notes VALUES (?, ?)", [name, value])
            return self._notes()[name]

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _transaction(self, mode: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                self._db.execute(f"BEGIN {mode}")
                yield self._db
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{self._path}: {error}") from error

    def _notes(self) -> dict[str, str]:
        # One row, because each step of a query gives up the GIL and must win it back from a busy event loop.
        (packed,) = self._db.execute("SELECT json_group_object(name, value) FROM notes").fetchone()
        return dict(json.loads(packed))

    def _players(self, clause: str = "") -> list[str]:
        (packed,) = self._db.execute(
            f"SELECT json_group_array(player) FROM (SELECT player FROM gardens {clause})"
        ).fetchone()
        return list(json.loads(packed))

    def _fenced_epoch(self) -> int:
        notes = self._notes()
        if notes.get("layout") != self.layout:
            raise StoreError(f"{self._path}: the gardens have been moved")
        return int(notes["epoch"])
