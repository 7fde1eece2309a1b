"""The traffic budget: what a phone may be sent, and how long news may wait so that it fits."""

from collections.abc import Iterable

from msgspec import json

from ..domain.engine.screens.rations import Channel
from ..domain.wire.base import Counter, Event
from ..domain.wire.snapshot import Snapshot

BYTES_PER_S, MOST_DEBT = 6950, 8500  # 78,000 in any 10 s, of a phone's 80,000
MOST_OWN_BYTES_PER_S = 1000  # as much as a person's play earns; a script that asks for more must not slow the room
LEAST_REPEATED_BYTES = 80  # a frame's wrapper and one small counter
SNAPSHOT_BYTES = 6000  # more is a snapshot or a catching up, which no waiting would have made smaller
MOST_STORY_BYTES = 100_000  # past this a snapshot is the cheaper way to catch up

LONGEST_HOLD_S = 0.2  # of news that waits for more to share its frame

# For each kind of news that grows with the crowd: bytes a second, and the most that may be sent at once.
WALKER_BYTES_PER_S, WALKER_BURST = 1600, 6000
WALKER_BURST_AMID_TAPS = 3000  # taps use up what the budget could lend, and more would stall their frames
EFFECT_BYTES_PER_S, EFFECT_BURST = 500, 700
COUNTER_BYTES_PER_MS = 0.6  # so that a top ten of long names cannot outgrow the budget
MOST_SNAPSHOT_BYTES = 39_500

# All news together, the story included. The rest of the budget pays for frames, and those of taps are the dearest.
NEWS_BYTES_PER_S, NEWS_BYTES_PER_S_AMID_TAPS, TAPS_LAST_MS = 4800, 3800, 1000
MOST_EXCESS, LEAST_SHARE = 3000, 0.4  # as the excess nears that many bytes, each ration shrinks to this share


class ByteRations:
    """The engine's `Rations`, counted in bytes of JSON.

    The story cannot wait, so when much of it comes at once, all that can wait comes more slowly.
    """

    def __init__(self) -> None:
        self.left: dict[Channel, float] = {"walkers": 0, "effects": 0}
        self._refilled_at = self._taps_until = 0
        self._excess = 0.0

    def refill(self, now: int, *, amid_taps: bool) -> None:
        passed_s, self._refilled_at, left = (now - self._refilled_at) / 1000, now, self.left
        self._taps_until = now + TAPS_LAST_MS if amid_taps else self._taps_until
        affordable_per_s = NEWS_BYTES_PER_S_AMID_TAPS if now < self._taps_until else NEWS_BYTES_PER_S
        self._excess = max(0, min(self._excess, MOST_EXCESS) - passed_s * affordable_per_s)
        earned_s, burst = passed_s * self._share, WALKER_BURST_AMID_TAPS if amid_taps else WALKER_BURST
        left["walkers"] = min(burst, left["walkers"] + earned_s * WALKER_BYTES_PER_S)
        left["effects"] = min(EFFECT_BURST, left["effects"] + earned_s * EFFECT_BYTES_PER_S)

    def allows(self, channel: Channel, *, on_credit: bool = False) -> bool:
        return self.left[channel] > (-EFFECT_BURST if on_credit else 0)

    def spend(self, channel: Channel, event: Event) -> None:
        self.left[channel] -= len(json.encode(event))

    def note_told(self, events: Iterable[Event]) -> None:
        for event in events:
            if not isinstance(event, Counter):
                self._excess += len(json.encode(event))

    def rest_ms(self, counter: Counter, every_ms: int) -> int:
        size, share = len(json.encode(counter)), self._share
        self._excess += size
        return max(every_ms, round(size / (COUNTER_BYTES_PER_MS * share)))

    def trim(self, snapshot: Snapshot) -> None:
        excess = len(json.encode(snapshot)) - MOST_SNAPSHOT_BYTES
        while excess > 0 and snapshot.walkers:
            excess -= len(json.encode(snapshot.walkers.pop(0)))

    @property
    def _share(self) -> float:
        return max(LEAST_SHARE, 1 - self._excess / MOST_EXCESS)
