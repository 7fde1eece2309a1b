"""Bringing a crew's bots into the room."""

import asyncio
import gc
import math

from ...application.bots.names import NAMES, costume_name
from ...client import ConnectError
from .bot import Bot, Watcher
from .meter import Meter
from .plan import Opening, Plan

WATCHERS = 20
JOINING_AT_ONCE = 500


class Joiner:
    """Bots come in groups, each behind a watcher whose view of the room the rest share."""

    def __init__(self, plan: Plan, opening: Opening, meter: Meter) -> None:
        self.bots: list[Bot] = []
        self.watchers: list[Watcher] = []
        self._plan, self._opening, self._meter = plan, opening, meter
        self._places = asyncio.Semaphore(JOINING_AT_ONCE)

    def open(self, numbers: range, tasks: asyncio.TaskGroup) -> list[asyncio.Task[Bot | None]]:
        """A task for each bot, which gives None if it was turned away."""
        group = math.ceil(len(numbers) / WATCHERS)
        joins: list[asyncio.Task[Bot | None]] = []
        for index, number in enumerate(numbers):
            joins.append(tasks.create_task(self._admit(number, joins[-(index % group)] if index % group else None)))
        return joins

    async def _admit(self, number: int, watcher_joining: asyncio.Task[Bot | None] | None) -> Bot | None:
        plan, meter = self._plan, self._meter
        if plan.ramp_s:
            await asyncio.sleep(plan.ramp_s * number / plan.players - meter.now())
        watcher = await watcher_joining if watcher_joining else None
        bot = (
            Bot(plan, self._opening, meter, number, watcher) if watcher else Watcher(plan, self._opening, meter, number)
        )
        try:
            async with self._places:
                await bot.enter(costume_name((plan.seed + number) % NAMES))
        except ConnectError as error:
            meter.tally.turned_away[str(error)] += 1
            return None
        gc.freeze()  # a full collection over thousands of bots would show as latency
        meter.tally.joined += 1
        self.bots.append(bot)
        if isinstance(bot, Watcher):
            bot.watch.since = max(0, meter.now())
            self.watchers.append(bot)
        return bot
