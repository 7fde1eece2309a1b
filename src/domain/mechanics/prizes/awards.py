"""Who gets which award. Its title says that nobody did more of the thing, so it goes to nobody else."""

from collections.abc import Mapping
from typing import NamedTuple

MOST_SHARING = 3  # when more are level than this, nobody stood out


class Award(NamedTuple):
    winners: list[str]
    figure: int


def award_for(count: str, counts_of: Mapping[str, Mapping[str, int]]) -> Award | None:
    most = max((counts.get(count, 0) for counts in counts_of.values()), default=0)
    winners = [player for player, counts in counts_of.items() if counts.get(count) == most]
    return Award(winners, most) if most > 0 and len(winners) <= MOST_SHARING else None
