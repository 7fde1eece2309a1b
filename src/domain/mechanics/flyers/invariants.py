"""A flyer has one winner, and is shot or escapes, never both."""

from typing import Any

from hellowin.mechanic import Command, Event, Invariants, Message, require

from .wire import FlyerEscaped, FlyerLaunched, FlyerShot, Shoot, Shot


class FlyersInvariants(Invariants):
    def __init__(self, mechanic: Any) -> None:
        super().__init__(mechanic)
        self.figures.update(shots=0, zombies=0)
        self._in_the_air: dict[str, str] = {}  # flyer → kind
        self._hits: dict[str, str] = {}  # flyer → player, until the shot is announced

    def replied(self, player: str, command: Command, reply: Message | None) -> None:
        if type(command) is Shoot and type(reply) is Shot and reply.hit:
            require(command.flyer in self._in_the_air and command.flyer not in self._hits, "a flyer has one winner")
            self._hits[command.flyer] = player

    def heard(self, event: Event, player: str | None) -> None:
        if type(event) is FlyerLaunched:
            self._in_the_air[event.flyer] = event.kind
        elif isinstance(event, FlyerShot | FlyerEscaped):
            kind, winner = self._in_the_air.pop(event.flyer, None), self._hits.pop(event.flyer, None)
            shooter = event.player if isinstance(event, FlyerShot) else None
            require(kind and shooter == winner, "a flyer is shot or escapes, never both")
            self.figures["zombies" if kind == "zombie" else "shots"] += bool(winner)

    def committed(self) -> None:
        require(not self._hits, "every hit is announced")
