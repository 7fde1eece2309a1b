"""Redis and the disk fail while a crowd plays."""

import os
import resource
import time
from signal import SIGCONT, SIGSTOP

import pytest
from redis import Redis

from hellowin.adapters.embedded.flusher import flush_logs
from hellowin.entrypoints.backends import open_backend
from tests.support.processes import QUICK_PATCH, eventually

slow = pytest.mark.slow


def restarted(redis):
    redis.kill()
    yield
    redis.start()


def frozen(redis):
    redis.signal_all(SIGSTOP)
    yield
    redis.signal_all(SIGCONT)


def full(redis):
    with Redis.from_url(redis.url) as client:
        client.config_set("maxmemory", 1)
        yield
        client.config_set("maxmemory", 0)


@pytest.mark.parametrize(
    ("fault", "lasts_s"), [(restarted, 0), *(pytest.param(it, 7, marks=slow) for it in (restarted, frozen, full))]
)
def test_play_resumes_by_itself_after_redis_was(start_redis, start_server, gather, fault, lasts_s):
    # Under `everysec`, Redis holds acknowledged writes back while a slow disk syncs, and a kill then loses them.
    redis = start_redis("--appendfsync", "no")
    server = start_server(redis_url=redis.url, **QUICK_PATCH)
    crowd = gather(server)
    crowd.story_moves()  # the worker starts last, and one that cannot reach Redis as it starts is replaced
    family = server.family()
    for _ in fault(redis):
        crowd.meets_trouble()
        time.sleep(lasts_s)
        assert server.get("/healthz").is_success

    print(f"\nEveryone was playing again {crowd.plays_on(1):.2f} s after Redis was {fault.__name__}")
    crowd.story_moves()
    crowd.check_accounts()
    assert server.family() == family


@slow
def test_a_flushed_redis_is_an_error_until_a_restart_begins_a_new_room(start_redis, start_server, gather, dial):
    redis = start_redis()
    server = start_server(redis_url=redis.url, **QUICK_PATCH)
    crowd = gather(server)
    with Redis.from_url(redis.url) as client:
        client.flushall()
        crowd.meets_trouble()
        eventually(lambda: "the room has vanished" in server.log)
        assert server.get("/readyz").status_code == 503
        assert not client.exists("hellowin:room")
    crowd.stop()

    assert dial(server.restart()).join("Ann").ok("click", element="pumpkin-2")


def test_a_full_disk_refuses_calls_and_play_resumes_when_there_is_room(start_server, gather, dial):
    server = start_server(**QUICK_PATCH)
    crowd, ann = gather(server), dial(server).join("Ann")
    candy = ann.ok("garden.state")["garden"]["candy"]
    planting = {"key": "one", "command": {"type": "plant", "plot": 0, "seed": "corn", "at": ann.ok("time")["now"]}}

    def limit_files(size):
        for process in server.family():
            process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files(0)
    reply = ann.call("garden.now", **planting)
    assert reply is None or reply["error"] == "busy"
    crowd.meets_trouble()
    assert server.get("/healthz").is_success
    limit_files(resource.RLIM_INFINITY)

    crowd.story_moves()
    crowd.check_accounts()
    assert dial(server).connect(ann.secret).ok("garden.now", **planting)["garden"]["candy"] == candy - 1


async def test_the_log_that_holds_recent_commits_is_forced_to_disk(tmp_path, monkeypatch):
    synced = []
    async with open_backend(tmp_path, None):
        monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
        flush_logs(tmp_path)
        assert synced == [(tmp_path / "room.sqlite-wal").stat().st_ino]
