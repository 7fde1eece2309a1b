import asyncio
import re

import pytest

from hellowin.application.rooms.code_guesses import FREE_MISSES, LONGEST_WAIT_S, CodeGuesses
from hellowin.application.rooms.codes import new_code, read_code
from hellowin.domain.wire.base import Refused
from tests.support.venue import in_virtual_time
from tests.support.virtual_time import VirtualClock


def test_a_code_has_no_vowel_no_look_alike_and_no_run_of_letters():
    for code in (new_code() for _ in range(2000)):
        assert (len(code), read_code(code)) == (6, code)
        assert not re.search("[AEIOUY01LSZBGQ34]|[A-Z]{3}", code)


@pytest.mark.parametrize("typed", ["k2p5x7", " K2P 5X7\n", "k2p-5x7", "к2р5х7", "Ｋ２Ｐ５Ｘ７"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "K2P5X7"


async def find(code):
    return code.startswith("right") or None


@in_virtual_time
async def test_a_guesser_is_slowed_and_the_crowd_at_its_address_is_not():
    clock = VirtualClock()
    guesses = CodeGuesses(clock)

    async def took_s(address, code, times=1):
        began_s = clock.monotonic_s()
        await asyncio.gather(*(guesses.look_up(address, code, find) for _ in range(times)))
        return round(clock.monotonic_s() - began_s)

    assert await took_s("venue", "right") == await took_s("venue", "deleted", times=500) == 0
    assert sum([await took_s("venue", f"wrong {it}") for it in range(FREE_MISSES + 29)]) == 30
    assert await took_s("venue", "right", times=500) == await took_s("elsewhere", "wrong") == 0
    assert await took_s("venue", "right too", times=500) == 1

    at_once = await asyncio.gather(*(took_s("venue", f"more {it}") for it in range(100)), return_exceptions=True)
    assert sum(not isinstance(it, Refused) for it in at_once) == LONGEST_WAIT_S
