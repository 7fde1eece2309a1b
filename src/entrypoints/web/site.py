"""Routing a request. Sockets and static files go round Litestar, whose layers cost more than a crowd can spare."""

import time
from collections.abc import Callable
from typing import Any

from litestar import Litestar

from ...application.web.gateway import Gateway
from ..addresses import Listener, own_addresses
from .headers import Scope, host_of, request_headers, security_headers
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
        path = scope["path"].rstrip("/") or "/"
        if path in self._assets and scope["method"] in ("GET", "HEAD"):
            return self._serve_file(path, scope, send)
        return self._serve_api(scope, receive, send)

    async def _serve_file(self, path: str, scope: Scope, send: Send) -> None:
        began_s, request, asset = time.monotonic(), request_headers(scope), self._assets[path]
        status, headers, body = asset.respond(request)
        if asset.is_document:
            headers = [*headers, *security_headers(host_of(request))]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body if scope["method"] == "GET" else b""})
        self._answered(path if path in PAGES else "/static", status, time.monotonic() - began_s)

    async def _serve_api(self, scope: Scope, receive: Receive, send: Send) -> None:
        began_s, secure, status = time.monotonic(), security_headers(host_of(request_headers(scope))), 500

        async def send_securely(message: dict[str, Any]) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, message["headers"] = message["status"], [*message["headers"], *secure]
            await send(message)

        await self._api(scope, receive, send_securely)
        self._answered(scope.get("path_template") or "other", status, time.monotonic() - began_s)
