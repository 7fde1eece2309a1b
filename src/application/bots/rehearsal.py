"""The bots that the moderator asks for, played inside the ticker."""

import math
from random import Random

from ...domain.mechanics import presence
from ...domain.room import Room
from ...domain.wire.commands import MAX_BOTS, Register
from .brain import Brain
from .costumes import costume_name
from .troupe import Actor, Call, play

RAMP_TICKS = 20


def bot_id(number: int) -> str:
    return f"bot-{number}"


class Rehearsal:
    """Keeps nothing that matters: after a reload a new one takes over the same characters."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._actors: dict[str, Actor] = {}
        self._seats = MAX_BOTS  # that may be taken: whoever led the room before may have filled any

    def act(self, room: Room, call: Call) -> None:
        """Call on every tick. `call` applies a player's command, and returns its reply or its refusal."""
        count = room.core.host.bots
        for number in range(count, self._seats):
            self._dismiss(room, bot_id(number))
        self._seats = count
        if not count:
            return
        seated = len(self._actors)
        for number in range(seated, min(count, seated + math.ceil(count / RAMP_TICKS))):
            self._seat(room, number, call)
        play(self._actors, room, call)

    def _seat(self, room: Room, number: int, call: Call) -> None:
        player = bot_id(number)
        actor = self._actors[player] = Actor(
            Brain(self._random, words=room.tuning.magic_word, name=costume_name(number))
        )
        presence.arrive(room, player, bot=True)
        if player not in room.present:
            call(player, Register(actor.brain.name))
        if room.core.head_count < room.core.host.bots:
            # Until they are counted, the goal is one that was set for an empty room.
            actor.due_at = room.now + presence.HOLD_MS

    def _dismiss(self, room: Room, player: str) -> None:
        self._actors.pop(player, None)
        presence.depart(room, player)
        if player in room.present:
            presence.step_out(room, room.present[player])
