"""The bots that the moderator asks for, played inside the ticker."""

import math
from random import Random

from ...domain.engine.players import presence
from ...domain.engine.players.identity import bot_id
from ...domain.engine.room import Room
from ...domain.wire.commands import MAX_BOTS, Register
from .local import LocalBot, MakeCall, new_bot, play
from .names import costume_name

RAMP_TICKS = 20


class Rehearsal:
    """Keeps nothing that matters: after a reload a new one takes over the same characters."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._bots: dict[str, LocalBot] = {}
        self._seats = MAX_BOTS  # that may be taken: whoever led the room before may have filled any

    def act(self, room: Room, call: MakeCall) -> None:
        """Call on every tick. `call` applies a player's command, and returns its reply or its refusal."""
        count = room.record.host.bots
        for number in range(count, self._seats):
            self._dismiss(room, bot_id(number))
        self._seats = count
        if not count:
            return
        seated = len(self._bots)
        for number in range(seated, min(count, seated + math.ceil(count / RAMP_TICKS))):
            self._seat(room, number, call)
        play(self._bots, room, call)

    def _seat(self, room: Room, number: int, call: MakeCall) -> None:
        player = bot_id(number)
        bot = self._bots[player] = new_bot(room, self._random, costume_name(number))
        presence.arrive(room, player, bot=True)
        if player not in room.present:
            call(player, Register(bot.brain.name))
        if room.record.head_count < room.record.host.bots:
            # Until they are counted, the goal is one that was set for an empty room.
            bot.due_at = room.now + presence.HOLD_MS

    def _dismiss(self, room: Room, player: str) -> None:
        self._bots.pop(player, None)
        presence.depart(room, player)
        if player in room.present:
            presence.step_out(room, room.present[player])
