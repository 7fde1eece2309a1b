"""One bot's part in a run: when it comes, what it plays, and when it drops or goes."""

import asyncio
import math
from random import Random

from ...application.bots.names import costume_name
from ...domain.engine.hooks.bots import Brain
from ...domain.game import behaviours_of
from ...settings.content import load_catalog
from ..planning.plan import LoadPlan
from .bot import Bot
from .pool import BotPool
from .recorder import Recorder
from .routines import Routine, TurnScheduler, clicker, guest
from .scenario import load_scenario


class BotLives:
    def __init__(self, plan: LoadPlan, recorder: Recorder, scheduler: TurnScheduler) -> None:
        self._plan, self._recorder, self._scheduler = plan, recorder, scheduler
        self._play = load_scenario(plan.scenario, recorder) if plan.scenario else None
        self._behaviours = behaviours_of(load_catalog().mechanics.values())
        random = Random(plan.seed)
        # First turns are spread evenly over a period, in an order unlike that of joining.
        self._slots = random.sample(range(plan.players), plan.players)
        there = int(plan.shape.players_at(plan.storm.at_s)) if plan.storm else 0
        self._stormed = set(random.sample(range(there), math.ceil(there * plan.storm.share)) if plan.storm else ())

    async def live(self, pool: BotPool, number: int) -> None:
        """Returns when the bot has nothing more to do: it was turned away, or its last visit or `play` is over."""
        plan, recorder = self._plan, self._recorder
        visits, came_early = plan.shape.visits(number), number < plan.shape.players_at_start
        if not came_early:
            await asyncio.sleep(visits[0][0] - recorder.now())
            await pool.admit(number)
        if (bot := pool.bots.get(number)) is None:
            return
        if not self._play:
            offset_s = (self._slots[number] + 0.5) / plan.players / plan.rate
            self._scheduler.add(self._routine(bot), (0 if came_early else recorder.now()) + offset_s)
        for comes, goes in visits:
            if not bot.present:
                await asyncio.sleep(comes - recorder.now())
                await pool.bring_back(bot)
            await self._stay(pool, bot, comes, goes)
            if goes < math.inf:
                await bot.leave()

    async def _stay(self, pool: BotPool, bot: Bot, comes: float, goes: float) -> None:
        recorder, storm = self._recorder, self._plan.storm
        async with asyncio.TaskGroup() as tasks:
            playing = tasks.create_task(self._play(bot) if self._play else asyncio.Event().wait())
            if storm and bot.number in self._stormed and comes <= storm.at_s < goes:
                await asyncio.sleep(storm.at_s - recorder.now())
                await pool.ride_out(storm, bot)
            if goes < math.inf:
                await asyncio.sleep(goes - recorder.now())
                playing.cancel()

    def _routine(self, bot: Bot) -> Routine:
        if self._plan.only_clicks:
            return clicker(bot)
        name = bot.me.name if bot.me else costume_name(bot.number)
        brain = Brain(bot.random, self._behaviours, name, rate=bot.rate, words=bot.magic_word)
        return guest(bot, brain, self._recorder)
