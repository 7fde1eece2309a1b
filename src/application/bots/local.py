"""Bots that play in a room held in this process, with no socket between."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import cast

from ...domain.engine.bots import Behaviour, Brain, Outcome
from ...domain.engine.characters import walker_of
from ...domain.engine.loop import TICK_MS
from ...domain.engine.mechanic import Mechanic
from ...domain.engine.room import Room
from ...domain.engine.snapshots import snapshot_of
from ...domain.game import behaviours_of
from ...domain.protocol import Snapshot
from ...domain.wire.base import Command

MakeCall = Callable[[str, Command], Outcome]


@dataclass(slots=True)
class LocalBot:
    brain: Brain
    due_at: int = 0


def new_bot(room: Room, random: Random, name: str) -> LocalBot:
    words = [word for answers in room.mechanics.each(Mechanic.answers).values() for word in answers]
    catalog = room.mechanics.catalog
    behaviours = behaviours_of(catalog.mechanics.values())
    behaviours |= {plugin: _guarded(plugin, kind, room) for plugin, kind in behaviours_of(catalog.plugins).items()}
    return LocalBot(Brain(random, behaviours, name, words=words))


def _guarded(plugin: str, kind: type[Behaviour], room: Room) -> type[Behaviour]:
    """A plug-in's behaviour fails as the rest of the plug-in does, and the bots play on without it."""

    def guard(hook: str) -> Callable[..., object]:
        return lambda *args: room.mechanics.run_plugin(plugin, partial(getattr(kind, hook), *args), hook)

    own = [it for it in ("__init__", "decide", "amuse", "learn") if getattr(kind, it) is not getattr(Behaviour, it)]
    return type(kind.__name__, (kind,), {hook: guard(hook) for hook in own})


def play(bots: dict[str, LocalBot], room: Room, call: MakeCall) -> None:
    """Give everyone the turns that fell due since the last tick. All see the room as it was then, like phones."""
    state, now = cast(Snapshot, snapshot_of(room)), room.now
    for player, bot in bots.items():
        if bot.due_at > now:
            continue
        # Counting from when a turn was due keeps the rate true between ticks; a longer gap is not made up.
        due_at = max(bot.due_at, now - TICK_MS)
        while due_at <= now:
            record = room.present.get(player)
            command, again_at = bot.brain.decide(state, walker_of(room, record) if record else None, due_at)
            due_at = max(again_at, due_at + 1)
            if command is not None:
                bot.brain.learn(command, call(player, command))
        bot.due_at = due_at
