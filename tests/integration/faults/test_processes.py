"""Processes are killed and frozen while a crowd plays."""

import time
from contextlib import suppress
from signal import SIGCONT, SIGKILL, SIGSTOP

import psutil
import pytest
from redis import Redis

from hellowin.adapters.jobs import open_broker
from hellowin.adapters.processes.supervisor import FROZEN_AFTER_S
from hellowin.adapters.redis.broker import MOST_WAITING
from hellowin.application.monitor import Monitor
from hellowin.entrypoints.composition.gardens import declare_garden_actor
from tests.support.processes import QUICK_PATCH, eventually

slow = pytest.mark.slow


@pytest.mark.parametrize("fault", [pytest.param(SIGKILL, marks=slow), SIGSTOP], ids=["killed", "frozen"])
def test_a_standby_takes_over_and_the_old_leader_can_do_no_harm(cluster, gather, fault):
    standby, crowd = cluster.another("ticker"), gather(cluster.web)
    crowd.plays_on(20)
    with Redis.from_url(cluster.redis.url) as redis:
        holder, began = eventually(lambda: redis.get("hellowin:lease"), "the lease"), time.monotonic()
        cluster.leader.signal_all(fault)
        eventually(lambda: redis.get("hellowin:lease") not in (None, holder), "a new leader")
    crowd.plays_on(1)
    print(f"\nEveryone was playing again {time.monotonic() - began:.2f} s after the leader's {fault.name}")

    cluster.leader.signal_all(SIGCONT)
    crowd.story_moves()
    if fault == SIGSTOP:
        standby.kill()
    crowd.check_accounts()


@pytest.mark.parametrize("fault", [pytest.param(SIGKILL, marks=slow), SIGSTOP], ids=["killed", "frozen"])
def test_work_waits_for_a_worker_and_is_done_once(cluster, gather, dial, moderate, fault):
    crowd, ann, host = gather(cluster.web), dial(cluster.web).join("Ann"), moderate(cluster.web)
    candy = ann.ok("garden.state")["garden"]["candy"]
    cluster.worker.signal_all(fault)
    corn = {"type": "plant", "plot": 0, "seed": "corn", "at": ann.ok("time")["now"]}
    ann.ok("garden.submit", revision=0, batch=1, commands=[corn])
    host.ok("scene.next", scene=0, force=True)
    crowd.plays_on(12)  # until the move has been offered twice
    assert (host.state()["scene"], host.ok("health")["gardenBacklog"]) == (0, 1)

    cluster.another("worker")
    host.event("scene", scene=1)
    cluster.worker.signal_all(SIGCONT)
    crowd.check_accounts()
    assert ann.garden()["candy"] == candy - 1
    assert len(host.seen("scene")) == 1


@pytest.mark.parametrize("fault", [SIGKILL, pytest.param(SIGSTOP, marks=slow)], ids=["killed", "frozen"])
def test_a_web_process_takes_only_its_own_players_with_it_and_they_come_back(cluster, gather, dial, fault):
    other = cluster.another("web")
    crowd, ann = gather(cluster.web, other), dial(other).join("Ann")
    cluster.web.signal_all(fault)
    if fault == SIGSTOP:
        eventually(lambda: len(ann.state()["walkers"]) == 1, "the silent process's players to leave")
        cluster.web.signal_all(SIGCONT)

    crowd.plays_on()
    eventually(lambda: len(ann.state()["walkers"]) == 1 + len(crowd.players), "everyone to be back")
    crowd.check_accounts()


def children_of(server):
    def is_at_work(process):
        with suppress(psutil.NoSuchProcess):
            return "spawn_main" in " ".join(process.cmdline())

    return list(filter(is_at_work, server.family()[1:]))


@pytest.mark.parametrize("backend", ["embedded", pytest.param("redis", marks=slow)], indirect=True)
def test_serve_replaces_any_child_that_keeps_dying_or_freezes(start_server, backend, gather):
    server = start_server(**backend, **QUICK_PATCH)
    crowd, count = gather(server), 3 if backend else 1
    for fault in (SIGKILL, SIGKILL, SIGSTOP):
        if fault == SIGSTOP:
            crowd.story_moves()  # so every child has started, which it is given longer for
        eventually(lambda: len(children_of(server)) == count, "every child")
        children = children_of(server)
        for child in children:
            child.send_signal(fault)
        eventually(lambda old=children: not set(old) & set(children_of(server)), "the children to be gone")
        crowd.plays_on()
    crowd.story_moves()
    crowd.check_accounts()
    assert "The web process ended with code -9" in server.log
    assert "The web process was frozen" in server.log


def test_serve_keeps_trying_while_redis_is_away(start_redis, start_server, dial):
    redis = start_redis()
    server = start_server(redis_url=redis.url)
    ann = dial(server).join("Ann")
    redis.popen.terminate()
    redis.popen.wait()
    for child in children_of(server):
        child.kill()
    server.wait_until(lambda: "ended with code 1" in server.log, "a child that cannot start")

    redis.start()
    server.wait_until(lambda: server.answers("/readyz"), "the room")
    assert dial(server).connect(ann.secret).ok("me")["player"]["name"] == "Ann"


@pytest.mark.parametrize(
    ("backend", "seconds", "clicks"),
    # 70 clicks take longer than a character is waited for.
    [("embedded", FROZEN_AFTER_S + 1, 10), *(pytest.param(it, 30, 70, marks=slow) for it in ("embedded", "redis"))],
    indirect=["backend"],
)
def test_a_server_that_slept_wakes_to_no_restarts_no_departures_and_no_swarm(
    start_server, backend, gather, dial, seconds, clicks
):
    server = start_server(**backend, **QUICK_PATCH, flyer_interval="2000-2000")
    crowd, idle = gather(server), dial(server).join("Ann")
    crowd.story_moves()
    idle.event("flyer")
    server.signal_all(SIGSTOP)
    time.sleep(seconds)
    flyers, woke = len(idle.seen("flyer")), time.monotonic()
    server.signal_all(SIGCONT)

    crowd.plays_on(clicks)
    assert "starting another" not in server.log
    assert not idle.closed
    assert not idle.seen("leave")
    assert len(idle.state()["walkers"]) == 1 + len(crowd.players)
    assert len(idle.seen("flyer")) - flyers <= 2 + (time.monotonic() - woke) / 2
    crowd.check_accounts()


def test_jobs_that_nobody_does_or_that_a_dead_worker_took_do_not_pile_up(start_redis):
    url = start_redis().url
    broker = open_broker(url)
    offer = declare_garden_actor(broker, store=None, monitor=Monitor())
    for number in range(3 * MOST_WAITING):
        offer(["ann"], "first")
        if number % 2:
            assert next(broker.consume("gardens"))  # and never acknowledged

    assert 0 < broker.client.hlen("hellowin:jobs:gardens.msgs") <= MOST_WAITING
    assert broker.client.llen("hellowin:jobs:gardens") <= MOST_WAITING
