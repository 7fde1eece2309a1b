"""An event loop whose clock jumps to the next timer, so that minutes of waiting take no time and always replay."""

import asyncio
import selectors
from unittest.mock import patch


class _Selector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "every task is waiting, and nothing will ever wake one"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _Selector()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now

    def run_in_executor(self, _executor, work, *arguments):
        """Here and now, since time would not wait for a thread."""
        done = self.create_future()
        try:
            done.set_result(work(*arguments))
        except Exception as error:
            done.set_exception(error)
        return done


async def _in_this_process(work, *arguments, **_options):
    """Nor would time wait for another process."""
    return work(*arguments)


def run_virtually(coroutine):
    with patch("anyio.to_process.run_sync", _in_this_process), asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(coroutine)


class VirtualClock:
    """One process's clocks, either of which a test may make jump."""

    def __init__(self):
        self.monotonic_jump_s = self.unix_jump_s = 0

    def monotonic_s(self):
        return asyncio.get_running_loop().time() + self.monotonic_jump_s

    def unix_ms(self):
        return round((1_800_000_000 + asyncio.get_running_loop().time() + self.unix_jump_s) * 1000)
