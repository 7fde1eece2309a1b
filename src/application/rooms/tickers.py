"""The rooms that this ticker process leads: its even share of those that are awake."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from functools import partial
from random import shuffle

from ..errors import StoreError
from ..ticker.ticker import STANDBY_S, Ticker
from .ports import AwakeRooms, RoomDirectory, RoomEntry

ALL_ASLEEP_S = 1.0
THRIFTY_FROM = 10  # rooms

log = logging.getLogger(__name__)


class RoomTickers:
    """Each room still has one writer by its own lease, so a wrong share costs speed and nothing else."""

    def __init__(
        self,
        directory: RoomDirectory,
        awake: AwakeRooms,
        open_ticker: Callable[[RoomEntry], Ticker],
        dropped: Callable[[], None] = lambda: None,
    ) -> None:
        self._directory = directory
        self._awake = awake
        self._open_ticker = open_ticker
        self._dropped = dropped
        self._name = secrets.token_hex(8)
        self.led: dict[str, tuple[Ticker, asyncio.Task[None]]] = {}

    async def run(self) -> None:
        share = 1
        try:
            while True:
                try:
                    unled, share = await self._awake.survey(self._name, STANDBY_S if share else ALL_ASLEEP_S)
                    await self._take([code for code in unled if code not in self.led], share)
                except StoreError as error:
                    log.warning("Cannot look for rooms to lead: %s", error)
                    await asyncio.sleep(ALL_ASLEEP_S)
                for number, (ticker, _) in enumerate(self.led.values()):
                    ticker.thrifty = len(self.led) >= THRIFTY_FROM
                    if number >= share:
                        ticker.step_down()
        finally:
            for ticker, task in self.led.values():
                ticker.step_down()
                task.cancel()
            await asyncio.gather(*(task for _, task in self.led.values()), return_exceptions=True)

    async def _take(self, codes: list[str], share: int) -> None:
        entries = await self._directory.find(codes) if codes else []
        for deleted in {*codes} - {entry.code for entry in entries}:
            await self._awake.put_to_sleep(deleted)
        shuffle(entries)  # or every ticker would try for the same ones
        for entry in entries:
            if len(self.led) < share and await (ticker := self._open_ticker(entry)).take_lease():
                task = asyncio.create_task(ticker.run(partial(self._awake.put_to_sleep, entry.code)))
                task.add_done_callback(partial(self._ended, entry.code))
                self.led[entry.code] = ticker, task

    def _ended(self, code: str, _task: asyncio.Task[None]) -> None:
        del self.led[code]
        self._dropped()
