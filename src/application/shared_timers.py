"""Timers for waits that many rooms make many times a second. One timer serves all that end together."""

import asyncio
import math
from typing import TypeVar

STEP_S = 0.01

Outcome = TypeVar("Outcome")


def resolve(waiting: asyncio.Future[Outcome], outcome: Outcome) -> None:
    """The first outcome stands."""
    if not waiting.done():
        waiting.set_result(outcome)


class SharedTimers:
    """Waits that end within the same step of the clock end together, so their rooms also share a transaction."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[int, list[asyncio.Future[None]]] = {}

    def after(self, wait_s: float) -> asyncio.Future[None]:
        """It is resolved up to a step late, unless its owner has resolved or cancelled it by then."""
        step = math.ceil((self._loop.time() + wait_s) / STEP_S)
        if step not in self._waiting:
            self._waiting[step] = []
            self._loop.call_at(step * STEP_S, self._end, step)
        self._waiting[step].append(waiting := self._loop.create_future())
        return waiting

    def _end(self, step: int) -> None:
        for waiting in self._waiting.pop(step):
            resolve(waiting, None)
