"""A player, a watcher or a moderator: the room's state, its events and the server's clock."""

import asyncio
import contextlib
import secrets
import time
from collections import deque
from collections.abc import AsyncGenerator, Callable, Iterator
from typing import Any, TypeVar

import msgspec

from ..domain.protocol import Panel, Snapshot, SnapshotTaken, Walker
from ..domain.wire.base import Event
from ..domain.wire.commands import Connect
from ..domain.wire.events import Ping
from ..domain.wire.parts import Walk
from . import mirror
from .connection import OFFLINE, ReconnectingSocket, ask
from .frames import (
    PERSONAL,
    PERSONAL_KINDS,
    SNAPSHOT_KIND,
    Frame,
    Reply,
    call_of,
    concerns_receiver,
    decode_event,
    decode_frame,
    kind_of,
)
from .websocket import NO_SUCH_ROOM, ROOM_FULL, ConnectError, WebSocket

MOST_UNREAD_EVENTS = 10_000
ASK_AGAIN_S = 1.0
REASONS: dict[int | None, str] = {ROOM_FULL: "the room is full", NO_SUCH_ROOM: "there is no such room"}

Kind = TypeVar("Kind", bound=Event)
Listener = Callable[[Event], object]


class Client(ReconnectingSocket):
    """Use as `async with Client(url) as client`. It has a `state` once it is open, and `me` once it registers.

    The address of a room with a code is like `http://localhost:8080/r/K7PD29/`.
    With `follow`, it shares that client's view of the room and decodes only what concerns itself, which is far cheaper.
    """

    def __init__(
        self,
        url: str,
        *,
        player_secret: str | None = None,
        moderator_secret: str | None = None,
        bot: bool = False,
        follow: "Client | None" = None,
        timeout: float = 10,
    ) -> None:
        super().__init__(url, timeout=timeout)
        self.player_secret = player_secret or secrets.token_hex(16)
        self.player = ""
        self.me: Walker | None = None
        self.panel: Panel | None = None
        self._hello = Connect(self.player_secret, moderator_secret, bot)
        self._leader: Client = follow._leader if follow else self
        self._state: Snapshot | None = None
        self._caught_up = False
        self._clock_offset_ms = 0.0
        self._listeners: list[Listener] = []

    @property
    def state(self) -> Snapshot:
        """The room as last heard. Events change it in place, and a snapshot replaces it."""
        if self._leader._state is None:
            raise RuntimeError("the client is not open yet")
        return self._leader._state

    def now(self) -> int:
        """Server time in Unix ms, as in every `…At` field."""
        return int(time.monotonic() * 1000 + self._leader._clock_offset_ms)

    async def until(self, holds: Callable[[], object]) -> None:
        """Wait until something is true of `state`, `me`, `panel` or `online`. It is tried after every frame."""
        changed = asyncio.Event()
        with _among(self._sleepers, changed.set), _among(self._leader._sleepers, changed.set):
            while not holds():
                await changed.wait()
                changed.clear()

    @contextlib.contextmanager
    def listening(self, listener: Listener) -> Iterator[None]:
        """Within the block, call `listener` with each event, just after it has taken effect."""

        def shared(event: Event) -> None:
            if self._leader is not self and not isinstance(event, PERSONAL):
                listener(event)

        with _among(self._listeners, listener), _among(self._leader._listeners, shared):
            yield

    async def events(self, kind: type[Kind]) -> AsyncGenerator[Kind, None]:
        """Each event of a kind (`Event` for all), from the first iteration on. A slow reader loses the oldest."""
        unread: deque[Kind] = deque(maxlen=MOST_UNREAD_EVENTS)
        with self.listening(lambda event: unread.append(event) if isinstance(event, kind) else None):
            while True:
                await self.until(lambda: unread)
                yield unread.popleft()

    async def _greet(self, socket: WebSocket) -> None:
        self._caught_up = False
        reply = await ask(self._transmit, *call_of(self._hello))
        if reply.ok:
            if self._hello.moderator_secret is not None and not reply["moderator"]:
                raise ConnectError(f"{self.url} does not accept the moderator secret")
            self.player, self._hello.moderator_pass = reply["player"], reply.fields.get("moderatorPass")
            await self.until(lambda: self._caught_up or socket.closed.done())
        if socket.closed.done():
            code = socket.closed.result()
            reason = REASONS.get(code) or f"code {code or 'none'}"
            raise ConnectError(f"{self.url} closed the socket: {reason}", code)
        if not reply.ok:
            raise ConnectError(f"{self.url} turned the client away: {reply.error}")

    def _hear(self, payload: bytes) -> None:
        if self._leader is self or self._waiting or concerns_receiver(payload):
            self._take(decode_frame(payload))

    def _take(self, frame: Frame) -> None:
        # A character in a reply may be older than this frame's events. Whatever made it newer is among them.
        for fields in frame.replies:
            if isinstance(fields.get("player"), dict):
                self.me = msgspec.convert(fields["player"]["walker"], Walker | None)
        for encoded in frame.events:
            if self._leader is self or (kind := kind_of(encoded)) in PERSONAL_KINDS:
                self._apply(decode_event(encoded))
            elif kind == SNAPSHOT_KIND:
                self._ask_about_me()
        for fields in frame.replies:
            if len(fields) > 2:
                self._learn(fields)
            self._answer(fields)
        self._wake()

    def _apply(self, event: Event) -> None:
        if isinstance(event, SnapshotTaken):
            self._state = event.state
            self._clock_offset_ms = event.state.now - time.monotonic() * 1000
            self._transmit("time", {}, lambda _reply: None)
            self._ask_about_me()
        elif isinstance(event, Ping):
            self._transmit("time", {}, lambda _reply: None)
        elif isinstance(event, Panel):
            self.panel = event
        elif self._state:
            mirror.apply(self._state, event)
        self.me = mirror.apply_own(self.me, event)
        for listener in self._listeners.copy():
            listener(event)

    def _learn(self, fields: dict[str, Any]) -> None:
        """Take from a reply whatever concerns the clock or the player's own walk."""
        if "now" in fields:
            # A reply can only be late, so the one that puts the clock furthest on is the truest.
            self._clock_offset_ms = max(self._clock_offset_ms, fields["now"] - time.monotonic() * 1000)
        elif "walk" in fields and self.me:
            self.me = self.me.walked(msgspec.convert(fields["walk"], Walk))

    def _ask_about_me(self) -> None:
        def answered(reply: Reply) -> None:
            self._caught_up = reply is not OFFLINE
            if reply.error in ("busy", "rate limited"):
                asyncio.get_running_loop().call_later(ASK_AGAIN_S, self._ask_about_me)

        self._transmit("me", {}, answered)


@contextlib.contextmanager
def _among(items: list[Any], item: object) -> Iterator[None]:
    items.append(item)
    try:
        yield
    finally:
        items.remove(item)
