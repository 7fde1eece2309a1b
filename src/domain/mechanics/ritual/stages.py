"""How many stages each act gives the elements, and how the settings change that."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from hellowin.mechanic import Act, Amount, Settings, Show

MOST_STAGES = 100

_More = Annotated[int, Meta(ge=0, le=MOST_STAGES)]
StageList = Annotated[
    tuple[_More, ...],
    Meta(min_length=1, max_length=20, description="up to 20 stages from 0 to 100 that never fall, such as 0,4,8,11"),
]


class Stages(Struct):
    """The stages that an act adds to each type of element. An act with a `circle` plays only that."""

    pumpkin: _More = 0
    bonfire: _More = 0
    circle: _More = 0


def stages_reached(show: Show, index: int) -> dict[str, int]:
    """Each type's last stage in the act at this index."""
    reached = dict.fromkeys(Stages.__struct_fields__, 0)
    for act in show.acts[: index + 1]:
        for kind, more in act.mechanics.get("ritual", {}).items():
            reached[kind] = min(MOST_STAGES, reached[kind] + more)
    return reached


class RitualSettings(Settings, frozen=True, kw_only=True):
    scene_stage_max: StageList = (0, 4, 8, 11)
    bonfire_stage_max: StageList = (0, 0, 4, 7)
    circle_stages: Annotated[int, Meta(ge=1, le=100, description="a whole number from 1 to 100")] = 4
    pumpkin_base: Amount = 2
    pumpkin_per_player: Amount = 5
    bonfire_base: Amount = 8
    bonfire_per_player: Amount = 20
    circle_base: Amount = 15
    circle_per_player: Amount = 40

    def wrong(self) -> Iterator[str]:
        for name in ("scene_stage_max", "bonfire_stage_max"):
            if list(getattr(self, name)) != sorted(getattr(self, name)):
                yield name

    def adapt(self, show: Show) -> Show:
        scenes, finale, usual = show.acts[: show.final_scene], show.acts[show.final_scene :], RitualSettings()
        if (self.scene_stage_max, self.bonfire_stage_max) != (usual.scene_stage_max, usual.bonfire_stage_max):
            scenes = _scenes_for(scenes, self)
        acts = [
            _playing(act, circle=self.circle_stages)
            if self.circle_stages != usual.circle_stages and act.mechanics.get("ritual", {}).get("circle")
            else act
            for act in (*scenes, *finale)
        ]
        return replace(show, acts=tuple(acts))


def _scenes_for(scenes: tuple[Act, ...], settings: RitualSettings) -> tuple[Act, ...]:
    """One scene for each entry of the list, spread over the show's own. A leading 0 keeps the show's first."""
    patches = [act for act in scenes if "ritual" in act.mechanics]
    if not patches:
        return scenes
    pumpkins, bonfires = settings.scene_stage_max, settings.bonfire_stage_max
    first = int(pumpkins[0] == 0)
    made = [act for act in scenes[:first] if act not in patches]
    count, pumpkin, bonfire = len(pumpkins) - first, 0, 0
    for scene in range(first, len(pumpkins)):
        before, pumpkin, bonfire = (pumpkin, bonfire), pumpkins[scene], bonfires[min(scene, len(bonfires) - 1)]
        model = patches[(scene - first) * len(patches) // count]
        act = _playing(model, pumpkin=pumpkin - before[0], bonfire=bonfire - before[1])
        made.append(replace(act, share=sum(it.share for it in patches) / count))
    return tuple(made)


def _playing(act: Act, **stages: int) -> Act:
    return replace(act, mechanics=act.mechanics | {"ritual": stages})
