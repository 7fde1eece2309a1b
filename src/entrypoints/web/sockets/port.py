"""The same sockets on a port of their own, through picows, and how a client learns that the port is this server's.

Seen from a phone, that number may lead to another program, as when a container publishes only the pages' port. So
`/api/socket` gives a fresh challenge with its proof, and the port must answer that challenge with the same proof.
"""

import asyncio
import logging
import re
import socket
from functools import partial
from http import HTTPStatus
from typing import Annotated, Literal
from urllib.parse import unquote

from litestar import get
from litestar.handlers import HTTPRouteHandler
from litestar.params import QueryParameter
from picows import WSUpgradeRequest, WSUpgradeResponse, WSUpgradeResponseWithListener, ws_create_server

from ....adapters.networks.addresses import BACKLOG, Listener
from ....adapters.sockets.connection_watch import ConnectionWatch
from ....adapters.sockets.picows_wire import PicowsWire, WireGroup
from ....application.web.call_router import MOST_FRAME_BYTES
from ....application.web.connection import Connection
from ....application.web.gateway import Gateway
from ....client.socket_port import SocketAddress
from ..failures import AnyRequest
from ..headers import Scope, is_forwarded, request_headers
from ..room_paths import RoomPaths
from ..scope import GATEWAY
from .faults import report_blockade, report_closed_port, report_lost_upgrade
from .proof import challenge_among, new_challenge, proof_frame
from .route import admit, is_guest

HANDSHAKE_WITHIN_S = 30  # as Granian allows for the headers of a request
READ_BUFFER_BYTES = 1024  # it grows for the rare frame that is longer
SOCKET_PATH = re.compile(r"(?:https?://[^/]*)?((?:/r/[^/]*)?/ws)/?")

Failed = Annotated[
    Literal["port", "socket"] | None, QueryParameter(description="What a page could not open, for the server's log")
]

logging.getLogger("picows").setLevel(logging.CRITICAL)  # it logs each client's mistakes, which anyone could flood


def socket_address_route(listener: Listener) -> HTTPRouteHandler:
    @get("/api/socket", summary="The port of the sockets, if they have one of their own")
    async def socket_address(request: AnyRequest, failed: Failed = None) -> SocketAddress:
        port = listener.advertised_socket_port
        if failed == "socket":
            report_blockade()
        elif failed and port:
            report_closed_port(port)
        if port is None or is_forwarded(request_headers(dict(request.scope))):
            return SocketAddress(None)
        return SocketAddress(port, listener.port, *new_challenge(listener))

    return socket_address


async def serve_socket_port(
    bound: list[socket.socket], paths: RoomPaths, listener: Listener, watch: ConnectionWatch
) -> None:
    """Runs until it is cancelled."""
    group = WireGroup(watch)

    async def open_socket(
        scope: Scope, challenge: str | None, wire: PicowsWire, peer: str
    ) -> tuple[Gateway, Connection] | None:
        scope["client"] = peer, 0
        if challenge:
            wire.offer(proof_frame(listener, challenge))
        if refusal := await admit(scope, paths, listener):
            wire.close(*refusal)
            return None
        return scope[GATEWAY], scope[GATEWAY].open(wire, guest=is_guest(scope))

    def upgrade(request: WSUpgradeRequest) -> WSUpgradeResponseWithListener:
        path = SOCKET_PATH.fullmatch(unquote(request.path.decode("latin-1").partition("?")[0]))
        if status := _refusal(request) if path else HTTPStatus.FORBIDDEN:
            return WSUpgradeResponseWithListener(WSUpgradeResponse.create_error_response(status), None)
        assert path
        headers = [(name.lower().encode(), it.encode(errors="surrogateescape")) for name, it in request.headers.items()]
        scope: Scope = {"path": path[1], "headers": headers}
        # The RFC allows lists here, and Firefox sends one, but picows takes only these words.
        request.headers.update(connection="upgrade", upgrade="websocket")
        challenge = challenge_among(_words(request, "sec-websocket-protocol"))
        response = WSUpgradeResponse.create_101_response({"Sec-WebSocket-Protocol": challenge} if challenge else None)
        return WSUpgradeResponseWithListener(response, PicowsWire(partial(open_socket, scope, challenge), group))

    listen = partial(
        ws_create_server,
        upgrade,
        use_aiofastnet=False,  # its transport takes 4 KB more for each socket
        enable_auto_pong=False,  # it would answer a socket that is not reading, without bound
        websocket_handshake_timeout=HANDSHAKE_WITHIN_S,
        max_frame_size=MOST_FRAME_BYTES,
        read_buffer_init_size=READ_BUFFER_BYTES,
        backlog=BACKLOG,
    )
    servers = [await listen(sock=it) for it in bound]
    try:
        await asyncio.Event().wait()
    finally:
        for server in servers:
            server.close()


def _refusal(request: WSUpgradeRequest) -> HTTPStatus | None:
    """The status with which the pages' port would refuse this handshake."""
    if "upgrade" not in _words(request, "connection") or "websocket" not in _words(request, "upgrade"):
        if "sec-websocket-key" in request.headers:
            report_lost_upgrade()
        return HTTPStatus.UPGRADE_REQUIRED
    return None if request.headers.get("sec-websocket-version") == "13" else HTTPStatus.BAD_REQUEST


def _words(request: WSUpgradeRequest, header: str) -> list[str]:
    return [word.strip().lower() for line in request.headers.getall(header, ()) for word in line.split(",")]
