"""Redis and the disk fail while a crowd plays."""

import os
import resource
import shutil
import time
from signal import SIGCONT, SIGSTOP

import pytest
from redis import Redis

from hellowin.adapters.embedded.flusher import flush_logs
from hellowin.adapters.processes.control import find_server
from hellowin.application.errors import StartupError
from hellowin.entrypoints.composition.backends import open_backend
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
    ("faults", "lasts_s"),
    [((restarted, frozen, full), 0), *(pytest.param([it], 7, marks=slow) for it in (restarted, frozen, full))],
    ids=["each-briefly", "restarted", "frozen", "full"],
)
def test_play_resumes_by_itself_after_redis_was(start_redis, start_server, gather, faults, lasts_s):
    # Under `everysec`, Redis holds acknowledged writes back while a slow disk syncs, and a kill then loses them.
    redis = start_redis("--appendfsync", "no")
    server = start_server(redis_url=redis.url, **QUICK_PATCH)
    crowd = gather(server)
    crowd.story_moves()  # the worker starts last, and one that cannot reach Redis as it starts is replaced
    family = server.family()
    for fault in faults:
        for _ in fault(redis):
            eventually(lambda: not server.answers("/readyz"), "the room to stop")
            if lasts_s:
                crowd.meets_trouble()  # which takes as long as a web process waits for the room
                time.sleep(lasts_s)
            assert server.get("/healthz").is_success
        print(f"\nEveryone was playing again {crowd.plays_on(1):.2f} s after Redis was {fault.__name__}")

    crowd.story_moves()
    crowd.check_accounts()
    assert server.family() == family


def test_a_flushed_redis_is_an_error_until_a_restart_begins_a_new_room(start_redis, start_server, dial, moderate):
    redis = start_redis()
    server = start_server(redis_url=redis.url, **QUICK_PATCH)
    with Redis.from_url(redis.url) as client:
        client.flushall()
        eventually(lambda: not server.answers("/readyz") and "the room has vanished" in server.log)
        assert not client.exists("hellowin:room")

    assert dial(server.restart()).join("Ann").ok("click", element="pumpkin-2")
    [problem] = moderate(server).ok("health")["problems"]
    assert "has lost all" in problem
    assert problem in server.log


def test_a_wipe_that_cannot_be_backed_up_is_refused_and_never_fires_later(start_server, dial, moderate):
    server = start_server(**QUICK_PATCH)
    ann, in_the_way = dial(server).join("Ann"), server.settings["data_dir"] / "backups"
    in_the_way.touch()
    reply = moderate(server).call("wipe", round=1)
    assert reply["error"] == "no backup"
    assert str(in_the_way) in reply["detail"]

    in_the_way.unlink()
    ann.ok("click", element="pumpkin-1")
    assert (ann.ok("me")["player"]["name"], ann.state()["round"]) == ("Ann", 1)
    moderate(server).ok("wipe", round=1)


def test_a_deleted_data_folder_is_saved_again_and_a_stop_leaves_it_whole(start_server, dial, moderate, tmp_path):
    server = start_server(**QUICK_PATCH)
    ann, data = dial(server).join("Ann"), server.settings["data_dir"]
    plant(ann)
    data.rename(tmp_path / "deleted")  # at one stroke, or the server would put files back in the middle of it
    shutil.rmtree(tmp_path / "deleted")
    ann.ok("click", element="pumpkin-1")
    assert "saved again" in moderate(server).ok("health")["problems"][0]
    eventually(lambda: all((data / name).exists() for name in ("gardens.sqlite", "serve.lock", "server.json")))

    assert find_server(data).state().round == 1
    with pytest.raises(StartupError, match="No server is running"):  # or `hellowin reset` would reach the live room
        find_server(shutil.copytree(data, tmp_path / "copy", ignore=shutil.ignore_patterns(".draft-*")))
    plant(ann, plot=1)

    server.popen.terminate()
    assert server.popen.wait() == 0
    assert not list(data.glob("*-wal"))
    ann = dial(server.start()).connect(ann.secret)
    assert ann.ok("me")["player"]["clicks"] == 1
    assert all(ann.ok("garden.state")["garden"]["plots"][:2])


def plant(player, plot=0):
    command = {"type": "plant", "plot": plot, "seed": "corn", "at": player.ok("time")["now"]}
    player.ok("garden.now", key=f"plot-{plot}", command=command)


def test_a_full_disk_refuses_calls_and_play_resumes_when_there_is_room(start_server, gather, dial, moderate):
    server = start_server(**QUICK_PATCH)
    crowd, ann = gather(server), dial(server).join("Ann")
    candy = ann.ok("garden.state")["garden"]["candy"]
    planting = {"key": "one", "command": {"type": "plant", "plot": 0, "seed": "corn", "at": ann.ok("time")["now"]}}

    def limit_files(size):
        for process in server.family():
            process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    host = moderate(server)
    limit_files(0)
    reply = ann.call("garden.now", **planting)
    assert reply is None or reply["error"] == "busy"
    crowd.meets_trouble()
    assert server.get("/healthz").is_success
    eventually(lambda: "cannot be saved" in str(host.ok("health")["problems"]))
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
