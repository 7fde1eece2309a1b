"""The backup of a room that is being deleted, which has everything that its guests were told had counted."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from ..errors import RoomGone, StoreError
from ..ports import SEIZED
from ..rooms.ports import RoomEntry
from .contents import Backup, RoomBackup, encode
from .ports import Stores
from .taking import take_gardens, take_room

EXPIRED = "expired-"
NOTICED_WITHIN_S = 1.5  # by every web process, which looks each second whether its rooms still exist


@asynccontextmanager
async def backed_up(stores: Stores, expired_bytes: int, entry: RoomEntry, expired: bool) -> AsyncIterator[str | None]:
    """Remove the room inside this. It yields the file's path, or None for a room that expires with no player.

    The room stands still from before it is read. If the file cannot be written, it plays on.
    The files of the rooms that have expired share `expired_bytes`, and the oldest make way.
    """
    ports, name = stores.room(entry.code), f"{EXPIRED if expired else 'deleted-'}{entry.code}"
    await ports.lease.seize()
    try:
        taken = await _take(stores, entry, expired)
        yield await _save(stores, name, taken) if taken else None
    finally:
        with suppress(StoreError):
            await ports.lease.release(SEIZED)
    if taken and taken.gardens and not expired:  # gardens take calls without the room, until their sockets close
        await asyncio.sleep(NOTICED_WITHIN_S)
        if (gardens := taken.gardens | await take_gardens(stores, entry.code)) != taken.gardens:
            await _save(stores, name, replace(taken, gardens=gardens))
    await asyncio.to_thread(stores.gardens.of_room(entry.code).reset)
    await asyncio.to_thread(stores.folder.drop_wipe, entry.code)
    if taken and expired:
        await asyncio.to_thread(stores.folder.keep_newest, EXPIRED, expired_bytes)


async def _take(stores: Stores, entry: RoomEntry, expired: bool) -> RoomBackup | None:
    try:
        taken = await take_room(stores, entry)
    except RoomGone:
        return None
    if not await stores.directory.find([entry.code]):  # another process has deleted it, and perhaps its gardens too
        return None
    return taken if not expired or any(key.startswith("p:") for key in taken.room.records) else None


async def _save(stores: Stores, name: str, taken: RoomBackup) -> str:
    return await asyncio.to_thread(lambda: stores.folder.save(name, encode(Backup([taken]).without_personal())))
