"""Durations in bounded memory, which can be added across seconds and processes."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

STEPS_PER_E = 100  # buckets 1% wide
LEAST_MS = 0.01


class Histogram:
    """Percentiles are within 0.5%; the maximum is exact."""

    def __init__(self, parts: Iterable["Histogram"] = ()) -> None:
        self.buckets: Counter[int] = Counter()
        self.max_ms = 0.0
        for part in parts:
            self.merge(part)

    def __len__(self) -> int:
        return self.buckets.total()

    def add(self, ms: float) -> None:
        self.buckets[round(math.log(max(ms, LEAST_MS)) * STEPS_PER_E)] += 1
        self.max_ms = max(self.max_ms, ms)

    def merge(self, other: "Histogram") -> None:
        self.buckets.update(other.buckets)
        self.max_ms = max(self.max_ms, other.max_ms)

    def percentile(self, percent: int) -> float:
        """The duration that this many in a hundred do not exceed; 0 when there are none."""
        steps, rank = sorted(self.buckets), len(self) * percent / 100
        reached = accumulate(self.buckets[step] for step in steps)
        found = (math.exp(step / STEPS_PER_E) for step, count in zip(steps, reached, strict=True) if count >= rank)
        return min(next(found, 0.0), self.max_ms)
