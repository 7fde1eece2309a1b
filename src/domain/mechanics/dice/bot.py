"""A bot rolls as soon as it may, and takes up the server's count of its attempts."""

from typing import TYPE_CHECKING

from ...engine.bots import GLANCE_MS, Behaviour, Brain, Outcome, Turn
from ...wire.base import Command, Refused
from ...wire.commands import GetMe
from ...wire.records import Walker
from ...wire.replies import Me
from .wire import Roll

if TYPE_CHECKING:
    from ...protocol import Snapshot

LISTEN_MS = 4000  # to the owl's word on the dice


class Roller(Behaviour):
    def __init__(self, brain: Brain) -> None:
        super().__init__(brain)
        self._round, self._attempt, self._roll_at = 0, 0, 0

    def decide(self, state: "Snapshot", me: Walker, now: int) -> Turn | None:
        if state.dice.won:
            return None
        if self._round != state.round:
            # This player may have rolled before this bot took over.
            self._round, self._attempt = state.round, 0
            return GetMe(), self.brain.after(now, LISTEN_MS)
        if now < self._roll_at:
            return None, self._roll_at
        self._attempt += 1
        return Roll(self._attempt), self.brain.after(now + state.dice.cooldown_ms, GLANCE_MS / 2)

    def learn(self, command: Command, outcome: Outcome) -> None:
        if type(outcome) is Me and outcome.player:
            self._attempt = outcome.player.attempt
        elif type(outcome) is Refused and type(command) is Roll:
            self._attempt = int(outcome.details.get("last", command.attempt - 1))
            self._roll_at = int(outcome.details.get("openAt", self._roll_at))
