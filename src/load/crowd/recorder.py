"""One worker's clock, and its notes of what happened."""

import math
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...client import Event, Reply
from ..measuring.measurements import Measurements, PeriodStats
from . import mechanics


class TimedCall(NamedTuple):
    method: str
    due: float
    room: int
    round: int


class Recorder:
    """Times are seconds since play began, on a clock that all processes of one machine share."""

    def __init__(self) -> None:
        self.measured = Measurements()
        self.start = math.inf
        self.waiting = 0
        self.sent_to: Counter[int] = Counter()  # by room
        self._last_due: dict[tuple[str, str | None], float] = {}

    def now(self) -> float:
        """Negative until play begins. On Windows before Python 3.13, `monotonic` would move in steps of 16 ms."""
        return time.perf_counter() - self.start

    def second(self, at: float) -> PeriodStats:
        return self.measured.seconds[int(at)]

    def hand_over(self) -> Measurements:
        """What has been noted since the last time."""
        measured, self.measured = self.measured, Measurements()
        return measured

    def sent(self, call: TimedCall, player: str, scene: str) -> None:
        self.sent_to[call.room] += 1
        self.second(call.due).scenes[scene].sent += 1
        if call.method in mechanics.SHOWN_TO_OTHERS:
            self._last_due[call.method, player] = call.due

    def answered(self, call: TimedCall, reply: Reply) -> None:
        stats = self.second(call.due).methods[call.method]
        stats.calls += 1
        if reply.error != "offline":
            stats.replies.add((self.now() - call.due) * 1000)
        if reply.error:
            stats.refused[reply.error] += 1
        elif mechanics.adds_to_total(call.method, reply):
            self.measured.clicks[call.room, call.round].append(call.due)

    def held_up(self, method: str, since: float, period_s: float) -> None:
        """Count the turns that a bot missed while it waited for a reply, or a stall would weigh as one slow call."""
        now = self.now()
        for missed in range(1, int((now - since) / period_s) + 1):
            due = since + missed * period_s
            self.second(due).methods[method].replies.add((now - due) * 1000)

    def saw(self, watcher: str, event: Event) -> None:
        """Time an event against its player's latest call of that kind."""
        if call := mechanics.call_shown_by(event):
            due = self._last_due.pop(call, None)
            if due is not None and call[1] != watcher:
                self.second(due).seen.add((self.now() - due) * 1000)

    @contextmanager
    def counting_assertions(self) -> Iterator[None]:
        """An assertion that fails in the block ends the block, and is a failed check."""
        try:
            yield
        except* AssertionError as failures:
            self.assertion_failed(failures)

    def assertion_failed(self, error: BaseException) -> None:
        """Named by its line and not by its message, which may differ for every bot."""
        if isinstance(error, BaseExceptionGroup):
            for part in error.exceptions:
                self.assertion_failed(part)
            return
        frame = traceback.extract_tb(error.__traceback__)[-1]
        name = f"{Path(frame.filename).name}, line {frame.lineno}: {frame.line}"
        self.measured.checks[name, False] += 1
        self.measured.messages.setdefault(name, " ".join(str(error).split()))
