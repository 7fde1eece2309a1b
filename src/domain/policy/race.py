"""A race: each scene on the patch ends when the clock does, and what is left undone is added to the next."""

import math

from ...languages.shipped import filled
from ..wire.parts import Goal
from .lockstep import LockstepPolicy
from .view import ElementView, Phase, RoomView


class RacePolicy(LockstepPolicy):
    """The bonfire does not wait for the pumpkins, so the crowd has to split up. The finale is as usual."""

    seconds = 120

    def is_open(self, room: RoomView, element: ElementView) -> bool:
        if room.phase is not Phase.PATCH:
            return super().is_open(room, element)
        return self.seconds_left(room) > 0 and self.stage_max(room, element) > element.first_stage

    def is_ready(self, room: RoomView) -> bool:
        return super().is_ready(room) or (room.phase is Phase.PATCH and self.seconds_left(room) == 0)

    def goal(self, room: RoomView) -> Goal:
        if room.phase is not Phase.PATCH:
            return super().goal(room)
        left = self.seconds_left(room)
        outcome = "won" if self.are_done(room, room.elements) else "left" if left else "lost"
        text, translations = filled(f"race.{outcome}", seconds=left)
        return Goal(text, *self.progress(room, room.elements), "race", translations)

    def seconds_left(self, room: RoomView) -> int:
        return max(0, math.ceil(self.seconds - room.elapsed_ms / 1000))
