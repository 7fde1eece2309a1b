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

Address = Sequence[str | int]
Link = str
"""Names a connection by both ends, since one peer's port can lead to each of ours."""


def _link(own_port: int, peer: Address) -> Link:
    """Granian and Python must give the same for one client, whether or not they write an IPv6 mapping or zone."""
    return f"{own_port} {str(peer[0]).removeprefix('::ffff:').partition('%')[0]} {peer[1]}"


class IdleClients:
    """A client is idle from the start of its last request. When connections run short, one idle check is enough."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._exempt: set[Link] = set()
        self._exempt_descriptors: dict[Link, int] = {}  # asking about a crowd's at every check would stall the room
        self._asked: set[Link] = set()  # since the last check
        self._idle_checks: dict[Link, int] = {}
        self._most_handles = 0

    def note_request(self, peer: Address) -> None:
        self._asked.add(_link(self._port, peer))

    def exempt(self, own_port: int, peer: Address) -> Link:
        """For a WebSocket on any port, which the gateway watches. `forget` the link when it closes."""
        link = _link(own_port, peer)
        self._exempt.add(link)
        return link

    def forget(self, link: Link) -> None:
        self._exempt.discard(link)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY_S)
            await asyncio.to_thread(self.check)

    def check(self) -> None:
        descriptors, free = self._descriptors()
        clients = self._clients_among(descriptors)
        asked, self._asked = self._asked, set()
        self._idle_checks = {link: 0 if link in asked else self._idle_checks.get(link, -1) + 1 for link in clients}

        is_short = len(clients) > MOST_CLIENTS or free < LEAST_FREE_DESCRIPTORS
        for link, checks in self._idle_checks.items():
            if checks >= (1 if is_short else IDLE_CHECKS) and link not in self._exempt and link not in self._asked:
                with suppress(OSError), _borrowed(clients[link]) as client:
                    if _link(self._port, client.getpeername()) == link:
                        client.shutdown(socket.SHUT_RDWR)

    def _clients_among(self, descriptors: Sequence[int]) -> dict[Link, int]:
        for closed in self._exempt_descriptors.keys() - self._exempt:
            del self._exempt_descriptors[closed]
        clients = {}
        for descriptor in set(descriptors).difference(self._exempt_descriptors.values()):
            with suppress(OSError), _borrowed(descriptor) as it:
                if it.family in (socket.AF_INET, socket.AF_INET6):
                    own_port = it.getsockname()[1]
                    link = _link(own_port, it.getpeername())
                    if link in self._exempt:
                        self._exempt_descriptors[link] = descriptor
                    elif own_port == self._port:
                        clients[link] = descriptor
        return clients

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


@contextmanager
def _borrowed(descriptor: int) -> Iterator[socket.socket]:
    """Raises `OSError` if it is no socket. It is not duplicated, since closing a copy would drop a file's locks."""
    borrowed = socket.socket(fileno=descriptor)
    try:
        yield borrowed
    finally:
        borrowed.detach()
