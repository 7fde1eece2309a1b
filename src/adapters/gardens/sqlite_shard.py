"""Gardens in one SQLite file."""

import json
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from ...application.errors import StartupError, StoreError
from ...application.gardens.ports import FORMAT, Due, Stored, Write
from ..embedded.files import refuse_emptied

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
            self._db = _open(self._path)
        except (sqlite3.Error, OSError) as error:
            raise StartupError(
                f"Cannot use {self._path}: {error}. It is left as it is; restore it or move it away."
            ) from error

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
                    self._back_up(ending)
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

    def _back_up(self, epoch: int) -> None:
        """Through a second connection, since SQLite copies nothing from one that is writing."""
        path = self._path.parent / "backups" / f"gardens-{epoch}.sqlite"
        path.parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(self._path)) as source, closing(sqlite3.connect(path)) as target:
            source.backup(target)


def _open(path: Path) -> sqlite3.Connection:
    refuse_emptied(path)
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        _check(db, path)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.executescript(SCHEMA)
    except Exception:
        db.close()
        raise
    return db


def _check(db: sqlite3.Connection, path: Path) -> None:
    """Reads only, so that a file which fails is not touched."""
    found, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if found > FORMAT:
        raise StartupError(f"{path} has format {found}, and this Hellowin reads format {FORMAT}. Upgrade Hellowin.")
    if tables and not found:
        raise sqlite3.DatabaseError("it holds something other than gardens")
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")
