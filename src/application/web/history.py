"""The updates that some socket has yet to get, from which its next frame is made."""

from collections import deque
from collections.abc import Iterable
from itertools import islice
from operator import itemgetter

from msgspec import Struct

from ..messages import CounterValue, Update
from ..replies import to_json
from ..traffic import MOST_STORY_BYTES

KEPT = 1000

PlacedEvent = tuple[int, int, str]
"""When an event happened (its update's `seq`, and how many of that update's events came before it), and its JSON."""

_when, _json = itemgetter(0, 1), itemgetter(2)


class Missed(Struct):
    """The shared events that a socket is owed. `merged_bytes` of them would cost the same in a later, fuller frame."""

    events: list[PlacedEvent]
    merged_bytes: int = 0

    def in_order(self, personal: Iterable[PlacedEvent] = ()) -> str:
        """As JSON between commas. The sort is stable, so a personal event precedes the shared one at its place."""
        return ",".join(map(_json, sorted([*personal, *self.events], key=_when)))


class History:
    def __init__(self) -> None:
        self._updates: deque[Update] = deque(maxlen=KEPT)
        self.last: Update | None = None
        self.seq = 0

    def add(self, update: Update) -> bool:
        """False if updates were missed, or the store went back, before this one."""
        follows = self.last is None or update.previous == self.last.stamp
        if not follows:
            self._updates.clear()
        self._updates.append(update)
        self.last, self.seq = update, update.seq
        return follows

    def forget_through(self, seq: int) -> None:
        """Every socket has had these. Keeping them would cost a room megabytes, and the collector its time."""
        while self._updates and self._updates[0].seq <= seq:
            self._updates.popleft()

    def since(self, seq: int) -> Missed | None:
        """All of the story, and each counter where it last changed. None if `seq` is too far back."""
        behind = self.seq - seq
        if not 0 <= behind <= len(self._updates):
            return None
        events: list[PlacedEvent] = []
        latest: dict[str, tuple[int, int, CounterValue]] = {}
        story_bytes = merged_bytes = 0
        for update in islice(self._updates, len(self._updates) - behind, None):
            for position, event in enumerate(update.events):
                if isinstance(event, str):
                    events.append((update.seq, position, event))
                    story_bytes += len(event)
                else:
                    kind = event.fields["type"]
                    counter = _merged(latest[kind][2], event) if kind in latest else event
                    latest[kind] = update.seq, position, counter
            if update.restarts:
                latest.clear()
        if story_bytes > MOST_STORY_BYTES:
            return None

        for changed_in, position, counter in latest.values():
            events.append((changed_in, position, text := to_json(counter.fields)))
            merged_bytes += len(text) if counter.merges else 0
        return Missed(events, merged_bytes)


def _merged(earlier: CounterValue, later: CounterValue) -> CounterValue:
    if not (name := later.merges):
        return later
    return CounterValue(later.fields | {name: earlier.fields[name] | later.fields[name]}, name)
