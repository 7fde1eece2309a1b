"""A client whose calls are timed, and one that also notes what it is sent."""

import asyncio
import math
from random import Random
from typing import Any

from ...client import Client, ConnectError, Event, Reply, events
from ...client.connection import OFFLINE, TIMEOUT, OnReply, ask
from ...client.frames import SNAPSHOT_KIND, decode_frame, kind_of
from ...domain.protocol import SnapshotTaken
from .meter import Meter
from .plan import Opening, Plan
from .tally import Watch

JOIN_TIMEOUT_S = 30
UNANSWERED = Reply(False, "unanswered")


class Bot(Client):
    """A registered player in a load run. A scenario's `play` is handed one.

    `number` counts from 0 across all processes, and `random` follows from it and the seed.
    `magic_word` holds the riddle's answers under `--drive`, and is otherwise empty.
    """

    def __init__(self, plan: Plan, opening: Opening, meter: Meter, number: int, follow: Client | None = None) -> None:
        super().__init__(plan.url, bot=True, follow=follow, timeout=JOIN_TIMEOUT_S)
        self.number = number
        self.random = Random(f"{plan.seed}/{number}")
        self.rate = plan.rate
        self.magic_word = opening.magic_word
        self._meter = meter
        self._leaving = False
        self._turn_at: float | None = None
        self._due: float | None = None

    async def enter(self, name: str) -> None:
        """Connect and register, which is not timed with the calls of play."""
        try:
            await self.open()
            async with asyncio.timeout(self.timeout):
                reply = await ask(self._transmit, "register", {"name": name})
        except TimeoutError:
            reply = TIMEOUT
        except asyncio.CancelledError:
            self.close()
            raise
        if not reply.ok:
            self.close()
            raise ConnectError(f"`register` was refused: {reply.error}")

    async def turn(self) -> None:
        """Wait for the next of `rate` turns a second. The next call's latency counts from when that was due."""
        now, period_s = self._meter.now(), 1 / self.rate
        last = now - self.random.random() * period_s if self._turn_at is None else self._turn_at
        self._turn_at = due = last + max(1, math.ceil((now - last) / period_s)) * period_s
        await asyncio.sleep(due - now)
        self._due = min(due, self._meter.now())
        # A turn that is not used at once must not be charged to a later call.
        asyncio.get_running_loop().call_soon(setattr, self, "_due", None)

    async def call(self, method: str, /, **data: object) -> Reply:
        began = self._meter.now()
        reply = await super().call(method, **data)
        self._meter.held_up(began, 1 / self.rate)
        return reply

    def post(self, method: str, data: dict[str, Any], on_reply: OnReply) -> None:
        due, self._due = self._meter.now() if self._due is None else self._due, None
        self.post_due(due, method, data, on_reply)

    def post_due(self, due: float, method: str, data: dict[str, Any], on_reply: OnReply | None = None) -> None:
        """Make a call that was due at this second of play."""
        meter, round_ = self._meter, self.state.round

        def answered(reply: Reply) -> None:
            meter.answered(method, due, round_, UNANSWERED if self._leaving and reply is OFFLINE else reply)
            if on_reply:
                on_reply(reply)

        self._transmit(method, data, answered)
        meter.sent(self.player, method, due)

    def close(self) -> None:
        self._leaving = True
        super().close()

    def _lost(self, code: int | None) -> None:
        self._meter.tally.drops[f"close code {code}" if code else "connection lost"] += 1


class Watcher(Bot):
    """Decodes every event, for itself and for the bots that follow it."""

    def __init__(self, plan: Plan, opening: Opening, meter: Meter, number: int) -> None:
        super().__init__(plan, opening, meter, number)
        self.watch = Watch()
        self._is_first = number < plan.processes  # of its crew

    def _hear(self, payload: bytes) -> None:
        frame = decode_frame(payload)
        snapshots = [len(event) for event in frame.events if kind_of(event) == SNAPSHOT_KIND]
        self.watch.snapshot_bytes += snapshots
        if (now := self._meter.now()) >= 0:
            self.watch.bytes_by_second[int(now)] += len(payload) - sum(snapshots)
        self._take(frame)

    def _apply(self, event: Event) -> None:
        super()._apply(event)
        if self._is_first:
            self._meter.saw(self.player, event)
        if self._state and isinstance(event, (events.Clicks, SnapshotTaken)):
            totals = self.watch.totals[self._state.round]
            if not totals or self._state.total > totals[-1]:
                totals.append(self._state.total)
                self.watch.shown_at[self._state.round].append(self._meter.now())
