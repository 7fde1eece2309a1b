"""A bot taps one element a few times, and then another."""

from hellowin.mechanic import Behaviour, Snapshot, Turn, Walker

from .wire import Click, PatchView

DISTRACTED = 0.05  # the share of taps given up for something else


class Clicker(Behaviour):
    _element, _click, _taps_left = 0, Click(""), 0

    def decide(self, state: Snapshot, me: Walker, now: int) -> Turn | None:
        elements = PatchView.of(state).elements
        brain, element = self.brain, elements[self._element]
        if self.random.random() < DISTRACTED:
            return brain.amuse(state, me, now), brain.after(now, brain.tap_ms)
        if not (self._taps_left and element.open and element.stage < element.stage_max):
            waiting = [n for n, it in enumerate(elements) if it.open and it.stage < it.stage_max]
            if not waiting:
                return None
            # A policy may leave pumpkins open, but an open circle is what every screen asks for.
            circle = [n for n in waiting if elements[n].type == "circle"]
            self._element, self._taps_left = self.random.choice(circle or waiting), self.random.randint(5, 15)
            self._click = Click(elements[self._element].id)
        self._taps_left -= 1
        return self._click, brain.after(now, brain.tap_ms)
