"""Putting calls off for a moment, so that they run in a row.

Code that takes turns with system calls finds the processor's caches full of the kernel's, and takes far longer.
The loop's own `call_soon` costs as much for each call as this saves.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Generic, TypeVarTuple

Arguments = TypeVarTuple("Arguments")

log = logging.getLogger(__name__)


class DeferredCalls(Generic[*Arguments]):
    """Calls of one function, which are made in their order in the event loop's next turn."""

    def __init__(self, function: Callable[[*Arguments], object]) -> None:
        self._function = function
        self._waiting: list[tuple[*Arguments]] = []

    def add(self, *arguments: *Arguments) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self.run)
        self._waiting.append(arguments)

    def run(self) -> None:
        """Make them now, ahead of something that must follow them. One that fails does not stop the rest."""
        function, waiting, self._waiting = self._function, self._waiting, []
        for arguments in waiting:
            try:
                function(*arguments)
            except Exception:
                log.exception("%s failed", function.__qualname__)
