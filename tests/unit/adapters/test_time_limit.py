import logging
import os
import threading
import time
import traceback
from contextlib import suppress

import pytest

from hellowin.adapters.time_limit import PROMPT_S, TimeLimit

SHORT_S = 3 * PROMPT_S


def spins(steps):
    while True:
        steps[0] += 1


def swallows_everything(steps):
    while True:
        with suppress(BaseException):
            spins(steps)


def logs(steps):
    while True:
        steps[0] += 1
        logging.getLogger("chatty").warning("Still here")


def test_a_prompt_call_gives_its_result_or_its_error_however_often_it_is_made():
    limit = TimeLimit()
    assert [limit(lambda number=number: number) for number in range(100)] == list(range(100))
    with pytest.raises(ZeroDivisionError):
        limit(lambda: 1 / 0)
    with pytest.raises(SystemExit):
        limit(exit_at_once)
    assert limit(lambda: "still at work") == "still at work"


def exit_at_once():
    raise SystemExit


@pytest.mark.parametrize("hang", [spins, swallows_everything, logs])
def test_an_endless_call_is_halted_and_leaves_the_log_usable(hang):
    steps = [0]
    with pytest.raises(TimeoutError) as raised:
        TimeLimit(SHORT_S)(lambda: hang(steps))
    steps_when_halted = steps[0]
    logging.getLogger("chatty").warning("This line needs the lock")
    time.sleep(PROMPT_S)

    assert steps[0] == steps_when_halted > 0
    assert hang.__name__ in [frame.name for frame in traceback.extract_tb(raised.tb)]


def test_a_blocked_call_that_wakes_later_changes_nothing_and_the_error_says_where_it_hung():
    (source, sink), room = os.pipe(), {}

    def reads():
        room["stage"] = os.read(source, 1)

    with pytest.raises(TimeoutError, match=r"at test_time_limit.py line \d+, in reads"):
        TimeLimit(SHORT_S)(reads)
    os.write(sink, b"xy")
    time.sleep(PROMPT_S)
    assert room == {}


def test_a_run_of_slow_calls_is_ended_and_nothing_is_called_after_it():
    limit, called = TimeLimit(10 * PROMPT_S), threading.Event()

    def ask_again_and_again():
        for _ in range(100):
            limit(lambda: time.sleep(3 * PROMPT_S))

    with pytest.raises(TimeoutError):
        ask_again_and_again()
    with pytest.raises(TimeoutError):
        limit(called.set)
    assert not called.is_set()


def test_prompt_calls_earn_back_the_time_of_a_slow_one():
    limit = TimeLimit(6 * PROMPT_S)
    for _ in range(7):
        assert limit(lambda: time.sleep(1.2 * PROMPT_S) or "slow") == "slow"
        for _ in range(10):
            limit(int)
