"""A relay: the whole crowd works on one pumpkin, and then the next one opens."""

from ...languages.shipped import filled
from ..wire.parts import Goal
from .lockstep import LockstepPolicy
from .view import ElementView, Phase, RoomView


class RelayPolicy(LockstepPolicy):
    """The bonfire and the finale are as in the default policy."""

    def is_open(self, room: RoomView, element: ElementView) -> bool:
        if element.type == "pumpkin" and room.phase is Phase.PATCH:
            return element == self.baton(room)
        return super().is_open(room, element)

    def goal(self, room: RoomView) -> Goal:
        usual = super().goal(room)
        baton = self.baton(room) if room.phase is Phase.PATCH else None
        if baton is None:
            return usual
        leg, legs = room.pumpkins.index(baton) + 1, len(room.pumpkins)
        text, translations = filled("relay", leg=leg, legs=legs)
        return Goal(text, usual.done, usual.need, "relay", translations, after=usual.after)

    def baton(self, room: RoomView) -> ElementView | None:
        """The first pumpkin that has not finished the scene."""
        return next((pumpkin for pumpkin in room.pumpkins if pumpkin.stage < self.stage_max(room, pumpkin)), None)
