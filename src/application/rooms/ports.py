"""What having many rooms needs from the world. The first room is in neither of these."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from ..errors import RoomGone


class RoomEntry(Struct, frozen=True):
    """What is known of a room without loading it. A room `by_guest` has limits, and expires."""

    code: str
    title: str
    secret: str
    created_at: int
    by_guest: bool = False


class RoomDirectory(Protocol):
    async def add(self, entry: RoomEntry, most: int) -> bool:
        """Store an empty room. False, with nothing done, if its code is taken or there are `most` rooms already."""

    async def find(self, codes: Sequence[str]) -> list[RoomEntry]:
        """Those of these rooms that exist."""

    async def entries(self) -> list[RoomEntry]:
        """Every room, in no order."""

    async def count(self) -> int: ...

    async def update(self, entry: RoomEntry) -> bool:
        """Put this in place of the entry with its code. False, with nothing done, if there is none."""

    async def remove(self, code: str) -> None:
        """Forget the room and all that it stored, at once. No later commit brings it back."""

    async def note_use(self, codes: Sequence[str], now: int) -> None: ...

    async def unused_since(self, then: int) -> list[str]:
        """The guests' rooms that were neither created nor used from then on."""


async def secret_of(directory: RoomDirectory, code: str) -> str:
    """Raises `StoreError`."""
    for entry in await directory.find([code]):
        return entry.secret
    raise RoomGone(f"there is no room {code}")


class Survey(NamedTuple):
    """The awake rooms that no ticker leads, and how many rooms each ticker leads when they are shared evenly."""

    unled: list[str]
    share: int


class AwakeRooms(Protocol):
    """A room is awake from a push to its queue until its ticker puts it to sleep."""

    async def survey(self, ticker: str, wait_s: float) -> Survey:
        """Answers after `wait_s`, or as soon as a room has woken. A ticker that stops asking loses its share in 2 s."""

    async def put_to_sleep(self, code: str) -> None:
        """Does nothing if the room exists and a batch waits in its queue."""
