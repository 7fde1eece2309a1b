"""When each of a process's rooms may send its next batch."""

import asyncio
from collections import deque

from ..ports import Clock
from ..shared_timers import resolve

STEP_S = 0.009
MOST_LATE_S = 0.1  # that it tries to make up for
LOOP_TURNS = 6  # in which a process that has every role seals, applies, stores and answers a batch


class Rota:
    """Waits are counted in steps, and the rooms of one step share a transaction.

    A busy process takes its steps late, but never two at once: each room would then wait for all of the others.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._steps: deque[list[asyncio.Future[None]]] = deque()
        self._waiting = 0
        self._task: asyncio.Task[None] | None = None

    def turn_in(self, wait_s: float) -> asyncio.Future[None]:
        """It comes sooner if its own step has its share already, so rooms that begin together are spread out."""
        if self._task is None:
            self._task = asyncio.create_task(self._run())
        steps, place = self._steps, max(1, round(wait_s / STEP_S) - 1)
        while len(steps) <= place:
            steps.append([])
        share = self._waiting // place + 1
        while len(steps[place]) >= share:
            place -= 1
        steps[place].append(turn := self._task.get_loop().create_future())
        self._waiting += 1
        return turn

    async def _run(self) -> None:
        due_s = self._clock.monotonic_s()
        while self._steps:
            due_s = max(due_s + STEP_S, self._clock.monotonic_s() - MOST_LATE_S)
            await asyncio.sleep(due_s - self._clock.monotonic_s())
            self._step()
            for _ in range(LOOP_TURNS):
                await asyncio.sleep(0)
        self._task = None

    def _step(self) -> None:
        self._waiting -= len(turns := self._steps.popleft())
        for turn in turns:
            resolve(turn, None)
