"""One room in Redis, written by one fenced script."""

import logging
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec.msgpack import encode

from ...application.errors import RoomGone
from ...application.messages import Commit, Stored
from .. import notices
from ..last_write import LastWrite
from .client import (
    BLOBS,
    FEED,
    JOURNAL,
    LEASE,
    LOOSE,
    NOTICE,
    PERSONAL,
    QUEUE,
    RECORDS,
    ROOM,
    keys_of,
    lua,
    store_errors,
)
from .room_keys import RoomKeys

FEED_LENGTH = 500  # updates
VANISHED = "In Redis the room has vanished. Restore a backup, or restart Hellowin to begin a new one."

log = logging.getLogger(__name__)


class RedisRoomStore:
    def __init__(self, redis: Any, room: str, last_write: LastWrite, folder: Path) -> None:
        self._redis = redis
        self._room = room
        self._last_write = last_write
        self._folder = folder
        self._keys = keys_of(room, LEASE, ROOM, RECORDS, JOURNAL, QUEUE, FEED, BLOBS, LOOSE, PERSONAL)
        self._commit = redis.register_script(lua("commit"))

    async def load(self, *, with_blobs: bool = False) -> Stored:
        recalled_ns = self._last_write.recall()
        with store_errors():
            stored, stored_ns = await RoomKeys.of(self._room).read(self._redis, with_blobs=with_blobs)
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
            keys += RoomKeys.of_wipe(self._room, update.round)
        now_ns = self._last_write.next()
        fields = {"update": encode(update)} | {sender: encode(mail) for sender, mail in commit.mail.items()}
        arguments = [
            *(token, update.previous, update.stamp, changes.head, changes.entry or "", changes.dropped_entries),
            *(_place_after(commit.place) if commit.place else "", FEED_LENGTH, now_ns),
            *(len(changes.held), *changes.held),
            *(2 * len(fields), *chain.from_iterable(fields.items())),
            *(len(changes.deleted), *changes.deleted),
            *(2 * len(changes.records), *chain.from_iterable(changes.records.items())),
            *(len(changes.released), *changes.released),
        ]
        with store_errors():
            committed = bool(await self._commit(keys, arguments))
        if committed:
            self._last_write.record(now_ns)
        return committed

    async def load_wiped(self, round_number: int) -> Stored | None:
        with store_errors():
            return (await RoomKeys.of_wipe(self._room, round_number).read(self._redis, with_blobs=True))[0]

    async def replace(self, stored: Stored) -> None:
        now_ns = self._last_write.next()
        with store_errors():
            async with self._redis.pipeline() as atomic:
                RoomKeys.of(self._room).write(atomic, stored)
                await atomic.delete(*keys_of(self._room, QUEUE, FEED), NOTICE).hset(ROOM, "written", now_ns).execute()
        self._last_write.record(now_ns)
        notices.clear(self._folder)


def _place_after(place: str) -> str:
    milliseconds, sequence = place.split("-")
    return f"{milliseconds}-{int(sequence) + 1}"
