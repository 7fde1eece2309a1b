"""A worker's end of the pipe to the process that started it.

Up go measurements, `AT_BARRIER`, a `StartupError` or `DONE`.
Down come `STOP`, or the time at which all reached a barrier.
"""

import asyncio

from ...adapters.processes.system import PipeEnd

AT_BARRIER, DONE, STOP = "at the barrier", "done", "stop"
POLL_S = 0.05


class ParentPipe:
    def __init__(self, pipe: PipeEnd) -> None:
        self.send = pipe.send
        self.stopped = asyncio.Event()
        self._pipe = pipe
        self._releases: asyncio.Queue[float] = asyncio.Queue()

    async def meet(self) -> float:
        """Wait until every worker has come this far, and return that moment by `perf_counter`."""
        self.send(AT_BARRIER)
        return await self._releases.get()

    async def listen(self) -> None:
        """Raises `EOFError` if the other end has gone, which ends the worker."""
        while True:
            while self._pipe.poll():
                order = self._pipe.recv()
                if order == STOP:
                    self.stopped.set()
                else:
                    self._releases.put_nowait(order)
            await asyncio.sleep(POLL_S)
