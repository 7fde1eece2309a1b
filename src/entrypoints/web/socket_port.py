"""`--socket-port`: the same sockets on a port of their own, through picows."""

import asyncio
import logging
import sys
from functools import partial
from urllib.parse import unquote, urlsplit

from picows import WSUpgradeRequest, ws_create_server

from ...adapters.idle_clients import IdleClients
from ...adapters.picows_wire import PicowsWire
from ...application.web.call_router import MOST_FRAME_BYTES
from ...application.web.connection import Connection
from ...application.web.gateway import Gateway
from ..addresses import Listener
from ..web_workers import BACKLOG
from .headers import Scope
from .room_paths import RoomPaths
from .scope import GATEWAY
from .sockets import admit, is_guest

READ_BUFFER_BYTES = 1024  # it grows for the rare frame that is longer

logging.getLogger("picows").setLevel(logging.CRITICAL)  # it logs each client's mistakes, which anyone could flood


async def serve_socket_port(first: Gateway, paths: RoomPaths, listener: Listener, clients: IdleClients) -> None:
    """Runs until it is cancelled."""

    async def open_socket(scope: Scope, wire: PicowsWire, peer: str) -> tuple[Gateway, Connection] | None:
        scope["client"] = peer, 0
        if refusal := await admit(scope, paths, listener):
            wire.close(*refusal)
            return None
        return scope[GATEWAY], scope[GATEWAY].open(wire, guest=is_guest(scope))

    def upgrade(request: WSUpgradeRequest) -> PicowsWire | None:
        folder, _, last = unquote(urlsplit(request.path.decode("latin-1")).path).rpartition("/")
        if last != "ws" or (folder and folder.rpartition("/")[0] != "/r"):
            return None
        headers = [(name.lower().encode(), value.encode()) for name, value in request.headers.items()]
        scope: Scope = {"path": f"{folder}/ws", "headers": headers, GATEWAY: first}
        return PicowsWire(partial(open_socket, scope), clients)

    server = await ws_create_server(
        upgrade,
        listener.host,
        listener.socket_port,
        use_aiofastnet=False,  # its transport takes 4 KB more for each socket
        enable_auto_pong=False,  # it would answer a socket that is not reading, without bound
        max_frame_size=MOST_FRAME_BYTES,
        read_buffer_init_size=READ_BUFFER_BYTES,
        backlog=BACKLOG,
        reuse_port=sys.platform != "win32",  # for several web processes
    )
    try:
        await asyncio.Event().wait()
    finally:
        server.close()
