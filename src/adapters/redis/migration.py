"""Bringing every room in Redis to today's format at one stroke.

Each room is first written beside the old one, under keys that nothing reads. One script then puts them all in place,
so a kill before that leaves the earlier format whole. Several processes may do this at once.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from more_itertools import chunked

from ...application.errors import DamagedRoom, DamagedStore, StartupError, StoreError
from ...application.messages import FORMAT
from ...application.migration.upgrade import upgraded_or_kept
from ...application.ports import LEASE_MS, Upgrade
from ...application.rooms.traits import FIRST_ROOM
from .client import DIRECTORY, LEASE, PREFIX, ROOM, keys_of, lua, store_errors
from .room_keys import RoomKeys

DRAFT = "migrating"

log = logging.getLogger(__name__)


async def migrate(redis: Any, found: int, upgrade: Upgrade) -> None:
    """Raises `StartupError`, having changed nothing."""
    rooms, kept = [FIRST_ROOM], f"format-{found}"
    try:
        with store_errors():
            for wait_s in (0, LEASE_MS / 1000):  # for the lease of a ticker that was killed to lapse
                await asyncio.sleep(wait_s)
                if await redis.exists(LEASE) and await redis.hget(ROOM, "format") == b"%d" % found:
                    continue
                rooms = [FIRST_ROOM, *map(bytes.decode, await redis.hkeys(DIRECTORY))]
                drafted = [it for room in rooms for it in await _draft(redis, room, upgrade)]
                if await redis.eval(lua("migrate"), 2, ROOM, DIRECTORY, FORMAT, DRAFT, kept, len(rooms) - 1, *drafted):
                    log.info("Migrated the rooms to format %d. The old keys have %s in their names", FORMAT, kept)
                    return
        raise StartupError("An earlier version of Hellowin is running on this Redis. Stop it first.")
    except StoreError as error:
        kind = DamagedStore if isinstance(error, DamagedRoom) else StartupError
        raise kind(
            f"Cannot migrate the rooms in Redis: {str(error).rstrip('.')}. They are left as they are."
        ) from error
    finally:
        with suppress(StoreError), store_errors():
            for some in chunked(rooms, 500):
                await redis.unlink(*(key for room in some for key in RoomKeys.of(room, DRAFT)))


async def _draft(redis: Any, room: str, upgrade: Upgrade) -> list[str]:
    """Returns what the room's keys begin with, and the stamp that was read."""
    old, _ = await RoomKeys.of(room).read(redis, with_blobs=True)
    if old is None and room == FIRST_ROOM:
        raise DamagedRoom("the room has vanished")
    if old is None:
        return []
    async with redis.pipeline() as atomic:
        RoomKeys.of(room, DRAFT).write(atomic, upgraded_or_kept(room, old, upgrade))
        await atomic.execute()
    return [*keys_of(room, PREFIX), old.stamp]
