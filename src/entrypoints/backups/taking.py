"""Reading the room and the gardens into a backup. A server may be running meanwhile."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from ...application.errors import StartupError, StoreError
from ...application.gardens.ports import Shard
from ...application.gardens.store import GardenStore
from ...application.migration.format_1 import is_format_1
from ...application.ticker.records import RecordKeeper
from ..backends import Backend, backend_for, upgraded
from ..composition import open_gardens
from ..preflight import read_room
from ..settings import Settings
from .file import Backup

GARDENS_AT_ONCE = 500  # so that no one command holds up a running game


@asynccontextmanager
async def open_stores(settings: Settings, *, create: bool) -> AsyncIterator[tuple[Backend, GardenStore]]:
    """Whatever fails inside comes out as a `StartupError`."""
    try:
        async with backend_for(settings, create=create) as backend:
            with closing(open_gardens(settings)) as gardens:
                yield backend, gardens
    except StoreError as error:
        raise StartupError(f"{str(error).rstrip('.')}. Mend that, and run the same command again.") from error


async def take(settings: Settings, *, create: bool = False) -> Backup:
    """The room comes first. It ignores a garden's effect that it has seen, so it must not be ahead of the gardens."""
    async with open_stores(settings, create=create) as (backend, gardens):
        while True:
            epoch = _epoch(gardens)
            room = await read_room(settings, backend)
            records = {player: data for shard in gardens.shards for player, data in _gardens_on(shard).items()}
            if _epoch(gardens) == epoch:  # or else a wipe came in between
                return Backup(room, epoch, records)


async def take_wiped(settings: Settings, round_number: int) -> Backup:
    """What was put aside by the wipe that began this round."""
    async with open_stores(settings, create=False) as (backend, gardens):
        room = await backend.store.load_wiped(round_number)
        if room is None:
            raise StartupError(f"No backup is kept of a wipe that began round {round_number}. Nothing was changed.")
        room = upgraded(settings, room) if is_format_1(room) else room
        epoch = RecordKeeper(room).head.room.wipes
        records: dict[str, bytes] = {}
        for shard in gardens.shards:  # a server that stopped right after the wipe may not have cleared one yet
            records |= shard.wiped(epoch) if shard.load([])[0] > epoch else _gardens_on(shard)
        return Backup(room, epoch, records)


def describe(backup: Backup) -> str:
    """Raises `StartupError` if the room cannot be decoded."""
    try:
        records = RecordKeeper(backup.room)
    except StoreError as error:
        raise StartupError(f"In the backup {error}. Nothing was changed.") from error
    counts = (len(records.saved.players), "player"), (len(backup.gardens), "garden")
    held = " and ".join(f"{count:,} {noun}{'s' * (count != 1)}" for count, noun in counts)
    return f"round {records.head.room.round.number}, with {held}"


def _epoch(gardens: GardenStore) -> int:
    return max(shard.load([])[0] for shard in gardens.shards)


def _gardens_on(shard: Shard) -> dict[str, bytes]:
    everyone = shard.players()
    found: dict[str, bytes] = {}
    for start in range(0, len(everyone), GARDENS_AT_ONCE):
        players = everyone[start : start + GARDENS_AT_ONCE]
        found |= {player: it.data for player, it in zip(players, shard.load(players)[1], strict=True) if it.version}
    return found
