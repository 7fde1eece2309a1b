"""Keeping `serve`'s ticker and worker processes alive."""

import logging
import multiprocessing
import threading
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from .process import Plan, run_process

RESTART_AFTER_S = 0.3
STOP_WITHIN_S = 0.5

log = logging.getLogger(__name__)


class Supervisor:
    def __init__(self) -> None:
        self._children: dict[Plan, BaseProcess] = {}
        self._stopping = threading.Event()
        self._spawning = threading.Lock()

    def start(self, plan: Plan) -> None:
        threading.Thread(target=self._keep_alive, args=[plan], daemon=True).start()

    def stop(self) -> None:
        with self._spawning:
            self._stopping.set()
        for child in self._children.values():
            child.terminate()
        for child in self._children.values():
            child.join(STOP_WITHIN_S)
            child.kill()

    def _keep_alive(self, plan: Plan) -> None:
        while child := self._spawn(plan):
            wait([child.sentinel])
            if not self._stopping.wait(RESTART_AFTER_S):
                log.error("The %s process ended with code %s; starting another", child.name, child.exitcode)

    def _spawn(self, plan: Plan) -> BaseProcess | None:
        with self._spawning:
            if self._stopping.is_set():
                return None
            spawner = multiprocessing.get_context("spawn")
            child = self._children[plan] = spawner.Process(target=run_process, args=[plan], name="+".join(plan.roles))
            child.start()
            return child
