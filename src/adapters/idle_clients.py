"""Dropping HTTP clients that hold a connection without using it.

Granian waits for ever on one that does not read or never ends its body, and gives the application no handle on it.
So they are found among the process's own descriptors.
"""

import asyncio
import os
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import psutil

CHECK_EVERY_S = 2
IDLE_CHECKS = 10
MOST_CLIENTS = 4096  # half of what Granian accepts beside the game's sockets
LEAST_FREE_DESCRIPTORS = 16
MOST_WINDOWS_HANDLES = 2**24

OTHER_DESCRIPTORS: set[int] = set()
"""Those of this process that are known to be no HTTP client's. Asking about each of a crowd's would stall the room."""

Peer = tuple[str, int]


def _peer(address: Sequence[str | int]) -> Peer:
    """Granian and Python must give the same for one client, whether or not they write an IPv6 mapping or zone."""
    return str(address[0]).removeprefix("::ffff:").partition("%")[0], int(address[1])


class IdleClients:
    """A client is idle from the start of its last request. When connections run short, one idle check is enough."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._exempt: set[Peer] = set()
        self._asked: set[Peer] = set()  # since the last check
        self._peers: dict[int, Peer] = {}  # by descriptor, at the last check
        self._idle_checks: dict[Peer, int] = {}
        self._most_handles = 0

    def note_request(self, address: Sequence[str | int]) -> None:
        self._asked.add(_peer(address))

    @contextmanager
    def exempting(self, address: Sequence[str | int]) -> Iterator[None]:
        """For a WebSocket, which the gateway watches."""
        peer = _peer(address)
        self._exempt.add(peer)
        try:
            yield
        finally:
            self._exempt.discard(peer)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY_S)
            await asyncio.to_thread(self.check)

    def check(self) -> None:
        descriptors, free = self._descriptors()
        # Asking about each of a crowd's descriptors at every check would be slow, so a WebSocket's is remembered.
        known = {descriptor: peer for descriptor, peer in self._peers.items() if peer in self._exempt}
        possible = set(descriptors) - OTHER_DESCRIPTORS
        self._peers = {it: peer for it in possible if (peer := known.get(it) or self._client_at(it))}
        clients = {peer: descriptor for descriptor, peer in self._peers.items() if peer not in self._exempt}
        asked, self._asked = self._asked, set()
        self._idle_checks = {peer: 0 if peer in asked else self._idle_checks.get(peer, -1) + 1 for peer in clients}

        is_short = len(clients) > MOST_CLIENTS or free < LEAST_FREE_DESCRIPTORS
        for peer, checks in self._idle_checks.items():
            if checks >= (1 if is_short else IDLE_CHECKS) and peer not in self._exempt and peer not in self._asked:
                with suppress(OSError), _borrowed(clients[peer]) as client:
                    if _peer(client.getpeername()) == peer:
                        client.shutdown(socket.SHUT_RDWR)

    def _descriptors(self) -> tuple[Sequence[int], int]:
        """The numbers that may be sockets, and how many more the process may open."""
        if sys.platform == "win32":
            # Handles cannot be listed. But they go up in fours, and freed ones are used again before higher ones.
            self._most_handles = max(self._most_handles, psutil.Process().num_handles())
            return range(4, 4 * (self._most_handles + MOST_CLIENTS), 4), MOST_WINDOWS_HANDLES - self._most_handles
        limit = os.sysconf("SC_OPEN_MAX")
        try:
            descriptors = [int(name) for name in os.listdir("/dev/fd")]  # noqa: PTH208
        except OSError:  # there is none left to list them with
            return range(limit), 0
        return descriptors, limit - len(descriptors)

    def _client_at(self, descriptor: int) -> Peer | None:
        with suppress(OSError), _borrowed(descriptor) as it:
            if it.family in (socket.AF_INET, socket.AF_INET6) and it.getsockname()[1] == self._port:
                return _peer(it.getpeername())
        return None


@contextmanager
def _borrowed(descriptor: int) -> Iterator[socket.socket]:
    """Raises `OSError` if it is no socket. It is not duplicated, since closing a copy would drop a file's locks."""
    borrowed = socket.socket(fileno=descriptor)
    try:
        yield borrowed
    finally:
        borrowed.detach()
