"""The one formula by which every goal follows the size of the crowd."""

import math
from functools import lru_cache

from .tuning import Tuning
from .wire.events import Limits
from .wire.views import BonusGoal, Targets


def limit(base: float, per_player: float, players: int, k: float = 1) -> int:
    # Rounding first keeps 0.1 × 30 from becoming 4.
    return max(1, math.ceil(round(k * (base + per_player * (max(1, players) - 1)), 6)))


@lru_cache(maxsize=8)
def limits_for(tuning: Tuning, players: int, k: float, bonus: tuple[tuple[BonusGoal, int], ...] = ()) -> Limits:
    def scaled(base: float, per_player: float) -> int:
        return limit(base, per_player, players, k)

    def with_bonus(goal: BonusGoal, size: int) -> int:
        return max(1, size + dict(bonus).get(goal, 0))

    # Zombies come out at a fixed rate, so their cap has to follow a lowered k or that goal could not be shortened.
    most_zombies = limit(tuning.cursed_zombies_max, 0, players, min(1, k))
    zombies = min(most_zombies, scaled(tuning.cursed_zombies_base, tuning.cursed_zombies_per_player))
    targets = Targets(
        pumpkin=scaled(tuning.pumpkin_base, tuning.pumpkin_per_player),
        bonfire=scaled(tuning.bonfire_base, tuning.bonfire_per_player),
        circle=scaled(tuning.circle_base, tuning.circle_per_player),
        bar=with_bonus("bar", scaled(tuning.bar_base, tuning.bar_per_player)),
        drinks=with_bonus("drinks", scaled(tuning.cursed_drinks_base, tuning.cursed_drinks_per_player)),
        zombies=with_bonus("zombies", zombies),
        boss=with_bonus("boss", scaled(tuning.boss_hp_base, tuning.boss_hp_per_player)),
        dice=scaled(tuning.dice_base, tuning.dice_per_player),
    )
    return Limits(players, k, limit(tuning.flyer_burst_base, tuning.flyer_burst_per_player, players), targets)
