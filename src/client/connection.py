"""Calls and their replies, over a socket that is kept open."""

import asyncio
import contextlib
import random
from collections.abc import Awaitable, Callable
from typing import Any, Self

from ..domain.wire.base import Command
from . import socket_port
from .frames import Reply, call_of, encode_call
from .websocket import NO_SUCH_ROOM, ROOM_FULL, ConnectError, WebSocket, socket_url

OFFLINE, TIMEOUT = Reply(False, "offline"), Reply(False, "timeout")

OnReply = Callable[[Reply], None]


def backoff_s(failures: int, code: int | None) -> float:
    """How long to stay away. The jitter keeps a whole room from coming back in the same instant."""
    ceiling = 30.0 if code in (ROOM_FULL, NO_SUCH_ROOM) else min(8.0, 0.5 * 2.0 ** min(failures, 10))
    return ceiling * random.uniform(0.25, 1)


def ask(post: Callable[[str, dict[str, Any], OnReply], None], method: str, data: dict[str, Any]) -> Awaitable[Reply]:
    answer: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
    post(method, data, lambda reply: None if answer.done() else answer.set_result(reply))
    return answer


class ReconnectingSocket:
    """A subclass greets the server and reads its frames. Calls are never queued or sent twice."""

    def __init__(self, url: str, *, timeout: float) -> None:
        self.url = socket_url(url)
        self._dial = WebSocket.dial if url.startswith(("ws://", "wss://")) else socket_port.dial
        self.timeout = timeout
        self.online = False
        self._socket: WebSocket | None = None
        self._keeper: asyncio.Task[None] | None = None
        self._calls = 0
        self._waiting: dict[int, OnReply] = {}
        self._sleepers: list[Callable[[], None]] = []

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_error: object) -> None:
        self.close()

    async def open(self) -> None:
        """Connect, or raise `ConnectError`. From then on a lost socket is opened again, until `close`."""
        self._keeper = asyncio.create_task(self._keep_open(await self._connect()))

    def close(self) -> None:
        if self._keeper:
            self._keeper.cancel()
        self._hang_up()

    async def call(self, method: str, /, **data: object) -> Reply:
        """Make a call by its name and fields on the wire. A refusal is a reply, not an exception."""
        await asyncio.sleep(0)  # a loop of calls made offline must not starve the reconnection
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self.timeout):
                return await ask(self.post, method, data)
        return TIMEOUT

    async def send(self, command: Command) -> Reply:
        """Make a call that a type checker can check, from `hellowin.client.commands`."""
        method, data = call_of(command)
        return await self.call(method, **data)

    def post(self, method: str, data: dict[str, Any], on_reply: OnReply) -> None:
        """Make a call without waiting. `on_reply` is called once, with `offline` if the socket is lost first."""
        self._transmit(method, data, on_reply)

    def _transmit(self, method: str, data: dict[str, Any], on_reply: OnReply) -> None:
        """The client's own calls come straight here, so a subclass that watches `post` sees only its user's."""
        if self._socket is None:
            on_reply(OFFLINE)
            return
        self._calls += 1
        self._socket.send(encode_call(self._calls, method, data))
        self._waiting[self._calls] = on_reply

    async def _greet(self, socket: WebSocket) -> None:
        """Introduce the client on a new socket, or raise `ConnectError`."""
        raise NotImplementedError

    def _hear(self, payload: bytes) -> None:
        raise NotImplementedError

    def _lost(self, code: int | None) -> None:
        """The socket closed without being asked to."""

    def _answer(self, fields: dict[str, Any]) -> None:
        on_reply = self._waiting.pop(fields.pop("id"), None)
        if on_reply:
            on_reply(Reply(fields.pop("ok"), fields.pop("error", None), fields))

    async def _connect(self) -> WebSocket:
        try:
            async with asyncio.timeout(self.timeout):
                socket = self._socket = await self._dial(self.url, self._hear)
                socket.closed.add_done_callback(lambda _closed: self._hang_up() if socket is self._socket else None)
                await self._greet(socket)
            self.online = True
            self._wake()
        except TimeoutError:
            raise ConnectError(f"{self.url} did not answer within {self.timeout:g} s") from None
        finally:
            if not self.online:
                socket_port.forget()
                self._hang_up()
        return socket

    async def _keep_open(self, socket: WebSocket) -> None:
        while True:
            code = await asyncio.shield(socket.closed)
            socket_port.forget()
            self._lost(code)
            failures = 0
            while not self.online:
                await asyncio.sleep(backoff_s(failures, code))
                try:
                    socket = await self._connect()
                except ConnectError as error:
                    failures, code = failures + 1, error.code

    def _hang_up(self) -> None:
        socket, self._socket, self.online = self._socket, None, False
        if socket and not socket.closed.done():
            socket.close()
        waiting, self._waiting = self._waiting, {}
        for on_reply in waiting.values():
            on_reply(OFFLINE)
        self._wake()

    def _wake(self) -> None:
        for wake in self._sleepers:
            wake()
