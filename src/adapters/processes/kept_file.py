"""Putting back a file that a running server needs others to find, if someone deletes it."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...application.errors import StartupError

PERIOD_S = 1.0

log = logging.getLogger(__name__)


@contextmanager
def keeping(path: Path, make: Callable[[], None]) -> Iterator[None]:
    """Call `make` now, and again from a thread whenever the file is missing. It may raise `StartupError`."""
    ended = threading.Event()

    def watch() -> None:
        told = False
        while not ended.wait(PERIOD_S):
            try:
                if not path.exists():
                    make()
                told = False
            except (StartupError, OSError) as error:
                if not told:
                    log.warning("Cannot put back %s: %s", path, error)
                told = True

    make()
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        ended.set()
        watcher.join()
