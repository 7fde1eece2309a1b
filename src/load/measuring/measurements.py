"""What was measured, second by second. Each worker sends its own in pieces, and they add up."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from .histogram import Histogram


def floats() -> "array[float]":
    """Bare floats: an object for each click would wake the garbage collector."""
    return array("d")


@dataclass
class CallStats:
    calls: int = 0
    refused: Counter[str] = field(default_factory=Counter)
    replies: Histogram = field(default_factory=Histogram)

    def merge(self, other: "CallStats") -> None:
        self.calls += other.calls
        self.refused += other.refused
        self.replies.merge(other.replies)


@dataclass
class SceneStats:
    """The calls that were asked for in a scene, and those that were sent. `seconds` is the mean over the rooms."""

    seconds: float = 0
    asked: float = 0
    sent: int = 0

    def merge(self, other: "SceneStats") -> None:
        self.seconds += other.seconds
        self.asked += other.asked
        self.sent += other.sent


@dataclass
class PeriodStats:
    """One second of play, or several merged. An action belongs to the second in which it was due.

    `players` and `cpu` are by worker.
    """

    methods: defaultdict[str, CallStats] = field(default_factory=partial(defaultdict, CallStats))
    scenes: defaultdict[str, SceneStats] = field(default_factory=partial(defaultdict, SceneStats))
    timings: defaultdict[str, Histogram] = field(default_factory=partial(defaultdict, Histogram))
    seen: Histogram = field(default_factory=Histogram)
    probes: Histogram = field(default_factory=Histogram)
    lag: Histogram = field(default_factory=Histogram)
    players: dict[int, int] = field(default_factory=dict)
    cpu: dict[int, float] = field(default_factory=dict)

    @property
    def scene(self) -> str:
        """The one that took the most time."""
        return max(self.scenes, key=lambda name: self.scenes[name].seconds, default="")

    @property
    def asked(self) -> float:
        return sum(scene.asked for scene in self.scenes.values())

    def all_methods(self) -> CallStats:
        whole = CallStats()
        for method in self.methods.values():
            whole.merge(method)
        return whole

    def merge(self, other: "PeriodStats") -> None:
        _merge_tables(self.methods, other.methods)
        _merge_tables(self.scenes, other.scenes)
        _merge_tables(self.timings, other.timings)
        self.seen.merge(other.seen)
        self.probes.merge(other.probes)
        self.lag.merge(other.lag)
        self.players |= other.players
        self.cpu |= other.cpu


@dataclass
class WatchLog:
    """What one watcher was sent while it stayed. `totals` and `shown_at` run in step, by round."""

    room: int = 0
    since: float = 0
    left_at: float = math.inf
    totals: defaultdict[int, list[int]] = field(default_factory=partial(defaultdict, list))
    shown_at: defaultdict[int, "array[float]"] = field(default_factory=partial(defaultdict, floats))
    bytes_by_second: Counter[int] = field(default_factory=Counter)
    snapshot_bytes: list[int] = field(default_factory=list)


@dataclass
class Measurements:
    """`clicks` holds, by room and round, when each counted click was due. `checks` counts by name and outcome.

    `stormed` bots hung up in the storm, and `returns` has the time that each took to come back.
    """

    seconds: defaultdict[int, PeriodStats] = field(default_factory=partial(defaultdict, PeriodStats))
    clicks: defaultdict[tuple[int, int], "array[float]"] = field(default_factory=partial(defaultdict, floats))
    watches: list[WatchLog] = field(default_factory=list)
    joined: int = 0
    turned_away: Counter[str] = field(default_factory=Counter)
    drops: Counter[str] = field(default_factory=Counter)
    checks: Counter[tuple[str, bool]] = field(default_factory=Counter)
    messages: dict[str, str] = field(default_factory=dict)  # the first of each failed assertion
    stormed: int = 0
    returns: Histogram = field(default_factory=Histogram)
    played_s: float = 0
    ended_s: float = 0

    def merge(self, other: "Measurements") -> None:
        _merge_tables(self.seconds, other.seconds)
        for key, due in other.clicks.items():
            self.clicks[key] += due
        self.watches += other.watches
        self.joined += other.joined
        self.turned_away += other.turned_away
        self.drops += other.drops
        self.checks += other.checks
        self.messages = other.messages | self.messages
        self.stormed += other.stormed
        self.returns.merge(other.returns)
        self.played_s = max(self.played_s, other.played_s)
        self.ended_s = max(self.ended_s, other.ended_s)

    def over(self, seconds: Iterable[int]) -> PeriodStats:
        whole = PeriodStats()
        for number in seconds:
            whole.merge(self.seconds[number])
        return whole

    def overall(self, since: int = 0) -> PeriodStats:
        return self.over(number for number in sorted(self.seconds) if number >= since)


def _merge_tables(ours: defaultdict[Any, Any], theirs: defaultdict[Any, Any]) -> None:
    for key, part in theirs.items():
        ours[key].merge(part)
