"""A cure has one winner."""

from typing import Any

from hellowin.mechanic import Command, Event, Invariants, Message, Regrouped, require

from .wire import Cure, Healed, Verdict


class RiddleInvariants(Invariants):
    def __init__(self, mechanic: Any) -> None:
        super().__init__(mechanic)
        self._bewitched: set[str] = set()

    def replied(self, player: str, command: Command, reply: Message | None) -> None:
        if type(reply) is Verdict and not reply.correct:
            self._bewitched.add(player)
        elif type(command) is Cure and type(reply) is Healed and reply.cured:
            require(command.walker in self._bewitched, "a cure has one winner")
            self._bewitched.remove(command.walker)

    def heard(self, event: Event, player: str | None) -> None:
        if type(event) is Regrouped:
            self._bewitched.clear()
