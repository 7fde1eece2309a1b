"""The rooms' tables, and one room's rows in them."""

import sqlite3
from pathlib import Path

from ...application.errors import RoomGone
from ...application.messages import FORMAT, Changes, Stored
from ...application.migration.upgrade import upgraded_or_kept
from ...application.ports import Upgrade
from ...application.rooms.traits import FIRST_ROOM
from . import blobs
from .files import format_of, run_all

SCHEMA = f"""
CREATE TABLE server (secret TEXT NOT NULL, restoring TEXT);
CREATE TABLE directory (
    code TEXT PRIMARY KEY, entry BLOB NOT NULL, guest_used_at INTEGER, peak_bytes INTEGER
) WITHOUT ROWID;
CREATE INDEX expiring ON directory (guest_used_at) WHERE guest_used_at IS NOT NULL;
CREATE TABLE heads (room TEXT PRIMARY KEY, stamp TEXT NOT NULL, head BLOB NOT NULL, format INTEGER NOT NULL);
CREATE TABLE records (room TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (room, key)) WITHOUT ROWID;
CREATE TABLE journal (number INTEGER PRIMARY KEY, room TEXT NOT NULL, entry BLOB NOT NULL);
CREATE INDEX journal_by_room ON journal (room);
{blobs.SCHEMA};
PRAGMA user_version = {FORMAT}
"""
FROM_FORMAT_2 = f"""
ALTER TABLE server ADD restoring TEXT;
ALTER TABLE directory ADD peak_bytes INTEGER;
ALTER TABLE heads ADD format INTEGER NOT NULL DEFAULT 2;
{blobs.SCHEMA};
PRAGMA user_version = {FORMAT}
"""
EMPTY = Stored("", b"", {}, [])


def set_up(db: sqlite3.Connection, secret: str | None, stored: Stored = EMPTY) -> None:
    db.execute("SAVEPOINT set_up")  # or in a new file each row would be a transaction of its own
    run_all(db, SCHEMA)
    db.execute("INSERT INTO server (secret) VALUES (?)", [secret])
    replace(db, FIRST_ROOM, stored)
    db.execute("RELEASE set_up")


def copy_room(db: sqlite3.Connection, source: Path, room: str) -> None:
    """Fill a new file with one room of another, apart from its guests' own blobs."""
    db.executescript(SCHEMA)
    db.execute("ATTACH ? AS source", [str(source)])
    db.execute("BEGIN")
    db.execute("INSERT INTO main.server (secret) SELECT secret FROM source.server")
    for table in ("heads", "records", "journal"):
        db.execute(f"INSERT INTO main.{table} SELECT * FROM source.{table} WHERE room = ?", [room])
    blobs.copy(db, room)
    db.execute("COMMIT")


def migrate(db: sqlite3.Connection, upgrade: Upgrade) -> None:
    """The tables come first, and then each room in them."""
    if format_of(db) == 1:
        stored, [(secret,)] = read(db, FIRST_ROOM), db.execute("SELECT secret FROM room")
        run_all(db, "DROP TABLE room; DROP TABLE records; DROP TABLE journal")
        set_up(db, secret, stored)
    else:
        run_all(db, FROM_FORMAT_2)
    for (room,) in db.execute("SELECT room FROM heads").fetchall():
        replace(db, room, upgraded_or_kept(room, read(db, room, with_blobs=True), upgrade))


def read(
    db: sqlite3.Connection, room: str, *, with_blobs: bool = False, records: dict[str, bytes] | None = None
) -> Stored:
    """From a file of any format. Format 1 had one room and no column for it, and blobs came with format 3.

    `records` are the room's, if they have already been read.
    """
    of_file = format_of(db)
    heads, where, values = ("room", "", []) if of_file == 1 else ("heads", "WHERE room = ?", [room])
    of_room = of_file if of_file < 3 else "format"
    found = db.execute(f"SELECT stamp, head, {of_room} FROM {heads} {where}", values).fetchone()
    if found is None:
        raise RoomGone("the room has vanished")
    records = records or dict(db.execute(f"SELECT key, value FROM records {where}", values))
    journal = [entry for (entry,) in db.execute(f"SELECT entry FROM journal {where} ORDER BY number", values)]
    held = blobs.read(db, room) if with_blobs and of_file >= 3 else []
    return Stored(found[0], found[1], records, journal, held, found[2])


def read_page(db: sqlite3.Connection, room: str, after_key: str, most: int) -> dict[str, bytes]:
    page = "SELECT key, value FROM records WHERE room = ? AND key > ? ORDER BY key LIMIT ?"
    return dict(db.execute(page, [room, after_key, most]))


def stamp_of(db: sqlite3.Connection, room: str) -> str | None:
    """None if there is no such room."""
    return next((stamp for (stamp,) in db.execute("SELECT stamp FROM heads WHERE room = ?", [room]).fetchall()), None)


def replace(db: sqlite3.Connection, room: str, stored: Stored) -> None:
    db.execute("REPLACE INTO heads VALUES (?, ?, ?, ?)", [room, stored.stamp, stored.head, stored.format])
    write(db, room, Changes(stored.head, wipe=True, records=stored.records))
    db.executemany("INSERT INTO journal (room, entry) VALUES (?, ?)", [(room, entry) for entry in stored.journal])
    blobs.replace(db, room, stored.blobs)


def remove(db: sqlite3.Connection, room: str) -> None:
    for table in ("heads", "records", "journal"):
        db.execute(f"DELETE FROM {table} WHERE room = ?", [room])
    blobs.replace(db, room, [])


def write(db: sqlite3.Connection, room: str, changes: Changes) -> None:
    """The records and the journal."""
    if changes.wipe:
        db.execute("DELETE FROM records WHERE room = ?", [room])
        db.execute("DELETE FROM journal WHERE room = ?", [room])
    if changes.deleted:
        db.executemany("DELETE FROM records WHERE room = ? AND key = ?", [(room, key) for key in changes.deleted])
    if changes.records:
        db.executemany("REPLACE INTO records VALUES (?, ?, ?)", [(room, *it) for it in changes.records.items()])
    if changes.entry is not None:
        db.execute("INSERT INTO journal (room, entry) VALUES (?, ?)", [room, changes.entry])
    if changes.dropped_entries:
        oldest = "SELECT number FROM journal WHERE room = ? ORDER BY number LIMIT ?"
        db.execute(f"DELETE FROM journal WHERE number IN ({oldest})", [room, changes.dropped_entries])
