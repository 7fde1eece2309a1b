"""A character walks to where its player taps."""

from typing import TYPE_CHECKING

from ...engine import errands
from ...engine.bots import Behaviour
from ...engine.characters import character_in_play
from ...engine.mechanic import Mechanic, call
from ...wire.base import Command
from ...wire.records import Walker
from .wire import Move, Walking

if TYPE_CHECKING:
    from ...protocol import Snapshot


class Stroller(Behaviour):
    whim = 0.25

    def amuse(self, state: "Snapshot", me: Walker, now: int) -> Command | None:
        if now < me.walk.arrives_at:
            return None
        x, y = me.home
        return Move(round(x + self.random.uniform(-12, 12), 1), round(y + self.random.uniform(-8, 8), 1))


class WalkingMechanic(Mechanic):
    name = "walking"
    always = True
    behaviour = Stroller

    @call(rate="move")
    def move(self, player: str | None, command: Move) -> Walking:
        room = self.room
        record, character = character_in_play(room, player)
        errands.check_free(character)
        errands.set_off(room, record, character, errands.plan_walk(room, character, (command.x, command.y)))
        return Walking(character.walk)
