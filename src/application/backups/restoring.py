"""Putting a backup in place of what is stored, while no server runs. What it replaces is kept."""

from collections.abc import Callable
from contextlib import suppress

from more_itertools import chunked

from ..errors import RoomGone, StoreError
from ..gardens.layout import copy_of
from ..gardens.store import GardenStore
from .contents import Backup, RoomBackup, describe, encode
from .ports import Stores
from .taking import GARDENS_AT_ONCE, take_room


async def restore(stores: Stores, backup: Backup, kept_as: str, now: int, say: Callable[[str], None]) -> None:
    """A room or a show on the shelf that is not in the backup is left as it is.

    The rooms are replaced one by one, so until the last the store has a note that keeps a server from starting.
    """
    advice = "A restore did not finish, and only some rooms are as in its backup. Run the same command again."
    replaced = (await _replaced_by(stores, backup)).without_personal()
    if replaced.rooms or replaced.shelf:
        stores.folder.save(kept_as, encode(replaced))
        say(f"Saved what was there, {describe(replaced)}, to {stores.folder.path_of(kept_as)}.")
        advice += f" To go back instead, run `hellowin restore {stores.folder.path_of(kept_as)}`."
    # What an unfinished restore saved is the last whole state, so its advice stands.
    await stores.storage.note_restore(await stores.storage.unfinished_restore() or advice)
    for it in backup.rooms:
        if it.entry:
            await stores.directory.add(it.entry, most=2**31)
            await stores.directory.note_use([it.entry.code], now)
        _replace_gardens(stores.gardens.of_room(it.room_id), it)
        await stores.room(it.room_id).store.replace(it.room)
    for name, blobs in backup.shelf.items():
        await stores.blobs.shelve(name, blobs)
    await stores.storage.note_restore(None)


async def _replaced_by(stores: Stores, backup: Backup) -> Backup:
    entries = {entry.code: entry for entry in await stores.directory.entries()}
    rooms = []
    for it in backup.rooms:
        with suppress(RoomGone):
            rooms.append(await take_room(stores, entries.get(it.room_id, it.entry)))
    shelf = {name: blobs for name in backup.shelf if (blobs := await stores.blobs.shelved(name))}
    return Backup([it for it in rooms if it.room.stamp or it.gardens], shelf)


def _replace_gardens(gardens: GardenStore, backup: RoomBackup) -> None:
    owners = gardens.by_shard(backup.gardens)
    for shard in gardens.shards:
        shard.reset(backup.epoch)
        writes = [copy_of(player, 0, backup.gardens[player]) for player in owners.get(shard, [])]
        for some in chunked(writes, GARDENS_AT_ONCE):
            if not all(shard.save(backup.epoch, some)):
                raise StoreError(f"A running Hellowin is writing gardens to {shard.address}")
