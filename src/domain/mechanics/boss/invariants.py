"""The last health point has one winner."""

from typing import Any

from hellowin.mechanic import Command, Event, Invariants, Message, Regrouped, require

from .wire import Strike, Struck


class BossInvariants(Invariants):
    slips = (Strike(),)

    def __init__(self, mechanic: Any) -> None:
        super().__init__(mechanic)
        self.figures["strikes"] = 0
        self._beaten = False

    def replied(self, player: str, command: Command, reply: Message | None) -> None:
        if type(reply) is Struck and reply.counted:
            require(not self._beaten, "the last health point has one winner")
            self._beaten = reply.hp == 0
            self.figures["strikes"] += 1

    def heard(self, event: Event, player: str | None) -> None:
        self._beaten &= type(event) is not Regrouped
