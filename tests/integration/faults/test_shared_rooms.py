"""Real tickers share rooms through Redis, and stand in for each other."""

import signal

import pytest
from redis import Redis

from tests.support.processes import PATCH_FIRST, SECRET, eventually


@pytest.mark.parametrize("fault", [signal.SIGKILL, pytest.param(signal.SIGSTOP, marks=pytest.mark.slow)])
def test_the_rooms_of_a_lost_ticker_play_on_with_nothing_lost_or_doubled(start_server, start_redis, dial, fault):
    settings = {"redis_url": start_redis().url, **PATCH_FIRST}
    web = start_server(role="web", **settings)
    lost, _ = (start_server(role="ticker", **settings) for _ in range(2))
    guests, redis = [], Redis.from_url(settings["redis_url"])
    for _ in range(4):
        with web.http() as http:
            code = http.post("/api/rooms", headers={"Authorization": f"Bearer {SECRET}"}).json()["code"]
        web.ws_url = f"ws://127.0.0.1:{web.port}/r/{code}/ws"
        guests.append(dial(web).join("Ann"))
    eventually(lambda: redis.zcard("hellowin:tickers") == 2)
    eventually(lambda: len(redis.keys("hellowin:r:*:lease")) == 4)

    calls = [[guest.send("click", element="pumpkin-1") for _ in range(5)] for guest in guests]
    lost.signal_all(fault)
    for guest, sent in zip(guests, calls, strict=True):
        sent += [guest.send("click", element="pumpkin-2") for _ in range(5)]
    acknowledged = [sum(guest.reply(call)["ok"] for call in sent) for guest, sent in zip(guests, calls, strict=True)]
    lost.signal_all(signal.SIGCONT)
    assert min(acknowledged) >= 5
    assert [guest.ok("me")["player"]["clicks"] for guest in guests] == acknowledged
