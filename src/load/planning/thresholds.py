"""What a run must stay within."""

from dataclasses import dataclass
from typing import NamedTuple

FIGURES = ("p50", "p95", "p99", "max", "refused")


class NamedLimit(NamedTuple):
    """The most that one of `FIGURES` may be, for one method or one of a scenario's timings."""

    name: str
    figure: str
    most: float


@dataclass(frozen=True)
class Thresholds:
    """`refused` is a share of the calls, and `min_load` a share of the calls asked for."""

    p99_ms: float
    max_ms: float
    refused: float
    min_load: float
    named: tuple[NamedLimit, ...] = ()
