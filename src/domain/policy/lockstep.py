"""The default policy: every pumpkin finishes a scene, then the bonfire does, and then the scene is ready."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..wire.parts import Goal
from .view import ElementView, Phase, RoomView

_PUMPKIN_GOALS = {
    "day": ("carve", "Carve every pumpkin"),
    "sunset": ("light", "Light every pumpkin"),
    "night": ("enchant", "Enchant every pumpkin"),
}


class LockstepPolicy:
    """Also the base for other policies: its methods call each other, so overriding one keeps the rest true."""

    def stage_max(self, room: RoomView, element: ElementView) -> int:
        return element.usual_max

    def threshold(self, room: RoomView, element: ElementView) -> int:
        if element.type == "pumpkin":
            return room.limits.pumpkin
        return room.limits.bonfire if element.type == "bonfire" else room.limits.circle

    def is_open(self, room: RoomView, element: ElementView) -> bool:
        if element.type == "pumpkin":
            # In other acts a finished pumpkin still takes clicks for points. No click could finish another.
            return room.phase is Phase.PATCH or (room.backdrop != "bar" and self.are_done(room, [element]))
        if element.type == "circle":
            return room.phase is Phase.CIRCLE
        has_stages_to_go = self.stage_max(room, element) > element.first_stage
        return room.phase is Phase.PATCH and has_stages_to_go and self.are_done(room, room.pumpkins)

    def is_due(self, room: RoomView, element: ElementView) -> bool:
        in_play = room.phase is (Phase.CIRCLE if element.type == "circle" else Phase.PATCH)
        return (
            in_play
            and element.clicks >= self.threshold(room, element)
            and element.stage < self.stage_max(room, element)
        )

    def is_ready(self, room: RoomView) -> bool:
        if room.phase is Phase.PATCH:
            return room.usually_ready and self.are_done(room, (*room.pumpkins, room.bonfire))
        return room.usually_ready and (room.phase is not Phase.CIRCLE or self.are_done(room, [room.circle]))

    def goal(self, room: RoomView) -> Goal:
        if room.phase is Phase.PATCH:
            own = self._patch_goal(room)
        elif room.phase is Phase.CIRCLE:
            own = Goal("Draw the circle", *self.progress(room, [room.circle]), "circle")
        else:
            return room.usual_goal
        return replace(own, also=room.usual_goal) if room.usual_goal.need else own

    def are_done(self, room: RoomView, elements: Iterable[ElementView]) -> bool:
        """Whether all of these have reached their last stage of the scene."""
        return all(element.stage >= self.stage_max(room, element) for element in elements)

    def progress(self, room: RoomView, elements: Iterable[ElementView]) -> tuple[int, int]:
        """The clicks that these have had toward this scene's stages, and the clicks that they need in all."""
        done = need = 0
        for element in elements:
            first, last = element.first_stage, self.stage_max(room, element)
            threshold = self.threshold(room, element)
            whole = max(0, last - first) * threshold
            need += whole
            done += min(whole, max(0, element.stage - first) * threshold + min(element.clicks, threshold))
        return done, need

    def _patch_goal(self, room: RoomView) -> Goal:
        fire_done, fire_need = self.progress(room, [room.bonfire])
        if fire_need and self.are_done(room, room.pumpkins):
            return Goal("Feed the bonfire", fire_done, fire_need, "bonfire")
        key, text = _PUMPKIN_GOALS.get(room.backdrop, _PUMPKIN_GOALS["night"])
        return Goal(text, *self.progress(room, room.pumpkins), key, after=fire_need)
