"""A `Wire` on picows, which needs no task for a socket and a fraction of Granian's memory."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import cast

from picows import WSFrame, WSListener, WSMsgType, WSTransport

from ...application.web.call_router import MOST_FRAME_BYTES, close_too_big
from ...application.web.connection import Close, Connection
from ...application.web.gateway import Gateway
from .connection_watch import ConnectionWatch
from .deferred_calls import DeferredCalls
from .granian_wire import CLOSE_WITHIN_S, NOT_TEXT, close_reason

HEADER_BYTES = 14  # that picows wants free before a payload
GONE = "", 0  # stands for the address of a connection that was reset as it opened

_TEXT, _CONTINUATION = WSMsgType.TEXT, WSMsgType.CONTINUATION

OpenSocket = Callable[["PicowsWire", str], Awaitable[tuple[Gateway, Connection] | None]]
"""Takes the wire and its peer's address. It closes the wire itself if no gateway will have it."""


@lru_cache(maxsize=8)
def _encoded(text: str) -> bytearray:
    """Most sockets are sent the same text. Sharing its bytes also spares each of them a buffer of its own."""
    return bytearray(HEADER_BYTES) + text.encode()


class WireGroup:
    """What the wires of one port share."""

    def __init__(self, watch: ConnectionWatch) -> None:
        self.watch = watch
        self.sends = DeferredCalls[WSTransport, WSMsgType, bytearray, int](WSTransport.send_reuse_external_bytearray)
        self.messages = DeferredCalls(PicowsWire.take)


class PicowsWire(WSListener):
    """While something is awaited for the socket, it is not read, and the messages already read wait their turn."""

    __slots__ = (
        "_backlog",
        "_begun",
        "_closing",
        "_connection",
        "_descriptor",
        "_gateway",
        "_group",
        "_opener",
        "_stalled",
        "_transport",
        "_waiting",
    )  # fmt: skip

    def __init__(self, opener: OpenSocket, group: WireGroup) -> None:
        super().__init__()
        self._group = group
        self._opener: OpenSocket | None = opener
        self._connection: Connection | None = None
        self._waiting: asyncio.Task[None] | None = None
        self._backlog: list[str] = []
        self._begun: bytes | None = None
        self._stalled = self._closing = False

    def offer(self, text: str) -> bool:
        if self._stalled or self._closing:
            return False
        self._group.sends.add(self._transport, _TEXT, _encoded(text), HEADER_BYTES)
        return True

    def close(self, code: int, reason: str) -> None:
        if not self._closing:
            self._closing = True
            self._group.sends.run()
            self._transport.send_close(int(code), close_reason(reason).encode())  # type: ignore[arg-type]
            # On a stalled socket the close frame would never leave.
            asyncio.get_running_loop().call_later(CLOSE_WITHIN_S, self._transport.disconnect, False)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        peer = transport.underlying_transport.get_extra_info("peername") or GONE
        self._descriptor: int = transport.underlying_transport.get_extra_info("socket").fileno()
        self._group.watch.exempt.add(self._descriptor)
        transport.underlying_transport.set_write_buffer_limits(0)  # so that it is stalled until a whole frame has left
        self._wait_for(self._open(peer[0]))

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        kind = frame.msg_type
        if kind in (_TEXT, _CONTINUATION):
            begun, self._begun = self._begun, None
            message = (begun or b"") + frame.get_payload_as_bytes()
            if (begun is None) != (kind == _TEXT) or frame.rsv1:  # a fragment out of turn, or a compressed one
                self._close_in_turn(Close.MALFORMED, NOT_TEXT)
            elif frame.fin or len(message) > MOST_FRAME_BYTES:
                self._group.messages.add(self, message)
            else:
                self._begun = message
        elif kind == WSMsgType.PING and not (self._stalled or self._closing):
            transport.send_pong(frame.get_payload_as_bytes())
        elif kind == WSMsgType.BINARY:
            self._close_in_turn(Close.BINARY, NOT_TEXT)
        elif kind == WSMsgType.CLOSE:
            self._close_in_turn(cast("int", frame.get_close_code()) or 1000, "")
            transport.disconnect()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._group.messages.run()
        self._closing = True
        self._group.watch.exempt.discard(self._descriptor)
        if self._waiting:
            self._waiting.cancel()
        if self._connection:
            self._gateway.close(self._connection)
            self._connection = None

    def pause_writing(self) -> None:
        self._stalled = True

    def resume_writing(self) -> None:
        self._stalled = False

    def take(self, message: bytes) -> None:
        if self._closing:
            return
        try:
            if len(message) > MOST_FRAME_BYTES:
                close_too_big(self)
            elif self._waiting:
                self._backlog.append(message.decode())
            elif self._connection and (waiting := self._gateway.receive(self._connection, message.decode())):
                self._wait_for(waiting)
        except UnicodeDecodeError:
            self.close(Close.MALFORMED, NOT_TEXT)
        except Exception:
            self.close(Close.IN_DOUBT, "outcome unknown")
            raise

    async def _open(self, peer: str) -> None:
        opener, self._opener = self._opener, None  # it holds the request, which need not be kept
        self._transport.request.headers.clear()
        self._transport.response.headers.clear()
        if opener and peer and (opened := await opener(self, peer)):
            self._gateway, self._connection = opened

    def _close_in_turn(self, code: int, reason: str) -> None:
        """The messages that came before the cause still count."""
        self._group.messages.run()
        self.close(code, reason)

    def _wait_for(self, waiting: Awaitable[None]) -> None:
        self._transport.underlying_transport.pause_reading()
        self._waiting = asyncio.create_task(self._catch_up(waiting))

    async def _catch_up(self, waiting: Awaitable[None]) -> None:
        try:
            await waiting
            for text in self._backlog:
                if self._connection and not self._closing and (more := self._gateway.receive(self._connection, text)):
                    await more
        except Exception:
            self.close(Close.IN_DOUBT, "outcome unknown")
            raise
        finally:
            self._waiting, self._backlog = None, []
        self._transport.underlying_transport.resume_reading()
