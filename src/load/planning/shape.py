"""How many bots are in play at each moment. Times are seconds of play."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

STORM_AWAY_S = 1
HOLD_S = 1  # the end of every stage is at full size, so that its last bots have time to join


class LoadStage(NamedTuple):
    players: int
    seconds: float


class DropStorm(NamedTuple):
    """This share of the bots hang up at `at_s`, and dial again together."""

    share: float
    at_s: float

    @property
    def back_at_s(self) -> float:
        return self.at_s + STORM_AWAY_S


class StageSpan(NamedTuple):
    """A stage on the clock. The crowd goes from `before` to `players` in its first `ramp_s`."""

    start: float
    end: float
    ramp_s: float
    before: int
    players: int


@dataclass(frozen=True)
class CrowdShape:
    """Bots come in the order of their numbers, and the last to come is the first to go."""

    stages: tuple[LoadStage, ...]
    ramp_s: float = 0

    @property
    def peak(self) -> int:
        return max(stage.players for stage in self.stages)

    @property
    def length_s(self) -> float:
        return sum(stage.seconds for stage in self.stages)

    @property
    def players_at_start(self) -> int:
        """Those who join before the clock starts."""
        return 0 if next(self.spans()).ramp_s else self.stages[0].players

    def spans(self) -> Iterator[StageSpan]:
        start, before = 0.0, 0
        for players, seconds in self.stages:
            yield StageSpan(start, start + seconds, min(self.ramp_s, seconds - HOLD_S), before, players)
            start, before = start + seconds, players

    def players_at(self, at: float) -> float:
        for span in self.spans():
            if at < span.start + span.ramp_s:
                return span.before + (span.players - span.before) * (at - span.start) / span.ramp_s
            if at < span.end:
                return span.players
        return 0

    def visits(self, number: int) -> list[tuple[float, float]]:
        """When one bot comes and goes. A visit that lasts to the end of play has no end."""
        moments = [
            span.start + span.ramp_s * (number - span.before) / (span.players - span.before)
            for span in self.spans()
            if (number < span.before) != (number < span.players)
        ]
        return list(zip(moments[::2], [*moments[1::2], math.inf], strict=False))
