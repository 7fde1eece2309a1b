"""Sending frames: one pass over every socket in each period, in slices, so that the sends spread across it."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..monitor import Monitor
from ..ports import Clock
from .audience import Audience
from .cadence import Cadence, period_s
from .connection import Connection
from .history import History

SLICE = 400
RETRY_S = 0.02
LADEN_BYTES = 150_000  # a stalled socket that is owed more is tried once a second, since its frame is costly to build


@dataclass(slots=True)
class Tally:
    frames: int = 0
    size: int = 0
    skipped: int = 0
    shared: str = ""  # the frame that most sockets got


class Sweeper:
    def __init__(
        self,
        audience: Audience,
        history: History,
        resynchronise: Callable[[Connection], None],
        clock: Clock,
        monitor: Monitor,
    ) -> None:
        self._audience = audience
        self._history = history
        self._resynchronise = resynchronise
        self._clock = clock
        self._monitor = monitor
        self._cadence = Cadence()
        self.pass_s = 0.0

    async def run(self) -> None:
        stirred, now_s = self._audience.stirred, self._clock.monotonic_s
        while True:
            await stirred.wait()
            if held_s := self._cadence.hold_s(now_s()):
                await asyncio.sleep(held_s)
            stirred.clear()
            everyone, seq, began_s, tally = list(self._audience.connections), self._history.seq, now_s(), Tally()
            pass_s = period_s(len(everyone))
            for start in range(0, len(everyone), SLICE):
                if start:
                    await asyncio.sleep(began_s + pass_s * start / len(everyone) - now_s())
                self.send(everyone[start : start + SLICE], tally)
            self._audience.taps = 0
            self._monitor.swept(seq, tally.frames, tally.size, tally.skipped)
            if tally.shared:
                self._cadence.note(tally.shared.encode(), held_s, began_s)
            if tally.skipped:
                asyncio.get_running_loop().call_later(RETRY_S, stirred.set)
            # A pass that had nothing for anyone does not make the next one wait.
            await asyncio.sleep(began_s + pass_s - now_s() if tally.frames else 0)
            self.pass_s = held_s + now_s() - began_s

    def each_second(self) -> None:
        busiest = 0
        for connection in self._audience.connections:
            if connection.own_size > busiest and not connection.moderator:
                busiest = connection.own_size
            connection.own_size = 0
        self._cadence.set_aside(busiest)

    def send(self, connections: Sequence[Connection], tally: Tally) -> None:
        """Most sockets of a slice stand at the same `seq`, so their events are gathered and encoded once."""
        seq = self._history.seq
        bare = f'{{"seq":{seq}'
        gathered: dict[int | None, tuple[str | None, str, str]] = {None: ("", bare, "")}
        frames = size = 0
        for connection in connections:
            since = connection.seq
            try:
                events, opening, text = gathered[since]
            except KeyError:
                events = self._history.events_since(since or 0)
                opening = f'{bare},"events":[{events}]' if events else bare
                events, opening, text = gathered[since] = events, opening, f"{opening}}}" if events else ""
                if len(gathered) == 2:
                    tally.shared = text or tally.shared
            if events is None:
                self._resynchronise(connection)
                continue

            shared, own_events, replies = text, connection.personal or connection.snapshot, connection.replies
            if own_events:
                listed = ",".join(filter(None, (connection.snapshot, events, *connection.personal)))
                opening = f'{bare},"events":[{listed}]'
                text = f"{opening}}}"
            if replies:
                if connection.laden_at_s == connection.stalled_s:
                    tally.skipped += 1
                    continue
                text = f'{opening},"replies":[{",".join(replies)}]}}'
            if text:
                if not connection.wire.offer(text):
                    connection.stalled_s = connection.stalled_s or 0
                    connection.laden_at_s = connection.stalled_s if len(text) > LADEN_BYTES else -1
                    tally.skipped += 1
                    continue
                frames += 1
                size += len(text)
                connection.stalled_s = None
                if replies or own_events:
                    connection.own_size += len(text) - len(shared)
                    connection.snapshot = None
                    connection.personal.clear()
                    replies.clear()
            if since is not None:
                connection.seq = seq
        tally.frames += frames
        tally.size += size
