"""What a load run is asked to do."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Limits:
    """What passes. `refused` is a share of the calls."""

    p99_ms: float
    max_ms: float
    refused: float


@dataclass(frozen=True)
class Plan:
    """Play lasts `ramp_s + warm_up_s + seconds`. The figures leave out the first `warm_up_s` of it."""

    url: str
    players: int
    seconds: float
    rate: float = 2
    ramp_s: float = 0
    warm_up_s: int = 0
    seed: int = 1
    processes: int = 1
    only_clicks: bool = False
    scenario: Path | None = None
    moderator_secret: str | None = field(default=None, repr=False)  # given only in order to drive

    @property
    def length_s(self) -> float:
        return self.ramp_s + self.warm_up_s + self.seconds


@dataclass(frozen=True)
class Opening:
    """The room as the run found it."""

    round: int
    total: int
    magic_word: list[str]
