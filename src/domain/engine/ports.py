"""What the engine is handed from outside."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from ..wire.base import Counter, Event
from ..wire.snapshot import RoomSnapshot
from ..wire.views import Goal
from .scale import Scale

if TYPE_CHECKING:
    from .room import Room

Guard = Callable[[Callable[[], Any]], Any]
"""Runs code that the server's owner added, and raises `TimeoutError` if it takes too long."""

Channel = Literal["walkers", "effects"]


class Assessment(NamedTuple):
    goal: Goal
    ready: bool


class Judge(Protocol):
    """Has the last word on every goal."""

    @property
    def name(self) -> str: ...

    def assess(self, room: "Room", scale: Scale, usual: Assessment, *, binding: bool) -> Assessment:
        """`usual` is what the act's mechanics say. Unless it is `binding`, the room only asks and nothing changes."""


class Rations(Protocol):
    """How much news the phones can take. The engine decides what to tell first, and never counts bytes."""

    def refill(self, now: int, *, amid_taps: bool) -> None: ...

    def allows(self, channel: Channel, *, on_credit: bool = False) -> bool: ...

    def spend(self, channel: Channel, event: Event) -> None: ...

    def note_told(self, events: Iterable[Event]) -> None:
        """These go to everyone, and leave less for what is rationed."""

    def rest_ms(self, counter: Counter, every_ms: int) -> int:
        """This counter is being told: how long to wait before telling it again."""

    def trim(self, snapshot: RoomSnapshot) -> None:
        """Drop its first walkers until it is small enough."""
