"""`/ws`: one task for each socket, which only reads. Frames are sent by the gateway's sweep."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import Any

from ...adapters.granian_wire import GranianWire
from ...application.web.connection import Close
from ...application.web.gateway import Gateway
from ..addresses import is_local
from .headers import Scope, host_of, request_headers

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]


def is_own_page(headers: dict[bytes, bytes], public_url: str | None) -> bool:
    """A script sends no origin; a browser always does."""
    origin = headers.get(b"origin")
    if origin is None:
        return True
    page = origin.decode("latin-1").lower()
    host = (host_of(headers) or "").lower()
    return page in (f"http://{host}", f"https://{host}", public_url)


async def serve_socket(
    gateway: Gateway, public_url: str | None, own_addresses: Collection[str], scope: Scope, receive: Receive, send: Send
) -> None:
    headers, peer = request_headers(scope), scope["client"][0]
    await receive()
    if scope["path"] != "/ws" or not is_own_page(headers, public_url):
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})

    wire = GranianWire(send)
    guest = b"x-forwarded-for" in headers or not (is_local(peer) or peer in own_addresses)
    connection = gateway.open(wire, guest=guest)
    take = gateway.receive
    try:
        while (message := await receive())["type"] == "websocket.receive" and connection and not wire.closing:
            text = message.get("text")
            if text is None:
                wire.close(Close.BINARY, "frames are JSON text")
            elif waiting := take(connection, text):
                await waiting
    except asyncio.CancelledError:
        if not wire.closing:
            raise
    finally:
        if connection:
            gateway.close(connection)
        await wire.finish()
