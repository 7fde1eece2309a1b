"""The few bytes of memory through which a child process shows its supervisor that it is not frozen."""

import asyncio
from multiprocessing.sharedctypes import RawValue

from .hangs import HangWatch

BEAT_S = 0.5


class Heartbeat:
    """It outlives the child, so the next one learns whose code hung the last. Hand it over when spawning."""

    def __init__(self) -> None:
        self.beats = RawValue("Q", 0)
        self.hangs = HangWatch()
        self._asked_to_stop = RawValue("B", 0)

    async def keep_beating(self) -> None:
        """Returns when the child is asked to stop, which ends its other loops too."""
        while not self._asked_to_stop.value:
            self.beats.value += 1
            await asyncio.sleep(BEAT_S)

    def ask_to_stop(self) -> None:
        self._asked_to_stop.value = 1

    def reset(self) -> None:
        self.beats.value = self._asked_to_stop.value = 0
        self.hangs.reset()
