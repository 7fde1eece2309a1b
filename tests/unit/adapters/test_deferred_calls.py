import asyncio

from hellowin.adapters.sockets.deferred_calls import DeferredCalls


async def test_calls_are_made_in_their_order_in_the_next_turn():
    made = []
    calls = DeferredCalls(made.append)
    calls.add("first")
    calls.add("second")
    assert made == []
    await asyncio.sleep(0)
    assert made == ["first", "second"]


async def test_calls_that_are_run_early_are_made_once_and_later_ones_still_follow():
    made = []
    calls = DeferredCalls(made.append)
    calls.add("early")
    calls.run()
    assert made == ["early"]
    calls.add("late")
    await asyncio.sleep(0)
    assert made == ["early", "late"]


async def test_a_call_that_is_added_by_another_is_not_forgotten():
    made = []

    def count_down(number):
        made.append(number)
        if number:
            calls.add(number - 1)

    calls = DeferredCalls(count_down)
    calls.add(1)
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    assert made == [1, 0]


async def test_a_call_that_fails_is_logged_and_stops_no_other(caplog):
    made = []
    calls = DeferredCalls(lambda text: made.append(int(text)))
    for text in ("1", "two", "3"):
        calls.add(text)
    await asyncio.sleep(0)
    assert made == [1, 3]
    assert "invalid literal" in caplog.text
