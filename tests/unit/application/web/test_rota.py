import asyncio
from collections import Counter
from itertools import pairwise

import pytest

from hellowin.application.web.rota import STEP_S, Rota
from tests.support.venue import in_virtual_time
from tests.support.virtual_time import VirtualClock

STEPS = 5


async def turns_of(rota, count):
    """The steps in which one room had its turns."""
    loop, steps = asyncio.get_running_loop(), []
    for _ in range(count):
        await rota.turn_in(STEPS * STEP_S)
        steps.append(round(loop.time() / STEP_S))
    return steps


@in_virtual_time
async def test_rooms_that_begin_together_are_spread_evenly_and_none_waits_longer_than_it_asked():
    rota = Rota(VirtualClock())
    rooms = await asyncio.gather(*(turns_of(rota, 20) for _ in range(100)))
    assert max(later - earlier for steps in rooms for earlier, later in pairwise([0, *steps])) == STEPS
    assert max(Counter(steps[10] % STEPS for steps in rooms).values()) <= 100 // (STEPS - 1) + 1


@in_virtual_time
async def test_a_room_that_gives_up_its_turn_leaves_the_others_theirs_and_an_empty_rota_starts_again():
    rota, loop = Rota(VirtualClock()), asyncio.get_running_loop()
    for _ in range(2):
        began_s, kept = loop.time(), rota.turn_in(STEPS * STEP_S)
        rota.turn_in(STEPS * STEP_S).cancel()
        await kept
        assert loop.time() - began_s == pytest.approx(STEPS * STEP_S)
        await asyncio.sleep(1)
        assert asyncio.all_tasks() == {asyncio.current_task()}


@in_virtual_time
async def test_after_a_stall_each_step_has_the_loop_to_itself_until_its_rooms_are_answered():
    clock, loop, order = VirtualClock(), asyncio.get_running_loop(), []
    rota = Rota(clock)

    async def room(steps):
        await rota.turn_in(steps * STEP_S)
        for _ in range(4):  # to seal, apply, store and answer
            order.append(steps)
            await asyncio.sleep(0)

    rooms = asyncio.gather(*map(room, (2, 3, 4)))
    await asyncio.sleep(STEP_S / 2)
    clock.monotonic_s = lambda: loop.time() + 1
    await rooms
    assert order == [2] * 4 + [3] * 4 + [4] * 4
    assert loop.time() < 2 * STEP_S
