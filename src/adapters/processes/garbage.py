"""When Python looks for reference cycles. A full collection of a crowd stalls every socket, so it is rare."""

import asyncio
import gc

ROOMS_PER_COLLECTION = 100


def collect_seldom() -> None:
    """Most of what a room allocates dies young, by its count of references."""
    gc.freeze()
    gc.set_threshold(20_000, 1, 3000)  # a middle generation of 300,000 objects took 70 ms to look through


class DroppedRooms:
    """A room that has gone to sleep is full of old cycles, which only a full collection frees."""

    def __init__(self) -> None:
        self._count = 0

    def note(self) -> None:
        self._count += 1
        if self._count == ROOMS_PER_COLLECTION:
            asyncio.get_running_loop().call_later(1, self._collect)  # by when its tasks have ended

    def _collect(self) -> None:
        self._count = 0
        gc.collect()
