"""Where metrics and traces are put together."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..application.monitor import Monitor
from .composition import Role
from .settings import Settings


@dataclass(frozen=True)
class Observer:
    monitor: Monitor

    def http_answered(self, route: str, status: int, took_s: float) -> None:
        """`route` is the server's own name for the path."""


@contextmanager
def open_observer(
    settings: Settings, roles: frozenset[Role], metrics_address: tuple[str, int] | None
) -> Iterator[Observer]:
    yield Observer(Monitor())
