"""Reading rooms and their gardens into a backup. A server may be running meanwhile."""

import asyncio
from collections import ChainMap
from contextlib import suppress

from more_itertools import chunked

from ..errors import RoomGone, StartupError
from ..gardens.ports import Shard
from ..gardens.store import GardenStore
from ..rooms.ports import RoomDirectory, RoomEntry
from ..rooms.traits import FIRST_ROOM
from ..ticker.records import head_of
from .contents import Backup, RoomBackup
from .ports import Stores

GARDENS_AT_ONCE = 500  # so that no one command holds up a running game


async def take(stores: Stores, code: str | None = None) -> Backup:
    """The room with this code, or else every room and the shelf."""
    if code:
        return Backup([await take_room(stores, await entry_of(stores.directory, code))])
    rooms = [await take_room(stores, None)]
    for entry in sorted(await stores.directory.entries(), key=lambda entry: entry.code):
        with suppress(RoomGone):  # deleted meanwhile
            rooms.append(await take_room(stores, entry))
    return Backup(rooms, {name: await stores.blobs.shelved(name) for name in sorted(await stores.blobs.shelf())})


async def take_room(stores: Stores, entry: RoomEntry | None) -> RoomBackup:
    """The room comes first. It ignores a garden's effect that it has seen, so it must not be ahead of the gardens."""
    room_id = entry.code if entry else FIRST_ROOM
    store, gardens = stores.room(room_id).store, stores.gardens.of_room(room_id)
    while True:
        epoch = await asyncio.to_thread(_epoch, gardens)
        room = await store.load(with_blobs=True)
        records = await take_gardens(stores, room_id)
        if await asyncio.to_thread(_epoch, gardens) == epoch:  # or else a wipe came in between
            return RoomBackup(room, epoch, records, entry)


async def take_wiped(stores: Stores, round_number: int, code: str | None = None) -> Backup:
    """What was put aside by the wipe that began this round."""
    entry = await entry_of(stores.directory, code) if code else None
    room = await stores.room(code or FIRST_ROOM).store.load_wiped(round_number)
    room = room and stores.upgrade(room)
    record = room and head_of(room).room
    if not (room and record) or (code and record.round.number + 1 != round_number):
        raise StartupError(f"No backup is kept of a wipe that began round {round_number}. Nothing was changed.")
    records: dict[str, bytes] = {}
    for shard in stores.gardens.of_room(code or FIRST_ROOM).shards:
        is_cleared = shard.load([])[0] > record.wipes  # or else the server stopped right after the wipe
        records |= shard.wiped(record.wipes) if is_cleared else _gardens_on(shard)
    return Backup([RoomBackup(room, record.wipes, records, entry)])


async def play_bytes(stores: Stores, code: str) -> int:
    """All that a room stores but its blobs, which have a quota of their own."""
    room, gardens = await stores.room(code).store.load(), await take_gardens(stores, code)
    named = (*room.records.items(), *gardens.items())
    return len(room.head) + sum(map(len, room.journal)) + sum(len(key) + len(it) for key, it in named)


async def take_gardens(stores: Stores, room_id: str) -> dict[str, bytes]:
    shards = stores.gardens.of_room(room_id).shards
    return await asyncio.to_thread(lambda: dict(ChainMap(*map(_gardens_on, shards))))


async def entry_of(directory: RoomDirectory, code: str) -> RoomEntry:
    for entry in await directory.find([code]):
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
