"""How many stages each act gives the elements, and how the settings change that."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine.show import Act, Show
from ...tuning import Tuning

MOST_STAGES = 100

_More = Annotated[int, Meta(ge=0, le=MOST_STAGES)]
_USUAL = Tuning()


class Stages(Struct, forbid_unknown_fields=True):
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


def with_settings(show: Show, tuning: Tuning) -> Show:
    scenes, finale = show.acts[: show.final_scene], show.acts[show.final_scene :]
    if (tuning.scene_stage_max, tuning.bonfire_stage_max) != (_USUAL.scene_stage_max, _USUAL.bonfire_stage_max):
        scenes = _scenes_for(scenes, tuning)
    acts = [
        _playing(act, circle=tuning.circle_stages)
        if tuning.circle_stages != _USUAL.circle_stages and act.mechanics.get("ritual", {}).get("circle")
        else act
        for act in (*scenes, *finale)
    ]
    return replace(show, acts=tuple(acts))


def _scenes_for(scenes: tuple[Act, ...], tuning: Tuning) -> tuple[Act, ...]:
    """One scene for each entry of the list, spread over the show's own. A leading 0 keeps the show's first."""
    patches = [act for act in scenes if "ritual" in act.mechanics]
    if not patches:
        return scenes
    pumpkins, bonfires = tuning.scene_stage_max, tuning.bonfire_stage_max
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
