import asyncio

import pytest

from hellowin.application.shared_timers import SharedTimers
from tests.support.venue import in_virtual_time


async def end_of(waiting):
    await waiting
    return asyncio.get_running_loop().time()


@in_virtual_time
async def test_waits_end_together_on_the_next_step_though_one_is_cancelled():
    timers = SharedTimers()
    timers.after(0.015).cancel()
    ends = await asyncio.gather(*(end_of(timers.after(wait_s)) for wait_s in (0.011, 0.019, 0.021)))
    assert ends == pytest.approx([0.02, 0.02, 0.03])
