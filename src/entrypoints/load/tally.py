"""What was measured, second by second. Each crew sends its own in pieces, and they add up."""

from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial

from .histogram import Histogram


def floats() -> "array[float]":
    """Bare floats: an object for each click would wake the garbage collector."""
    return array("d")


@dataclass
class Second:
    """An action belongs to the second of play in which it was due. `players` and `cpu` are by crew."""

    calls: int = 0
    refused: Counter[str] = field(default_factory=Counter)
    replies: Histogram = field(default_factory=Histogram)
    seen: Histogram = field(default_factory=Histogram)
    probes: Histogram = field(default_factory=Histogram)
    lag: Histogram = field(default_factory=Histogram)
    players: dict[int, int] = field(default_factory=dict)
    cpu: dict[int, float] = field(default_factory=dict)
    place: str = ""

    def merge(self, other: "Second") -> None:
        self.calls += other.calls
        self.refused += other.refused
        self.replies.merge(other.replies)
        self.seen.merge(other.seen)
        self.probes.merge(other.probes)
        self.lag.merge(other.lag)
        self.players |= other.players
        self.cpu |= other.cpu
        self.place = other.place or self.place


@dataclass
class Watch:
    """What one watcher was sent. Times are seconds of play; `totals` and `shown_at` run in step, by round."""

    since: float = 0
    until: float = 0
    totals: defaultdict[int, list[int]] = field(default_factory=partial(defaultdict, list))
    shown_at: defaultdict[int, "array[float]"] = field(default_factory=partial(defaultdict, floats))
    bytes_by_second: Counter[int] = field(default_factory=Counter)
    snapshot_bytes: list[int] = field(default_factory=list)


@dataclass
class Tally:
    """`clicks` holds, by round, when each counted click was due."""

    seconds: defaultdict[int, Second] = field(default_factory=partial(defaultdict, Second))
    clicks: defaultdict[int, "array[float]"] = field(default_factory=partial(defaultdict, floats))
    watches: list[Watch] = field(default_factory=list)
    joined: int = 0
    turned_away: Counter[str] = field(default_factory=Counter)
    drops: Counter[str] = field(default_factory=Counter)
    played_s: float = 0

    def merge(self, other: "Tally") -> None:
        for number, second in other.seconds.items():
            self.seconds[number].merge(second)
        for round_, due in other.clicks.items():
            self.clicks[round_] += due
        self.watches += other.watches
        self.joined += other.joined
        self.turned_away += other.turned_away
        self.drops += other.drops
        self.played_s = max(self.played_s, other.played_s)

    def overall(self, since: int = 0) -> Second:
        whole = Second()
        for number in sorted(self.seconds):
            if number >= since:
                whole.merge(self.seconds[number])
        return whole
