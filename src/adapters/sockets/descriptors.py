"""Finding a server's connections among the process's descriptors, since Granian gives no handle on them."""

import os
import socket
import sys
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import psutil
from more_itertools import chunked

from .byte_counts import ByteCounts, byte_counts, unread_bytes

LISTED_AT_ONCE, REST_S = 1000, 0.02  # listing a crowd in one go would hold its frames up for over 10 ms
SPARE_WINDOWS_HANDLES = 4096
MOST_WINDOWS_HANDLES = 2**24

Link = tuple[int, str, int]
"""Names a connection by our port and its peer's address and port."""


def link_of(own_port: int, peer: Sequence[Any]) -> Link:
    """Granian and Python must give the same for one client, whether or not they write an IPv6 mapping or zone."""
    return own_port, peer[0].removeprefix("::ffff:").partition("%")[0], int(peer[1])


class Sighting(NamedTuple):
    descriptor: int
    counts: ByteCounts
    unread: int


class Descriptors:
    """Its methods make several system calls for each connection, so call them in a thread."""

    def __init__(self, ports: Collection[int]) -> None:
        self._ports = ports
        self._most_handles = 0

    def survey(self, skipped: set[int]) -> tuple[dict[Link, Sighting], int]:
        """The connections to our ports, and how many more descriptors the process may open."""
        numbers, free = self._numbers()
        found = {}
        for descriptor in set(numbers) - skipped:
            with suppress(OSError), _borrowed(descriptor) as it:
                if link := self._link(it):
                    found[link] = Sighting(descriptor, byte_counts(it), unread_bytes(it))
        return found, free

    def shut_down(self, connections: dict[Link, int]) -> None:
        for link, descriptor in connections.items():
            with suppress(OSError), _borrowed(descriptor) as it:
                if self._link(it) == link:  # or its number has gone to another connection since the survey
                    it.shutdown(socket.SHUT_RDWR)

    def _link(self, it: socket.socket) -> Link | None:
        if it.family in (socket.AF_INET, socket.AF_INET6) and (own_port := it.getsockname()[1]) in self._ports:
            return link_of(own_port, it.getpeername())
        return None

    def _numbers(self) -> tuple[Sequence[int], int]:
        if sys.platform == "win32":
            # Handles cannot be listed. But they go up in fours, and freed ones are used again before higher ones.
            most = self._most_handles = max(self._most_handles, psutil.Process().num_handles())
            return range(4, 4 * (most + SPARE_WINDOWS_HANDLES), 4), MOST_WINDOWS_HANDLES - most
        limit = os.sysconf("SC_OPEN_MAX")
        numbers: list[int] = []
        try:
            with os.scandir("/dev/fd") as entries:
                for some in chunked(entries, LISTED_AT_ONCE):
                    time.sleep(REST_S if numbers else 0)
                    numbers += [int(entry.name) for entry in some]
        except OSError:  # there is none left to list them with
            return range(limit), 0
        return numbers, limit - len(numbers)


@contextmanager
def _borrowed(descriptor: int) -> Iterator[socket.socket]:
    """Raises `OSError` if it is no socket. It is not duplicated, since closing a copy would drop a file's locks."""
    borrowed = socket.socket(fileno=descriptor)
    try:
        yield borrowed
    finally:
        borrowed.detach()
