"""Making Prometheus metrics that add up rightly across processes."""

from collections.abc import Iterable
from typing import Literal

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, disable_created_metrics

NAMESPACE = "hellowin"
BUCKETS_S = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 10)
TRANSITION_KINDS = ("pumpkin", "bonfire", "circle", "scene", "finale")
SAMPLE = 100  # for each flush, and up to twice as many


class Timings:
    """A histogram of something that happens thousands of times a second, which then takes an even sample."""

    def __init__(self, histogram: Histogram) -> None:
        self._histogram = histogram
        self._seconds: list[float] = []
        self.note = self._seconds.append

    def flush(self) -> None:
        for seconds in self._seconds[:: len(self._seconds) // SAMPLE or 1]:
            self._histogram.observe(seconds)
        self._seconds.clear()


class Instruments:
    """One process's metrics."""

    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()

    def counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(name, meaning, labels, NAMESPACE, registry=self.registry)

    def counters(self, name: str, meaning: str, label: str, values: Iterable[str]) -> dict[str, Counter]:
        """One for each value, from zero, so that a rate sees the first increment."""
        family = self.counter(name, meaning, label)
        return {value: family.labels(value) for value in values}

    def gauge(
        self,
        name: str,
        meaning: str,
        *labels: str,
        merge: Literal["livesum", "livemax", "livemostrecent"] = "livemax",
    ) -> Gauge:
        """`merge` is how one scrape combines the living processes' values."""
        return Gauge(name, meaning, labels, NAMESPACE, registry=self.registry, multiprocess_mode=merge)

    def seconds(self, name: str, meaning: str, *labels: str) -> Histogram:
        return Histogram(f"{name}_seconds", meaning, labels, NAMESPACE, registry=self.registry, buckets=BUCKETS_S)
