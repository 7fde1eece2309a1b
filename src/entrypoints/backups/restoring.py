"""Putting a backup in place of what is stored. What it replaces is kept, and an interrupted restore can be repeated."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime

from more_itertools import chunked

from ...adapters.clock import SystemClock
from ...adapters.embedded import files
from ...application.errors import DamagedStore, StartupError, StoreError
from ...application.gardens.layout import copy_of
from ...application.gardens.store import GardenStore
from ...application.ports import LEASE_MS
from ...application.rooms.traits import FIRST_ROOM
from ..preflight import own_folder
from ..settings import Settings
from .file import Backup, save
from .taking import GARDENS_AT_ONCE, describe, open_stores, take


async def restore(settings: Settings, backups: list[Backup], say: Callable[[str], None]) -> None:
    """A room that is not among the backups is left as it is. Raises `StartupError`."""
    restored = describe(backups)
    name = f"before-restore-{datetime.now().astimezone():%Y%m%d-%H%M%S-%f}"
    async with _stopped(settings) as set_aside:
        try:
            replaced = await take(settings, create=True)
        except DamagedStore:
            say(f"What was stored could not be read. It is kept as {await set_aside(name)}.")
            replaced = await take(settings, create=True)
        ids = {backup.room_id for backup in backups}
        if replaced := [it for it in replaced if it.room_id in ids and (it.room.stamp or it.gardens)]:
            path = settings.folder / files.BACKUPS / f"{name}.hellowin"
            path.parent.mkdir(exist_ok=True)
            save(replaced, path)
            say(f"Saved what was there, {describe(replaced)}, to {path}.")
        async with open_stores(settings, create=False) as (backend, gardens):
            for backup in backups:
                if backup.entry:
                    await backend.directory.add(backup.entry, most=2**31)
                    await backend.directory.note_use([backup.entry.code], SystemClock().unix_ms())
                _replace_gardens(gardens.of_room(backup.room_id), backup)
                await backend.room(backup.room_id).store.replace(backup.room)
    say(f"Restored {restored}. Start the server to play on.")


@asynccontextmanager
async def _stopped(settings: Settings) -> AsyncIterator[Callable[[str], Awaitable[object]]]:
    """Fails while a server runs. Yields the way to set an unreadable store aside, which returns its new place."""
    with own_folder(settings):
        if settings.redis_url is None:
            yield lambda name: asyncio.to_thread(files.set_aside, settings.folder, name)
            return
        from ...adapters.redis.client import connect  # redis-py is slow to import
        from ...adapters.redis.lease import RedisLease
        from ...adapters.redis.storage import set_aside

        try:
            async with connect(settings.redis_url) as redis:
                lease, token = RedisLease(redis, FIRST_ROOM), secrets.token_hex(8)
                if not await lease.hold(token):
                    await asyncio.sleep(LEASE_MS / 1000)  # for the lease of a ticker that was killed to lapse
                if not await lease.hold(token):
                    raise StartupError("A Hellowin is running on this Redis. Stop it first. Nothing was changed.")
                yield lambda name: set_aside(redis, name)
                await lease.release(token)
        except StoreError as error:
            raise StartupError(f"Cannot use HELLOWIN_REDIS_URL. {error}") from error


def _replace_gardens(gardens: GardenStore, backup: Backup) -> None:
    owners = gardens.by_shard(backup.gardens)
    for shard in gardens.shards:
        shard.reset(backup.epoch)
        writes = [copy_of(player, 0, backup.gardens[player]) for player in owners.get(shard, [])]
        for some in chunked(writes, GARDENS_AT_ONCE):
            if not all(shard.save(backup.epoch, some)):
                raise StoreError(f"A running Hellowin is writing gardens to {shard.address}")
