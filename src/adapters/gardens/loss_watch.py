"""Noticing that a Redis with gardens has gone back, which it can do apart from the room's."""

import threading
from collections.abc import Callable
from pathlib import Path

from .. import notices
from ..last_write import LastWrite, path_for


class LossWatch:
    """Thread-safe. `known_ns` is the time of a write that the server has acknowledged; `ask` gives its newest."""

    def __init__(self, data_dir: Path, address: str, ask: Callable[[], int]) -> None:
        self.known_ns = 0
        self._data_dir = data_dir
        self._what = f"The gardens' server {address}"
        self._ask = ask
        self._last_write = LastWrite(path_for(data_dir, "gardens", address))
        self._lock = threading.Lock()
        self.check()

    def check(self) -> None:
        with self._lock:
            recalled_ns = self._last_write.recall()
            self.known_ns = self._ask()
            if loss := self._last_write.compare(self._what, recalled_ns, self.known_ns):
                notices.post(self._data_dir, loss)

    def record(self, ns: int) -> None:
        with self._lock:
            self.known_ns = ns
            self._last_write.record(ns)

    def close(self) -> None:
        with self._lock:
            self._last_write.close()
