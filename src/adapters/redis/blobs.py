"""Blobs in Redis. A room has a hash of them, a set of the personal ones, and the loose ones sorted by time."""

from collections.abc import Sequence
from typing import Any

from more_itertools import chunked

from ...application.errors import RoomGone
from ...application.messages import Blob
from ...application.ports import Quota
from .client import BLOBS, LOOSE, PEAKS, PERSONAL, ROOM, SHELF, WITH_LOOSE, keys_of, lua, store_errors


class RedisBlobs:
    def __init__(self, redis: Any) -> None:
        self._redis = redis
        self._add = redis.register_script(lua("add_blobs"))
        self._sizes = redis.register_script(lua("blob_sizes"))
        self._drop_loose = redis.register_script(lua("drop_loose"))

    async def add(self, room: str, blobs: Sequence[Blob], quota: Quota, now: int) -> bool:
        keys = [*keys_of(room, ROOM, BLOBS, LOOSE, PERSONAL), WITH_LOOSE, PEAKS]
        shared_bytes = "" if quota.shared_bytes is None else quota.shared_bytes
        parts = (part for it in {it.id: it for it in blobs}.values() for part in (it.id, it.data, int(it.personal)))
        with store_errors():
            added = await self._add(keys, [room, quota.room_bytes, shared_bytes, now, *parts])
        if added < 0:
            raise RoomGone("the room has vanished")
        return bool(added)

    async def get(self, room: str, blob: str) -> bytes | None:
        with store_errors():
            data: bytes | None = await self._redis.hget(*keys_of(room, BLOBS), blob)
        return data

    async def sizes(self, room: str) -> dict[str, int]:
        return await self._sizes_in(*keys_of(room, BLOBS))

    async def drop_loose(self, before: int) -> None:
        with store_errors():
            for room in map(bytes.decode, await self._redis.smembers(WITH_LOOSE)):
                await self._drop_loose([*keys_of(room, BLOBS, LOOSE, PERSONAL), WITH_LOOSE], [room, before])

    async def shelve(self, name: str, blobs: Sequence[Blob]) -> None:
        with store_errors():
            async with self._redis.pipeline() as atomic:
                atomic.unlink(key := f"{SHELF}:{name}").srem(SHELF, name)
                if blobs:
                    atomic.hset(key, mapping={blob.id: blob.data for blob in blobs}).sadd(SHELF, name)
                await atomic.execute()

    async def shelved(self, name: str) -> list[Blob]:
        with store_errors():
            found = await self._redis.hgetall(f"{SHELF}:{name}")
        return [Blob(blob.decode(), found[blob]) for blob in sorted(found)]

    async def shelf(self) -> dict[str, int]:
        with store_errors():
            names = [name.decode() for name in await self._redis.smembers(SHELF)]
        return {name: sum((await self._sizes_in(f"{SHELF}:{name}")).values()) for name in names}

    async def _sizes_in(self, key: str) -> dict[str, int]:
        with store_errors():
            return {blob.decode(): size for blob, size in chunked(await self._sizes([key]), 2)}
