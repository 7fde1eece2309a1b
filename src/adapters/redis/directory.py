"""The list of rooms, and which of them are awake, in Redis."""

from collections.abc import Sequence
from typing import Any

from msgspec import msgpack

from ...application.messages import FORMAT
from ...application.ports import LEASE_MS
from ...application.rooms.ports import RoomEntry, Survey
from .client import (
    AWAKE,
    DIRECTORY,
    EXPIRING,
    FEED,
    LEASE,
    PEAKS,
    QUEUE,
    ROOM,
    TICKERS,
    WAKES,
    keys_of,
    lua,
    store_errors,
)
from .room_keys import RoomKeys

_entries = msgpack.Decoder(RoomEntry)


class RedisDirectory:
    def __init__(self, redis: Any) -> None:
        self._redis = redis
        self._add = redis.register_script(lua("add_room"))
        self._update = redis.register_script(lua("update_room"))

    async def add(self, entry: RoomEntry, most: int) -> bool:
        arguments = [entry.code, msgpack.encode(entry), most, FORMAT, *([entry.created_at] if entry.by_guest else [])]
        with store_errors():
            return bool(await self._add([DIRECTORY, EXPIRING, *keys_of(entry.code, ROOM)], arguments))

    async def find(self, codes: Sequence[str]) -> list[RoomEntry]:
        with store_errors():
            return (
                [_entries.decode(entry) for entry in await self._redis.hmget(DIRECTORY, codes) if entry]
                if codes
                else []
            )

    async def entries(self) -> list[RoomEntry]:
        with store_errors():
            return list(map(_entries.decode, await self._redis.hvals(DIRECTORY)))

    async def count(self) -> int:
        with store_errors():
            return int(await self._redis.hlen(DIRECTORY))

    async def update(self, entry: RoomEntry) -> bool:
        with store_errors():
            return bool(await self._update([DIRECTORY], [entry.code, msgpack.encode(entry)]))

    async def remove(self, code: str) -> None:
        with store_errors():
            async with self._redis.pipeline() as atomic:
                atomic.hdel(DIRECTORY, code).zrem(EXPIRING, code).srem(AWAKE, code).hdel(PEAKS, code)
                await atomic.unlink(*RoomKeys.of(code), *keys_of(code, QUEUE, FEED), *RoomKeys.of_wipe(code)).execute()

    async def note_use(self, codes: Sequence[str], now: int) -> None:
        if codes:
            with store_errors():
                await self._redis.zadd(EXPIRING, dict.fromkeys(codes, now), xx=True)

    async def unused_since(self, then: int) -> list[str]:
        with store_errors():
            return [code.decode() for code in await self._redis.zrangebyscore(EXPIRING, "-inf", f"({then}")]


class RedisAwakeRooms:
    def __init__(self, redis: Any) -> None:
        self._redis = redis
        self._survey = redis.register_script(lua("survey"))
        self._put_to_sleep = redis.register_script(lua("put_to_sleep"))
        self._last_wakes: dict[str, bytes] = {}

    async def survey(self, ticker: str, wait_s: float, always_awake: Sequence[str] = ()) -> Survey:
        with store_errors():
            after = self._last_wakes.get(ticker, b"0")
            for _, wakes in await self._redis.xread({WAKES: after}, block=round(wait_s * 1000) or None):
                self._last_wakes[ticker] = wakes[-1][0]
            around_code = keys_of("*", LEASE)[0].split("*")
            leases = [part for room in always_awake for part in (room, *keys_of(room, LEASE))]
            share, unled = await self._survey([AWAKE, TICKERS], [ticker, LEASE_MS, *around_code, *leases])
        return Survey([code.decode() for code in unled], share)

    async def put_to_sleep(self, code: str) -> None:
        with store_errors():
            await self._put_to_sleep([*keys_of(code, QUEUE, FEED), AWAKE], [code])
