from pathlib import Path

from msgspec import Struct

from hellowin.mechanic import Behaviour, Command, Goal, Mechanic, Refused, Scale, Snapshot, Turn, Walker, call


class Scoop(Command, tag="cauldron.scoop"):
    """Take the sweets that are in the cauldron now."""


class Brew(Struct):
    number: int = 0
    ticks: int = 0  # below zero while the cauldron cools
    bursts_at: int = 0
    boldest: str | None = None


class Ladle(Struct):
    brew: int = -1  # the last one that this player scooped from


class Scooper(Behaviour):
    def decide(self, state: Snapshot, me: Walker, now: int) -> Turn:
        tempted = state.views["cauldron"]["sweets"] > self.random.randrange(8)
        return Scoop() if tempted else None, self.brain.after(now)


class Cauldron(Mechanic):
    name = "cauldron"
    client = Path(__file__).parent
    behaviour = Scooper
    state: Brew

    @property
    def sweets(self) -> int:
        return max(0, self.state.ticks // 5 + 1)

    @call()
    def scoop(self, player: str | None, command: Scoop) -> None:
        if player is None or player not in self.players or not self.sweets or self.room.is_paused:
            raise Refused("not now")
        if self.recall(self.players[player], Ladle).brew == self.state.number:
            raise Refused("already scooped")
        self.keep(self.players[player], Ladle(self.state.number))
        self.state.boldest = player
        self.advance("scoops")
        self.award(player, self.sweets)

    def tick(self) -> None:
        self.state.ticks += not self.room.is_paused
        if self.state.ticks >= self.state.bursts_at:
            if self.state.boldest:
                self.say("burst", about=self.state.boldest)
            self.state = Brew(self.state.number + 1, -15, self.room.random.randint(10, 60))

    def goal(self, scale: Scale) -> Goal:
        return Goal("Scoop before it bursts", self.done("scoops"), scale.of(4, 3), "pot", {"ru": "Черпайте до взрыва"})

    def view(self) -> object:
        return {"brew": self.state.number, "sweets": self.sweets}
