"""What a load run is asked to do."""

import math
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from .shape import CrowdShape, DropStorm


@dataclass(frozen=True)
class LoadPlan:
    """`urls` has one address for each room. The figures leave out the first `warm_up_s` of play.

    `identity` begins every bot's player secret, so that the runs of one search bring the same players back.
    """

    urls: tuple[str, ...]
    shape: CrowdShape
    rate: float = 2
    warm_up_s: int = 0
    storm: DropStorm | None = None
    seed: int = 1
    processes: int = 1
    only_clicks: bool = False
    scenario: Path | None = None
    whole_evening: bool = False
    moderator_secret: str | None = field(default=None, repr=False)  # given only in order to drive
    metrics_token: str | None = field(default=None, repr=False)
    identity: str = field(default_factory=lambda: secrets.token_hex(12), repr=False)

    @property
    def players(self) -> int:
        return self.shape.peak

    @property
    def workers(self) -> int:
        """How many processes have bots to run."""
        return min(self.processes, math.ceil(self.players / len(self.urls)))

    @property
    def seeks_load(self) -> bool:
        """Whether the driver passes over quiet acts. A scenario may have been written for one."""
        return self.moderator_secret is not None and not (self.whole_evening or self.scenario)

    def room_of(self, number: int) -> int:
        return number % len(self.urls)

    def numbers(self, worker: int, room: int) -> range:
        """One worker's bots in one room. The first worker, which drives, has some in every room."""
        rooms = len(self.urls)
        return range(worker * rooms + room, self.players, self.workers * rooms)


@dataclass(frozen=True)
class RoomAtStart:
    """A room as the run found it. `total` is its count of clicks, and `words` what a moderator can tell the bots."""

    round: int
    total: int
    words: list[str]
