"""The rooms' places: which shards hold the gardens of each room that has been moved apart from the rest."""

import json
from collections.abc import Sequence

from .identities import identity_of, layout_of
from .ports import Shard
from .store import GardenStore

OTHER_ROOMS = "*"


def with_room_on(store: GardenStore, room: str, shards: Sequence[Shard]) -> GardenStore:
    known = {identity_of(shard): shard for shard in store.all_shards}
    apart = {**store.apart, room: [known.get(identity_of(shard), shard) for shard in shards]}
    if layout_of(shards) == layout_of(store.shards):
        del apart[room]
    return GardenStore(store.shards, dict(sorted(apart.items())))


def places_of(store: GardenStore) -> str:
    """Each room's shards as JSON, or nothing while all rooms have the same."""
    lists = {OTHER_ROOMS: store.shards, **store.apart}
    return json.dumps({room: list(map(identity_of, shards)) for room, shards in lists.items()}) if store.apart else ""


def recall_places(keepers: Sequence[Shard]) -> str:
    return next((places for keeper in keepers if (places := keeper.recall("places")) is not None), "")


def store_of(home: Shard, shards: Sequence[Shard], places: str) -> GardenStore:
    """A shard that is not among these is left out. Only a forced move gets so far with such a list."""
    if not places:
        return GardenStore(shards)
    known = {identity_of(shard): shard for shard in (home, *shards)}
    lists = {room: [known[it] for it in own if it in known] for room, own in json.loads(places).items()}
    return GardenStore(lists.pop(OTHER_ROOMS), lists)
