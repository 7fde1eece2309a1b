"""A bot shoots when it is idle, and whenever it can while there are zombies."""

from typing import TYPE_CHECKING

from ...engine.bots import Behaviour, Turn
from ...wire.base import Command
from ...wire.records import Walker
from .wire import Shoot

if TYPE_CHECKING:
    from ...protocol import Snapshot

AIM = 0.7
HEAD_START = 0.35  # of a flight, so that people get the first shot


class Shooter(Behaviour):
    whim = 0.6

    def decide(self, state: "Snapshot", me: Walker, now: int) -> Turn | None:
        hunting = state.playing.mechanics["flyers"]["zombies"]
        return (self.amuse(state, me, now), self.brain.after(now)) if hunting else None

    def amuse(self, state: "Snapshot", me: Walker, now: int) -> Command | None:
        """A shot that goes wide sends nothing, and one that comes second is answered `hit: false`."""
        if not state.flyers or self.random.random() > AIM:
            return None
        flyer = self.random.choice(state.flyers)
        noticed_at = flyer.launched_at + (flyer.expires_at - flyer.launched_at) * HEAD_START
        return Shoot(flyer.flyer) if now >= noticed_at else None
