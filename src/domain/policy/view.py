"""What a policy may know about the room. Nothing here can be changed."""

from enum import Enum
from typing import cast

from msgspec import Struct, field

from ..engine.room import Assessment, Room
from ..engine.story.scale import Scale
from ..engine.story.show import Show
from ..mechanics.boss.mechanic import BossMechanic
from ..mechanics.dice.mechanic import DiceMechanic
from ..mechanics.riddle.mechanic import RiddleMechanic
from ..mechanics.ritual.mechanic import RitualMechanic
from ..mechanics.ritual.spots import SPOTS
from ..mechanics.ritual.wire import ElementType
from ..protocol.messages import Targets
from ..tuning import Tuning
from ..wire.parts import Goal, Setting


class Phase(Enum):
    """What kind of act is in play. `OTHER` is one that `classic` does not have."""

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
    OTHER = "other"


class ElementView(Struct, frozen=True):
    """A pumpkin, the bonfire or the circle. `clicks` is toward its next stage.

    It began the act at `first_stage`, and the show would have it end the act at `usual_max`.
    """

    id: str
    type: ElementType
    stage: int
    clicks: int
    first_stage: int = 0
    usual_max: int = 0


class RoomView(Struct, frozen=True):
    """`step` is None before the finale. `limits` are the formula's numbers for this crowd, with `k` and bonuses.

    `elapsed_ms`, `drinks`, `zombies` and `damage` count from the start of the act; a pause adds nothing.
    `usual_goal` and `usually_ready` are what the act's mechanics say, leaving the ritual aside.
    """

    round: int
    scene: int
    step: int | None
    phase: Phase
    players: int
    k: float
    elapsed_ms: int
    limits: Targets
    tuning: Tuning
    pumpkins: tuple[ElementView, ...]
    bonfire: ElementView
    circle: ElementView
    drinks: int
    zombies: int
    sixes: int
    dice_won: bool
    boss_awake: bool
    damage: int
    backdrop: Setting = "day"
    usual_goal: Goal = field(default_factory=lambda: Goal("", 0, 0))
    usually_ready: bool = False

    @property
    def elements(self) -> tuple[ElementView, ...]:
        return (*self.pumpkins, self.bonfire, self.circle)


def phase_of(show: Show, index: int) -> Phase:
    act = show.acts[index]
    if index == len(show.acts) - 1:
        return Phase.DAWN
    if "ritual" in act.mechanics:
        return Phase.CIRCLE if act.mechanics["ritual"].get("circle") else Phase.PATCH
    if "beer" in act.mechanics:
        return Phase.CURSED if act.mechanics["beer"].get("source") == "pumpkins" else Phase.BAR
    named = [*(it for it in ("dice", "boss") if it in act.mechanics), *({act.name} & {"rising", "twist", "reveal"})]
    return Phase(named[0]) if named else Phase.OTHER


def view_of(room: Room, scale: Scale, usual: Assessment, tuning: Tuning) -> RoomView:
    progress, ritual = room.progress, room.mechanics[RitualMechanic]
    dice, boss = room.mechanics.get(DiceMechanic), room.mechanics.get(BossMechanic)
    usual_max = ritual.usual_max()
    *pumpkins, bonfire, circle = [
        ElementView(name, spot.type, it.stage, it.clicks, it.first_stage, usual_max[spot.type])
        for (name, spot), it in zip(SPOTS.items(), ritual.state.elements.values(), strict=True)
    ]
    return RoomView(
        round=room.round.number,
        scene=progress.scene,
        step=progress.step,
        phase=phase_of(room.show, progress.index),
        players=max(1, scale.players),
        k=scale.k,
        elapsed_ms=progress.elapsed_ms,
        limits=cast(Targets, scale.limits.limits),
        tuning=tuning,
        pumpkins=tuple(pumpkins),
        bonfire=bonfire,
        circle=circle,
        drinks=progress.counts.get("mugs", 0),
        zombies=progress.counts.get("zombies", 0),
        sixes=dice.state.sixes if dice else 0,
        dice_won=bool(dice and dice.state.won),
        boss_awake=bool(boss and boss.is_awake),
        damage=progress.counts.get("strikes", 0),
        backdrop=room.act.backdrop,
        usual_goal=usual.goal,
        usually_ready=usual.ready,
    )


def arrange(
    room: Room,
    *,
    drinks: int = 0,
    zombies: int = 0,
    sixes: int = 0,
    dice_won: bool = False,
    boss_awake: bool = False,
    damage: int = 0,
) -> None:
    """Make a room show these fields of its view."""
    room.progress.counts |= {"mugs": drinks, "zombies": zombies, "strikes": damage}
    dice = room.mechanics[DiceMechanic].state
    dice.sixes, dice.won = sixes, dice.won or dice_won
    room.mechanics[RiddleMechanic].state.solved = boss_awake
