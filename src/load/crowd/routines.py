"""What is done at each turn, and the loop that hands turns out. Nobody waits for a reply."""

import asyncio
import heapq
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from ...client import Client, Reply, commands, replies
from ...client.frames import call_of
from ...domain.engine.hooks.bots import Brain
from ...domain.wire.base import Command, Refused
from ..planning.plan import LoadPlan
from . import mechanics
from .bot import Bot
from .recorder import Recorder

BEAT_S = 0.002
HEARTBEAT_S = 0.01
PROBE_S = 0.2
DEMAND_S = 0.1

Routine = Callable[[float], float]
"""Takes the turn that was due at one second of play, and returns the second at which the next is."""


def guest(bot: Bot, brain: Brain, recorder: Recorder) -> Routine:
    """Plays whatever scene the room is in."""

    def learn(command: Command, reply: Reply) -> None:
        if reply.error:
            brain.learn(command, Refused(reply.error, **reply.fields))
        elif isinstance(command, commands.GetMe):
            brain.learn(command, reply.read(replies.Me))

    def take_turn(due: float) -> float:
        if not (bot.present and bot.online):
            return due + 1 / bot.rate
        due_ms = bot.now() - round((recorder.now() - due) * 1000)
        command, again_ms = brain.decide(bot.state, bot.me, due_ms)
        if command is not None:
            bot.post_due(due, *call_of(command), partial(learn, command))
        return due + (again_ms - due_ms) / 1000

    return take_turn


def clicker(bot: Bot) -> Routine:
    """Clicks at exactly the rate."""
    calls = mechanics.clicks(bot.state, bot.number)

    def take_turn(due: float) -> float:
        if bot.present and bot.online:
            bot.post_due(due, *next(calls))
        return due + 1 / bot.rate

    return take_turn


def heartbeat(recorder: Recorder) -> Routine:
    """Notes how late this process is with its turns."""

    def take_turn(due: float) -> float:
        recorder.second(due).lag.add((recorder.now() - due) * 1000)
        return due + HEARTBEAT_S

    return take_turn


def probe(host: Client, recorder: Recorder) -> Routine:
    """Keeps asking a room something, so that a stall shows even while no bot has anything to do."""

    def take_turn(due: float) -> float:
        host.post("me", {}, lambda _reply: recorder.second(due).probes.add((recorder.now() - due) * 1000))
        return due + PROBE_S

    return take_turn


def demand(plan: LoadPlan, hosts: Sequence[Client], recorder: Recorder) -> Routine:
    """Notes each room's scene, and the calls that the plan asks for there. A scenario asks by taking turns."""
    rate, share_s = 0 if plan.scenario else plan.rate, DEMAND_S / len(hosts)

    def take_turn(due: float) -> float:
        asked = plan.shape.players_at(due) * rate * share_s
        for host in hosts:
            scene = recorder.second(due).scenes[host.state.playing.name]
            scene.seconds += share_s
            scene.asked += asked
        return due + DEMAND_S

    return take_turn


class TurnScheduler:
    """Gives out turns as they fall due. Those that it is late for are still given, with their own due times."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._turns: list[tuple[float, int, Routine]] = []
        self._order = count()

    def add(self, routine: Routine, first_due: float) -> None:
        heapq.heappush(self._turns, (first_due, next(self._order), routine))

    async def run(self, until: float) -> None:
        recorder, turns = self._recorder, self._turns
        while True:
            now = min(recorder.now(), until)
            while turns and turns[0][0] < now:
                due, order, routine = turns[0]
                heapq.heapreplace(turns, (routine(due), order, routine))
            if now >= until:
                return
            await asyncio.sleep(BEAT_S)
