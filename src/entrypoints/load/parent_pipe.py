"""A crew's end of the pipe to the process that runs the show.

Up go tallies, `AT_GATE`, a `StartupError` or `DONE`. Down come `STOP`, or the time at which a gate opened.
"""

import asyncio
from multiprocessing.connection import Connection

AT_GATE, DONE, STOP = "at the gate", "done", "stop"
POLL_S = 0.05


class ParentPipe:
    def __init__(self, pipe: Connection) -> None:
        self.send = pipe.send
        self.stopped = asyncio.Event()
        self._pipe = pipe
        self._gates: asyncio.Queue[float] = asyncio.Queue()

    async def meet(self) -> float:
        """Wait until every crew has come this far, and return that moment on the monotonic clock."""
        self.send(AT_GATE)
        return await self._gates.get()

    async def listen(self) -> None:
        """Raises `EOFError` if the other end has gone, which ends the crew."""
        while True:
            while self._pipe.poll():
                order = self._pipe.recv()
                if order == STOP:
                    self.stopped.set()
                else:
                    self._gates.put_nowait(order)
            await asyncio.sleep(POLL_S)
