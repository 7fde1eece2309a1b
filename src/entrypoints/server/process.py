"""The life of a process that runs roles: it starts them, and ends promptly when told to or orphaned."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, NoReturn

from ...adapters.processes.garbage import collect_seldom
from ...adapters.processes.heartbeat import Heartbeat
from ...adapters.processes.system import KEYBOARD_SIGNALS, STOP_SIGNALS, outlive_terminal, run_loop
from ...application.errors import StartupError
from ...settings.variables import Settings
from ..composition.backends import backend_for
from ..composition.logs import configure_logging
from ..composition.observability import Observer, open_observer
from ..composition.services import Role, Services, compose

CLOSE_FRAMES_LEAVE_S = 0.4
STOP_WITHIN_S = 0.7

log = logging.getLogger(__name__)


class ProcessSpec(NamedTuple):
    """What one process is to do. `metrics_address` is where one with no web role serves its metrics.

    Only a supervised process has a `heartbeat`.
    """

    settings: Settings
    roles: frozenset[Role]
    control_token: str = ""
    metrics_address: tuple[str, int] | None = None
    heartbeat: Heartbeat | None = None


def run_process(spec: ProcessSpec) -> None:
    run_loop(run_roles(spec, lambda _services, _observer: None))


async def run_roles(spec: ProcessSpec, started: Callable[[Services, Observer], None]) -> NoReturn:
    """Ends the process itself: neither Granian nor dramatiq can be stopped in bounded time with stalled peers."""
    settings, code = spec.settings, 1
    configure_logging(settings)
    if "web" in spec.roles:
        _use_batch_scheduling()
    stop, heartbeat = _stop_requests(), spec.heartbeat or Heartbeat()
    if spec.heartbeat:
        heartbeat.hangs.tell_place_when_asked()
        outlive_terminal(settings.folder)
    try:
        with open_observer(settings, spec.roles, spec.metrics_address) as observer:
            async with backend_for(settings, create=False) as backend:
                services = compose(settings, spec.roles, backend, observer.monitor, spec.control_token, heartbeat)
                started(services, observer)
                collect_seldom()
                await _run_until(stop, services)
        code = 0
    except StartupError as error:
        log.error("%s", error)
    except Exception:
        log.exception("The process failed")
    logging.shutdown()
    os._exit(code)


async def _run_until(stop: asyncio.Event, services: Services) -> None:
    tasks = [asyncio.create_task(loop()) for loop in services.loops]
    ended, _ = await asyncio.wait([asyncio.create_task(stop.wait()), *tasks], return_when=asyncio.FIRST_COMPLETED)
    if services.web:
        services.web.rooms.gateways.shut_down()
        await asyncio.sleep(CLOSE_FRAMES_LEAVE_S)
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=STOP_WITHIN_S)
    for failed in ended:
        failed.result()


def _stop_requests() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C. A child leaves Ctrl-C to its parent, and dies at once if the parent does."""
    loop, stop, parent = asyncio.get_running_loop(), asyncio.Event(), multiprocessing.parent_process()

    def request(_signal: int, _frame: object) -> None:
        loop.call_soon_threadsafe(stop.set)

    for number in STOP_SIGNALS:
        with suppress(NotImplementedError):  # Granian's own, which would cut the sockets with no close code
            loop.remove_signal_handler(number)
        signal.signal(number, signal.SIG_IGN if parent and number in KEYBOARD_SIGNALS else request)

    def die_with(process: multiprocessing.process.BaseProcess) -> None:
        process.join()
        os._exit(1)

    if parent:
        threading.Thread(target=die_with, args=[parent], daemon=True).start()
    return stop


def _use_batch_scheduling() -> None:
    """Otherwise each send wakes Granian's thread, which interrupts the sweep: a tenth of the core in a large room."""
    if sys.platform == "linux":
        with suppress(OSError):  # some sandboxes have no such call
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
