"""Slowing whoever tries many codes, while a crowd behind the same address still gets into its room."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import TypeVar

from ...domain.wire.base import Refused
from ..ports import Clock

FREE_MISSES = 20
MISS_EVERY_S = 1
LONGEST_WAIT_S = 10
REMEMBERED = 20_000

Found = TypeVar("Found")
Key = TypeVar("Key")


class CodeGuesses:
    """Past its free misses, an address takes turns for every code that is new to it, right or wrong, since a quick
    answer to the right one would give it away. A code that it has asked about before needs no new turn."""

    def __init__(self, clock: Clock) -> None:
        self._now_s = clock.monotonic_s
        self._paid_off_at: OrderedDict[str, float] = OrderedDict()
        self._turns: OrderedDict[tuple[str, str], float] = OrderedDict()
        self._known: OrderedDict[tuple[str, str], float] = OrderedDict()

    def note_known(self, address: str, code: str) -> None:
        _remember(self._known, (address, code), 0)

    async def look_up(self, address: str, code: str, find: Callable[[str], Awaitable[Found | None]]) -> Found | None:
        """Raises `Refused` if the turn would be too long in coming."""
        key, is_free = (address, code), False
        if key not in self._known:
            if key not in self._turns:
                wait_s = self._paid_off_at.get(address, 0) - self._now_s() - (FREE_MISSES - 1) * MISS_EVERY_S
                if wait_s > LONGEST_WAIT_S:
                    raise Refused("rate limited", detail="Too many wrong codes have been tried. Try again shortly.")
                _remember(self._turns, key, self._now_s() + wait_s)
                if not (is_free := wait_s <= 0):
                    self._charge(address)
            await asyncio.sleep(self._turns[key] - self._now_s())
        found = await find(code)
        if found:
            self.note_known(address, code)
        elif is_free:
            self._charge(address)
        return found

    def _charge(self, address: str) -> None:
        _remember(self._paid_off_at, address, max(self._paid_off_at.get(address, 0), self._now_s()) + MISS_EVERY_S)


def _remember(recent: OrderedDict[Key, float], key: Key, value: float) -> None:
    recent[key] = value
    recent.move_to_end(key)
    if len(recent) > REMEMBERED:
        recent.popitem(last=False)
