"""The port through which the engine learns how much news the phones can take."""

from collections.abc import Iterable
from typing import Literal, Protocol

from ...wire.base import Counter, Event
from ...wire.snapshot import Snapshot

Channel = Literal["walkers", "effects"]


class Rations(Protocol):
    """The engine decides what to tell first, and never counts bytes."""

    def refill(self, now: int, *, amid_taps: bool) -> None: ...

    def allows(self, channel: Channel, *, on_credit: bool = False) -> bool: ...

    def spend(self, channel: Channel, event: Event) -> None: ...

    def note_told(self, events: Iterable[Event]) -> None:
        """These go to everyone, and leave less for what is rationed."""

    def rest_ms(self, counter: Counter, every_ms: int) -> int:
        """This counter is being told: how long to wait before telling it again."""

    def trim(self, snapshot: Snapshot) -> None:
        """Drop its first walkers until it is small enough."""
