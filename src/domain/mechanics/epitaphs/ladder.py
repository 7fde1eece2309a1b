"""Finding the best lines from few verdicts: each line has a rating, and pairs are dealt from ever fewer of the best.

A rating is a mean and a variance, moved by each verdict as in Glicko. A line that is little known moves far, and is
given the benefit of the doubt when the pool is drawn.
"""

import math
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import combinations
from random import Random

SMALLEST_POOL = 6
NARROWEST_AT = 0.85  # of the time for judging
LOOK_AHEAD = 8  # lines, for a pair that a judge may be given

Pair = tuple[int, int]


@dataclass(slots=True)
class Rating:
    mean: float = 0
    variance: float = 1.5
    dealt: int = 0
    wins: int = 0


class Ladder:
    def __init__(self) -> None:
        self.ratings: dict[int, Rating] = defaultdict(Rating)
        self.pool: list[int] = []
        self._next = 0

    def rate(self, winner: int, loser: int) -> None:
        won, lost = self.ratings[winner], self.ratings[loser]
        damping = 1 / math.sqrt(1 + (won.variance + lost.variance) * math.pi / 8)
        surprise = 1 / (1 + math.exp((won.mean - lost.mean) * damping))
        learnt = damping**2 * surprise * (1 - surprise)
        won.mean += won.variance * damping * surprise
        lost.mean -= lost.variance * damping * surprise
        won.variance, lost.variance = 1 / (1 / won.variance + learnt), 1 / (1 / lost.variance + learnt)
        won.wins += 1

    def narrow(self, lines: list[int], share: float, random: Random) -> None:
        """Draw the pool for when this share of the time has passed. Those dealt least often come first."""
        left = max(0, 1 - share / NARROWEST_AT)
        size = round(SMALLEST_POOL * max(1, len(lines) / SMALLEST_POOL) ** left)
        self.pool = self._ranked(random.sample(lines, len(lines)), doubt=1)[:size]
        random.shuffle(self.pool)
        self.pool.sort(key=lambda line: self.ratings[line].dealt)
        self._next = 0

    def deal(self, barred: Container[int], seen: Container[Pair], random: Random) -> Pair | None:
        """Two lines that are not `barred`, and have not been `seen` together in either order."""
        pool = self.pool
        if self._next >= len(pool) - 1:
            random.shuffle(pool)
            self._next = 0
        ahead = (pool[(self._next + step) % len(pool)] for step in range(min(LOOK_AHEAD, len(pool))))
        self._next += 2
        for one, other in combinations([line for line in ahead if line not in barred], 2):
            if (one, other) not in seen and (other, one) not in seen:
                self.ratings[one].dealt += 1
                self.ratings[other].dealt += 1
                return (one, other) if random.random() < 0.5 else (other, one)
        return None

    def best_first(self, lines: Iterable[int]) -> list[int]:
        """Here doubt counts against a line, so that one lucky verdict wins nothing."""
        return self._ranked(lines, doubt=-1)

    def _ranked(self, lines: Iterable[int], doubt: int) -> list[int]:
        ratings = self.ratings
        return sorted(lines, key=lambda it: ratings[it].mean + doubt * ratings[it].variance ** 0.5, reverse=True)
