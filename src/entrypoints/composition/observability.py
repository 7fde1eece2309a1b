"""Where metrics and traces are put together. Each library is imported only by a process that uses it."""

import asyncio
import logging
import math
import os
import shutil
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ...adapters.clock import SystemClock
from ...adapters.telemetry.combined import CombinedMonitor, Costs
from ...adapters.telemetry.milestones import Milestones
from ...application.errors import StoreError
from ...application.gardens.service import GardenService
from ...application.monitor import Monitor
from ...application.web.secret_checker import SecretChecker
from ...settings.variables import Settings
from .services import Role

METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # prometheus-client reads it once, on import
FLUSH_EVERY_S = 1
GARDENS_WITHIN_S = 1
LAST_SPANS_WITHIN_S = 0.3

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Observer:
    """`secrets` knows the secrets that open the metrics."""

    monitor: Monitor
    secrets: SecretChecker
    expose: Callable[[], bytes]
    costs: Costs

    async def scrape(self, gardens: GardenService | None = None) -> bytes:
        if gardens:
            try:
                self.monitor.gardens_measured(*await asyncio.wait_for(gardens.counts(), GARDENS_WITHIN_S))
            except (StoreError, TimeoutError):
                self.monitor.gardens_measured(math.nan, math.nan)
        self.monitor.flush()
        text, took_s = await asyncio.to_thread(self._timed_text)
        self.costs["metrics"] += took_s
        return text

    def _timed_text(self) -> tuple[bytes, float]:
        began_s = time.thread_time()
        return self.expose(), time.thread_time() - began_s


@contextmanager
def share_metrics(folder: Path) -> Iterator[None]:
    """Processes started within keep their metrics in this folder, where any one of them can read them all."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    os.environ[SHARED_FOLDER] = str(folder.resolve())
    try:
        yield
    finally:
        del os.environ[SHARED_FOLDER]
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def open_observer(
    settings: Settings, roles: frozenset[Role], metrics_address: tuple[str, int] | None
) -> Iterator[Observer]:
    """Call it on the event loop that it is to observe."""
    role = next(iter(roles)) if len(roles) == 1 else "all"
    costs: Costs = {}
    with ExitStack() as opened:
        metrics, expose = _open_metrics(roles, role, costs)
        parts: dict[str, list[Monitor]] = {"metrics": metrics, "logs": [Milestones()]}
        if wants_tracing(os.environ):
            parts["tracing"] = opened.enter_context(_open_tracing(role, costs))
        monitor = CombinedMonitor(parts, costs)
        secrets = SecretChecker(list(filter(None, [settings.moderator_secret, settings.metrics_token])), SystemClock())
        observer = Observer(monitor, secrets, expose, costs)
        opened.callback(monitor.flush)
        opened.callback(asyncio.create_task(_keep_flushing(monitor)).cancel)
        if metrics_address:
            from ..web.metrics_port import serve_metrics

            serve_metrics(metrics_address, secrets, observer.scrape, METRICS_TYPE)
        yield observer


def wants_tracing(environ: Mapping[str, str]) -> bool:
    exporter = environ.get("OTEL_TRACES_EXPORTER", "").strip().lower()
    if exporter == "none" or environ.get("OTEL_SDK_DISABLED", "").strip().lower() == "true":
        return False
    if not (exporter or _otlp_setting(environ, "ENDPOINT")):
        return False
    if exporter not in ("", "otlp") or _otlp_setting(environ, "PROTOCOL") not in ("", "http/protobuf"):
        log.warning("Tracing is off: OTEL_TRACES_EXPORTER must be otlp, and its protocol http/protobuf")
        return False
    return True


def _otlp_setting(environ: Mapping[str, str], name: str) -> str:
    return (environ.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or environ.get(f"OTEL_EXPORTER_OTLP_{name}", "")).strip()


def _open_metrics(roles: frozenset[Role], role: str, costs: Costs) -> tuple[list[Monitor], Callable[[], bytes]]:
    from ...adapters.telemetry.exposition import expose
    from ...adapters.telemetry.instruments import Instruments
    from ...adapters.telemetry.process_metrics import ProcessMetrics
    from ...adapters.telemetry.room_metrics import RoomMetrics
    from ...adapters.telemetry.web_metrics import WebMetrics
    from ...adapters.telemetry.worker_metrics import WorkerMetrics

    make = Instruments()
    of_role: dict[Role, Callable[[Instruments], Monitor]] = {
        "web": WebMetrics,
        "ticker": RoomMetrics,
        "worker": WorkerMetrics,
    }
    monitors = [*(of_role[each](make) for each in sorted(roles)), ProcessMetrics(make, role, costs)]
    return monitors, partial(expose, make.registry, os.environ.get(SHARED_FOLDER))


@contextmanager
def _open_tracing(role: str, costs: Costs) -> Iterator[list[Monitor]]:
    from ...adapters.telemetry.click_tracing import ClickTracing
    from ...adapters.telemetry.garden_tracing import GardenTracing
    from ...adapters.telemetry.otlp import open_provider

    provider = open_provider(role, costs)
    tracer = provider.get_tracer("hellowin")
    try:
        yield [ClickTracing(tracer), GardenTracing(tracer)]
    finally:
        # The SDK would wait out its retries on a collector that is down.
        last_export = threading.Thread(target=provider.shutdown, daemon=True)
        last_export.start()
        last_export.join(LAST_SPANS_WITHIN_S)


async def _keep_flushing(monitor: Monitor) -> None:
    while True:
        monitor.flush()
        due_s = time.monotonic() + FLUSH_EVERY_S
        await asyncio.sleep(FLUSH_EVERY_S)
        monitor.loop_measured(max(0, time.monotonic() - due_s))
