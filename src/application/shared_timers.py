"""Timers for waits that many rooms make many times a second. One timer serves all that end together."""

import asyncio
import math
from typing import TypeVar

STEP_S = 0.01
CROWDED_BY = 2  # waits more than the step before has

Outcome = TypeVar("Outcome")


def resolve(waiting: asyncio.Future[Outcome], outcome: Outcome) -> None:
    """The first outcome stands."""
    if not waiting.done():
        waiting.set_result(outcome)


class SharedTimers:
    """Waits that end within the same step of the clock end together, so their rooms also share a transaction."""

    def __init__(self) -> None:
        self._waiting: dict[int, list[asyncio.Future[None]]] = {}

    def after(self, wait_s: float) -> asyncio.Future[None]:
        """It is resolved up to a step late, unless its owner has resolved or cancelled it by then."""
        return self._at(_step_after(wait_s))

    def around(self, wait_s: float) -> asyncio.Future[None]:
        """The same, or a step sooner if its own is crowded. So rooms that began together drift apart."""
        step = _step_after(wait_s)
        is_crowded = len(self._waiting.get(step, ())) > len(self._waiting.get(step - 1, ())) + CROWDED_BY
        return self._at(step - 1 if is_crowded else step)

    def _at(self, step: int) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        if step not in self._waiting:
            self._waiting[step] = []
            loop.call_at(step * STEP_S, self._end, step)
        self._waiting[step].append(waiting := loop.create_future())
        return waiting

    def _end(self, step: int) -> None:
        for waiting in self._waiting.pop(step):
            resolve(waiting, None)


def _step_after(wait_s: float) -> int:
    return math.ceil((asyncio.get_running_loop().time() + wait_s) / STEP_S)
