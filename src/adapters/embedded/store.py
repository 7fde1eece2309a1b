"""The room in one SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...application.errors import StartupError, StoreError
from ...application.messages import Changes, Commit, Stored
from ...application.ports import FORMAT
from .channels import LocalFeed, LocalQueue
from .database import back_up, open_database, unusable
from .lease import FolderLease

SCHEMA = (
    "CREATE TABLE room (secret TEXT NOT NULL, stamp TEXT NOT NULL, head BLOB NOT NULL)",
    "CREATE TABLE records (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID",
    "CREATE TABLE journal (number INTEGER PRIMARY KEY, entry BLOB NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)


class SqliteRoomStore:
    """Commits run on the event loop: they take well under a millisecond, less than handing them to a thread."""

    def __init__(self, folder: Path, lease: FolderLease, queue: LocalQueue, feed: LocalFeed) -> None:
        self._path = folder / "room.sqlite"
        self._lease = lease
        self._queue = queue
        self._feed = feed
        self._db: sqlite3.Connection | None = None

    async def prepare(self, secret: str | None) -> str:
        try:
            if secret is None and not self._path.exists():
                raise StartupError(f"The room has vanished from {self._path}.")
            self._db = open_database(self._path, FORMAT)
            with self._transaction() as db:
                if db.execute("PRAGMA user_version").fetchone() == (0,):
                    for statement in SCHEMA:
                        db.execute(statement)
                    db.execute("INSERT INTO room VALUES (?, '', x'')", [secret])
                [(kept,)] = db.execute("SELECT secret FROM room")
        except (sqlite3.Error, StoreError, OSError, ValueError) as error:
            raise unusable(self._path, error.__cause__ or error) from error
        return str(kept)

    async def load(self) -> Stored:
        with self._transaction() as db:
            room = db.execute("SELECT stamp, head FROM room").fetchone()
            if room is None or not self._path.exists():
                raise StoreError(f"the room has vanished from {self._path}")
            records = dict(db.execute("SELECT key, value FROM records"))
            journal = [entry for (entry,) in db.execute("SELECT entry FROM journal ORDER BY number")]
        return Stored(room[0], room[1], records, journal)

    async def commit(self, token: str, commit: Commit) -> bool:
        if self._lease.holder != token:
            return False
        changes, update = commit.changes, commit.update
        with self._transaction() as db:
            moved = "UPDATE room SET stamp = ?, head = ? WHERE stamp = ?"
            if not db.execute(moved, [update.stamp, changes.head, update.previous]).rowcount:
                return False
            if changes.wipe:
                back_up(self._path, f"room-before-round-{update.round}.sqlite")
            _write(db, changes)
        if commit.place:
            self._queue.trim(commit.place)
        self._feed.publish(update, commit.mail)
        return True

    def close(self) -> None:
        if self._db:
            self._db.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        if self._db is None:
            raise StoreError("the store has not been prepared")
        try:
            with self._db:
                self._db.execute("BEGIN")
                yield self._db
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{self._path}: {error}") from error


def _write(db: sqlite3.Connection, changes: Changes) -> None:
    if changes.wipe:
        db.execute("DELETE FROM records")
        db.execute("DELETE FROM journal")
    if changes.deleted:
        db.executemany("DELETE FROM records WHERE key = ?", [(key,) for key in changes.deleted])
    if changes.records:
        db.executemany("INSERT OR REPLACE INTO records VALUES (?, ?)", changes.records.items())
    if changes.entry is not None:
        db.execute("INSERT INTO journal (entry) VALUES (?)", [changes.entry])
    if changes.dropped_entries:
        db.execute(
            "DELETE FROM journal WHERE number < (SELECT min(number) FROM journal) + ?", [changes.dropped_entries]
        )
