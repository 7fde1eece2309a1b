"""Which shards hold the gardens, and how they move to others.

Each shard has a random identity, and a layout is the list of those. It is noted on every shard and on `home`, the
room's own database. So a new password or host name is no change, while an empty server at the old address is one.
Once a room has been moved by itself, the layout also says which rooms are on which of the shards: their places.
"""

import json
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from more_itertools import chunked
from msgspec import DecodeError

from ..errors import StartupError, StoreError
from .ports import Shard, Write
from .store import GardenStore
from .transact import decode_account, write_of

MOVING = "moving"
OTHER_ROOMS = "*"
PLAYERS_PER_MOVE = 500


class Moved(NamedTuple):
    """How many gardens moved, and the list of addresses that the game needs from now on."""

    gardens: int
    addresses: list[str]


def adopt(home: Shard, shards: Sequence[Shard]) -> GardenStore:
    """Raises `StartupError` unless these shards hold the gardens, or nothing does yet."""
    keepers = [home, *shards]
    places = _recall_places(keepers)
    layout = _layout_of(shards) + places
    for keeper in keepers:
        _expect(keeper, keeper.recall("layout") or layout, layout, shards)
    for keeper in keepers:  # checked again, since another process may be starting with another list
        _expect(keeper, keeper.note("layout", layout), layout, shards)
        keeper.note("addresses", _addresses(shards), replace=True)
        keeper.layout = layout
    return _store_of(home, shards, places)


def move(home: Shard, old: Sequence[Shard], new: Sequence[Shard], room: str | None, *, force: bool) -> Moved:
    """Move one room's gardens to `new`, or else every room's. Run it again to finish an interrupted move.

    Running servers are fenced off first, and a garden is copied before it is discarded.
    """
    old_places = _recall_places([home, *old])
    held = _store_of(home, old, old_places)
    target = _with_room_on(held, room, new) if room else GardenStore(new)
    places = _places_of(target)
    listed = [it for it in target.all_shards if _identity(it) != _identity(home)] if places else target.shards
    before, after = _layout_of(old) + old_places, _layout_of(listed) + places
    moving = f"{MOVING} {_layout_of(old)} to {after}"
    found = {keeper.recall("layout") for keeper in (home, *old)}
    if not (force or found <= {before, moving} or found <= {moving, after}):
        raise StartupError(
            f"The game on {home.address} last had its gardens on {home.recall('addresses') or 'no server'}, and "
            "--from does not name those servers with their data. Set HELLOWIN_REDIS_URL or HELLOWIN_DATA_DIR as for "
            "the game. If a server is lost for good, add --force to go on without its gardens."
        )
    sources = {_identity(shard): shard for shard in (*held.all_shards, *old)}
    resuming = home.recall("layout") in (moving, after)
    for shard in new:
        if not resuming and _identity(shard) not in sources and _holds_gardens(shard):
            raise StartupError(f"{shard.address} already holds other gardens. Name an empty database in --to.")

    keepers = [home, *old, *new]
    for keeper in keepers:
        keeper.layout = keeper.note("layout", moving, replace=True)
    moved = 0
    for each in [room] if room else sorted({it for keeper in keepers for it in keeper.rooms()}):
        epoch = GardenStore(keepers).of_room(each).enter_epoch(0)
        moved += sum(_empty_into(target.of_room(each), source.of_room(each), epoch) for source in sources.values())
    for keeper in keepers:
        keeper.note("addresses", _addresses(listed), replace=True)
        keeper.note("places", places, replace=True)
        keeper.layout = keeper.note("layout", after, replace=True)
    return Moved(moved, [shard.address for shard in listed])


def _with_room_on(store: GardenStore, room: str, shards: Sequence[Shard]) -> GardenStore:
    known = {_identity(shard): shard for shard in store.all_shards}
    apart = {**store.apart, room: [known.get(_identity(shard), shard) for shard in shards]}
    if _layout_of(shards) == _layout_of(store.shards):
        del apart[room]
    return GardenStore(store.shards, dict(sorted(apart.items())))


def _places_of(store: GardenStore) -> str:
    """Each room's shards as JSON, or nothing while all rooms have the same."""
    lists = {OTHER_ROOMS: store.shards, **store.apart}
    return json.dumps({room: list(map(_identity, shards)) for room, shards in lists.items()}) if store.apart else ""


def _recall_places(keepers: Sequence[Shard]) -> str:
    return next((places for keeper in keepers if (places := keeper.recall("places")) is not None), "")


def _store_of(home: Shard, shards: Sequence[Shard], places: str) -> GardenStore:
    """A shard that is not among these is left out. Only a forced move gets so far with such a list."""
    if not places:
        return GardenStore(shards)
    known = {_identity(shard): shard for shard in (home, *shards)}
    lists = {room: [known[it] for it in own if it in known] for room, own in json.loads(places).items()}
    return GardenStore(lists.pop(OTHER_ROOMS), lists)


def _holds_gardens(shard: Shard) -> bool:
    return any(shard.of_room(room).players() for room in shard.rooms())


def _empty_into(store: GardenStore, source: Shard, epoch: int) -> int:
    moved = 0
    for target, players in store.by_shard(source.players()).items():
        if _identity(target) != _identity(source):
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
        return write_of(player, version, decode_account(data))
    except DecodeError:  # a damaged garden moves as it is, rather than hold up the rest
        return Write(player, version, data, backlog=0, outbox=0, failed=0)


def _expect(keeper: Shard, found: str, layout: str, shards: Sequence[Shard]) -> None:
    if found.startswith(MOVING):
        raise StartupError("A move of the gardens did not finish. Run the same `hellowin gardens` command again.")
    if found != layout:
        raise StartupError(
            "The servers in HELLOWIN_GARDEN_REDIS_URLS are not those that hold the gardens. Restore them, or run "
            f"`hellowin gardens --from {keeper.recall('addresses')} --to {_addresses(shards)}` (with any passwords)."
        )


def _layout_of(shards: Sequence[Shard]) -> str:
    identities = [_identity(shard) for shard in shards]
    if len(set(identities)) < len(identities):
        raise StartupError(f"The list of garden servers names one database twice: {_addresses(shards)}")
    return ",".join(identities)


def _identity(shard: Shard) -> str:
    return shard.note("identity", secrets.token_hex(8))


def _addresses(shards: Sequence[Shard]) -> str:
    return ",".join(shard.address for shard in shards)
