"""The room in one SQLite file."""

import shutil
import sqlite3
from contextlib import suppress
from functools import partial
from pathlib import Path

from ...application.errors import StartupError, StoreError
from ...application.messages import Changes, Commit, Stored
from ...application.ports import FORMAT
from .. import notices
from . import files
from .channels import LocalFeed, LocalQueue
from .database import Database
from .lease import FolderLease

FILE_NAME = "room.sqlite"
SCHEMA = f"""
CREATE TABLE room (secret TEXT NOT NULL, stamp TEXT NOT NULL, head BLOB NOT NULL);
CREATE TABLE records (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
CREATE TABLE journal (number INTEGER PRIMARY KEY, entry BLOB NOT NULL);
PRAGMA user_version = {FORMAT};
"""


class SqliteRoomStore:
    """Commits run on the event loop: they take well under a millisecond, less than handing them to a thread."""

    _database: Database  # from `prepare` on

    def __init__(self, folder: Path, lease: FolderLease, queue: LocalQueue, feed: LocalFeed) -> None:
        self._folder = folder
        self._lease = lease
        self._queue = queue
        self._feed = feed

    async def prepare(self, secret: str | None) -> str:
        path = self._folder / FILE_NAME
        if secret is None and not path.exists():
            raise StartupError(f"There is no room in {path}: it has vanished, or HELLOWIN_DATA_DIR is wrong.")
        self._database = Database(path, FORMAT, partial(_set_up, secret=secret))
        try:
            with self._database.reading() as db:
                [(kept,)] = db.execute("SELECT secret FROM room")
        except (StoreError, ValueError) as error:
            self.close()
            raise files.unusable(path, error.__cause__ or error) from error
        return str(kept)

    async def load(self) -> Stored:
        with self._database.reading() as db:
            return _read(db)

    async def commit(self, token: str, commit: Commit) -> bool:
        if self._lease.holder != token:
            return False
        changes, update = commit.changes, commit.update
        with self._database.writing() as db:
            moved = "UPDATE room SET stamp = ?, head = ? WHERE stamp = ?"
            if not db.execute(moved, [update.stamp, changes.head, update.previous]).rowcount:
                return False
            if changes.wipe:
                self._check_space_for_wipe()
                self._database.back_up(_backup_name(update.round))
            _write(db, changes)
        if commit.place:
            self._queue.trim(commit.place)
        self._feed.publish(update, commit.mail)
        return True

    async def replace_secret(self, secret: str) -> None:
        with self._database.writing() as db:
            db.execute("UPDATE room SET secret = ?", [secret])

    async def load_wiped(self, round_number: int) -> Stored | None:
        if not self._database.backup_path(name := _backup_name(round_number)).exists():
            return None
        with self._database.reading_backup(name) as db:
            return _read(db)

    async def replace(self, stored: Stored) -> None:
        with self._database.writing() as db:
            db.execute("UPDATE room SET stamp = ?, head = ?", [stored.stamp, stored.head])
            _write(db, Changes(stored.head, wipe=True, records=stored.records))
            db.executemany("INSERT INTO journal (entry) VALUES (?)", [(entry,) for entry in stored.journal])
            notices.clear(self._folder)

    async def problems(self) -> list[str]:
        with suppress(StoreError), self._database.reading():
            pass  # an idle room makes no commit that would notice a deleted file
        failure = self._database.failure and f"The room cannot be saved. {self._database.failure}"
        return [text for text in (files.low_disk(self._folder), failure, *notices.recent(self._folder)) if text]

    def close(self) -> None:
        self._database.close()

    def _check_space_for_wipe(self) -> None:
        """The gardens are backed up afterwards, when it is too late to refuse, so their share is counted here."""
        needed = sum(map(files.size_of, self._folder.glob("*.sqlite"))) + files.LOW_DISK_BYTES
        if (free := shutil.disk_usage(self._folder).free) < needed:
            raise StoreError(f"A wipe needs {needed // 1000:,} KB for its backup, and the disk has {free // 1000:,} KB")


def _backup_name(round_number: int) -> str:
    return f"room-before-round-{round_number}.sqlite"


def _set_up(db: sqlite3.Connection, secret: str | None) -> None:
    db.executescript(SCHEMA)
    db.execute("INSERT INTO room VALUES (?, '', x'')", [secret])


def _read(db: sqlite3.Connection) -> Stored:
    room = db.execute("SELECT stamp, head FROM room").fetchone()
    if room is None:
        raise sqlite3.DatabaseError("the room has vanished")
    records = dict(db.execute("SELECT key, value FROM records"))
    journal = [entry for (entry,) in db.execute("SELECT entry FROM journal ORDER BY number")]
    return Stored(room[0], room[1], records, journal)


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
