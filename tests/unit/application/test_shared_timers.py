import asyncio
from collections import Counter

import pytest

from hellowin.application.shared_timers import CROWDED_BY, STEP_S, SharedTimers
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


@in_virtual_time
async def test_rooms_that_begin_together_spread_over_the_period():
    timers = SharedTimers()

    async def room():
        for _ in range(40):
            ended_s = await end_of(timers.around(0.045))
        return round(ended_s / STEP_S) % 5

    crowds = Counter(await asyncio.gather(*(room() for _ in range(100))))
    assert max(crowds.values()) <= 100 / 5 + 3 * CROWDED_BY
