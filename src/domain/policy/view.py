"""What a policy may know about the room. Nothing here can be changed."""

from msgspec import Struct

from ..phase import Phase
from ..tuning import Tuning
from ..wire.views import ElementType, Targets


class ElementView(Struct, frozen=True):
    """A pumpkin, the bonfire or the circle. It began the scene at `first_stage`; `clicks` is toward the next."""

    id: str
    type: ElementType
    stage: int
    clicks: int
    first_stage: int = 0


class RoomView(Struct, frozen=True):
    """`step` is None before the finale. `limits` are the formula's numbers for this crowd, with `k` and bonuses.

    `elapsed_ms`, `drinks`, `zombies` and `damage` count from the start of the scene or step; a pause adds nothing.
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

    @property
    def elements(self) -> tuple[ElementView, ...]:
        return (*self.pumpkins, self.bonfire, self.circle)
