"""A mug has one winner and is drunk once, and no more are served than were poured."""

from typing import Any

from hellowin.mechanic import Command, Event, Invariants, Message, Regrouped, Tapped, require

from .wire import Clink, Drink, PourStarted, TakeBeer, Took


class BeerInvariants(Invariants):
    slips = (TakeBeer("bonfire"), Clink("nobody"), Drink())

    def __init__(self, mechanic: Any) -> None:
        super().__init__(mechanic)
        self.figures["mugs"] = self._pouring = self._on_counter = 0
        self._from_counter = mechanic.at_counter
        self._holders: set[str] = set()

    def replied(self, player: str, command: Command, reply: Message | None) -> None:
        if type(command) is Drink and type(reply) is Tapped:
            require(player in self._holders, "a mug is drunk once")
            self._holders.remove(player)
            self.figures["mugs"] += reply.counted

    def heard(self, event: Event, player: str | None) -> None:
        if type(event) is Took and event.ok and player:
            self._on_counter -= self._from_counter
            require(player not in self._holders and self._on_counter >= 0, "a mug has one winner")
            self._holders.add(player)
        elif type(event) is PourStarted:
            self._on_counter += self._pouring
            self._pouring = event.pouring.batch if event.pouring else 0
        elif type(event) is Regrouped:
            self._holders.clear()

    def committed(self) -> None:
        self._from_counter = self.mechanic.at_counter
