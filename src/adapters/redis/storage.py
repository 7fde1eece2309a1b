"""The Redis that holds every room."""

import logging
from pathlib import Path
from typing import Any

from redis import ResponseError

from ...application.errors import DamagedStore, StartupError, StoreError
from ...application.messages import FORMAT
from ...application.ports import Upgrade
from ...application.rooms.traits import FIRST_ROOM
from .. import notices
from ..last_write import LastWrite, path_for
from .client import FEED, JOURNAL, NOTICE, PREFIX, QUEUE, RECORDS, ROOM, address_of, lua, store_errors
from .migration import migrate
from .room_keys import RoomKeys
from .store import VANISHED, RedisRoomStore

DAMAGED, RESTORE = "The room in Redis is damaged", "Run `hellowin restore FILE`."

log = logging.getLogger(__name__)


class RedisStorage:
    def __init__(self, redis: Any, folder: Path) -> None:
        """`folder` keeps the time of the last write, which must outlive whatever happens to Redis."""
        self._redis = redis
        self._folder = folder
        self._last_write = LastWrite(path_for(folder, "room", address_of(redis)))
        self._prepare = redis.register_script(lua("prepare"))

    def store_of(self, room: str) -> RedisRoomStore:
        return RedisRoomStore(self._redis, room, self._last_write, self._folder)

    async def prepare(self, secret: str | None, upgrade: Upgrade) -> str:
        try:
            with store_errors():
                found, kept, whole = await self._prepare([ROOM, RECORDS, JOURNAL, QUEUE, FEED], [FORMAT, secret or ""])
        except StoreError as error:
            if "WRONGTYPE" in str(error):
                raise DamagedStore(f"{DAMAGED}: a key has the wrong type. {RESTORE}") from None
            raise StartupError(f"Cannot use HELLOWIN_REDIS_URL. {error}") from error
        if not (found and found.isdigit() and kept):
            raise DamagedStore(f"Redis has no whole room: {ROOM} is missing or incomplete. {RESTORE}")
        if not whole:
            raise DamagedStore(f"{DAMAGED}: {RECORDS} or {JOURNAL} is not whole. {RESTORE}")
        if int(found) > FORMAT:
            raise DamagedStore(
                f"The room in Redis has format {int(found)}, and this Hellowin reads {FORMAT}. Upgrade it."
            )
        if int(found) < FORMAT:
            await migrate(self._redis, int(found), upgrade)
        return str(kept.decode())

    async def replace_secret(self, secret: str) -> None:
        with store_errors():
            await self._redis.hset(ROOM, "secret", secret)

    async def note_restore(self, advice: str | None) -> None:
        with store_errors():
            await self._redis.hset(ROOM, "restoring", advice or "")

    async def unfinished_restore(self) -> str | None:
        with store_errors():
            return (await self._redis.hget(ROOM, "restoring") or b"").decode() or None

    async def problems(self) -> list[str]:
        try:
            with store_errors():
                async with self._redis.pipeline(transaction=False) as together:
                    # Writing nothing changes nothing, but is refused whenever a real write would be.
                    found = await together.exists(ROOM).get(NOTICE).setrange(NOTICE, 0, "").execute()
        except StoreError as error:
            return [f"The room cannot be saved. {error}"]
        exists, notice, _ = found
        if not exists:
            return [VANISHED]
        return [*([notice.decode()] if notice else []), *notices.recent(self._folder)]

    def close(self) -> None:
        self._last_write.close()

    async def warn_of_unsafe_settings(self) -> None:
        with store_errors():
            try:
                info = await self._redis.info()
            except ResponseError:
                log.warning("Redis does not allow INFO. Check that it has `appendonly yes` and evicts nothing.")
                return
        if not info.get("aof_enabled"):
            log.warning("Redis is not append-only, so its restart can lose the evening. Set `appendonly yes`.")
        if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
            log.warning("Redis may evict the room when it is full. Set `maxmemory-policy noeviction`.")


async def set_aside(redis: Any, name: str) -> str:
    """Rename the room's keys, whatever they hold, and return the pattern of their new names."""
    with store_errors():
        for key in (*RoomKeys.of(FIRST_ROOM), QUEUE, FEED):
            if await redis.exists(key):
                await redis.rename(key, key.replace(PREFIX, f"{PREFIX}{name}:"))
    return f"{PREFIX}{name}:*"
