"""After a failover the address leads to the new primary, while open connections stay with the old one."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import iscoroutinefunction
from typing import Any
from weakref import WeakSet

from redis import ResponseError

_connections: WeakSet[Any] = WeakSet()
_lock = threading.Lock()


def following_failover(kind: Any) -> type:
    """When one such connection is told `READONLY`, every one in the process dials again after its next use.

    All of them must, since one that only reads would never find out.
    """

    class Listed(kind):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options)
            with _lock:
                _connections.add(self)

    class Blocking(Listed):
        def read_response(self, *arguments: Any, **options: Any) -> Any:
            with _watching():
                return super().read_response(*arguments, **options)

    class Awaited(Listed):
        async def read_response(self, *arguments: Any, **options: Any) -> Any:
            with _watching():
                return await super().read_response(*arguments, **options)

    return Awaited if iscoroutinefunction(kind.read_response) else Blocking


@contextmanager
def _watching() -> Iterator[None]:
    try:
        yield
    except ResponseError as error:
        if "read only replica" in str(error):  # Redis 6 wraps a script's error, so its class tells nothing
            with _lock:
                for connection in _connections:
                    connection.mark_for_reconnect()
        raise
