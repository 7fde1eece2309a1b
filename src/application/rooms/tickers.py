"""The rooms that this ticker process leads: its even share of those that are awake."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import shuffle

from ...domain.engine.loop import TICK_MS
from ..errors import StoreError
from ..ports import Lease
from ..ticker.ticker import RETRY_S, Ticker
from .finder import RoomFinder
from .ports import MANY_ROOMS, AwakeRooms, RoomEntry
from .traits import PERMANENT

SURVEY_EVERY_S = 0.25
TICKS_PER_S, LONGEST_TICK_MS = 250, 750  # of all rooms together, so that they leave time for the calls
STUCK_AFTER_S = 20  # longer than the timeouts of the calls that one turn makes

log = logging.getLogger(__name__)


class RoomTickers:
    """Each room still has one writer by its own lease, so a wrong share costs speed and nothing else."""

    def __init__(
        self,
        finder: RoomFinder,
        awake: AwakeRooms,
        open_ticker: Callable[[RoomEntry], Ticker],
        dropped: Callable[[], None] = lambda: None,
    ) -> None:
        self._finder = finder
        self._awake = awake
        self._open_ticker = open_ticker
        self._dropped = dropped
        self._name = secrets.token_hex(8)
        self._surveys = 0
        self.led: dict[str, tuple[Ticker, asyncio.Task[None]]] = {}

    async def run(self) -> None:
        try:
            while True:
                wait_s = SURVEY_EVERY_S if self._surveys else 0
                self._surveys += 1
                try:
                    unled, share = await self._awake.survey(self._name, wait_s, list(PERMANENT))
                    await self._take([room for room in unled if room not in self.led], share)
                    self._keep_to(share)
                except StoreError as error:
                    log.warning("Cannot look for rooms to lead: %s", error)
                    await asyncio.sleep(RETRY_S)
        finally:
            for ticker, task in self.led.values():
                ticker.step_down()
                task.cancel()
            await asyncio.gather(*(task for _, task in self.led.values()), return_exceptions=True)

    async def fail_when_stuck(self) -> None:
        """Raises once a loop has waited too long for one thing, since its process would still look healthy."""
        stuck_s: dict[tuple[object, int], int] = {}  # by a loop and its count of turns
        while max(stuck_s.values(), default=0) < STUCK_AFTER_S:
            await asyncio.sleep(1)  # counted, so that a suspended process is not taken for a stuck one
            turns = [(self, self._surveys), *((task, ticker.turns) for ticker, task in self.led.values())]
            stuck_s = {turn: stuck_s.get(turn, 0) + 1 for turn in turns}
        raise TimeoutError(f"a room's loop has done nothing for {STUCK_AFTER_S} s")

    async def _take(self, rooms: list[str], share: int) -> None:
        entries = await self._finder.find(rooms)
        for deleted in {*rooms} - {entry.code for entry in entries}:
            await self._awake.put_to_sleep(deleted)
        shuffle(entries)  # or every ticker would try for the same ones
        for entry in entries:
            if len(self.led) < share and await (ticker := self._open_ticker(entry)).take_lease():
                put_to_sleep = None if entry.traits.permanent else partial(self._awake.put_to_sleep, entry.code)
                task = asyncio.create_task(
                    ticker.run(put_to_sleep, partial(self._is_deleted, entry.code, ticker.lease))
                )
                task.add_done_callback(partial(self._ended, entry.code))
                self.led[entry.code] = ticker, task

    def _keep_to(self, share: int) -> None:
        """A room stands still while another ticker loads it, so the smallest are handed over."""
        tickers = sorted((ticker for ticker, _ in self.led.values()), key=lambda ticker: -ticker.people)
        tick_ms = min(LONGEST_TICK_MS, max(TICK_MS, len(tickers) * 1000 // TICKS_PER_S))
        for number, ticker in enumerate(tickers):
            ticker.batching, ticker.tick_ms = len(tickers) >= MANY_ROOMS, tick_ms
            if number >= share:
                ticker.step_down()

    async def _is_deleted(self, room: str, lease: Lease) -> bool:
        with suppress(StoreError):
            return await lease.is_seized() or not await self._finder.find([room])
        return False

    def _ended(self, room: str, _task: asyncio.Task[None]) -> None:
        del self.led[room]
        self._dropped()
