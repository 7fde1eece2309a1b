"""What the built-in bots do with a turn, and the loop that hands turns out. Nobody waits for a reply."""

import asyncio
import heapq
from collections.abc import Callable
from functools import partial
from itertools import count, cycle, islice

from ...client import Client, Reply, commands, replies
from ...client.frames import call_of
from ...domain.engine.bots import Brain
from ...domain.mechanics.ritual.spots import PUMPKINS
from ...domain.wire.base import Command, Refused
from .bot import Bot
from .meter import Meter

BEAT_S = 0.002
HEARTBEAT_S = 0.01
PROBE_S = 0.2

Mind = Callable[[float], float]
"""Takes the turn that was due at one second of play, and returns the second at which the next is."""


def guest(bot: Bot, brain: Brain, meter: Meter) -> Mind:
    """Plays whatever scene the room is in."""

    def learn(command: Command, reply: Reply) -> None:
        if reply.error:
            brain.learn(command, Refused(reply.error, **reply.fields))
        elif isinstance(command, commands.GetMe):
            brain.learn(command, reply.read(replies.Me))

    def take_turn(due: float) -> float:
        due_ms = bot.now() - round((meter.now() - due) * 1000)
        command, again_ms = brain.decide(bot.state, bot.me, due_ms)
        if command is not None and bot.online:
            bot.post_due(due, *call_of(command), partial(learn, command))
        return due + (again_ms - due_ms) / 1000

    return take_turn


def clicker(bot: Bot) -> Mind:
    """Clicks the pumpkins in turn, at exactly the rate."""
    targets = islice(cycle(PUMPKINS), bot.number % len(PUMPKINS), None)

    def take_turn(due: float) -> float:
        if bot.online:
            bot.post_due(due, "click", {"element": next(targets)})
        return due + 1 / bot.rate

    return take_turn


def heartbeat(meter: Meter) -> Mind:
    """Notes how late this process is with its turns."""

    def take_turn(due: float) -> float:
        meter.second(due).lag.add((meter.now() - due) * 1000)
        return due + HEARTBEAT_S

    return take_turn


def probe(host: Client, meter: Meter) -> Mind:
    """Keeps asking the room something, so that a stall shows even while no bot has anything to do."""

    def take_turn(due: float) -> float:
        host.post("me", {}, lambda _reply: meter.second(due).probes.add((meter.now() - due) * 1000))
        return due + PROBE_S

    return take_turn


class Pacer:
    """Gives out turns as they fall due. Those that it is late for are still given, with their own due times."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._turns: list[tuple[float, int, Mind]] = []
        self._order = count()

    def add(self, mind: Mind, first_due: float) -> None:
        heapq.heappush(self._turns, (first_due, next(self._order), mind))

    async def run(self, until: float) -> None:
        meter, turns = self._meter, self._turns
        while True:
            now = min(meter.now(), until)
            while turns and turns[0][0] < now:
                due, order, mind = turns[0]
                heapq.heapreplace(turns, (mind(due), order, mind))
            if now >= until:
                return
            await asyncio.sleep(BEAT_S)
