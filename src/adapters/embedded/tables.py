"""The rooms' tables, and one room's rows in them."""

import sqlite3

from ...application.errors import RoomGone
from ...application.messages import Changes, Stored
from ...application.migration.format_1 import Upgrade
from ...application.ports import FORMAT
from ...application.rooms.traits import FIRST_ROOM
from .files import format_of, run_all

SCHEMA = f"""
CREATE TABLE server (secret TEXT NOT NULL);
CREATE TABLE directory (code TEXT PRIMARY KEY, entry BLOB NOT NULL, guest_used_at INTEGER) WITHOUT ROWID;
CREATE INDEX expiring ON directory (guest_used_at) WHERE guest_used_at IS NOT NULL;
CREATE TABLE heads (room TEXT PRIMARY KEY, stamp TEXT NOT NULL, head BLOB NOT NULL);
CREATE TABLE records (room TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (room, key)) WITHOUT ROWID;
CREATE TABLE journal (number INTEGER PRIMARY KEY, room TEXT NOT NULL, entry BLOB NOT NULL);
CREATE INDEX journal_by_room ON journal (room);
PRAGMA user_version = {FORMAT}
"""
EMPTY = Stored("", b"", {}, [])


def set_up(db: sqlite3.Connection, secret: str | None, room: str = FIRST_ROOM, stored: Stored = EMPTY) -> None:
    db.execute("SAVEPOINT set_up")  # or in a new file each row would be a transaction of its own
    run_all(db, SCHEMA)
    db.execute("INSERT INTO server VALUES (?)", [secret])
    replace(db, room, stored)
    db.execute("RELEASE set_up")


def migrate(db: sqlite3.Connection, upgrade: Upgrade) -> None:
    stored = upgrade(read(db, FIRST_ROOM))
    [(secret,)] = db.execute("SELECT secret FROM room")
    run_all(db, "DROP TABLE room; DROP TABLE records; DROP TABLE journal")
    set_up(db, secret, FIRST_ROOM, stored)


def read(db: sqlite3.Connection, room: str) -> Stored:
    """Format 1 had one room, and no column for it."""
    heads, where, values = ("room", "", []) if format_of(db) == 1 else ("heads", "WHERE room = ?", [room])
    found = db.execute(f"SELECT stamp, head FROM {heads} {where}", values).fetchone()
    if found is None:
        raise RoomGone("the room has vanished")
    records = dict(db.execute(f"SELECT key, value FROM records {where}", values))
    journal = [entry for (entry,) in db.execute(f"SELECT entry FROM journal {where} ORDER BY number", values)]
    return Stored(found[0], found[1], records, journal)


def replace(db: sqlite3.Connection, room: str, stored: Stored) -> None:
    db.execute("REPLACE INTO heads VALUES (?, ?, ?)", [room, stored.stamp, stored.head])
    write(db, room, Changes(stored.head, wipe=True, records=stored.records))
    db.executemany("INSERT INTO journal (room, entry) VALUES (?, ?)", [(room, entry) for entry in stored.journal])


def remove(db: sqlite3.Connection, room: str) -> None:
    for table in ("heads", "records", "journal"):
        db.execute(f"DELETE FROM {table} WHERE room = ?", [room])


def write(db: sqlite3.Connection, room: str, changes: Changes) -> None:
    """All but the head."""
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
