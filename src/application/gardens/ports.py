"""What gardens need from the world."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from ...domain.mechanics.garden.wire import GardenEffect

FORMAT = 2

Offer = Callable[[list[str]], None]
"""Ask the workers to settle these players. Blocks. An offer may be lost or repeated."""

AskRoom = Callable[[GardenEffect], Awaitable[bool]]
"""True once the room has committed the effect."""


class GardenRecord(NamedTuple):
    """Version 0, with no data, is a player who has no garden yet."""

    version: int
    data: bytes


class Write(NamedTuple):
    """New data for the record that was read at `version`, with the counts by which it is indexed."""

    player: str
    version: int
    data: bytes
    backlog: int
    outbox: int
    failed: int


class Due(NamedTuple):
    """The players who have a backlog, and those who have an outbox."""

    unsettled: list[str]
    unrelayed: list[str]


class Shard(Protocol):
    """One room's gardens in one database. Calls block, are atomic and thread-safe, and fail with `StoreError`."""

    address: str
    """Where it is, with no password."""

    layout: str
    """`load` and `save` fail unless the note "layout" equals this: a moved or emptied shard never looks new."""

    def of_room(self, room: str) -> "Shard":
        """Another room's gardens, on the same connection and notes and with the same `layout`."""

    def rooms(self) -> list[str]:
        """Every room that has gardens or a wipe epoch here."""

    def reset(self, epoch: int) -> None:
        """Forget the gardens, with no backup, and be in this epoch."""

    def load(self, players: Sequence[str]) -> tuple[int, list[GardenRecord]]:
        """The wipe epoch, and each player's record."""

    def save(self, epoch: int, writes: Sequence[Write]) -> list[bool]:
        """Compare and set. A write lands, and raises its version by one, only if version and epoch still hold."""

    def due(self) -> Due:
        """Costs in proportion to its answer, not to the number of gardens."""

    def counts(self) -> tuple[int, int]:
        """Unsettled batches, and batches that failed in this epoch."""

    def enter_epoch(self, epoch: int) -> None:
        """On a higher epoch, back the gardens up and clear them. Otherwise do nothing."""

    def wiped(self, epoch: int) -> dict[str, bytes]:
        """Each player's data in the backup that was made when this epoch ended. A room with a code keeps one."""

    def players(self) -> list[str]:
        """Everyone who has a record."""

    def discard(self, players: Sequence[str]) -> None:
        """Forget records that now live elsewhere."""

    def recall(self, name: str) -> str | None:
        """Read a note. Notes belong to the database, and outlive a wipe."""

    def note(self, name: str, value: str, *, replace: bool = False) -> str:
        """Write a note, unless one is there and may not be replaced. Returns the note that holds."""

    def close(self) -> None: ...
