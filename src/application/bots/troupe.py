"""Brains that play in a room held in this process, with no socket between."""

from collections.abc import Callable
from dataclasses import dataclass

from ...domain.engine import TICK_MS
from ...domain.mechanics.walkers import walker_of
from ...domain.room import Room
from ...domain.snapshots import snapshot_of
from ...domain.wire.base import Command
from .brain import Brain, Outcome

Call = Callable[[str, Command], Outcome]


@dataclass(slots=True)
class Actor:
    brain: Brain
    due_at: int = 0


def play(actors: dict[str, Actor], room: Room, call: Call) -> None:
    """Give everyone the turns that fell due since the last tick. All see the room as it was then, like phones."""
    state, now = snapshot_of(room), room.now
    for player, actor in actors.items():
        if actor.due_at > now:
            continue
        # Counting from when a turn was due keeps the rate true between ticks; a longer gap is not made up.
        due_at = max(actor.due_at, now - TICK_MS)
        while due_at <= now:
            record = room.present.get(player)
            command, due_at = actor.brain.decide(state, walker_of(room, record) if record else None, due_at)
            if command is not None:
                actor.brain.learn(command, call(player, command))
        actor.due_at = due_at
