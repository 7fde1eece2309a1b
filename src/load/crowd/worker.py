"""One process's share of the crowd: it joins, plays, waits for the last replies and leaves."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from ...client import Client, Snapshot, commands, replies
from ..planning.plan import LoadPlan, RoomAtStart
from . import mechanics
from .driver import lead, seek_load
from .lives import BotLives
from .parent_pipe import DONE, POLL_S, ParentPipe
from .pool import BotPool
from .recorder import Recorder
from .routines import DEMAND_S, TurnScheduler, demand, heartbeat, probe

REPORT_S = 0.5
PATIENCE_S = 5

Work = Coroutine[Any, Any, object]


class LoadWorker:
    """It has a pool of bots and a host in each room. The first worker's hosts probe and, given the secret, lead."""

    def __init__(self, plan: LoadPlan, found: Sequence[RoomAtStart], index: int, parent: ParentPipe) -> None:
        self._plan, self._index, self._parent = plan, index, parent
        self._recorder = recorder = Recorder()
        self._scheduler = TurnScheduler(recorder)
        self._lives = BotLives(plan, recorder, self._scheduler)
        self._pools = [BotPool(plan, it, recorder, plan.numbers(index, room)) for room, it in enumerate(found)]
        secret = None if index else plan.moderator_secret
        self._hosts = [Client(url, moderator_secret=secret, bot=True) for url in plan.urls]

    async def run(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._on_stray_error)
        try:
            for host in self._hosts:
                await host.open()
            async with asyncio.TaskGroup() as tasks:
                chores = [tasks.create_task(self._parent.listen()), tasks.create_task(self._report())]
                await self._join_and_play(tasks)
                await self._settle()
                for chore in chores:
                    chore.cancel()
        finally:
            for client in (*self._hosts, *(bot for pool in self._pools for bot in pool.bots.values())):
                client.close()
        measured = self._recorder.hand_over()
        measured.watches = [log for pool in self._pools for watcher in pool.watchers for log in watcher.logs]
        measured.ended_s = self._recorder.now()
        self._parent.send(measured)
        self._parent.send(DONE)

    async def _join_and_play(self, tasks: asyncio.TaskGroup) -> None:
        plan, recorder = self._plan, self._recorder
        seats = [(pool, number) for pool in self._pools for number in pool.numbers]
        early = plan.shape.players_at_start
        await self._until_first(tasks, _all([pool.admit(number) for pool, number in seats if number < early]))
        recorder.start = await self._parent.meet()

        self._scheduler.add(heartbeat(recorder), recorder.now())
        ends: list[Work] = [self._scheduler.run(plan.shape.length_s)]
        lives = _all([self._lives.live(pool, number) for pool, number in seats])
        # The first worker keeps the record of the scenes, so under a shape it outlasts its own bots.
        ends.append(lives if len(plan.shape.stages) == 1 else _all([lives, asyncio.Event().wait()]))
        if self._index == 0:
            ends += self._oversee()
        await self._until_first(tasks, *ends)
        recorder.measured.played_s = min(recorder.now(), plan.shape.length_s)

    def _oversee(self) -> list[Work]:
        plan, recorder = self._plan, self._recorder
        self._scheduler.add(demand(plan, self._hosts, recorder), DEMAND_S / 2)
        for host in self._hosts:
            self._scheduler.add(probe(host, recorder), recorder.now())
        if plan.moderator_secret is None or plan.only_clicks:
            return []
        if not plan.seeks_load:
            return [lead(host) for host in self._hosts]
        return [seek_load(host, self._load_of(room)) for room, host in enumerate(self._hosts)]

    def _load_of(self, room: int) -> Callable[[], tuple[float, int]]:
        return lambda: (self._pools[room].count_online() * self._plan.rate, self._recorder.sent_to[room])

    async def _until_first(self, tasks: asyncio.TaskGroup, *ends: Work) -> None:
        """Run these until one of them ends, or the run is stopped."""
        racing = [tasks.create_task(end) for end in (*ends, self._parent.stopped.wait())]
        await asyncio.wait(racing, return_when=asyncio.FIRST_COMPLETED)
        for task in racing:
            task.cancel()

    async def _settle(self) -> None:
        """Wait for the last replies, then for every worker's last clicks to reach this worker's watchers."""
        await _patiently(lambda: not self._recorder.waiting)
        await self._parent.meet()
        if not self._recorder.waiting:
            await _all([_catch_up(host, pool) for host, pool in zip(self._hosts, self._pools, strict=True)])

    async def _report(self) -> None:
        recorder = self._recorder
        while True:
            began, cpu_s = time.monotonic(), time.thread_time()
            await asyncio.sleep(REPORT_S)
            if recorder.now() >= 0:
                second = recorder.second(recorder.now())
                second.players[self._index] = sum(pool.count_online() for pool in self._pools)
                second.cpu[self._index] = (time.thread_time() - cpu_s) / (time.monotonic() - began)
            self._parent.send(recorder.hand_over())

    def _on_stray_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """A scenario may assert in a task that nothing awaits."""
        if isinstance(error := context.get("exception"), AssertionError):
            self._recorder.assertion_failed(error)
        else:
            loop.default_exception_handler(context)


async def _all(works: list[Work]) -> None:
    async with asyncio.TaskGroup() as tasks:
        for work in works:
            tasks.create_task(work)


async def _catch_up(host: Client, pool: BotPool) -> None:
    def progress(state: Snapshot) -> tuple[int, int]:
        return state.round, mechanics.total_of(state)

    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_S):
            reply = await host.send(commands.GetState())
        if reply.ok:
            final = progress(reply.read(replies.State).state)
            online = [watcher for watcher in pool.watchers if watcher.online]
            await _patiently(lambda: all(progress(watcher.state) >= final for watcher in online))


async def _patiently(holds: Callable[[], bool]) -> None:
    for _ in range(round(PATIENCE_S / POLL_S)):
        if holds():
            return
        await asyncio.sleep(POLL_S)
