"""A bot knows no more than a phone does, so it thinks for a while and guesses."""

from typing import TYPE_CHECKING

from ...challenge import Contestant
from ...engine.bots import Turn
from ...wire.challenges import ActInChallenge, ChallengeView
from ...wire.records import Walker

if TYPE_CHECKING:
    from ...protocol import Snapshot

STILL_THINKING = 0.8  # at each glance


class Quizzer(Contestant):
    _answered = 0

    def play(self, state: "Snapshot", challenge: ChallengeView, me: Walker, now: int) -> Turn:
        if self._answered == challenge.id or not challenge.options or self.random.random() < STILL_THINKING:
            return None, self.brain.after(now)
        self._answered = challenge.id
        return ActInChallenge(challenge.id, self.random.randint(1, len(challenge.options))), self.brain.after(now)
