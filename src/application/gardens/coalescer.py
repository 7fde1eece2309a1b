"""Grouping, so that a crowd's calls share one thread hop and one round trip."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

T = TypeVar("T")
LONE_REST_S = 0.01

log = logging.getLogger(__name__)


class Coalescer(Generic[T]):
    """Hands distinct items to `handle` in order, one group at a time: at once when idle, else after a rest.

    The full rest is taken only when there is a crowd to gather, so a lone caller is hardly delayed.
    """

    def __init__(self, handle: Callable[[list[T]], Awaitable[None]], rest_s: float) -> None:
        self._handle = handle
        self._rest_s = rest_s
        self._waiting: dict[T, None] = {}
        self._task: asyncio.Task[None] | None = None

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def add(self, item: T) -> None:
        self._waiting[item] = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = list(self._waiting), {}
            try:
                await self._handle(group)
            except Exception as error:
                log.warning("Garden work was put off: %r", error)
            await asyncio.sleep(self._rest_s if len(group) > 1 else LONE_REST_S)
