"""The room in one SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...application.errors import StartupError, StoreError
from ...application.messages import Changes, Commit, Stored
from ...application.ports import FORMAT
from .channels import LocalFeed, LocalQueue
from .files import refuse_emptied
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
            refuse_emptied(self._path)
            if secret is None and not self._path.exists():
                raise StartupError(f"The room has vanished from {self._path}.")
            self._path.touch(mode=0o600)  # it holds the moderator secret
            self._db = db = sqlite3.connect(self._path, isolation_level=None)
            [(found,)] = db.execute("PRAGMA user_version")
            if found > FORMAT:
                raise StartupError(f"{self._path} has format {found}, and this Hellowin reads {FORMAT}. Upgrade it.")
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",) or found != (FORMAT if _tables(db) else 0):
                raise sqlite3.DatabaseError("it is damaged, or not a Hellowin room")
            db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            with self._transaction():
                if not found:
                    for statement in SCHEMA:
                        db.execute(statement)
                    db.execute("INSERT INTO room VALUES (?, '', x'')", [secret])
                [(kept,)] = db.execute("SELECT secret FROM room")
        except (sqlite3.Error, StoreError, OSError, ValueError) as error:
            reason = error.__cause__ or error
            raise StartupError(f"Cannot use {self._path}: {reason}. Restore it, or move it away.") from error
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
                self._back_up(f"room-before-round-{update.round}.sqlite")
            _write(db, changes)
        if commit.place:
            self._queue.trim(commit.place)
        self._feed.publish(update, commit.mail)
        return True

    def close(self) -> None:
        if self._db:
            self._db.close()

    def _back_up(self, name: str) -> None:
        """A second connection still sees the room as it was before this transaction."""
        target = self._path.with_name("backups") / name
        target.parent.mkdir(exist_ok=True)
        target.touch(mode=0o600)
        with closing(sqlite3.connect(self._path)) as source, closing(sqlite3.connect(target)) as copy:
            source.backup(copy)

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


def _tables(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master").fetchone() is not None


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
