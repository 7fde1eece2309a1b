"""The sockets' own port: the parent process takes it once, and each web process listens on it."""

import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

# As Granian does for the pages: Linux spreads connections evenly over a socket for each process. macOS would give them
# all to one of those, so there the processes accept from a single socket.
SHARES_ONE_SOCKET = sys.platform not in ("linux", "win32")
# In a turn of its loop, uvloop accepts one connection from each descriptor: too few for a room that comes back at once.
COPIES = 1 if sys.platform == "win32" else 16


class ReservedPort(NamedTuple):
    host: str
    number: int
    shared: socket.socket | None

    def open(self) -> list[socket.socket]:
        """Copies of one socket, for a web process to listen on."""
        bound = self.shared or _bound(self.host, self.number)
        return [bound, *(bound.dup() for _ in range(COPIES - 1))]


@contextmanager
def reserve_port(host: str, number: int, *, but_not: int) -> Iterator[ReservedPort]:
    """With 0 the system picks a free port. It stays bound, so nothing can take it while a web process starts."""
    with _bound(host, number) as held:
        if held.getsockname()[1] == but_not:
            with reserve_port(host, 0, but_not=but_not) as another:
                held.close()
                yield another
            return
        reserved = ReservedPort(host, held.getsockname()[1], held if SHARES_ONE_SOCKET else None)
        if sys.platform == "win32":  # where it can neither be bound twice, nor pass from one event loop to the next
            held.close()
        yield reserved


def _bound(host: str, number: int) -> socket.socket:
    bound = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if not number:
        bound.bind((host, 0))  # before the options, with which it could be given a port that is already in use
    if sys.platform != "win32":
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, not SHARES_ONE_SOCKET)
    if number:
        bound.bind((host, number))
    return bound
