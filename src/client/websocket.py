"""One WebSocket, from dialling to closing."""

import asyncio
import os
import re
import ssl
from collections.abc import Callable
from functools import cache
from urllib.parse import urlsplit

from picows import WSCloseCode, WSError, WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

ROOM_FULL, NO_SUCH_ROOM = 4001, 4004
SILENCE_S = 15.0  # before asking whether the server is still there, and again before giving it up
_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_PAGE = re.compile(r"(/ws|/panel|/screen)?/*$")
_TEXT, _CONTINUATION, _CLOSE = WSMsgType.TEXT, WSMsgType.CONTINUATION, WSMsgType.CLOSE


class ConnectError(ConnectionError):
    """No game answered at an address, or it turned the client away. The message is one line."""

    def __init__(self, message: str, code: int | None = None) -> None:
        super().__init__(message)
        self.code = code


def socket_url(address: str) -> str:
    """The socket of a game, from the address of any of its pages or of the socket itself."""
    problem = f"{address!r} is not an address such as http://localhost:8080"
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        if parts.scheme not in _SCHEMES or not parts.hostname or parts.port == 0 or " " in parts.netloc:
            raise ConnectError(problem)
    except ValueError as error:
        raise ConnectError(problem) from error
    if parts.hostname.isdigit():  # a bare port, which the resolver would take for a stranger's IP address
        raise ConnectError(problem)
    return f"{_SCHEMES[parts.scheme]}://{parts.netloc}{_PAGE.sub('', parts.path)}/ws"


@cache
def _trust() -> ssl.SSLContext:
    """Made once, since reading the trusted certificates takes far longer than a handshake."""
    return ssl.create_default_context()


class WebSocket(WSListener):
    """Hands each text message to `hear`. `closed` resolves to the close code, or to None if there was none."""

    _transport: WSTransport

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        super().__init__()
        self.closed: asyncio.Future[int | None] = asyncio.get_running_loop().create_future()
        self.hear = hear
        self._code: int | None = None
        self._begun = b""
        self._is_wanted = True

    @classmethod
    async def dial(cls, url: str, hear: Callable[[bytes], None], subprotocol: str = "") -> "WebSocket":
        socket = cls(hear)
        try:
            await ws_connect(
                lambda: socket,
                url,
                ssl_context=_trust() if url.startswith("wss:") else None,
                websocket_handshake_timeout=None,
                extra_headers={"Sec-WebSocket-Protocol": subprotocol} if subprotocol else None,
                max_redirects=0,  # secrets go only where they were meant to
                enable_auto_ping=True,
                auto_ping_idle_timeout=SILENCE_S,
                auto_ping_reply_timeout=SILENCE_S,
            )
        except asyncio.CancelledError:
            socket.close()
            raise
        except OSError as error:
            reason = os.strerror(error.errno) if isinstance(error, ConnectionError) and error.errno else error
            raise ConnectError(f"cannot reach {url}: {reason}") from error
        except (WSError, ValueError) as error:
            reason = str(error).partition("\n")[0]
            raise ConnectError(f"{url} is not a Hellowin server: {reason}") from error
        if not hasattr(socket, "_transport"):
            raise ConnectError(f"{url} hung up during the handshake")
        return socket

    def send(self, payload: bytes) -> None:
        self._transport.send(_TEXT, payload)

    def close(self) -> None:
        self._is_wanted = False
        if hasattr(self, "_transport"):
            self._transport.send_close(WSCloseCode.OK)
            self._transport.disconnect(graceful=False)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        if not self._is_wanted:  # picows goes on with a handshake that was cancelled
            self.close()

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        kind = frame.msg_type
        if kind in (_TEXT, _CONTINUATION):
            payload, self._begun = self._begun + frame.get_payload_as_bytes(), b""
            if frame.fin:
                self.hear(payload)
            else:
                self._begun = payload
        elif kind == _CLOSE:
            self._code = int.from_bytes(frame.get_payload_as_bytes()[:2]) or None
            self.close()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.closed.set_result(self._code)
