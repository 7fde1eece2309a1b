"""One player's socket to each server. They do as little as they can, so that one core can be 15,000 of them."""

import asyncio
import os
import re
import time
from typing import Self

import msgspec
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from tests.support.processes import SECRET

JOIN_WITHIN_S = 20
TOTAL = re.compile(rb'"total":(\d+)')


class Player(WSListener):
    """One with `sightings` is a watcher: it notes when it was shown each running total of the room's clicks."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self.joined: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.sightings: list[tuple[float, int]] | None = None
        self.reads = True  # whether frames go to `read`
        self.frames = self.received_bytes = self.wrong_replies = 0
        self.unanswered: dict[int, float] = {}
        self.reply_waits_s: list[float] = []
        self.dropped = False

    @classmethod
    async def join(cls, url: str, number: int) -> Self:
        player = cls(number)
        await ws_connect(lambda: player, url, websocket_handshake_timeout=JOIN_WITHIN_S)
        await asyncio.wait_for(player.joined, JOIN_WITHIN_S)
        return player

    def read(self, payload: bytes) -> None:
        raise NotImplementedError

    def click(self, element: str) -> None:
        raise NotImplementedError

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.dropped = True

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        self.frames += 1
        if self.reads:
            self.read(frame.get_payload_as_bytes())
        if self.sightings is not None:
            payload = frame.get_payload_as_bytes()
            self.received_bytes += len(payload)
            if totals := TOTAL.findall(payload):
                self.sightings.append((time.monotonic(), max(map(int, totals))))


class _Reply(msgspec.Struct, gc=False):
    id: int
    ok: bool
    error: str = ""


class _Frame(msgspec.Struct, gc=False):
    replies: list[_Reply] = []


_frames = msgspec.json.Decoder(_Frame)


class HellowinGuest(Player):
    """After its first click it reads frames only while it is owed a reply."""

    CONNECT, SECOND_CALL, PONG = 1, 2, 1_000_000
    calls = 0

    def call(self, method: str, **data: object) -> None:
        self.calls += 1
        self.transport.send(WSMsgType.TEXT, msgspec.json.encode({"id": self.calls, "method": method, "data": data}))

    def connect(self) -> None:
        self.call("connect", playerSecret=os.urandom(16).hex())

    def enter(self) -> None:
        self.call("register", name=f"Guest {self.number}")

    def click(self, element: str) -> None:
        self.call("click", element=element)
        self.unanswered[self.calls] = time.monotonic()
        self.reads = True

    def on_ws_connected(self, transport: WSTransport) -> None:
        super().on_ws_connected(transport)
        self.connect()

    def read(self, payload: bytes) -> None:
        if self.unanswered:
            self._time_replies(payload)
            return
        if b'"ping"' in payload:
            self.transport.send(WSMsgType.TEXT, b'{"id":%d,"method":"time"}' % self.PONG)
        if not self.joined.done() and b'"replies"' in payload:
            self._go_on_joining(payload)

    def _go_on_joining(self, payload: bytes) -> None:
        for reply in _frames.decode(payload).replies:
            if not reply.ok:
                self.joined.set_exception(RuntimeError(f"call {reply.id} was refused: {reply.error}"))
            elif reply.id == self.CONNECT:
                self.enter()
            elif reply.id == self.SECOND_CALL:
                self.joined.set_result(None)

    def _time_replies(self, payload: bytes) -> None:
        for reply in _frames.decode(payload).replies:
            sent_s = self.unanswered.pop(reply.id, None)
            if reply.ok and sent_s is not None:
                self.reply_waits_s.append(time.monotonic() - sent_s)
            elif reply.id != self.PONG:
                self.wrong_replies += 1
        self.reads = bool(self.unanswered)


class HellowinModerator(HellowinGuest):
    """It has joined once it has moved the room on from the bar to the pumpkins."""

    def connect(self) -> None:
        self.call("connect", moderatorSecret=SECRET)

    def enter(self) -> None:
        self.call("scene.next", scene=0, force=True)


class ColyseusGuest(Player):
    JOIN, DATA = b"\x0a", b"\x0d" + msgspec.msgpack.encode("click")

    def read(self, payload: bytes) -> None:
        if payload.startswith(self.JOIN):
            self.transport.send(WSMsgType.BINARY, self.JOIN)
            self.joined.set_result(None)
            self.reads = False

    def click(self, element: str) -> None:
        self.transport.send(WSMsgType.BINARY, self.DATA + msgspec.msgpack.encode({"element": element}))
