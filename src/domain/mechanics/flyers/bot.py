"""A bot shoots when it is idle, and whenever it can while there are zombies."""

from hellowin.mechanic import Behaviour, Command, Snapshot, Turn, Walker

from .wire import Shoot, SkyView

AIM = 0.7
HEAD_START = 0.35  # of a flight, so that people get the first shot


class Shooter(Behaviour):
    whim = 0.6

    def decide(self, state: Snapshot, me: Walker, now: int) -> Turn | None:
        hunting = state.playing.mechanics["flyers"]["zombies"]
        return (self.amuse(state, me, now), self.brain.after(now)) if hunting else None

    def amuse(self, state: Snapshot, me: Walker, now: int) -> Command | None:
        """A shot that goes wide sends nothing, and one that comes second is answered `hit: false`."""
        flyers = SkyView.of(state).flyers
        if not flyers or self.random.random() > AIM:
            return None
        flyer = self.random.choice(flyers)
        noticed_at = flyer.launched_at + (flyer.expires_at - flyer.launched_at) * HEAD_START
        return Shoot(flyer.flyer) if now >= noticed_at else None
