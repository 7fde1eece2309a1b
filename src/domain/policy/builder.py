"""Rooms made to order, so that a policy can be tested with no server."""

from collections.abc import Mapping

from ..field import PUMPKINS, SPOTS
from ..limits import limits_for
from ..phase import STEPS, Phase, phase_of
from ..tuning import Tuning
from .view import ElementView, RoomView

_DEFAULTS = Tuning()


def make_room(
    at: int | Phase = 1,
    *,
    players: int = 1,
    k: float = 1.0,
    elapsed_ms: int = 0,
    stages: Mapping[str, int] | None = None,
    clicks: Mapping[str, int] | None = None,
    drinks: int = 0,
    zombies: int = 0,
    sixes: int = 0,
    dice_won: bool = False,
    boss_awake: bool = False,
    damage: int = 0,
    tuning: Tuning = _DEFAULTS,
) -> RoomView:
    """The room at the start of a scene or phase, with every earlier one played out, and then changed as given.

    `stages` and `clicks` are by element id; the key `pumpkin` stands for every pumpkin that is not named.
    """
    stages, clicks = stages or {}, clicks or {}
    if unknown := {*stages, *clicks} - {*SPOTS, "pumpkin"}:
        raise ValueError(f"No such element: {', '.join(sorted(unknown))}")
    scene, step = _place_of(at, tuning)
    reached = {
        "pumpkin": tuning.pumpkin_cap(scene - 1) if scene else 0,
        "bonfire": tuning.bonfire_cap(scene - 1) if scene else 0,
        "circle": tuning.circle_stages if step else 0,
    }

    def element(name: str) -> ElementView:
        kind = SPOTS[name].type
        stage = stages.get(name, stages.get(kind, reached[kind]))
        return ElementView(name, kind, stage, clicks.get(name, clicks.get(kind, 0)), min(stage, reached[kind]))

    return RoomView(
        round=1,
        scene=scene,
        step=step,
        phase=phase_of(tuning, scene, step),
        players=max(1, players),
        k=k,
        elapsed_ms=elapsed_ms,
        limits=limits_for(tuning, players, k).limits,
        tuning=tuning,
        pumpkins=tuple(map(element, PUMPKINS)),
        bonfire=element("bonfire"),
        circle=element("circle"),
        drinks=drinks,
        zombies=zombies,
        sixes=sixes,
        dice_won=dice_won or (step or 0) > STEPS.index(Phase.DICE),
        boss_awake=boss_awake,
        damage=damage,
    )


def _place_of(at: int | Phase, tuning: Tuning) -> tuple[int, int | None]:
    places: list[tuple[int, int | None]] = [(scene, None) for scene in range(tuning.final_scene)]
    places += [(tuning.final_scene, step) for step in range(len(STEPS))]
    for scene, step in places:
        if at in (scene, phase_of(tuning, scene, step)):
            return scene, step
    raise ValueError(f"These settings have no such scene: {at}")
