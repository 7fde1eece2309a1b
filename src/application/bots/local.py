"""Bots that play in a room held in this process, with no socket between."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ...domain.engine.field.characters import walker_of
from ...domain.engine.hooks.bots import Behaviour, Brain, Outcome
from ...domain.engine.hooks.hooks import Hooks
from ...domain.engine.loop import TICK_MS
from ...domain.engine.room import Room
from ...domain.engine.screens.snapshots import snapshot_of
from ...domain.game import behaviours_of
from ...domain.wire.base import Command

MakeCall = Callable[[str, Command], Outcome]
_HOOKS = ("__init__", "decide", "play", "amuse", "learn")


@dataclass(slots=True)
class LocalBot:
    brain: Brain
    due_at: int = 0


def new_bot(room: Room, random: Random, name: str) -> LocalBot:
    words = [word for answers in room.mechanics.each(Hooks.answers).values() for word in answers]
    behaviours = behaviours_of(kind for name, kind in room.catalog.mechanics.items() if name in room.mechanics)
    guarded = {mechanic: _guarded(mechanic, kind, room) for mechanic, kind in behaviours.items()}
    return LocalBot(Brain(random, guarded, name, words=words))


def _guarded(mechanic: str, kind: type[Behaviour], room: Room) -> type[Behaviour]:
    """A plug-in's behaviour is checked, and fails, as the rest of the plug-in does."""
    if room.catalog.mechanics[mechanic] not in room.catalog.checked:
        return kind
    own = [it for it in _HOOKS if hasattr(kind, it) and getattr(kind, it) is not getattr(Behaviour, it, None)]
    return type(kind.__name__, (kind,), {it: room.mechanics.guarded(mechanic, it, getattr(kind, it)) for it in own})


def play(bots: dict[str, LocalBot], room: Room, call: MakeCall) -> None:
    """Give everyone the turns that fell due since the last tick. All see the room as it was then, like phones."""
    state, now = snapshot_of(room), room.now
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
