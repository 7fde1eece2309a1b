"""The networks as they are now, without making anybody wait for the operating system."""

import logging
import threading
import time
from functools import cache

from .interfaces import read_interfaces
from .ranking import Network, ranked

PERIOD_S = 1.0

log = logging.getLogger(__name__)


def current_networks() -> list[Network]:
    """The likeliest first. Only a process's first call blocks."""
    return _watch().networks


class _Watch:
    def __init__(self) -> None:
        self.networks: list[Network] = []
        self._look()
        threading.Thread(target=self._keep_looking, daemon=True).start()

    def _keep_looking(self) -> None:
        while True:
            time.sleep(PERIOD_S)
            self._look()

    def _look(self) -> None:
        try:
            self.networks = ranked(read_interfaces())
        except (OSError, RuntimeError, ValueError) as error:  # such as an adapter that is unplugged meanwhile
            log.warning("Cannot list this computer's networks, so the join address may be out of date: %s", error)


_watch = cache(_Watch)
