"""One process's share of the crowd: it joins, plays, waits for the last replies and leaves."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Coroutine
from random import Random
from typing import Any

from ...application.bots.names import costume_name
from ...client import Client, Snapshot
from ...domain.engine.bots import Brain
from ...domain.game import behaviours_of
from ..content import load_catalog
from .bot import Bot
from .driver import lead
from .joiner import Joiner
from .meter import Meter
from .minds import Pacer, clicker, guest, heartbeat, probe
from .parent_pipe import DONE, POLL_S, ParentPipe
from .plan import Opening, Plan
from .scenario import load_scenario

REPORT_S = 0.5
PATIENCE_S = 5


class Crew:
    """The first crew's `host` also probes the room and, given the secret, leads it."""

    def __init__(self, plan: Plan, opening: Opening, index: int, parent: ParentPipe) -> None:
        self._plan, self._index, self._parent = plan, index, parent
        self._play = load_scenario(plan.scenario) if plan.scenario else None
        self._meter = Meter()
        self._pacer = Pacer(self._meter)
        self._joiner = Joiner(plan, opening, self._meter)
        self._host = Client(plan.url, moderator_secret=None if index else plan.moderator_secret, bot=True)
        # First turns are spread evenly over a period, in an order unlike that of joining.
        self._slots = Random(plan.seed).sample(range(plan.players), plan.players)

    async def run(self) -> None:
        try:
            async with self._host, asyncio.TaskGroup() as tasks:
                chores = [tasks.create_task(self._parent.listen()), tasks.create_task(self._report())]
                await self._join_and_play(tasks)
                await self._settle()
                for chore in chores:
                    chore.cancel()
        finally:
            for bot in self._joiner.bots:
                bot.close()
        for watcher in self._joiner.watchers:
            watcher.watch.until = self._meter.now()
            self._meter.tally.watches.append(watcher.watch)
        self._parent.send(self._meter.hand_over())
        self._parent.send(DONE)

    async def _join_and_play(self, tasks: asyncio.TaskGroup) -> None:
        plan, meter, pacer = self._plan, self._meter, self._pacer
        numbers = range(self._index, plan.players, plan.processes)
        joins = [] if plan.ramp_s else self._joiner.open(numbers, tasks)
        if joins:
            await self._until_first(tasks, asyncio.wait(joins))
        meter.start = await self._parent.meet()

        joins = joins or self._joiner.open(numbers, tasks)
        lives = [tasks.create_task(self._live(join)) for join in joins]
        ends: list[Coroutine[Any, Any, object]] = [pacer.run(plan.length_s)]
        if self._play or not (plan.ramp_s or self._joiner.bots):
            ends.append(asyncio.wait(lives))
        pacer.add(heartbeat(meter), meter.now())
        if self._index == 0:
            pacer.add(probe(self._host, meter), meter.now())
            if plan.moderator_secret is not None and not plan.only_clicks:
                ends.append(lead(self._host))
        await self._until_first(tasks, *ends)
        meter.tally.played_s = min(meter.now(), plan.length_s)
        for task in (*joins, *lives):
            task.cancel()

    async def _live(self, join: asyncio.Task[Bot | None]) -> None:
        plan, meter, bot = self._plan, self._meter, await join
        if bot is None:
            return
        first_due = (meter.now() if plan.ramp_s else 0) + (self._slots[bot.number] + 0.5) / plan.players / plan.rate
        if self._play:
            await self._play(bot)
        elif plan.only_clicks:
            self._pacer.add(clicker(bot), first_due)
        else:
            name = bot.me.name if bot.me else costume_name(bot.number)
            behaviours = behaviours_of(load_catalog().mechanics.values())
            brain = Brain(bot.random, behaviours, name, rate=plan.rate, words=bot.magic_word)
            self._pacer.add(guest(bot, brain, meter), first_due)

    async def _until_first(self, tasks: asyncio.TaskGroup, *ends: Coroutine[Any, Any, object]) -> None:
        """Run these until one of them ends, or the run is stopped."""
        racing = [tasks.create_task(end) for end in (*ends, self._parent.stopped.wait())]
        await asyncio.wait(racing, return_when=asyncio.FIRST_COMPLETED)
        for task in racing:
            task.cancel()

    async def _settle(self) -> None:
        """Wait for the last replies, then for every crew's last clicks to reach this crew's watchers."""
        await _patiently(lambda: not self._meter.waiting)
        await self._parent.meet()
        if self._meter.waiting:
            return
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_S):
                reply = await self._host.call("state")
            if reply.ok:
                final = reply["state"]["round"], reply["state"]["total"]
                online = [watcher for watcher in self._joiner.watchers if watcher.online]
                await _patiently(lambda: all((it.state.round, it.state.total) >= final for it in online))

    async def _report(self) -> None:
        meter = self._meter
        while True:
            began, cpu_s = time.monotonic(), time.thread_time()
            await asyncio.sleep(REPORT_S)
            if meter.now() >= 0:
                second = meter.second(meter.now())
                second.players[self._index] = sum(bot.online for bot in self._joiner.bots)
                second.cpu[self._index] = (time.thread_time() - cpu_s) / (time.monotonic() - began)
                second.place = place_of(self._host.state)
            self._parent.send(meter.hand_over())


def place_of(state: Snapshot) -> str:
    return state.playing.name


async def _patiently(holds: Callable[[], bool]) -> None:
    for _ in range(round(PATIENCE_S / POLL_S)):
        if holds():
            return
        await asyncio.sleep(POLL_S)
