"""`--metrics-port`: `/metrics` and `/healthz` for a process that has no web role."""

import asyncio
import logging
import socket
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from ...application.web.secret_checker import SecretChecker
from .headers import bearer_token

PATIENCE_S = 5

log = logging.getLogger(__name__)


def serve_metrics(
    address: tuple[str, int], checker: SecretChecker, scrape: Callable[[], Awaitable[bytes]], media_type: str
) -> None:
    """Serves until the process ends. Each answer comes from the running event loop, so a stuck one is unhealthy."""
    loop = asyncio.get_running_loop()

    async def answer(path: str, authorization: str) -> tuple[HTTPStatus, bytes]:
        if path == "/healthz":
            return HTTPStatus.OK, b"ok\n"
        if path != "/metrics":
            return HTTPStatus.NOT_FOUND, b"There is only /metrics and /healthz.\n"
        token = bearer_token(authorization)
        if token is None or not await checker.accepts(token):
            return HTTPStatus.UNAUTHORIZED, b"Send the header Authorization: Bearer <metrics token>.\n"
        return HTTPStatus.OK, await scrape()

    class Handler(BaseHTTPRequestHandler):
        timeout = PATIENCE_S

        def do_GET(self) -> None:
            answering = answer(self.path.partition("?")[0], self.headers.get("Authorization", ""))
            try:
                status, body = asyncio.run_coroutine_threadsafe(answering, loop).result(PATIENCE_S)
            except TimeoutError:
                status, body = HTTPStatus.SERVICE_UNAVAILABLE, b"The event loop does not answer.\n"
            with suppress(ConnectionError):
                self.send_response(status)
                self.send_header("Content-Type", media_type)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_arguments: object) -> None:
            """No line for each request."""

    class Server(ThreadingHTTPServer):
        address_family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET

        def handle_error(self, *_arguments: object) -> None:
            log.warning("A request to the metrics port failed", exc_info=True)

    threading.Thread(target=Server(address, Handler).serve_forever, daemon=True).start()
