"""Keeping `serve`'s ticker and worker processes alive."""

import logging
import multiprocessing
import signal
import threading
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from .process import Duty, run_process

RESTART_AFTER_S = 0.3
SERVER_STOPS_WITHIN_S = 3
STOP_WITHIN_S = 0.5

log = logging.getLogger(__name__)


class Supervisor:
    def __init__(self) -> None:
        self._children: dict[Duty, BaseProcess] = {}
        self._stopping = threading.Event()
        self._spawning = threading.Lock()

    def start(self, duty: Duty) -> None:
        threading.Thread(target=self._keep_alive, args=[duty], daemon=True).start()

    def stop(self) -> None:
        with self._spawning:
            self._stopping.set()
        for child in self._children.values():
            child.terminate()
        for child in self._children.values():
            child.join(STOP_WITHIN_S)
            child.kill()

    def _keep_alive(self, duty: Duty) -> None:
        while child := self._spawn(duty):
            wait([child.sentinel])
            self._stopping.wait(RESTART_AFTER_S)
            if child.exitcode in (0, -signal.SIGTERM):
                # systemd signals every process at once, and Granian tells of its stop only when its own have ended.
                self._stopping.wait(SERVER_STOPS_WITHIN_S)
            if not self._stopping.is_set():
                log.error("The %s process ended with code %s; starting another", child.name, child.exitcode)

    def _spawn(self, duty: Duty) -> BaseProcess | None:
        with self._spawning:
            if self._stopping.is_set():
                return None
            spawner = multiprocessing.get_context("spawn")
            child = self._children[duty] = spawner.Process(target=run_process, args=[duty], name="+".join(duty.roles))
            child.start()
            return child
