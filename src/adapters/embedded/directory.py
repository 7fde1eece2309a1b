"""The list of rooms, in the SQLite file that holds them."""

import json
from collections.abc import Sequence

from msgspec import msgpack

from ...application.rooms.ports import RoomEntry
from . import tables
from .database import Database

AMONG = "code IN (SELECT value FROM json_each(?))"

_entries = msgpack.Decoder(RoomEntry)


class SqliteDirectory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, entry: RoomEntry, most: int) -> bool:
        row = [entry.code, msgpack.encode(entry), entry.created_at if entry.by_guest else None, most]
        with self._database.writing() as db:
            if_room = "INSERT OR IGNORE INTO directory SELECT ?, ?, ?, 0 WHERE (SELECT count(*) FROM directory) < ?"
            if added := bool(db.execute(if_room, row).rowcount):
                tables.replace(db, entry.code, tables.EMPTY)
        return added

    async def find(self, codes: Sequence[str]) -> list[RoomEntry]:
        with self._database.reading() as db:
            rows = db.execute(f"SELECT entry FROM directory WHERE {AMONG}", [json.dumps(codes)])
            return [_entries.decode(entry) for (entry,) in rows]

    async def entries(self) -> list[RoomEntry]:
        with self._database.reading() as db:
            return [_entries.decode(entry) for (entry,) in db.execute("SELECT entry FROM directory")]

    async def count(self) -> int:
        with self._database.reading() as db:
            return int(db.execute("SELECT count(*) FROM directory").fetchone()[0])

    async def update(self, entry: RoomEntry) -> bool:
        row = [msgpack.encode(entry), entry.code]
        with self._database.writing() as db:
            return bool(db.execute("UPDATE directory SET entry = ? WHERE code = ?", row).rowcount)

    async def remove(self, code: str) -> None:
        with self._database.writing() as db:
            if db.execute("DELETE FROM directory WHERE code = ?", [code]).rowcount:
                tables.remove(db, code)
        self._database.empty_log()

    async def note_use(self, codes: Sequence[str], now: int) -> None:
        with self._database.writing() as db:
            used = f"UPDATE directory SET guest_used_at = ? WHERE guest_used_at IS NOT NULL AND {AMONG}"
            db.execute(used, [now, json.dumps(codes)])

    async def unused_since(self, then: int) -> list[str]:
        with self._database.reading() as db:
            return [code for (code,) in db.execute("SELECT code FROM directory WHERE guest_used_at < ?", [then])]
