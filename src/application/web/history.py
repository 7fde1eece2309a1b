"""The updates that some socket has yet to get, from which its next frame is made."""

from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple

from ..messages import CounterValue, Update
from ..replies import to_json
from ..traffic import MOST_STORY_BYTES

KEPT = 1000

PlacedEvent = tuple[int, int, str]
"""When an event happened (its update's `seq`, and how many of that update's events came before it), and its JSON."""

_when = itemgetter(0, 1)


class Missed(NamedTuple):
    """The shared events that a socket is owed. `merged_bytes` of them would cost the same in a later, fuller frame."""

    events: list[PlacedEvent]
    merged_bytes: int = 0

    def in_order(self, personal: Iterable[PlacedEvent] = ()) -> str:
        """As JSON between commas. The sort is stable, so a personal event precedes the shared one at its place."""
        return ",".join([event[2] for event in sorted([*personal, *self.events], key=_when)])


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
        entries: dict[str, dict[str, Any]] = defaultdict(dict)
        for update in reversed(list(islice(reversed(self._updates), behind))):
            for position, event in enumerate(update.events):
                if isinstance(event, str):
                    events.append((update.seq, position, event))
                    continue
                latest[event.fields["type"]] = update.seq, position, event
                if event.merges:
                    entries[event.fields["type"]] |= event.fields[event.merges]
            if update.restarts:
                latest.clear()
                entries.clear()
        if sum(len(event[2]) for event in events) > MOST_STORY_BYTES:
            return None

        merged_bytes = 0
        for kind, (changed_in, position, counter) in latest.items():
            text = to_json(counter.fields | {counter.merges: entries[kind]} if counter.merges else counter.fields)
            events.append((changed_in, position, text))
            merged_bytes += len(text) if counter.merges else 0
        return Missed(events, merged_bytes)
