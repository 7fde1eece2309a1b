"""One room in Redis, written by one fenced script."""

import logging
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec.msgpack import encode

from ...application.errors import RoomGone
from ...application.messages import Commit, Stored
from ...application.ports import FEED_LENGTH
from ...application.rooms.traits import traits_of
from .. import notices
from ..last_write import LastWrite
from .client import FEED, JOURNAL, LEASE, NOTICE, PREFIX, QUEUE, RECORDS, ROOM, keys_of, lua, store_errors

VANISHED = "In Redis the room has vanished. Restore a backup, or restart Hellowin to begin a new one."

log = logging.getLogger(__name__)


class RedisRoomStore:
    def __init__(self, redis: Any, room: str, last_write: LastWrite, folder: Path) -> None:
        self._redis = redis
        self._room = room
        self._last_write = last_write
        self._folder = folder
        self._keys = keys_of(room, LEASE, ROOM, RECORDS, JOURNAL, QUEUE, FEED)
        self._commit = redis.register_script(lua("commit"))

    async def load(self) -> Stored:
        recalled_ns = self._last_write.recall()
        stored, stored_ns = await self._read(*keys_of(self._room, ROOM, RECORDS, JOURNAL))
        if stored is None:
            raise RoomGone(VANISHED)
        if loss := self._last_write.compare("The room in Redis", recalled_ns, stored_ns):
            log.error("%s", loss)
            with store_errors():
                await self._redis.set(NOTICE, loss, ex=notices.SHOWN_S)
        return stored

    async def commit(self, token: str, commit: Commit) -> bool:
        changes, update = commit.changes, commit.update
        keys = [*self._keys, ROOM]
        if changes.wipe:
            keys += wipe_keys(self._room, update.round)
        now_ns = self._last_write.next()
        fields = {"update": encode(update)} | {sender: encode(mail) for sender, mail in commit.mail.items()}
        arguments = [
            *(token, update.previous, update.stamp, changes.head, changes.entry or "", changes.dropped_entries),
            *(_place_after(commit.place) if commit.place else "", FEED_LENGTH, now_ns),
            *(2 * len(fields), *chain.from_iterable(fields.items())),
            *(len(changes.deleted), *changes.deleted),
            *(2 * len(changes.records), *chain.from_iterable(changes.records.items())),
        ]
        with store_errors():
            committed = bool(await self._commit(keys, arguments))
        if committed:
            self._last_write.record(now_ns)
        return committed

    async def load_wiped(self, round_number: int) -> Stored | None:
        return (await self._read(*wipe_keys(self._room, round_number)))[0]

    async def replace(self, stored: Stored) -> None:
        now_ns, sizes = self._last_write.next(), f"{len(stored.records)} {len(stored.journal)}"
        _, room, records, journal, queue, feed = self._keys
        with store_errors():
            async with self._redis.pipeline() as atomic:
                atomic.delete(records, journal, queue, feed, NOTICE)
                atomic.hset(room, mapping={"stamp": stored.stamp, "head": stored.head, "sizes": sizes})
                atomic.hset(ROOM, "written", now_ns)
                if stored.records:
                    atomic.hset(records, mapping=stored.records)
                if stored.journal:
                    atomic.rpush(journal, *stored.journal)
                await atomic.execute()
        self._last_write.record(now_ns)
        notices.clear(self._folder)

    async def _read(self, room: str, records: str, journal: str) -> tuple[Stored | None, int]:
        """The room under these keys, and the time of the last write to any room."""
        with store_errors():
            async with self._redis.pipeline() as atomic:
                atomic.hmget(room, "stamp", "head").hgetall(records).lrange(journal, 0, -1).hget(ROOM, "written")
                (stamp, head), values, entries, written = await atomic.execute()
        if stamp is None or head is None:
            return None, 0
        by_key = {key.decode(): value for key, value in values.items()}
        return Stored(stamp.decode(), head, by_key, entries), int(written or 0)


def backup_keys(room: str, name: str) -> list[str]:
    return keys_of(room, *(f"{PREFIX}{name}:{part}" for part in ("room", "records", "journal")))


def wipe_keys(room: str, round_number: int = 0) -> list[str]:
    return backup_keys(room, f"before-round-{round_number}" if traits_of(room).keeps_every_wipe else "before-wipe")


def _place_after(place: str) -> str:
    milliseconds, sequence = place.split("-")
    return f"{milliseconds}-{int(sequence) + 1}"
