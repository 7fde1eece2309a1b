"""One room's gardens, spread over shards."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import chain

from .ports import Shard


@dataclass(frozen=True)
class GardenStore:
    """Blocking and thread-safe. A player's shard follows from their id and the order of `shards` alone."""

    shards: Sequence[Shard]
    apart: Mapping[str, Sequence[Shard]] = field(default_factory=dict)
    """The rooms that have been moved to other shards than the rest."""

    @property
    def all_shards(self) -> list[Shard]:
        return list(dict.fromkeys(chain(self.shards, *self.apart.values())))

    def of_room(self, room: str) -> "GardenStore":
        """On the same connections, so it needs no closing."""
        return GardenStore([shard.of_room(room) for shard in self.apart.get(room, self.shards)])

    def reset(self, epoch: int = 0) -> None:
        for shard in self.shards:
            shard.reset(epoch)

    def shard_of(self, player: str) -> Shard:
        return self.shards[int.from_bytes(blake2b(player.encode(), digest_size=8).digest()) % len(self.shards)]

    def by_shard(self, players: Iterable[str]) -> dict[Shard, list[str]]:
        groups = defaultdict(list)
        for player in players:
            groups[self.shard_of(player)].append(player)
        return groups

    def counts(self) -> tuple[int, int]:
        """Unsettled batches, and batches that failed since the last wipe."""
        backlogs, failures = zip(*(shard.counts() for shard in self.shards), strict=True)
        return sum(backlogs), sum(failures)

    def enter_epoch(self, epoch: int) -> int:
        """Follow the room's count of wipes. Call it again after a `StoreError`.

        Returns the gardens' own count, which is higher if they have outlived the room or its latest backup.
        """
        epoch = max(epoch, *(shard.load([])[0] for shard in self.shards))
        for shard in self.shards:
            shard.enter_epoch(epoch)
        return epoch

    def close(self) -> None:
        for shard in self.all_shards:
            shard.close()
