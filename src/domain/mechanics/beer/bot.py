"""A bot fetches, clinks and drinks, and leaves its turns on the way to other mechanics."""

import math

from hellowin.mechanic import Behaviour, Command, Snapshot, Turn, Walker

from ..ritual.wire import PatchView
from .wire import BarView, Clink, Drink, TakeBeer, TakeMug


class Drinker(Behaviour):
    def decide(self, state: Snapshot, me: Walker, now: int) -> Turn | None:
        other_goal_first = state.goal.also and state.goal.done >= state.goal.need
        if now < me.walk.arrives_at or self.random.random() < (0.6 if other_goal_first else 0.25):
            return None
        return self._next_step(state, me), self.brain.after(now)

    def _next_step(self, state: Snapshot, me: Walker) -> Command | None:
        random = self.random
        if me.trait("mug") == "clinked":
            return Drink()
        if me.trait("mug"):
            other = random.choice(state.walkers) if state.walkers else me
            return Clink(other.id if other.trait("mug") and other.id != me.id else None)
        if state.playing.mechanics["beer"]["source"] == "counter":
            return TakeMug() if BarView.of(state).bar.mugs or random.random() < 0.2 else None
        pumpkins = random.sample([it for it in PatchView.of(state).elements if it.type == "pumpkin"], 4)
        return TakeBeer(min(pumpkins, key=lambda it: math.dist((it.x, it.y), me.walk.path[-1])).id)
