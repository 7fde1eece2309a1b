"""Asking the room from within the web process, for HTTP routes and the gardens."""

import asyncio
from typing import TypeVar

import msgspec

from ...domain.wire.base import Command, Refused
from ..errors import OutcomeUnknown
from ..messages import Call
from ..ports import Clock
from ..replies import BUSY, Outcome
from .batch_sender import BatchSender

FRESH_S = 0.5

Reply = TypeVar("Reply")


class _Query:
    def __init__(self) -> None:
        self.reply: asyncio.Future[Outcome | None] = asyncio.get_running_loop().create_future()

    def answer(self, call_id: int, outcome: Outcome | None) -> None:
        if not self.reply.done():
            self.reply.set_result(outcome)

    def lose(self) -> None:
        self.answer(0, None)

    async def outcome(self) -> Outcome:
        reply = await self.reply
        if reply is None:
            raise OutcomeUnknown
        return reply


class _State(msgspec.Struct):
    state: msgspec.Raw


class RoomQueries:
    """Each raises `Refused` or `OutcomeUnknown` when the room has no answer."""

    def __init__(self, batches: BatchSender, clock: Clock) -> None:
        self._batches = batches
        self._clock = clock
        self._state: tuple[asyncio.Task[Outcome], float] | None = None

    async def ask(self, command: Command, reply: type[Reply], player: str | None = None) -> Reply:
        if self._batches.closed:
            raise Refused("busy")
        query = _Query()
        self._batches.call(query, 0, Call(player, command, moderator=True))
        return (await query.outcome()).read(reply)

    async def state(self, fresh_s: float = FRESH_S) -> bytes:
        """The snapshot as JSON. Everyone who asks within `fresh_s` shares one."""
        now_s = self._clock.monotonic_s()
        if self._state is None or now_s - self._state[1] >= fresh_s:
            self._state = asyncio.create_task(self.state_reply()), now_s
        return bytes((await asyncio.shield(self._state[0])).read(_State).state)

    async def state_reply(self) -> Outcome:
        """The reply to `state`, which is `busy` if the room does not answer."""
        query = _Query()
        return await query.outcome() if self._batches.ask_state(query) else BUSY
