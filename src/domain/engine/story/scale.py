"""The one formula by which every goal follows the size of the crowd."""

import math
from dataclasses import dataclass, field

from ...wire.snapshot import Limits


def limit(base: float, per_player: float, players: int, k: float = 1) -> int:
    # Rounding first keeps 0.1 × 30 from becoming 4.
    return max(1, math.ceil(round(k * (base + per_player * (max(1, players) - 1)), 6)))


@dataclass(slots=True)
class Scale:
    """The steadied head count and the multiplier. `sizes` has the targets that the mechanics made of them."""

    players: int
    k: float
    sizes: dict[str, int] = field(default_factory=dict)
    limits: Limits = field(init=False)

    def of(self, base: float, per_player: float) -> int:
        """The size of a goal that is `base` for one player, and `per_player` more for each other."""
        return limit(base, per_player, self.players, self.k)
