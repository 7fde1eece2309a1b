"""Reading a client's frame: each call in it is checked, and then answered here or passed to the room."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from ...domain.wire.base import Command, Refused
from ..messages import Call
from ..monitor import Monitor
from ..ports import Clock, Wire
from ..rate_limits import RateLimit, rate_limits
from ..replies import refusal
from .batch_sender import BatchSender
from .connection import Close, Connection
from .routes import Route
from .socket_registry import SocketRegistry

MOST_FRAME_BYTES = 16 * 1024
MOST_CALLS = 64
MOST_TAPS = 40_000  # for one pass of the sweep: so many come only when reading them is making the frames late
REFUSALS_PER_S, REFUSALS_BURST = 50, 1000
HOLD_BACK_S = 0.02  # for each refusal past that allowance

AnswerLocally = Callable[[Connection, int, Command], Awaitable[None]]
_NO_DATA = Raw(b"{}")


class Envelope(Struct, gc=False):
    id: Annotated[int, Meta(ge=-(2**53), le=2**53)]
    method: str = ""
    data: Raw = _NO_DATA


_frames = msgspec.json.Decoder(Envelope | Annotated[list[Envelope], Meta(max_length=MOST_CALLS)])


def close_too_big(wire: Wire) -> None:
    wire.close(Close.TOO_BIG, f"a frame is at most {MOST_FRAME_BYTES} bytes")


def _repaired(text: str) -> bytes:
    """Common encoders write NaN and half an emoji, which JSON forbids. Those calls deserve a reply, not a close."""
    return json.dumps(json.loads(text, parse_constant=str), ensure_ascii=False).encode(errors="replace")


class CallRouter:
    def __init__(
        self,
        routes: Mapping[str, Route],
        batches: BatchSender,
        sockets: SocketRegistry,
        answer_locally: AnswerLocally,
        confirm_moderators: Callable[[], Awaitable[None]],
        clock: Clock,
        monitor: Monitor,
    ) -> None:
        self._routes = routes
        self._batches = batches
        self._sockets = sockets
        self._answer_locally = answer_locally
        self._confirm_moderators = confirm_moderators
        self._now_s = clock.monotonic_s
        self._monitor = monitor
        self._limits = rate_limits()
        self._refusals = RateLimit(REFUSALS_PER_S, REFUSALS_BURST)

    def receive(self, connection: Connection, text: str) -> Awaitable[None] | None:
        """Returns what must be awaited before the socket's next frame is read, which keeps its calls in order."""
        connection.silent_s = 0
        if len(text) > MOST_FRAME_BYTES // 4 and len(text[: MOST_FRAME_BYTES + 1].encode()) > MOST_FRAME_BYTES:
            close_too_big(connection.wire)
            return None
        try:
            frame = _frames.decode(text)
        except (msgspec.DecodeError, RecursionError) as error:
            try:
                frame = _frames.decode(_repaired(text))
            except (ValueError, msgspec.DecodeError, RecursionError):
                connection.wire.close(Close.MALFORMED, str(error))
                return None
        if isinstance(frame, Envelope):
            return self._take(connection, frame)
        return self._take_all(connection, frame)

    def each_second(self) -> None:
        for limit in (self._refusals, *self._limits.values()):
            limit.age(self._now_s() * 1000)

    async def _take_all(self, connection: Connection, calls: Sequence[Envelope]) -> None:
        for call in calls:
            if waiting := self._take(connection, call):
                await waiting
        if not calls and (waiting := self._hold_back(connection)):
            await waiting

    async def _take_order(self, connection: Connection, call: Envelope) -> None:
        """Another process may just have replaced the secret that this moderator signed in with."""
        await self._confirm_moderators()
        if waiting := self._take(connection, call, confirmed=True):
            await waiting

    def _take(self, connection: Connection, call: Envelope, *, confirmed: bool = False) -> Awaitable[None] | None:
        route, moderator = self._routes.get(call.method), connection.moderator
        if route is None:
            return self._refuse(connection, call, Refused("unknown method"))
        if route.moderator_only and not moderator:
            return self._refuse(connection, call, Refused("forbidden"))
        if route.moderator_only and not confirmed:
            return self._take_order(connection, call)
        if not (moderator or self._limits[route.rate].allows(connection.caller, self._now_s() * 1000)):
            return self._refuse(connection, call, Refused("rate limited"))
        try:
            command = route.decoder.decode(_NO_DATA if len(call.data) == 4 and call.data == Raw(b"null") else call.data)
        except (msgspec.DecodeError, RecursionError) as error:
            return self._refuse(connection, call, Refused("bad request", detail=str(error)[:200]))
        if not connection.connected and call.method not in ("connect", "time"):
            return self._refuse(connection, call, Refused("bad request", detail="`method` must be `connect` first"))
        if not route.to_room:
            return self._answer_locally(connection, call.id, command)
        if route.rate == "tap":
            self._sockets.taps += 1
            if self._sockets.taps > MOST_TAPS:
                return self._refuse(connection, call, Refused("busy"))
        if self._batches.call(connection, call.id, Call(connection.player, command, moderator)):
            return None
        return self._refuse(connection, call, Refused("busy"))

    def _refuse(self, connection: Connection, call: Envelope, refused: Refused) -> Awaitable[None] | None:
        connection.answer(call.id, refusal(refused))
        self._sockets.stirred.set()
        self._monitor.call_answered(call.method if call.method in self._routes else "unknown", refused.error)
        return self._hold_back(connection)

    def _hold_back(self, connection: Connection) -> Awaitable[None] | None:
        """A flood is read slowly, so that it fills the sender's buffers and not this process's time or memory."""
        if self._refusals.allows(connection.caller, self._now_s() * 1000):
            return None
        return asyncio.sleep(HOLD_BACK_S * len(self._sockets.tabs.get(connection.player or "", [connection])))
