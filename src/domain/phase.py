"""The parts of the evening. Each call names the phases in which it makes sense."""

from enum import Enum

from .tuning import Tuning
from .wire.views import Setting


class Phase(Enum):
    BAR = "bar"
    PATCH = "patch"
    CIRCLE = "circle"
    DICE = "dice"
    RISING = "rising"
    TWIST = "twist"
    REVEAL = "reveal"
    CURSED = "cursed"
    BOSS = "boss"
    DAWN = "dawn"


STEPS = (Phase.CIRCLE, Phase.DICE, Phase.RISING, Phase.TWIST, Phase.REVEAL, Phase.CURSED, Phase.BOSS, Phase.DAWN)
CUTSCENES = (Phase.RISING, Phase.TWIST, Phase.REVEAL)
REVEAL_STEP = STEPS.index(Phase.REVEAL)
DAWN_STEP = STEPS.index(Phase.DAWN)
_DAYLIGHT: tuple[Setting, ...] = ("day", "sunset", "night")


def phase_of(tuning: Tuning, scene: int, step: int | None) -> Phase:
    if step is not None:
        return STEPS[step]
    return Phase.BAR if scene == 0 and tuning.has_bar else Phase.PATCH


def setting_of(tuning: Tuning, scene: int, step: int | None) -> Setting:
    """How a scene looks. However many scenes the patch has, they run from day to night."""
    if step is not None:
        return "dawn" if step == DAWN_STEP else "moon"
    if scene == 0 and tuning.has_bar:
        return "bar"
    first = int(tuning.has_bar)
    return _DAYLIGHT[(scene - first) * len(_DAYLIGHT) // (tuning.final_scene - first)]
