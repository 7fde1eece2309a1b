"""The default ritual: every pumpkin finishes a scene, then the bonfire does, and then the scene is ready."""

from collections.abc import Iterable

from ..phase import CUTSCENES, Phase, setting_of
from ..wire.views import Goal
from .view import ElementView, RoomView

_PUMPKIN_GOALS = {
    "day": ("carve", "Carve every pumpkin"),
    "sunset": ("light", "Light every pumpkin"),
    "night": ("enchant", "Enchant every pumpkin"),
}


class LockstepPolicy:
    """Also the base for other policies: its methods call each other, so overriding one keeps the rest true."""

    def stage_max(self, room: RoomView, element: ElementView) -> int:
        if element.type == "pumpkin":
            return room.tuning.pumpkin_cap(room.scene)
        if element.type == "bonfire":
            return room.tuning.bonfire_cap(room.scene)
        return 0 if room.step is None else room.tuning.circle_stages

    def threshold(self, room: RoomView, element: ElementView) -> int:
        if element.type == "pumpkin":
            return room.limits.pumpkin
        return room.limits.bonfire if element.type == "bonfire" else room.limits.circle

    def is_open(self, room: RoomView, element: ElementView) -> bool:
        if element.type == "pumpkin":
            # In the finale a finished pumpkin still takes clicks for points. No click could finish another.
            return room.phase is Phase.PATCH or (room.step is not None and self.are_done(room, [element]))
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
        match room.phase:
            case Phase.BAR:
                return room.drinks >= room.limits.bar
            case Phase.PATCH:
                return self.are_done(room, (*room.pumpkins, room.bonfire))
            case Phase.CIRCLE:
                return self.are_done(room, [room.circle])
            case Phase.DICE:
                return room.dice_won
            case Phase.CURSED:
                return room.drinks >= room.limits.drinks and room.zombies >= room.limits.zombies
        return room.phase in CUTSCENES

    def goal(self, room: RoomView) -> Goal:
        limits = room.limits
        match room.phase:
            case Phase.BAR:
                return Goal("Fetch a mug, clink and drink", room.drinks, limits.bar, "bar")
            case Phase.PATCH:
                return self._patch_goal(room)
            case Phase.CIRCLE:
                return Goal("Draw the circle", *self.progress(room, [room.circle]), "circle")
            case Phase.DICE:
                return Goal("Roll 6-6-6", limits.dice if room.dice_won else room.sixes, limits.dice, "dice")
            case Phase.CURSED:
                zombies = Goal("Shoot the zombies", room.zombies, limits.zombies, "zombies")
                return Goal("Drink the pumpkins dry", room.drinks, limits.drinks, "drinks", also=zombies)
            case Phase.BOSS if room.boss_awake:
                return Goal("Strike FrankenPHP", room.damage, limits.boss, "boss")
            case Phase.BOSS:
                return Goal("Solve the riddle", 0, 1, "word")
            case Phase.DAWN:
                return Goal("The night is over", 0, 0, "dawn")
        return Goal("Watch", 0, 0, "watch")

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
        key, text = _PUMPKIN_GOALS[setting_of(room.tuning, room.scene, room.step)]
        return Goal(text, *self.progress(room, room.pumpkins), key, after=fire_need)
