"""A worker's metrics."""

from ...application.monitor import Monitor
from ...domain.wire.base import Transition
from .instruments import TRANSITION_KINDS, Instruments


class WorkerMetrics(Monitor):
    def __init__(self, make: Instruments) -> None:
        self._taken = make.counters("transition_jobs_taken", "Jobs that workers received.", "kind", TRANSITION_KINDS)
        self._duplicates = make.counters(
            "transition_duplicates", "Jobs dropped because their key was claimed.", "kind", TRANSITION_KINDS
        )
        self._gardens = make.counter("gardens_settled", "Gardens that settling jobs went through.")
        self._settle = make.seconds("garden_job", "One settling job.")

    def job_taken(self, move: Transition, trace: str | None, *, duplicate: bool) -> None:
        self._taken[move.kind].inc()
        if duplicate:
            self._duplicates[move.kind].inc()

    def gardens_settled(self, count: int, trace: str | None, took_s: float) -> None:
        self._gardens.inc(count)
        self._settle.observe(took_s)
