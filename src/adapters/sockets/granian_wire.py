"""A `Wire` on Granian's ASGI socket.

Granian starts a send as soon as it is called and returns a future. Keeping that future instead of awaiting it spares
each socket a writer task, and each frame a task switch.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

CLOSE_WITHIN_S = 0.3
MOST_REASON_BYTES = 120
NOT_TEXT = "a frame is JSON text in UTF-8"


def close_reason(reason: str) -> str:
    return reason.encode()[:MOST_REASON_BYTES].decode(errors="ignore")


class GranianWire:
    """Made in the task that reads the socket. Once it is `closing`, that task must stop and call `finish`.

    A close from any other task cancels it.
    """

    __slots__ = ("_reader", "_send", "_sending", "closing")

    def __init__(self, send: Callable[[dict[str, Any]], Any]) -> None:
        self._send = send
        self._sending: asyncio.Future[None] | None = None
        self._reader = asyncio.current_task()
        self.closing: tuple[int, str] | None = None

    def offer(self, text: str) -> bool:
        # Two sends in flight can swap places.
        try:
            if self.closing or (self._sending is not None and not self._sending.done()):
                return False
        except AttributeError:  # once the peer has gone, what a send returns is no future
            return False
        self._sending = self._send({"type": "websocket.send", "text": text})
        return True

    def close(self, code: int, reason: str) -> None:
        if self.closing is None and self._reader is not None:
            self.closing = int(code), close_reason(reason)
            if self._reader is not asyncio.current_task():
                self._reader.cancel()

    async def finish(self) -> None:
        """Free the descriptor. On a stalled socket neither a send nor the close would ever end by itself."""
        self._reader = None
        code, reason = self.closing = self.closing or (1000, "")
        with suppress(AttributeError):
            if self._sending is not None and not self._sending.done():
                self._sending.cancel()
        with suppress(TimeoutError, RuntimeError):
            async with asyncio.timeout(CLOSE_WITHIN_S):
                await self._send({"type": "websocket.close", "code": code, "reason": reason})
