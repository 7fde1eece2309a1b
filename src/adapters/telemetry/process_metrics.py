"""What every process reports of itself."""

from time import process_time

import psutil

from ...application.monitor import Monitor
from .combined import Costs
from .instruments import Instruments


class ProcessMetrics(Monitor):
    """prometheus-client's own process collector sees only the process that answers the scrape."""

    def __init__(self, make: Instruments, role: str, costs: Costs) -> None:
        self._process = psutil.Process()
        self._costs = costs
        self._told_costs: Costs = {}
        self._told_cpu_s = 0.0
        make.gauge("processes", "Living processes.", "role", merge="livesum").labels(role).set(1)
        self._cpu = make.counter("cpu_seconds", "CPU time.", "role").labels(role)
        self._memory = make.gauge("memory_bytes", "Resident memory.", "role", merge="livesum").labels(role)
        self._lag = make.seconds("event_loop_lag", "How late a timer ran, once a second.", "role").labels(role)
        self._telemetry = make.counter("telemetry_seconds", "Time spent on observing.", "part")

    def loop_measured(self, lag_s: float) -> None:
        self._lag.observe(lag_s)

    def flush(self) -> None:
        cpu_s, costs = process_time(), dict(self._costs)
        self._cpu.inc(cpu_s - self._told_cpu_s)
        for part, cost_s in costs.items():
            self._telemetry.labels(part).inc(max(0, cost_s - self._told_costs.get(part, 0)))
        self._told_cpu_s, self._told_costs = cpu_s, costs
        self._memory.set(self._process.memory_info().rss)
