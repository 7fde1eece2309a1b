"""Every route as one Litestar application, and what is done for each request before and after it."""

import time
from functools import partial
from typing import Any

from litestar import Litestar

from ...adapters.clock import SystemClock
from ...adapters.idle_clients import IdleClients
from ...application.rooms.code_guesses import CodeGuesses
from ...application.web.call_router import MOST_FRAME_BYTES
from ..addresses import Listener
from ..composition import Services
from ..observability import Observer
from .api import api_routes
from .failures import FAILURE_HANDLERS
from .headers import NO_SNIFFING, Receive, Scope, Send, host_of, request_headers, security_headers
from .room_paths import RoomPaths
from .scope import GATEWAY
from .socket_port import serve_socket_port
from .sockets import DIRECT, admit, game_socket, turn_away
from .static import Assets, file_routes, own_files, plugin_files


class Site:
    def __init__(self, services: Services, listener: Listener, observer: Observer, clients: IdleClients) -> None:
        first, rooms, guesses = services.gateway, services.rooms, CodeGuesses(SystemClock())
        assert first
        assert rooms
        self._clients = clients
        self._gateway = first
        self._listener = listener
        self._socket_port = listener.advertised_socket_port
        self._public_url = listener.public_url
        self._monitor = observer.monitor
        assets = Assets(own_files(), plugin_files(services.content.catalog.plugins), listener.advertised_socket_port)
        join_page = assets.get("/join")
        assert join_page
        self._paths = RoomPaths(rooms.gateways, guesses, join_page, behind_proxy=bool(listener.public_url))
        if listener.socket_port:
            services.loops.append(partial(serve_socket_port, first, self._paths, listener, clients))
        self._litestar: Any = Litestar(
            [game_socket, *file_routes(assets), *api_routes(first, rooms, guesses, listener, observer)],
            exception_handlers=FAILURE_HANDLERS,
            response_headers={"cache-control": "no-store"},
            request_max_body_size=MOST_FRAME_BYTES,
            openapi_config=None,
            logging_config=None,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[GATEWAY] = self._gateway
        if scope["type"] == "websocket":
            await self._serve_socket(scope, receive, send)
        else:
            self._clients.note_request(scope["client"])
            await self._serve_http(scope, receive, send)

    async def _serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[DIRECT] = receive, send
        link = self._clients.exempt(self._listener.port, scope["client"])
        try:
            if refusal := await admit(scope, self._paths, self._listener):
                await turn_away(receive, send, *refusal)
            else:
                await self._litestar(scope, receive, send)
        finally:
            self._clients.forget(link)

    async def _serve_http(self, scope: Scope, receive: Receive, send: Send) -> None:
        began_s, status = time.monotonic(), 500
        # A security policy means nothing on a script or a stylesheet.
        secure = [NO_SNIFFING]
        if not scope["path"].endswith((".js", ".css")):
            secure = security_headers(host_of(request_headers(scope)), self._socket_port, self._public_url)

        async def send_securely(message: dict[str, Any]) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, message["headers"] = message["status"], [*message["headers"], *secure]
            await send(message)

        if await self._paths.enter(scope, send_securely):
            await self._litestar(scope, receive, send_securely)
        self._monitor.http_answered(scope.get("path_template") or "other", status, time.monotonic() - began_s)
