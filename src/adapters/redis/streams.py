"""The queue and the feed, as streams."""

import logging
from collections.abc import Callable
from typing import Any

import msgspec

from ...application.errors import RoomGone
from ...application.messages import Batch, PrivateUpdate, Update
from ...application.ports import QUEUE_LENGTH, TakeUpdate
from .client import AWAKE, FEED, QUEUE, ROOM, WAKES, keys_of, lua, store_errors
from .shared_reader import LONGEST_WAIT_MS, SharedReader
from .store import VANISHED

_updates = msgspec.msgpack.Decoder(Update)
_mail = msgspec.msgpack.Decoder(PrivateUpdate)
log = logging.getLogger(__name__)


class RedisQueue:
    def __init__(self, redis: Any, reader: SharedReader, room: str, batches: "msgspec.msgpack.Decoder[Batch]") -> None:
        self._redis = redis
        self._reader = reader
        self._batches = batches
        self._key, self._room_key = keys_of(room, QUEUE, ROOM)
        self._keys, self._room = [self._key, self._room_key, AWAKE, WAKES], room
        self._push = redis.register_script(lua("push"))

    async def push(self, batch: Batch) -> bool:
        with store_errors():
            return bool(await self._push(self._keys, [msgspec.msgpack.encode(batch), QUEUE_LENGTH, self._room]))

    async def read(self, after: str | None, wait_s: float) -> list[tuple[str, Batch]]:
        entries = await self._reader.read(self._key, after or "0", round(wait_s * 1000))
        return [(place, self._decode(fields.get(b"batch", b""))) for place, fields in entries]

    async def depth(self) -> int:
        with store_errors():
            async with self._redis.pipeline(transaction=False) as together:
                depth, exists = await together.xlen(self._key).exists(self._room_key).execute()
        if not exists:
            raise RoomGone(VANISHED)
        return int(depth)

    def _decode(self, data: bytes) -> Batch:
        """One that cannot be read, as from a newer web process, is passed over; its calls are then answered `busy`."""
        try:
            return self._batches.decode(data)
        except msgspec.DecodeError as error:
            log.error("Skipping a batch that cannot be read: %s", error)
            return Batch("unreadable", 0, [])


class RedisFeed:
    def __init__(self, redis: Any, reader: SharedReader, room: str) -> None:
        self._redis = redis
        self._reader = reader
        [self._key] = keys_of(room, FEED)
        self._places: dict[str, str] = {}  # that each sender has reached

    async def follow(self, sender: str, take: TakeUpdate, begun: Callable[[], None]) -> None:
        if sender not in self._places:
            with store_errors():
                last = await self._redis.xrevrange(self._key, count=1)
            self._places[sender] = last[0][0].decode() if last else "0"
        begun()
        while True:
            for place, fields in await self._reader.read(self._key, self._places[sender], LONGEST_WAIT_MS):
                mail = fields.get(sender.encode())
                take(_updates.decode(fields[b"update"]), None if mail is None else _mail.decode(mail))
                self._places[sender] = place
