"""The blobs of the rooms and of the shelf, in the SQLite file that holds the rooms."""

import sqlite3
from collections.abc import Sequence

from ...application.errors import RoomGone
from ...application.messages import Blob, Changes
from ...application.ports import Quota
from .database import Database

# Being loose has a table of its own, since changing a column would write the blob's whole row again.
SCHEMA = """
CREATE TABLE blobs (owner TEXT, id TEXT, personal INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (owner, id));
CREATE TABLE loose (owner TEXT, id TEXT, since INTEGER NOT NULL, PRIMARY KEY (owner, id)) WITHOUT ROWID
"""
SHELF = "shelf/"  # a blob's owner is a room's id, or this and a name
ONE = "owner = ? AND id = ?"


class SqliteBlobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, room: str, blobs: Sequence[Blob], quota: Quota, now: int) -> bool:
        with self._database.writing() as db:
            if exists := db.execute("SELECT 1 FROM heads WHERE room = ?", [room]).fetchone():
                sizes = _sizes(db, room)
                new = {blob.id: blob for blob in blobs if blob.id not in sizes}.values()
                if new and not _charge(db, room, sum(sizes.values()) + sum(len(blob.data) for blob in new), quota):
                    return False
                _insert(db, room, list(new))
                db.executemany("INSERT INTO loose VALUES (?, ?, 0)", [(room, blob.id) for blob in new])
                db.executemany(f"UPDATE loose SET since = ? WHERE {ONE}", [(now, room, blob.id) for blob in blobs])
        if not exists:
            raise RoomGone("the room has vanished")
        return True

    async def get(self, room: str, blob: str) -> bytes | None:
        with self._database.reading() as db:
            found = db.execute(f"SELECT data FROM blobs WHERE {ONE}", [room, blob]).fetchone()
        return found[0] if found else None

    async def sizes(self, room: str) -> dict[str, int]:
        with self._database.reading() as db:
            return _sizes(db, room)

    async def drop_loose(self, before: int) -> None:
        with self._database.writing() as db:
            for room, blob in db.execute("SELECT owner, id FROM loose WHERE since < ?", [before]).fetchall():
                _delete(db, ONE, room, blob)

    async def shelve(self, name: str, blobs: Sequence[Blob]) -> None:
        with self._database.writing() as db:
            replace(db, SHELF + name, blobs)

    async def shelved(self, name: str) -> list[Blob]:
        with self._database.reading() as db:
            return read(db, SHELF + name)

    async def shelf(self) -> dict[str, int]:
        with self._database.reading() as db:
            rows = db.execute(f"SELECT owner, sum(length(data)) FROM blobs WHERE owner GLOB '{SHELF}*' GROUP BY owner")
            return {owner.removeprefix(SHELF): size for owner, size in rows}


def read(db: sqlite3.Connection, owner: str) -> list[Blob]:
    """Those that are held."""
    held = "owner = ?1 AND id NOT IN (SELECT id FROM loose WHERE owner = ?1)"
    rows = db.execute(f"SELECT id, data, personal FROM blobs WHERE {held} ORDER BY id", [owner])
    return [Blob(blob, data, bool(is_personal)) for blob, data, is_personal in rows]


def copy(db: sqlite3.Connection, owner: str) -> None:
    """Those that are held and not personal, from the database that is attached as `source`."""
    kept = "owner = ?1 AND NOT personal AND id NOT IN (SELECT id FROM source.loose WHERE owner = ?1)"
    db.execute(f"INSERT INTO main.blobs SELECT * FROM source.blobs WHERE {kept}", [owner])


def replace(db: sqlite3.Connection, owner: str, blobs: Sequence[Blob]) -> None:
    _delete(db, "owner = ?", owner)
    _insert(db, owner, blobs)


def has_all(db: sqlite3.Connection, room: str, blobs: Sequence[str]) -> bool:
    return all(db.execute(f"SELECT 1 FROM blobs WHERE {ONE}", [room, blob]).fetchone() for blob in blobs)


def write(db: sqlite3.Connection, room: str, changes: Changes) -> None:
    if changes.wipe:
        _delete(db, "owner = ? AND personal", room)
    for blob in changes.held:
        db.execute(f"DELETE FROM loose WHERE {ONE}", [room, blob])
    for blob in changes.released:
        _delete(db, ONE, room, blob)


def _sizes(db: sqlite3.Connection, room: str) -> dict[str, int]:
    return dict(db.execute("SELECT id, length(data) FROM blobs WHERE owner = ?", [room]))


def _charge(db: sqlite3.Connection, room: str, size: int, quota: Quota) -> bool:
    """Whether the room may have this size."""
    if size > quota.room_bytes or quota.shared_bytes is None:
        return size <= quota.room_bytes
    peaks = dict(db.execute("SELECT code, peak_bytes FROM directory WHERE guest_used_at NOT NULL AND peak_bytes"))
    if size > peaks.pop(room, 0):
        if size + sum(peaks.values()) > quota.shared_bytes:
            return False
        db.execute("UPDATE directory SET peak_bytes = ? WHERE code = ?", [size, room])
    return True


def _insert(db: sqlite3.Connection, owner: str, blobs: Sequence[Blob]) -> None:
    db.executemany("REPLACE INTO blobs VALUES (?, ?, ?, ?)", [(owner, it.id, it.personal, it.data) for it in blobs])


def _delete(db: sqlite3.Connection, which: str, *values: str) -> None:
    """A personal blob is overwritten, and does not stay behind in the file's free pages."""
    db.execute(f"DELETE FROM loose WHERE (owner, id) IN (SELECT owner, id FROM blobs WHERE {which})", values)
    db.execute("PRAGMA secure_delete = ON")
    try:
        db.execute(f"DELETE FROM blobs WHERE {which} AND personal", values)
    finally:
        db.execute("PRAGMA secure_delete = FAST")
    db.execute(f"DELETE FROM blobs WHERE {which}", values)
