"""Every route as one Litestar application, and what is done for each request before and after it."""

import re
import time
from typing import Any

from litestar import Litestar

from ...adapters.clock import SystemClock
from ...adapters.networks.addresses import Listener
from ...application.rooms.code_guesses import CodeGuesses
from ...application.web.call_router import MOST_FRAME_BYTES
from ..composition.observability import Observer
from ..composition.services import Services
from .failures import FAILURE_HANDLERS
from .headers import NO_SNIFFING, Receive, Scope, Send, host_of, request_headers, security_headers
from .pages.static import Assets, file_routes, own_files, plugin_files
from .room_paths import RoomPaths
from .routes.api import api_routes
from .sockets.proof import challenge_among
from .sockets.route import DIRECT, admit, game_socket, prove, turn_away

NEEDS_NO_POLICY = re.compile(r"(\.js|\.css|/api/socket|/api/words/[\w-]+|/api/pictures/[\w/-]+)$")


class Site:
    def __init__(self, services: Services, listener: Listener, observer: Observer) -> None:
        web, guesses = services.web, CodeGuesses(SystemClock())
        assert web
        self._listener = listener
        self._public_url = listener.public_url
        self._monitor = observer.monitor
        assets = Assets(own_files(), plugin_files(services.content.catalog.plugins))
        join_page = assets.get("/join")
        assert join_page
        self.paths = RoomPaths(web.rooms.gateways, guesses, join_page, behind_proxy=bool(listener.public_url))
        self._litestar: Any = Litestar(
            [game_socket, *file_routes(assets), *api_routes(web, guesses, listener, observer)],
            exception_handlers=FAILURE_HANDLERS,
            response_headers={"cache-control": "no-store"},
            request_max_body_size=MOST_FRAME_BYTES,
            openapi_config=None,
            logging_config=None,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self._serve_socket(scope, receive, send)
        else:
            await self._serve_http(scope, receive, send)

    async def _serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[DIRECT] = receive, send
        if challenge := challenge_among(scope.get("subprotocols") or ()):
            await prove(receive, send, self._listener, challenge)
        elif refusal := await admit(scope, self.paths, self._listener):
            await turn_away(receive, send, *refusal)
        else:
            await self._litestar(scope, receive, send)

    async def _serve_http(self, scope: Scope, receive: Receive, send: Send) -> None:
        began_s, status = time.monotonic(), 500
        # A security policy means nothing on a script, a stylesheet or data, and adds to a phone's first load.
        secure = [NO_SNIFFING]
        if not NEEDS_NO_POLICY.search(scope["path"]):
            any_socket = scope["path"] == "/panel" and self._listener.takes_tunnel  # to check a public address
            secure = security_headers(host_of(request_headers(scope)), self._public_url, any_socket=any_socket)

        async def send_securely(message: dict[str, Any]) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, message["headers"] = message["status"], [*message["headers"], *secure]
            await send(message)

        if await self.paths.enter(scope, send_securely):
            await self._litestar(scope, receive, send_securely)
        self._monitor.http_answered(scope.get("path_template") or "other", status, time.monotonic() - began_s)
