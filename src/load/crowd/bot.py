"""A client whose calls are timed."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

from ...client import Client, ConnectError, Event, Reply
from ...client.client import Listener
from ...client.connection import OFFLINE, TIMEOUT, OnReply, ask
from ..planning.plan import LoadPlan, RoomAtStart
from .recorder import Recorder, TimedCall

JOIN_TIMEOUT_S = 30
LAST_REPLIES_S = 5
UNANSWERED = Reply(False, "unanswered")


class Bot(Client):
    """A registered player in a load run. A scenario's `play` is handed one.

    `number` counts from 0 across all processes, and `random` follows from it and the seed.
    `magic_word` holds what the moderator's panel gives away under `--drive`, and is otherwise empty.
    """

    def __init__(
        self, plan: LoadPlan, found: RoomAtStart, recorder: Recorder, number: int, follow: Client | None = None
    ) -> None:
        self.room = plan.room_of(number)
        secret = f"{plan.identity}{number:08x}"
        super().__init__(plan.urls[self.room], player_secret=secret, bot=True, follow=follow, timeout=JOIN_TIMEOUT_S)
        self.number = number
        self.random = Random(f"{plan.seed}/{number}")
        self.rate = plan.rate
        self.magic_word = found.words
        self.present = False  # from joining until it leaves on purpose
        self._recorder = recorder
        self._turn_at: float | None = None
        self._due: float | None = None

    async def turn(self) -> None:
        """Wait for the next of `rate` turns a second. The next call's latency counts from when that was due."""
        recorder = self._recorder
        now, period_s = recorder.now(), 1 / self.rate
        last = now - self.random.random() * period_s if self._turn_at is None else self._turn_at
        self._turn_at = due = last + max(1, math.ceil((now - last) / period_s)) * period_s
        await asyncio.sleep(due - now)
        if not self.present:
            await self.until(lambda: self.present)
            due = recorder.now()
        self._due = min(due, recorder.now())
        recorder.second(self._due).scenes[self.state.playing.name].asked += 1
        # A turn that is not used at once must not be charged to a later call.
        asyncio.get_running_loop().call_soon(setattr, self, "_due", None)

    def check(self, name: str, holds: object) -> bool:
        """Count a named check, and return whether it held. One that fails fails the run, and the bot plays on."""
        self._recorder.measured.checks[name, bool(holds)] += 1
        return bool(holds)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        """Time the block under this name, unless an exception or the end of play cuts it short."""
        began = self._recorder.now()
        yield
        self._recorder.second(began).timings[name].add((self._recorder.now() - began) * 1000)

    async def call(self, method: str, /, **data: object) -> Reply:
        if not self.present:
            await self.until(lambda: self.present)
        began = self._recorder.now()
        reply = await super().call(method, **data)
        self._recorder.held_up(method, began, 1 / self.rate)
        return reply

    def post(self, method: str, data: dict[str, Any], on_reply: OnReply) -> None:
        def answered(reply: Reply) -> None:
            with self._recorder.counting_assertions():
                on_reply(reply)

        due, self._due = self._recorder.now() if self._due is None else self._due, None
        self.post_due(due, method, data, answered)

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[None]:
        def heard(event: Event) -> None:
            with self._recorder.counting_assertions():
                listener(event)

        with super().listening(heard):
            yield

    def post_due(self, due: float, method: str, data: dict[str, Any], on_reply: OnReply | None = None) -> None:
        """Make a call that was due at this second of play."""
        recorder, state = self._recorder, self.state
        call = TimedCall(method, due, self.room, state.round)

        def answered(reply: Reply) -> None:
            recorder.waiting -= 1
            recorder.answered(call, UNANSWERED if reply is OFFLINE and not self.present else reply)
            if on_reply:
                on_reply(reply)

        self._transmit(method, data, answered)
        recorder.waiting += 1
        if self.online:
            recorder.sent(call, self.player, state.playing.name)

    async def enter(self, name: str) -> None:
        """Connect, and register unless the room knows the player. This is not timed with the calls of play."""
        try:
            await self.open()
            async with asyncio.timeout(self.timeout):
                reply = Reply(True) if self.me else await ask(self._transmit, "register", {"name": name})
        except TimeoutError:
            reply = TIMEOUT
        except asyncio.CancelledError:
            self.close()
            raise
        if not reply.ok:
            self.close()
            raise ConnectError(f"`register` was refused: {reply.error}")
        self.present = True
        self._wake()

    async def leave(self) -> None:
        """Hang up once its calls are answered, since one that is cut off may or may not have counted."""
        self.present = False
        await asyncio.sleep(0)  # a scenario may be about to send
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_REPLIES_S):
                await self.until(lambda: not self._waiting)
        self.close()

    def close(self) -> None:
        self.present = False
        super().close()

    def _lost(self, code: int | None) -> None:
        self._recorder.measured.drops[f"close code {code}" if code else "connection lost"] += 1
