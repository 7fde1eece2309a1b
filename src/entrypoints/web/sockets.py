"""`/ws`: one task for each socket, which only reads. Frames are sent by the gateway's sweep."""

import asyncio
from functools import cache
from typing import Any, cast

from litestar import WebSocket, websocket
from litestar.handlers import WebsocketRouteHandler

from ...adapters.granian_wire import GranianWire
from ...application.web.connection import Close
from ...application.web.gateway import Gateway
from ..addresses import Listener, is_local, own_addresses
from .headers import Receive, Scope, Send, host_of, request_headers
from .scope import gateway_of

DIRECT = "hellowin.direct"
"""Where the scope keeps Granian's own `receive` and `send`, so that no message passes through Litestar's wrappers."""

NO_CLOSE_CODE = 1005


def is_own_page(headers: dict[bytes, bytes], listener: Listener) -> bool:
    """A script sends no origin; a browser always does."""
    origin = headers.get(b"origin")
    if origin is None:
        return True
    page = origin.decode("latin-1").lower()
    host = (host_of(headers) or "").lower()
    if listener.socket_port and host.endswith(f":{listener.socket_port}"):
        host = f"{host.rpartition(':')[0]}:{listener.port}".removesuffix(":80")
    return page in (f"http://{host}", f"https://{host}", listener.public_url)


def is_guest(scope: Scope) -> bool:
    """Whether it comes from another machine."""
    peer = scope["client"][0]
    return b"x-forwarded-for" in request_headers(scope) or not (is_local(peer) or peer in _this_machine())


@cache
def _this_machine() -> frozenset[str]:
    return frozenset(own_addresses())


def socket_route(listener: Listener) -> WebsocketRouteHandler:
    @websocket("/ws")
    async def game_socket(socket: WebSocket[Any, Any, Any]) -> None:
        scope = cast("Scope", socket.scope)
        if not is_own_page(request_headers(scope), listener):
            await socket.close()
            return
        await socket.accept()
        await _read_calls(gateway_of(socket), *scope[DIRECT], guest=is_guest(scope))

    return game_socket


async def _read_calls(gateway: Gateway, receive: Receive, send: Send, *, guest: bool) -> None:
    wire = GranianWire(send)
    connection, take = gateway.open(wire, guest=guest), gateway.receive
    try:
        while (message := await receive())["type"] == "websocket.receive" and not wire.closing:
            text = message.get("text")
            if text is None:
                wire.close(Close.BINARY, "frames are JSON text")
            elif waiting := take(connection, text):
                await waiting
        # Granian reports a frame beyond its own limit as it does a lost peer. Only the former can still hear us.
        if message.get("code") == NO_CLOSE_CODE:
            wire.closing = wire.closing or (int(Close.TOO_BIG), "the frame is too big to read")
    except asyncio.CancelledError:
        if not wire.closing:
            raise
    finally:
        gateway.close(connection)
        await wire.finish()
