"""What having many rooms needs from the world."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from .traits import RoomTraits, traits_of

MANY_ROOMS = 10  # in one process; from here on they share commits and timers, and each waits a little longer for that


class RoomEntry(Struct, frozen=True):
    """What is known of a room without loading it. `code` is its id. A room `by_guest` has limits, and expires."""

    code: str
    title: str
    secret: str
    created_at: int
    by_guest: bool = False

    @property
    def traits(self) -> RoomTraits:
        return traits_of(self.code)


class RoomDirectory(Protocol):
    """The rooms that have a code."""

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


class Survey(NamedTuple):
    """The awake rooms that no ticker leads, and how many rooms each ticker leads when they are shared evenly."""

    unled: list[str]
    share: int


class AwakeRooms(Protocol):
    """A room is awake from a push to its queue until its ticker puts it to sleep."""

    async def survey(self, ticker: str, wait_s: float, always_awake: Sequence[str] = ()) -> Survey:
        """Answers after `wait_s`, or as soon as a room has woken. A ticker that stops asking loses its share in 2 s."""

    async def put_to_sleep(self, code: str) -> None:
        """Does nothing if the room exists and a batch waits in its queue."""
