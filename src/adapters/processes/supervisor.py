"""Keeping the server's child processes at work: one that dies, freezes or outgrows its memory is replaced."""

import logging
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import psutil

from .hangs import LOOK_EVERY_S, HangWatch
from .heartbeat import BEAT_S, Heartbeat

FROZEN_AFTER_S = 5.0
START_WITHIN_S = 30.0
FIRST_DELAY_S, LONGEST_DELAY_S = 0.25, 5.0
STEADY_AFTER_S = 30.0  # a process that worked for this long ends a run of failures
STOP_WITHIN_S = 2.0

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Child:
    """A place for one process at a time. `create` gives one that is not yet started."""

    name: str
    create: Callable[[Heartbeat], BaseProcess]
    memory_limit_mib: int | None = None
    heartbeat: Heartbeat = field(default_factory=Heartbeat)
    process: BaseProcess | None = None
    freezes: int = 0


class Supervisor:
    """Time is counted in checks, never read from a clock, so no child looks frozen after the machine has slept."""

    def __init__(self, check_every_s: float = BEAT_S) -> None:
        self._time_scale = check_every_s / BEAT_S
        self._children: list[Child] = []
        self._stopping = threading.Event()
        self._spawning = threading.Lock()

    def start(self, child: Child) -> None:
        self._children.append(child)
        threading.Thread(target=self._keep_running, args=[child], daemon=True).start()

    def stop(self) -> None:
        """Returns when every child has ended."""
        with self._spawning:
            self._stopping.set()
        _end(self._children)

    def _keep_running(self, child: Child) -> None:
        delay_s = FIRST_DELAY_S
        while True:
            try:
                trouble = self._run_once(child)
            except OSError as error:  # such as no memory or descriptors for another process
                trouble = f"could not be started ({error})"
            if child.heartbeat.beats.value * BEAT_S >= STEADY_AFTER_S:
                delay_s, child.freezes = FIRST_DELAY_S, 0
            # Said only after a wait, since systemd's stop reaches every process at once, and is no fault.
            if self._stopping.wait(FIRST_DELAY_S * self._time_scale):
                return
            log.error("The %s process %s; starting another", child.name, trouble, extra={"kind": (child.name, trouble)})
            self._stopping.wait((delay_s - FIRST_DELAY_S) * self._time_scale)
            delay_s = min(2 * delay_s, LONGEST_DELAY_S)

    def _run_once(self, child: Child) -> str:
        """Returns when the process is gone, and says what became of it."""
        with self._spawning:
            if self._stopping.is_set():
                return "was stopped"
            child.heartbeat.reset()
            process = child.create(child.heartbeat)
            process.start()
            child.process = process

        beats, silent_s = 0, 0.0
        while not wait([process.sentinel], 0):
            if culprit := self._watch_for_a_beat(process, child.heartbeat.hangs):
                return f"was held up by {culprit}"
            silent_s = silent_s + BEAT_S if child.heartbeat.beats.value == beats else 0
            beats = child.heartbeat.beats.value
            # Each freeze in a row doubles the patience, so work that is merely long gets done in the end.
            if silent_s >= (FROZEN_AFTER_S if beats else START_WITHIN_S) * 2**child.freezes:
                child.freezes += 1
                process.kill()
                process.join()
                return f"was frozen for {silent_s:g} s"
            if child.memory_limit_mib and _memory_mib(process) > child.memory_limit_mib:
                _end([child])
                return f"grew past {child.memory_limit_mib} MiB"
        process.join()
        return f"ended with code {process.exitcode}"

    def _watch_for_a_beat(self, process: BaseProcess, hangs: HangWatch) -> str | None:
        """If a policy or a plug-in holds the process up, kill it and return the culprit."""
        look_s = LOOK_EVERY_S * self._time_scale
        for _ in range(round(BEAT_S / LOOK_EVERY_S)):
            if wait([process.sentinel], look_s):
                break
            if (owner := hangs.look(lambda: _is_suspended(process))) and process.pid:
                hangs.ask_for_place(process.pid)
                wait([process.sentinel], 2 * look_s)
                process.kill()
                process.join()
                return hangs.blame(owner)
        return None


def _end(children: list[Child]) -> None:
    processes = [child.process for child in children if child.process]
    for child in children:
        child.heartbeat.ask_to_stop()
    if sys.platform != "win32":  # a signal is quicker, but there it kills outright, and no phone would be told
        for process in processes:
            process.terminate()
    give_up_at = time.monotonic() + STOP_WITHIN_S
    for process in processes:
        process.join(max(0, give_up_at - time.monotonic()))
        process.kill()
        process.join()


def _is_suspended(process: BaseProcess) -> bool:
    with suppress(psutil.Error):
        return psutil.Process(process.pid).status() == psutil.STATUS_STOPPED
    return False


def _memory_mib(process: BaseProcess) -> float:
    with suppress(psutil.Error):
        return psutil.Process(process.pid).memory_info().rss / 2**20
    return 0
