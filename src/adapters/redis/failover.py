"""After a failover the address leads to the new primary, while open connections stay with the old one."""

from collections.abc import Iterator
from contextlib import contextmanager
from inspect import iscoroutinefunction
from typing import Any
from weakref import ref

from redis import ResponseError


def following_failover(kind: Any) -> type:
    """A class of connections for one pool. When one is told `READONLY`, each dials again after its current use.

    All of them must, since one that only reads would never find out.
    """
    made: list[ref[Any]] = []

    @contextmanager
    def watching() -> Iterator[None]:
        try:
            yield
        except ResponseError as error:
            if "read only replica" in str(error):  # Redis 6 wraps a script's error, so its class tells nothing
                for connection in filter(None, (each() for each in made)):
                    connection.mark_for_reconnect()
            raise

    class Listed(kind):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options)
            made.append(ref(self))

    class Blocking(Listed):
        def read_response(self, *arguments: Any, **options: Any) -> Any:
            with watching():
                return super().read_response(*arguments, **options)

    class Awaited(Listed):
        async def read_response(self, *arguments: Any, **options: Any) -> Any:
            with watching():
                return await super().read_response(*arguments, **options)

    return Awaited if iscoroutinefunction(kind.read_response) else Blocking
