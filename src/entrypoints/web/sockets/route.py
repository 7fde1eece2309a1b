"""`/ws`: one task for each socket, which only reads. Frames are sent by the gateway's sweep."""

import asyncio
import time
from functools import lru_cache
from typing import Any, cast
from urllib.parse import urlsplit

from litestar import WebSocket, websocket

from ....adapters.networks.addresses import Listener, is_local, own_addresses
from ....adapters.sockets.connection_watch import PEER, Peer
from ....adapters.sockets.granian_wire import NOT_TEXT, GranianWire
from ....application.web.call_router import MOST_FRAME_BYTES, close_too_big
from ....application.web.connection import Close
from ....application.web.gateway import Gateway
from ..headers import Receive, Scope, Send, host_of, request_headers
from ..room_paths import RoomPaths
from ..scope import gateway_of
from .faults import report_origin
from .proof import proof_frame

DIRECT = "hellowin.direct"
"""Where the scope keeps Granian's own `receive` and `send`, so that no message passes through Litestar's wrappers."""

NO_CLOSE_CODE = 1005
FRAME_HEADER_BYTES = 14  # at most
RELIST_S = 5


async def admit(scope: Scope, paths: RoomPaths, listener: Listener) -> tuple[Close, str] | None:
    """Give a new socket on either port its room's gateway, or return the code and reason to close it with."""
    if not is_own_page(request_headers(scope), listener):
        return Close.FOREIGN_PAGE, "the page is from another origin"
    if refusal := await paths.find_room(scope):
        return Close.NO_SUCH_ROOM if refusal == "no such room" else Close.IN_DOUBT, refusal
    return None


async def turn_away(receive: Receive, send: Send, code: Close, reason: str) -> None:
    """A browser cannot read why a handshake failed, so the socket is accepted first."""
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.close", "code": int(code), "reason": reason})


async def prove(receive: Receive, send: Send, listener: Listener, challenge: str) -> None:
    """For a panel that checks a public address. It is on another origin, so it gets the proof and nothing more."""
    await receive()
    await send({"type": "websocket.accept", "subprotocol": challenge})
    await send({"type": "websocket.send", "text": proof_frame(listener, challenge)})
    await send({"type": "websocket.close", "code": 1000})


def is_own_page(headers: dict[bytes, bytes], listener: Listener) -> bool:
    """A script sends no origin; a browser always does. A refusal is logged."""
    origin = headers.get(b"origin")
    if origin is None:
        return True
    page = origin.decode("latin-1").lower()
    host = (host_of(headers) or "").lower()
    if listener.socket_port and host.endswith(f":{listener.socket_port}"):
        host = f"{host.rpartition(':')[0]}:{listener.port}".removesuffix(":80")
    public = urlsplit(listener.public_url or "")._replace(path="").geturl()
    if page and page in (f"http://{host}".removesuffix(":80"), f"https://{host}".removesuffix(":443"), public):
        return True
    if (tunnel := listener.tunnel()) and page == urlsplit(tunnel.url)._replace(path="").geturl():
        return True
    report_origin(origin, host.encode(), listener.public_url)
    return False


def is_guest(scope: Scope) -> bool:
    """Whether it comes from another machine."""
    peer, period = scope["client"][0], time.monotonic() // RELIST_S
    return b"x-forwarded-for" in request_headers(scope) or not (is_local(peer) or peer in _this_machine(period))


@lru_cache(maxsize=1)
def _this_machine(_period: float) -> frozenset[str]:
    """Asked anew in each period, since the machine may change networks."""
    return frozenset(own_addresses())


@websocket("/ws")
async def game_socket(socket: WebSocket[Any, Any, Any]) -> None:
    scope = cast("Scope", socket.scope)
    await socket.accept()
    del socket.receive, socket.send  # they refer back to it, and a full collection is too rare to free that
    await _read_calls(gateway_of(socket), scope[PEER], *scope[DIRECT], guest=is_guest(scope))


async def _read_calls(gateway: Gateway, peer: Peer, receive: Receive, send: Send, *, guest: bool) -> None:
    wire = peer.wire = GranianWire(send)
    connection, take = gateway.open(wire, guest=guest), gateway.receive
    try:
        while not wire.closing:
            message = await receive()
            if (text := message.get("text")) is not None:
                peer.note(len(text.encode()) + FRAME_HEADER_BYTES)
                if waiting := take(connection, text):
                    await waiting
            elif message["type"] == "websocket.receive":
                _refuse(wire, len(message["bytes"]), Close.BINARY)
            elif message["code"] == NO_CLOSE_CODE:
                # Granian says the same of a lost peer, of bad UTF-8 and of a frame beyond its own limit.
                gateway.close(connection)
                _refuse(wire, await peer.surplus(), Close.MALFORMED)
            else:
                break
    except asyncio.CancelledError:
        if not wire.closing:
            raise
    finally:
        gateway.close(connection)
        await wire.finish()


def _refuse(wire: GranianWire, size: int, code: Close) -> None:
    """For a frame that is not text. As on the sockets' own port, its size is judged first."""
    if size > MOST_FRAME_BYTES:
        close_too_big(wire)
    else:
        wire.close(code, NOT_TEXT)
