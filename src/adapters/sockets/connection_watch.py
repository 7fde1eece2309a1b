"""Closing the connections that Granian would keep for ever, each on the evidence of its own byte counts.

One is dropped if no byte moves while it is the client's turn. A WebSocket is closed if far more has been read from it
than the application was given, since Granian is then gathering a huge message, of up to 64 MiB.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass
from typing import Any

from ...application.ports import Wire
from ...application.web.call_router import close_too_big
from .descriptors import Descriptors, Link, Sighting, link_of

CHECK_EVERY_S = 2
IDLE_CHECKS = 10
MOST_GATHERED_BYTES = 2**20  # well over the 128 KiB that Granian reads ahead
MOST_HTTP_CLIENTS = 4096  # half of what Granian accepts beside the game's sockets
LEAST_FREE_DESCRIPTORS = 16
REQUEST_LINE_BYTES = 32  # at most, apart from its address

PEER = "hellowin.peer"
"""Where the scope of a request keeps its `Peer`."""

Scope = MutableMapping[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


@dataclass(slots=True)
class Peer:
    """What is known of a connection since its latest request. A WebSocket's reader sets `wire` and calls `note`."""

    watch: "ConnectionWatch"
    given: int = 0  # how many of the connection's bytes have reached the application
    wire: Wire | None = None
    is_active: bool = False  # some have reached it since the last check
    is_owed_answer: bool = False
    owes_body: bool = False
    idle_checks: int = 0
    seen: Sighting | None = None

    def note(self, size: int) -> None:
        self.given += size
        self.is_active = True

    async def surplus(self) -> int:
        """How many bytes have arrived and not reached the application, as of the next check."""
        self.is_active = False
        await self.watch.next_check.wait()
        return self.seen.counts.received - self.given if self.seen else 0

    def judge(self, seen: Sighting) -> None:
        taken = seen.counts.received - seen.unread
        if self.wire is None:
            has_moved = self.is_active or self.seen is None or self.seen.counts != seen.counts
            waits_for_us = self.is_owed_answer and not self.owes_body
            self.idle_checks = 0 if has_moved or waits_for_us else self.idle_checks + 1
            self.given = max(self.given, taken)
        elif taken - self.given > MOST_GATHERED_BYTES:
            close_too_big(self.wire)
        self.seen, self.is_active = seen, False


class ConnectionWatch:
    """`exempt` holds the descriptors of picows's open sockets, which limit their own messages."""

    def __init__(self, port: int, socket_port: int | None = None) -> None:
        self._port = port
        self._descriptors = Descriptors({port, socket_port or port})
        self._peers: dict[Link, Peer] = {}
        self.exempt: set[int] = set()
        self.next_check = asyncio.Event()

    async def serve(self, app: Callable[..., Awaitable[None]], scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request to an ASGI application, and note what it is given and whose turn it is."""
        peer = scope[PEER] = self._begin_request(scope)

        async def receive_body() -> Message:
            peer.owes_body = True
            message = await receive()
            peer.owes_body = False
            peer.note(len(message.get("body", b"")))
            return message

        async def send_answer(message: Message) -> None:
            peer.is_owed_answer = False
            await send(message)

        try:
            await (app(scope, receive_body, send_answer) if scope["type"] == "http" else app(scope, receive, send))
        finally:
            peer.wire, peer.is_owed_answer = None, False

    async def run(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY_S)
            await self.check()

    async def check(self) -> None:
        checked, self.next_check = self.next_check, asyncio.Event()
        found, free = await self._survey()
        idle_checks = {}
        for link, seen in found.items():
            peer = self._peers.get(link) or self._peers.setdefault(link, Peer(self))
            peer.judge(seen)
            if peer.wire is None:
                idle_checks[link] = peer.idle_checks
        checked.set()

        dropped = [link for link, checks in idle_checks.items() if checks >= IDLE_CHECKS]
        if len(idle_checks) > MOST_HTTP_CLIENTS or free < LEAST_FREE_DESCRIPTORS:
            # Newcomers need the places, so the half that has been idle longest cannot be waited for.
            idle = sorted(filter(idle_checks.__getitem__, idle_checks), key=idle_checks.__getitem__)
            dropped += idle[len(idle) // 2 :]
        if dropped:
            await asyncio.to_thread(self._descriptors.shut_down, {link: found[link].descriptor for link in dropped})

    def _begin_request(self, scope: Scope) -> Peer:
        link = link_of(self._port, scope["client"])
        earlier = self._peers.get(link)  # a proxy may open a socket on a connection that has carried an upload
        peer = self._peers[link] = Peer(self, earlier.given if earlier else 0, is_owed_answer=True)
        headers = sum(len(name) + len(value) + 4 for name, value in scope["headers"])
        peer.note(REQUEST_LINE_BYTES + len(scope["raw_path"]) + len(scope["query_string"]) + headers)
        return peer

    async def _survey(self) -> tuple[dict[Link, Sighting], int]:
        """A socket that has just delivered a message is left out, since a crowd's system calls would add up."""
        skipped, expected = set(self.exempt), {}
        for link, peer in self._peers.items():
            if peer.wire and peer.is_active and peer.seen:
                peer.is_active = False
                skipped.add(peer.seen.descriptor)
            else:
                expected[link] = peer
        found, free = await asyncio.to_thread(self._descriptors.survey, skipped)
        for closed in expected.keys() - found.keys():
            if self._peers[closed] is expected[closed]:  # or a new connection has its address by now
                del self._peers[closed]
        return found, free
