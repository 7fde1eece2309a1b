"""The server's own account of its load, read from `/metrics` once a second."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from prometheus_client.parser import text_string_to_metric_families

from ...application.errors import StartupError
from ..planning.plan import LoadPlan
from ..server_api import request, server_of
from .summary import ServerLoad

SAMPLE_S = 1
METRICS = ("cpu_seconds_total", "memory_bytes", "event_loop_lag_seconds_sum", "event_loop_lag_seconds_count")


class MetricsSample(NamedTuple):
    """`at` is by `perf_counter`. The rest are `METRICS`, summed over the server's processes."""

    at: float
    cpu_s: float
    memory_bytes: float
    lag_s: float
    lag_count: float


def read_sample(at: float, text: str) -> MetricsSample:
    # Parsing every line would take time from the bots.
    names = tuple(f"hellowin_{name}" for name in METRICS)
    wanted = "\n".join(line for line in text.splitlines() if line.startswith(names))
    sums: defaultdict[str, float] = defaultdict(float)
    for family in text_string_to_metric_families(wanted):
        for sample in family.samples:
            sums[sample.name] += sample.value
    if not sums:
        raise ValueError("it has none of Hellowin's metrics")
    return MetricsSample(at, *(sums[name] for name in names))


class ServerSampler:
    """`problem` says why a sample is missing."""

    def __init__(self) -> None:
        self.samples: list[MetricsSample] = []
        self.problem: str | None = None

    @contextmanager
    def sampling(self, plan: LoadPlan) -> Iterator[None]:
        """Sample the server of the first address, if the plan has a token."""
        done = threading.Event()
        if plan.metrics_token:
            url = f"{server_of(plan.urls[0])}/metrics"
            threading.Thread(target=self._sample, args=(url, plan.metrics_token, done), daemon=True).start()
        try:
            yield
        finally:
            done.set()

    def by_second(self, began_at: float) -> dict[int, ServerLoad]:
        """What happened between two samples belongs to the second of play halfway between them."""
        return {
            int((old.at + new.at) / 2 - began_at): ServerLoad(
                cpu=round((new.cpu_s - old.cpu_s) / (new.at - old.at), 2),
                memory_mb=round(new.memory_bytes / 1e6),
                loop_lag_ms=round((new.lag_s - old.lag_s) / max(1, new.lag_count - old.lag_count) * 1000, 1),
            )
            for old, new in pairwise(self.samples.copy())
            if (old.at + new.at) / 2 >= began_at and new.cpu_s >= old.cpu_s  # a restart sets the counters back
        }

    def _sample(self, url: str, token: str, done: threading.Event) -> None:
        while not done.is_set():
            try:
                text = request("GET", url, token).decode()
                self.samples.append(read_sample(time.perf_counter(), text))
            except (StartupError, ValueError) as error:
                self.problem = str(error)
                if not self.samples:
                    return  # a wrong token counts as a guess at the secret
            done.wait(SAMPLE_S)
