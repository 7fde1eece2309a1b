"""The bots that the moderator asks for, played inside the ticker."""

import math
from random import Random

from ...domain.mechanics import presence
from ...domain.room import Room
from ...domain.wire.commands import MAX_BOTS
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
            self._seat(room, number)
        play(self._actors, room, call)

    def _seat(self, room: Room, number: int) -> None:
        presence.arrive(room, bot_id(number), bot=True)
        brain = Brain(self._random, words=room.tuning.magic_word, name=costume_name(number))
        self._actors[bot_id(number)] = Actor(brain)

    def _dismiss(self, room: Room, player: str) -> None:
        self._actors.pop(player, None)
        presence.depart(room, player)
        if player in room.present:
            presence.step_out(room, room.present[player])
