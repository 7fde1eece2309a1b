"""One worker's bots in one room: bringing them in, and bringing them back."""

import asyncio
import gc
import math
from itertools import count

from ...application.bots.names import NAMES, costume_name
from ...client import ConnectError
from ...client.connection import backoff_s
from ..planning.plan import LoadPlan, RoomAtStart
from ..planning.shape import DropStorm
from .bot import Bot
from .recorder import Recorder
from .watcher import Watcher

WATCHERS = 20
JOINING_AT_ONCE = 500


class BotPool:
    """Bots come in groups, each behind a watcher whose view of the room the rest share.

    A watcher has the lowest number in its group, so it comes first and goes last.
    """

    def __init__(self, plan: LoadPlan, found: RoomAtStart, recorder: Recorder, numbers: range) -> None:
        self.numbers = numbers
        self.bots: dict[int, Bot] = {}
        self._plan, self._found, self._recorder = plan, found, recorder
        self._group = math.ceil(len(numbers) / math.ceil(WATCHERS / len(plan.urls)))
        self._tried = {number: asyncio.Event() for number in numbers}
        self._places = asyncio.Semaphore(JOINING_AT_ONCE)

    @property
    def watchers(self) -> list[Watcher]:
        return [bot for bot in self.bots.values() if isinstance(bot, Watcher)]

    def count_online(self) -> int:
        return sum(bot.online for bot in self.bots.values())

    async def admit(self, number: int) -> None:
        """Afterwards the bot is among `bots`, unless it was turned away."""
        leader = number - self.numbers.index(number) % self._group * self.numbers.step
        if leader != number:
            await self._tried[leader].wait()
        shared = self._plan, self._found, self._recorder, number
        bot = Bot(*shared, self.bots[leader]) if leader in self.bots else Watcher(*shared)
        try:
            async with self._places:
                await bot.enter(self._name(bot))
        except ConnectError as error:
            self._recorder.measured.turned_away[str(error)] += 1
        else:
            gc.freeze()  # a full collection over thousands of bots would show as latency
            self._recorder.measured.joined += 1
            self.bots[number] = bot
        self._tried[number].set()

    async def bring_back(self, bot: Bot) -> None:
        """Dial until the room takes it, as a phone does."""
        for failures in count():
            try:
                await bot.enter(self._name(bot))
                return
            except ConnectError as error:
                self._recorder.measured.turned_away[str(error)] += 1
                await asyncio.sleep(backoff_s(failures, error.code))

    async def ride_out(self, storm: DropStorm, bot: Bot) -> None:
        recorder = self._recorder
        recorder.measured.stormed += 1
        await bot.leave()
        await asyncio.sleep(storm.back_at_s - recorder.now())
        await self.bring_back(bot)
        recorder.measured.returns.add((recorder.now() - storm.back_at_s) * 1000)

    def _name(self, bot: Bot) -> str:
        return costume_name((self._plan.seed + bot.number) % NAMES)
