"""Routing a request. Sockets and static files go round Litestar, whose layers cost more than a crowd can spare."""

import time
from collections.abc import Callable
from typing import Any

from litestar import Litestar

from ...application.web.gateway import Gateway
from ..addresses import Listener, own_addresses
from .headers import NO_SNIFFING, Scope, host_of, request_headers, security_headers
from .sockets import Receive, Send, serve_socket
from .static import PAGES, Asset

HttpAnswered = Callable[[str, int, float], None]


class Site:
    def __init__(
        self, gateway: Gateway, listener: Listener, api: Litestar, assets: dict[str, Asset], answered: HttpAnswered
    ) -> None:
        self._gateway = gateway
        self._public_url = listener.public_url
        self._own_addresses = frozenset(own_addresses())
        self._api: Any = api
        self._assets = assets
        self._answered = answered

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Any:
        if scope["type"] == "websocket":
            return serve_socket(self._gateway, self._public_url, self._own_addresses, scope, receive, send)
        return self._serve_http(scope, receive, send)

    async def _serve_http(self, scope: Scope, receive: Receive, send: Send) -> None:
        began_s, request, path = time.monotonic(), request_headers(scope), scope["path"].rstrip("/") or "/"
        secure, status = security_headers(host_of(request)), 500
        asset = self._assets.get(path) if scope["method"] in ("GET", "HEAD") else None
        if asset:
            status, headers, body = asset.respond(request)
            headers += secure if asset.is_document else [NO_SNIFFING]
            await send({"type": "http.response.start", "status": status, "headers": headers})
            await send({"type": "http.response.body", "body": body if scope["method"] == "GET" else b""})
            self._answered(path if path in PAGES else "/static", status, time.monotonic() - began_s)
            return

        async def send_securely(message: dict[str, Any]) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, message["headers"] = message["status"], [*message["headers"], *secure]
            await send(message)

        await self._api(scope, receive, send_securely)
        self._answered(scope.get("path_template") or "other", status, time.monotonic() - began_s)
