"""`hellowin restore`."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from typing import BinaryIO

import click

from ....adapters.clock import SystemClock
from ....adapters.embedded import files
from ....application.backups import restoring
from ....application.backups.contents import Backup, describe, read
from ....application.backups.taking import take_wiped
from ....application.errors import DamagedStore, StartupError, StoreError
from ....application.ports import LEASE_MS
from ....application.rooms.traits import FIRST_ROOM
from ....settings.variables import Settings, load_settings
from ...composition.backends import upgrade_for
from ...server.preflight import check_first_room, open_stores, own_folder
from ..numbers import Whole
from .room_option import room_option


@click.command()
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--before-round", type=Whole(1, 10**9), help="In place of a FILE, undo the wipe that began this round.")
@room_option
def restore(file: BinaryIO | None, before_round: int | None, code: str | None) -> None:
    """Put back the rooms and gardens that a backup holds.

    Stop the game first. What is replaced is saved in the data folder. A FILE of `-` is standard input.
    """
    settings = load_settings(os.environ)
    if file and not before_round:
        backup = read(file, getattr(file, "name", "-"), upgrade_for(settings))
        if code and not (backup := Backup([it for it in backup.rooms if it.room_id == code])).rooms:
            raise StartupError(f"That backup has no room {code}. Nothing was changed.")
    elif before_round and not file:
        backup = asyncio.run(backup_of_wipe(settings, before_round, code))
    else:
        raise click.UsageError("Give either a FILE or --before-round.")
    asyncio.run(restore_backup(settings, backup))


async def backup_of_wipe(settings: Settings, round_number: int, code: str | None = None) -> Backup:
    async with open_stores(settings) as stores:
        return await take_wiped(stores, round_number, code)


async def restore_backup(settings: Settings, backup: Backup) -> None:
    """Raises `StartupError`."""
    restored, kept_as = describe(backup), f"before-restore-{datetime.now().astimezone():%Y%m%d-%H%M%S-%f}"
    async with _stopped(settings) as set_aside:
        try:
            async with open_stores(settings, create=True) as stores:
                await check_first_room(settings, stores)
        except DamagedStore:
            click.echo(f"What was stored could not be read. It is kept as {await set_aside(kept_as)}.")
        async with open_stores(settings, create=True) as stores:
            await restoring.restore(stores, backup, kept_as, SystemClock().unix_ms(), click.echo)
    click.echo(f"Restored {restored}. Start the server to play on.")


@asynccontextmanager
async def _stopped(settings: Settings) -> AsyncIterator[Callable[[str], Awaitable[object]]]:
    """Fails while a server runs. Yields the way to set an unreadable store aside, which returns its new place."""
    with own_folder(settings):
        if settings.redis_url is None:
            yield lambda name: asyncio.to_thread(files.set_aside, settings.folder, name)
            return
        from ....adapters.redis.client import connect  # redis-py is slow to import
        from ....adapters.redis.lease import RedisLease
        from ....adapters.redis.storage import set_aside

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
