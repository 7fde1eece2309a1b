"""Keeping `serve`'s ticker and worker processes alive."""

import logging
import multiprocessing
import threading
from collections.abc import Sequence
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from .process import Plan, run_process

RESTART_AFTER_S = 0.3
STOP_WITHIN_S = 1.0

log = logging.getLogger(__name__)


class Supervisor:
    def __init__(self, plans: Sequence[Plan]) -> None:
        self._plans = plans
        self._children: list[BaseProcess] = []
        self._stopping = threading.Event()
        self._spawning = threading.Lock()

    def start(self) -> None:
        self._children = [_spawn(plan) for plan in self._plans]
        if self._children:
            threading.Thread(target=self._watch, daemon=True).start()

    def stop(self) -> None:
        with self._spawning:
            self._stopping.set()
        for child in self._children:
            child.terminate()
        for child in self._children:
            child.join(STOP_WITHIN_S / len(self._children))
            child.kill()

    def _watch(self) -> None:
        while wait([child.sentinel for child in self._children]) and not self._stopping.wait(RESTART_AFTER_S):
            with self._spawning:
                for index, child in enumerate(self._children):
                    if not child.is_alive() and not self._stopping.is_set():
                        log.error("The %s process ended with code %s; starting another", child.name, child.exitcode)
                        self._children[index] = _spawn(self._plans[index])


def _spawn(plan: Plan) -> BaseProcess:
    child = multiprocessing.get_context("spawn").Process(target=run_process, args=[plan], name="+".join(plan.roles))
    child.start()
    return child
