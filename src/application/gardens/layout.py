"""Which shards hold the gardens, and how they move to others.

Each shard has a random identity, and a layout is the list of those. It is noted on every shard and on `home`, the
room's own database. So a new password or host name is no change, while an empty server at the old address is one.
The layout ends with the places of any rooms that have been moved by themselves.
"""

from collections.abc import Sequence
from typing import NamedTuple

from more_itertools import chunked
from msgspec import DecodeError

from ..errors import StartupError, StoreError
from .identities import addresses_of, identity_of, layout_of
from .places import places_of, recall_places, store_of, with_room_on
from .ports import Shard, Write
from .store import GardenStore
from .transact import decode_account, write_of

MOVING = "moving"
PLAYERS_PER_MOVE = 500


class Moved(NamedTuple):
    """How many gardens moved, and the list of addresses that the game needs from now on."""

    gardens: int
    addresses: list[str]


def adopt(home: Shard, shards: Sequence[Shard]) -> GardenStore:
    """Raises `StartupError` unless these shards hold the gardens, or nothing does yet."""
    keepers = [home, *shards]
    places = recall_places(keepers)
    layout = layout_of(shards) + places
    for keeper in keepers:
        _expect(keeper, keeper.recall("layout") or layout, layout, shards)
    for keeper in keepers:  # checked again, since another process may be starting with another list
        _expect(keeper, keeper.note("layout", layout), layout, shards)
        keeper.note("addresses", addresses_of(shards), replace=True)
        keeper.layout = layout
    return store_of(home, shards, places)


def move(home: Shard, old: Sequence[Shard], new: Sequence[Shard], room: str | None, *, force: bool) -> Moved:
    """Move one room's gardens to `new`, or else every room's. Run it again to finish an interrupted move.

    Running servers are fenced off first, and a garden is copied before it is discarded.
    """
    old_places = recall_places([home, *old])
    held = store_of(home, old, old_places)
    target = with_room_on(held, room, new) if room else GardenStore(new)
    places = places_of(target)
    listed = [it for it in target.all_shards if identity_of(it) != identity_of(home)] if places else target.shards
    before, after = layout_of(old) + old_places, layout_of(listed) + places
    moving = f"{MOVING} {layout_of(old)} to {after}"
    found = {keeper.recall("layout") for keeper in (home, *old)}
    if not (force or found <= {before, moving} or found <= {moving, after}):
        raise StartupError(
            f"The game on {home.address} last had its gardens on {home.recall('addresses') or 'no server'}, and "
            "--from does not name those servers with their data. Set HELLOWIN_REDIS_URL or HELLOWIN_DATA_DIR as for "
            "the game. If a server is lost for good, add --force to go on without its gardens."
        )
    sources = {identity_of(shard): shard for shard in (*held.all_shards, *old)}
    resuming = home.recall("layout") in (moving, after)
    for shard in new:
        if not resuming and identity_of(shard) not in sources and _holds_gardens(shard):
            raise StartupError(f"{shard.address} already holds other gardens. Name an empty database in --to.")

    keepers = [home, *old, *new]
    for keeper in keepers:
        keeper.layout = keeper.note("layout", moving, replace=True)
    moved = 0
    for each in [room] if room else sorted({it for keeper in keepers for it in keeper.rooms()}):
        epoch = GardenStore(keepers).of_room(each).enter_epoch(0)
        moved += sum(_empty_into(target.of_room(each), source.of_room(each), epoch) for source in sources.values())
    for keeper in keepers:
        keeper.note("addresses", addresses_of(listed), replace=True)
        keeper.note("places", places, replace=True)
        keeper.layout = keeper.note("layout", after, replace=True)
    return Moved(moved, [shard.address for shard in listed])


def _holds_gardens(shard: Shard) -> bool:
    return any(shard.of_room(room).players() for room in shard.rooms())


def _empty_into(store: GardenStore, source: Shard, epoch: int) -> int:
    moved = 0
    for target, players in store.by_shard(source.players()).items():
        if identity_of(target) != identity_of(source):
            for some in chunked(players, PLAYERS_PER_MOVE):
                _carry(some, source, target, epoch)
            moved += len(players)
    return moved


def _carry(players: list[str], source: Shard, target: Shard, epoch: int) -> None:
    records = zip(players, source.load(players)[1], target.load(players)[1], strict=True)
    writes = [copy_of(player, there.version, here.data) for player, here, there in records]
    if not all(target.save(epoch, writes)):
        raise StoreError(f"something else is writing gardens to {target.address}")
    source.discard(players)


def copy_of(player: str, version: int, data: bytes) -> Write:
    try:
        return write_of(player, version, decode_account(data))._replace(data=data)
    except DecodeError:  # a damaged garden moves as it is, rather than hold up the rest
        return Write(player, version, data, backlog=0, outbox=0, failed=0)


def _expect(keeper: Shard, found: str, layout: str, shards: Sequence[Shard]) -> None:
    if found.startswith(MOVING):
        raise StartupError("A move of the gardens did not finish. Run the same `hellowin gardens` command again.")
    if found != layout:
        raise StartupError(
            "The servers in HELLOWIN_GARDEN_REDIS_URLS are not those that hold the gardens. Restore them, or run "
            f"`hellowin gardens --from {keeper.recall('addresses')} --to {addresses_of(shards)}` (with any passwords)."
        )
