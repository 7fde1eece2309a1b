"""The few bytes of memory through which a child process shows its supervisor that it is not frozen."""

import asyncio
import time
from collections.abc import Callable
from multiprocessing.sharedctypes import RawValue
from typing import TypeVar

BEAT_S = 0.5
HALT_WITHIN_S = 0.2

T = TypeVar("T")


class Heartbeat:
    """It outlives the child, so the next one learns whether the policy froze the last. Hand it over when spawning."""

    def __init__(self) -> None:
        self.beats = RawValue("Q", 0)
        self._policy_deadline_s = RawValue("d", 0)  # in the process's processor time; 0 outside the policy
        self._froze_in_policy = RawValue("B", 0)
        self._asked_to_stop = RawValue("B", 0)

    async def keep_beating(self) -> None:
        """Returns when the child is asked to stop, which ends its other loops too."""
        while not self._asked_to_stop.value:
            self.beats.value += 1
            await asyncio.sleep(BEAT_S)

    def in_policy(self, call: Callable[[], T], limit_s: float) -> T:
        """Make a call that halts itself after `limit_s`, if it can."""
        self._policy_deadline_s.value = time.process_time() + limit_s + HALT_WITHIN_S
        try:
            return call()
        finally:
            self._policy_deadline_s.value = 0

    def policy_overran(self, processor_s: float) -> bool:
        """Whether the policy could not be halted. A process that a busy machine slows uses no processor time."""
        return bool(0 < self._policy_deadline_s.value < processor_s)

    @property
    def policy_hung(self) -> bool:
        return bool(self._froze_in_policy.value)

    def blame_policy(self) -> None:
        self._froze_in_policy.value = 1

    def note_freeze(self) -> None:
        self._froze_in_policy.value |= bool(self._policy_deadline_s.value)

    def ask_to_stop(self) -> None:
        self._asked_to_stop.value = 1

    def reset(self) -> None:
        self.beats.value = self._policy_deadline_s.value = self._asked_to_stop.value = 0
