"""A bot rolls as soon as it may, and takes up the server's count of its attempts."""

from hellowin.mechanic import Behaviour, Command, GetMe, Me, Outcome, Refused, Snapshot, Turn, Walker

from .wire import DiceChanged, Roll

PICK_UP_MS = 350
LISTEN_MS = 4000  # to the owl's word on the dice


class Roller(Behaviour):
    _round = _attempt = _roll_at = 0

    def decide(self, state: Snapshot, me: Walker, now: int) -> Turn | None:
        table = DiceChanged.of(state).dice
        if table.won:
            return None
        if self._round != state.round:
            # This player may have rolled before this bot took over.
            self._round, self._attempt = state.round, 0
            return GetMe(), self.brain.after(now, LISTEN_MS)
        if now < self._roll_at:
            return None, self._roll_at
        self._attempt += 1
        return Roll(self._attempt), self.brain.after(now + table.cooldown_ms, PICK_UP_MS)

    def learn(self, command: Command, outcome: Outcome) -> None:
        if type(outcome) is Me and outcome.player:
            self._attempt = outcome.player.views.get("dice", {}).get("attempt", 0)
        elif type(outcome) is Refused and type(command) is Roll:
            self._attempt = int(outcome.details.get("last", command.attempt - 1))
            self._roll_at = int(outcome.details.get("openAt", self._roll_at))
