"""Sending frames: one pass over every socket in each period, in slices, so that the sends spread across it."""

import asyncio
from collections.abc import Callable, Iterable

from msgspec import Struct

from ..monitor import Monitor
from ..ports import Clock
from .cadence import Cadence, period_s
from .connection import Connection
from .frames import SharedFrame
from .history import History, Missed
from .socket_registry import SocketRegistry

SLICE = 400
BATCH_LOOP_TURNS = 3  # for a batch that has been sealed to be stored and answered, so that the slice carries it
RETRY_S = 0.02
LADEN_BYTES = 150_000  # a stalled socket that is owed more is tried once a second, since its frame is costly to build


class Sweep(Struct, gc=False):
    """One pass, which brings every socket at least to `seq`."""

    seq: int
    began_s: float
    held_s: float = 0
    frames: int = 0
    size: int = 0
    skipped: int = 0
    shared_bytes: int = 0  # of the frame that most sockets got
    repeated_bytes: int = 0  # of those, what a frame costs however much news it holds


class Sweeper:
    def __init__(
        self,
        sockets: SocketRegistry,
        history: History,
        resynchronise: Callable[[Connection], None],
        clock: Clock,
        monitor: Monitor,
    ) -> None:
        self._sockets = sockets
        self._history = history
        self._resynchronise = resynchronise
        self._clock = clock
        self._monitor = monitor
        self._cadence = Cadence()
        self._is_waiting = False  # for news, and so neither resting nor in a pass
        self._rest_until_s = 0.0
        self.pass_s = 0.0

    async def run(self) -> None:
        stirred, now_s = self._sockets.stirred, self._clock.monotonic_s
        while True:
            self._is_waiting = True
            await stirred.wait()
            self._is_waiting = False
            if (rest_s := self._rest_until_s - now_s()) > 0:
                await asyncio.sleep(rest_s)
            if held_s := self._cadence.hold_s(now_s()):
                await asyncio.sleep(held_s)
            stirred.clear()
            everyone, sweep = list(self._sockets.connections), Sweep(self._history.seq, now_s(), held_s)
            pass_s = period_s(len(everyone))
            for start in range(0, len(everyone), SLICE):
                if start:
                    await asyncio.sleep(sweep.began_s + pass_s * start / len(everyone) - now_s())
                    for _ in range(BATCH_LOOP_TURNS):
                        await asyncio.sleep(0)
                self._send(everyone[start : start + SLICE], sweep)
            self._end(sweep, pass_s)

    def send_now_or_soon(self) -> None:
        """A small room with nothing to wait for is spared a change of task."""
        sockets, now_s = self._sockets, self._clock.monotonic_s()
        is_free = self._is_waiting and not sockets.stirred.is_set() and now_s >= self._rest_until_s
        if is_free and len(sockets.connections) <= SLICE and not self._cadence.hold_s(now_s):
            self._send(sockets.connections, sweep := Sweep(self._history.seq, now_s))
            self._end(sweep, period_s(len(sockets.connections)))
        else:
            sockets.stirred.set()

    def each_second(self) -> None:
        busiest = 0
        for connection in self._sockets.connections:
            if connection.own_size > busiest and not connection.moderator:
                busiest = connection.own_size
            connection.own_size = 0
        self._cadence.set_aside(busiest)

    def _end(self, sweep: Sweep, pass_s: float) -> None:
        self._sockets.taps = 0
        self._monitor.swept(sweep.seq, sweep.frames, sweep.size, sweep.skipped)
        if sweep.shared_bytes:
            self._cadence.note(sweep.shared_bytes, sweep.repeated_bytes, sweep.held_s, sweep.began_s)
        if sweep.skipped:
            asyncio.get_running_loop().call_later(RETRY_S, self._sockets.stirred.set)
        else:
            self._history.forget_through(sweep.seq)
        # A pass that had nothing for anyone does not make the next one wait.
        self._rest_until_s = sweep.began_s + pass_s if sweep.frames else 0
        self.pass_s = sweep.held_s + max(self._rest_until_s, self._clock.monotonic_s()) - sweep.began_s

    def _send(self, connections: Iterable[Connection], sweep: Sweep) -> None:
        """Most sockets of a slice stand at the same `seq`, so their events are gathered and encoded once."""
        seq = self._history.seq
        gathered: dict[int | None, SharedFrame | None] = {}
        stood: int | None = -1
        frame: SharedFrame | None = None
        frames = size = 0
        for connection in connections:
            if (since := connection.seq) != stood:
                if since not in gathered:
                    gathered[since] = self._gather(since)
                stood, frame = since, gathered[since]
            if frame is None:
                self._resynchronise(connection)
                continue

            text = frame.text
            if is_owed := connection.replies or connection.personal:
                if connection.replies and connection.laden_at_s == connection.stalled_s:
                    sweep.skipped += 1
                    continue
                text = frame.with_own(connection.personal, connection.replies)
            if text:
                if not connection.wire.offer(text):
                    connection.stalled_s = connection.stalled_s or 0
                    connection.laden_at_s = connection.stalled_s if len(text) > LADEN_BYTES else -1
                    sweep.skipped += 1
                    continue
                frames += 1
                size += len(text)
                connection.stalled_s = None
                if is_owed:
                    connection.own_size += len(text) - len(frame.text)
                    connection.personal = connection.replies = None
            if since is not None:
                connection.seq = seq
        sweep.frames += frames
        sweep.size += size
        for since, frame in gathered.items():
            if since is not None and frame and frame.text:
                sweep.shared_bytes, sweep.repeated_bytes = len(frame.text.encode()), frame.repeated_bytes
                break

    def _gather(self, since: int | None) -> SharedFrame | None:
        """None if `since` is too far back. A socket that waits for its snapshot has missed nothing."""
        missed = Missed([]) if since is None else self._history.since(since)
        return None if missed is None else SharedFrame(self._history.seq, missed)
