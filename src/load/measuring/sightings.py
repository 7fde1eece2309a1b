"""How long clicks took to show on other phones.

Clicks reach a phone only as a running total, so the n-th click has been seen once the total has risen by n.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..planning.plan import RoomAtStart
from .measurements import Measurements, WatchLog


class ClickMismatch(NamedTuple):
    """Clicks that were acknowledged and never shown, and clicks shown that this run did not make."""

    unseen: int
    foreign: int


def time_clicks(measured: Measurements, rooms: Sequence[RoomAtStart]) -> ClickMismatch:
    """Add each click's delay to the measurements."""
    unseen = foreign = 0
    for (room, round_), clicks in measured.clicks.items():
        found, logs = rooms[room], [log for log in measured.watches if log.room == room]
        last_round = max((number for log in logs for number, totals in log.totals.items() if totals), default=0)
        before = found.total if round_ == found.round else 0
        shown = max((total for log in logs for total in log.totals[round_][-1:]), default=before)
        if shown > before + len(clicks):
            foreign += shown - before - len(clicks)  # they would make ours look quicker than they were
            continue
        for total, due, log in _witnessed(sorted(clicks), before, logs):
            sighting = bisect_left(log.totals[round_], total)
            if sighting < len(log.totals[round_]):
                measured.seconds[int(due)].seen.add((log.shown_at[round_][sighting] - due) * 1000)
            elif round_ >= last_round and log.left_at == math.inf:
                unseen += 1
                measured.seconds[int(due)].seen.add((measured.ended_s - due) * 1000)
    return ClickMismatch(unseen, foreign)


def _witnessed(clicks: list[float], before: int, logs: list[WatchLog]) -> Iterator[tuple[int, float, WatchLog]]:
    """Each click's total and due time, and who times it. The watchers who were there take turns."""
    changes = sorted({moment for log in logs for moment in (log.since, log.left_at)})
    there = [[], *([log for log in logs if log.since <= moment < log.left_at] for moment in changes)]
    for total, due in enumerate(clicks, before + 1):
        if witnesses := there[bisect_right(changes, due)]:
            yield total, due, witnesses[total % len(witnesses)]
