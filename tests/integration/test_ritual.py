"""The ritual on real servers: exact under a crowd, and whole after a crash."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.processes import QUICK_PATCH, eventually


def all_at_once(action, callers):
    with ThreadPoolExecutor(len(callers)) as pool:
        return list(pool.map(action, callers))


@pytest.mark.quick_case("redis")
def test_sixty_sockets_clicking_at_once_are_counted_exactly_and_each_stage_is_told_once(start_server, backend, dial):
    server = start_server(**backend, **QUICK_PATCH)
    watcher = dial(server).connect()
    players = [dial(server).join(f"Guest {number}") for number in range(60)]
    accepted = 0
    while not watcher.seen("ready"):
        replies = all_at_once(
            lambda it: [it.reply(call) for call in [it.send("click", element=f"pumpkin-{n}") for n in range(1, 19)]],
            players,
        )
        accepted += sum(reply["ok"] for own in replies for reply in own)

    watcher.event("clicks", total=accepted)
    assert watcher.state()["total"] == accepted == sum(it.ok("me")["player"]["clicks"] for it in players)
    for number in range(1, 19):
        assert [it["stage"] for it in watcher.seen("pumpkin", element=f"pumpkin-{number}")] == [1, 2, 3, 4]
    assert len(watcher.seen("ready")) == 1


@pytest.mark.quick_case("embedded")
def test_thirty_presses_move_one_scene_and_thirty_resets_one_round(start_server, backend, moderate):
    server = start_server(**backend)
    hosts = [moderate(server) for _ in range(30)]

    all_at_once(lambda it: it.ok("scene.next", scene=0, force=True), hosts)
    hosts[0].event("scene", scene=1)
    all_at_once(lambda it: it.ok("scene.next", scene=0, force=True), hosts)
    assert hosts[0].state()["scene"] == 1

    all_at_once(lambda it: it.ok("reset", round=1), hosts)
    state = hosts[0].state()
    assert (state["round"], state["scene"]) == (2, 0)
    assert [len(hosts[0].seen(kind)) for kind in ("scene", "reset")] == [1, 1]


@pytest.mark.quick_case("embedded")
def test_a_kill_in_mid_click_keeps_every_acknowledged_click_and_none_twice(start_server, backend, dial):
    server = start_server(**backend, **QUICK_PATCH)
    players = [dial(server).join(f"Guest {number}") for number in range(10)]
    acknowledged = dict.fromkeys(players, 0)

    def click_until_cut_off(player):
        while reply := player.call("click", element="pumpkin-1"):
            acknowledged[player] += reply["ok"]

    threads = [threading.Thread(target=click_until_cut_off, args=[player]) for player in players]
    for thread in threads:
        thread.start()
    eventually(lambda: min(acknowledged.values()) >= 15)
    server.restart()
    for thread in threads:
        thread.join()

    stored = {it: dial(server).connect(it.secret).ok("me")["player"]["clicks"] for it in players}
    # Each player had at most one click in flight, which may or may not have been stored.
    assert all(stored[it] - acknowledged[it] in (0, 1) for it in players)
    assert dial(server).connect().state()["total"] == sum(stored.values())


def test_web_ticker_and_worker_run_apart_and_one_room_spans_two_web_processes(start_redis, start_server, dial):
    shared = {"redis_url": start_redis().url, **QUICK_PATCH}
    for role in ("ticker", "worker"):
        start_server(role=role, **shared)
    ann, bob = (dial(start_server(role="web", **shared)).join(name) for name in ("Ann", "Bob"))

    for player in (ann, bob, ann):
        player.ok("click", element="pumpkin-2")

    assert ann.event("pumpkin") == bob.event("pumpkin") == {"type": "pumpkin", "element": "pumpkin-2", "stage": 1}
    assert {walker["name"] for walker in bob.state()["walkers"]} == {"Ann", "Bob"}


@pytest.mark.quick_case("embedded")
def test_the_reset_command_ends_only_the_round_that_it_names(start_server, backend):
    server = start_server(**backend)

    assert server.run("reset").stdout == "Round 2 has begun.\n"
    assert "Nothing to do" in server.run("reset", "--round", "1").stdout
    assert server.run("reset", "--round", "2").stdout == "Round 3 has begun.\n"
    server.kill()
    assert "No server answers" in server.run("reset").stderr
