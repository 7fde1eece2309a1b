"""A character walks to where its player taps."""

from hellowin.mechanic import Behaviour, Command, Mechanic, Snapshot, Walker, Walking, call

from .wire import Move


class Stroller(Behaviour):
    whim = 0.25

    def amuse(self, state: Snapshot, me: Walker, now: int) -> Command | None:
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
        return self.field.walk(self.guests.present(player), (command.x, command.y))
