"""Asking the room from within the web process, for HTTP routes and the gardens."""

import asyncio
from typing import TypeVar

import msgspec

from ...domain.wire.base import Command, Refused
from ..errors import OutcomeUnknown
from ..messages import Call
from ..ports import Clock
from ..replies import BUSY, outcome_of
from .uplink import Uplink

FRESH_S = 0.5

Reply = TypeVar("Reply")


class _Question:
    def __init__(self) -> None:
        self.reply: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()

    def answer(self, call_id: int, reply: str | None) -> None:
        if not self.reply.done():
            self.reply.set_result(reply)

    def lose(self) -> None:
        self.answer(0, None)

    async def text(self) -> str:
        reply = await self.reply
        if reply is None:
            raise OutcomeUnknown
        return reply


def _read(reply: str, kind: type[Reply]) -> Reply:
    if outcome_of(reply) != "ok":
        raise Refused(outcome_of(reply))
    return msgspec.json.decode("{" + reply, type=kind)


class _State(msgspec.Struct):
    state: msgspec.Raw


class Questions:
    """Each raises `Refused` or `OutcomeUnknown` when the room has no answer."""

    def __init__(self, uplink: Uplink, clock: Clock) -> None:
        self._uplink = uplink
        self._clock = clock
        self._state: tuple[asyncio.Task[str], float] | None = None

    async def ask(self, command: Command, reply: type[Reply], player: str | None = None) -> Reply:
        question = _Question()
        self._uplink.call(question, 0, Call(player, command, moderator=True))
        return _read(await question.text(), reply)

    async def state(self, fresh_s: float = FRESH_S) -> bytes:
        """The snapshot as JSON. Everyone who asks within `fresh_s` shares one."""
        now_s = self._clock.monotonic_s()
        if self._state is None or now_s - self._state[1] >= fresh_s:
            self._state = asyncio.create_task(self.state_reply()), now_s
        return bytes(_read(await asyncio.shield(self._state[0]), _State).state)

    async def state_reply(self) -> str:
        """The reply to `state`, which is `busy` if the room does not answer."""
        question = _Question()
        return await question.text() if self._uplink.ask_state(question) else BUSY
