"""Processes are killed and frozen while a crowd plays."""

import time
from signal import SIGCONT, SIGKILL, SIGSTOP

import pytest
from redis import Redis

from hellowin.adapters.jobs import open_broker
from hellowin.adapters.redis.broker import MOST_WAITING
from hellowin.application.monitor import Monitor
from hellowin.entrypoints.gardens import declare_garden_actor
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


@slow
@pytest.mark.parametrize("fault", [SIGKILL, SIGSTOP], ids=["killed", "frozen"])
def test_work_waits_for_a_worker_and_is_done_once(cluster, gather, dial, moderate, fault):
    crowd, ann, host = gather(cluster.web), dial(cluster.web).join("Ann"), moderate(cluster.web)
    candy = ann.ok("garden.state")["garden"]["candy"]
    cluster.worker.signal_all(fault)
    corn = {"type": "plant", "plot": 0, "seed": "corn", "at": ann.ok("time")["now"]}
    ann.ok("garden.submit", revision=0, batch=1, commands=[corn])
    host.ok("scene.next", scene=0, force=True)
    crowd.plays_on(25)
    assert (host.state()["scene"], host.ok("health")["gardenBacklog"]) == (0, 1)

    cluster.another("worker")
    host.event("scene", scene=1)
    cluster.worker.signal_all(SIGCONT)
    crowd.check_accounts()
    assert ann.garden()["candy"] == candy - 1
    assert len(host.seen("scene")) == 1


@slow
@pytest.mark.parametrize("fault", [SIGKILL, SIGSTOP], ids=["killed", "frozen"])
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


@slow
def test_serve_replaces_any_child_that_dies(start_server, backend, gather):
    server = start_server(**backend, **QUICK_PATCH)
    crowd = gather(server)

    def children():
        return [it for it in server.family()[1:] if "spawn_main" in " ".join(it.cmdline())]

    assert len(children()) == (3 if backend else 1)
    for _ in range(2):
        for child in children():
            child.kill()
        crowd.plays_on(60)  # Granian gives up on a web process that dies twice in 5.5 s
        crowd.story_moves()
    crowd.check_accounts()


@slow
def test_a_server_frozen_for_thirty_seconds_wakes_to_no_departures_and_no_swarm(start_server, backend, gather, dial):
    server = start_server(**backend, **QUICK_PATCH, flyer_interval="2000-2000")
    crowd, idle = gather(server), dial(server).join("Ann")
    crowd.story_moves()
    idle.event("flyer")
    server.signal_all(SIGSTOP)
    time.sleep(30)
    flyers, woke = len(idle.seen("flyer")), time.monotonic()
    server.signal_all(SIGCONT)

    crowd.plays_on(70)  # longer than a character is waited for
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
        offer(["ann"])
        if number % 2:
            assert next(broker.consume("gardens"))  # and never acknowledged

    assert 0 < broker.client.hlen("hellowin:jobs:gardens.msgs") <= MOST_WAITING
    assert broker.client.llen("hellowin:jobs:gardens") <= MOST_WAITING
