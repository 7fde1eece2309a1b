"""While a challenge runs, a bot plays that and nothing else."""

from typing import TYPE_CHECKING

from ...challenge import Contestant
from ...engine.bots import Behaviour, Turn
from ...wire.records import Walker

if TYPE_CHECKING:
    from ...protocol import Snapshot


class Entrant(Behaviour):
    first = True

    def decide(self, state: "Snapshot", me: Walker, now: int) -> Turn | None:
        challenge = state.challenge
        if challenge is None:
            return None
        contestant = self.brain.behaviours.get(challenge.kind)
        if challenge.starts_at <= now < challenge.ends_at and isinstance(contestant, Contestant):
            return contestant.play(state, challenge, me, now)
        return None, self.brain.after(now, 300)
