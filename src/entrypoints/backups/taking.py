"""Reading rooms and their gardens into a backup. A server may be running meanwhile."""

import asyncio
from collections import ChainMap
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from more_itertools import chunked

from ...adapters.embedded.files import BACKUPS
from ...application.errors import RoomGone, StartupError, StoreError
from ...application.gardens.ports import Shard
from ...application.gardens.store import GardenStore
from ...application.migration.format_1 import is_format_1
from ...application.rooms.ports import RoomEntry
from ...application.rooms.traits import FIRST_ROOM
from ...application.ticker.records import RecordKeeper
from ..backends import Backend, backend_for, upgraded
from ..gardens import open_gardens
from ..preflight import read_room
from ..settings import Settings
from .file import Backup, save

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


async def take(settings: Settings, code: str | None = None, *, create: bool = False) -> list[Backup]:
    """The room with this code, or else every room."""
    async with open_stores(settings, create=create) as (backend, gardens):
        if code:
            return [await take_room(backend, gardens, await _entry_of(backend, code))]
        await read_room(settings, backend)
        backups = [await take_room(backend, gardens, None)]
        for entry in sorted(await backend.directory.entries(), key=lambda entry: entry.code):
            with suppress(RoomGone):  # deleted meanwhile
                backups.append(await take_room(backend, gardens, entry))
        return backups


async def check_room(settings: Settings, code: str) -> None:
    """Raises `StartupError` unless a room has this code. It does not open the gardens, which may be in mid-move."""
    try:
        async with backend_for(settings, create=False) as backend:
            await _entry_of(backend, code)
    except StoreError as error:
        raise StartupError(str(error)) from error


async def take_room(backend: Backend, all_gardens: GardenStore, entry: RoomEntry | None) -> Backup:
    """The room comes first. It ignores a garden's effect that it has seen, so it must not be ahead of the gardens."""
    room_id = entry.code if entry else FIRST_ROOM
    store, gardens = backend.room(room_id).store, all_gardens.of_room(room_id)
    while True:
        epoch = await asyncio.to_thread(_epoch, gardens)
        room = await store.load()
        records = await asyncio.to_thread(lambda: dict(ChainMap(*map(_gardens_on, gardens.shards))))
        if await asyncio.to_thread(_epoch, gardens) == epoch:  # or else a wipe came in between
            return Backup(room, epoch, records, entry)


async def save_before_deleting(
    folder: Path, backend: Backend, gardens: GardenStore, entry: RoomEntry, expired: bool
) -> str | None:
    """Returns the file's path within the data folder. A room that expires with no player needs none."""
    try:
        backup = await take_room(backend, gardens, entry)
    except RoomGone:
        return None
    if expired and not any(key.startswith("p:") for key in backup.room.records):
        return None
    name = f"{BACKUPS}/deleted-{entry.code}.hellowin"
    try:
        (folder / BACKUPS).mkdir(exist_ok=True)
        await asyncio.to_thread(save, [backup], folder / name)
    except (StartupError, OSError) as error:
        raise StoreError(f"The room cannot be backed up. {error}") from error
    return name


async def take_wiped(settings: Settings, round_number: int, code: str | None = None) -> list[Backup]:
    """What was put aside by the wipe that began this round."""
    async with open_stores(settings, create=False) as (backend, gardens):
        entry = await _entry_of(backend, code) if code else None
        room = await backend.room(code or FIRST_ROOM).store.load_wiped(round_number)
        room = upgraded(settings, room) if room and is_format_1(room) else room
        record = room and RecordKeeper.read(room).head.room
        if not (room and record) or (code and record.round.number + 1 != round_number):
            raise StartupError(f"No backup is kept of a wipe that began round {round_number}. Nothing was changed.")
        records: dict[str, bytes] = {}
        for shard in gardens.of_room(code or FIRST_ROOM).shards:
            is_cleared = shard.load([])[0] > record.wipes  # or else the server stopped right after the wipe
            records |= shard.wiped(record.wipes) if is_cleared else _gardens_on(shard)
        return [Backup(room, record.wipes, records, entry)]


def describe(backups: list[Backup]) -> str:
    """Raises `StartupError` if the first of the rooms cannot be decoded."""
    backup, *others = backups
    try:
        records = RecordKeeper.read(backup.room)
    except StoreError as error:
        raise StartupError(f"In the backup {error}. Nothing was changed.") from error
    name = f"room {backup.entry.code} in " if backup.entry else ""
    held = f"{_count(len(records.saved.players), 'player')} and {_count(len(backup.gardens), 'garden')}"
    more = f", and {_count(len(others), 'other room')}" if others else ""
    return f"{name}round {records.head.room.round.number}, with {held}{more}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


async def _entry_of(backend: Backend, code: str) -> RoomEntry:
    for entry in await backend.directory.find([code]):
        return entry
    raise StartupError(f"There is no room {code}. Nothing was changed.")


def _epoch(gardens: GardenStore) -> int:
    return max(shard.load([])[0] for shard in gardens.shards)


def _gardens_on(shard: Shard) -> dict[str, bytes]:
    everyone = shard.players()
    found: dict[str, bytes] = {}
    for players in chunked(everyone, GARDENS_AT_ONCE):
        found |= {player: it.data for player, it in zip(players, shard.load(players)[1], strict=True) if it.version}
    return found
