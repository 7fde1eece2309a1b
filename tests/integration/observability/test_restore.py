"""The recipes of docs/operations.md."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

from tests.integration.observability.watching import OPS, plant
from tests.support.processes import eventually


def play(server, dial):
    ann = dial(server).join("Ann")
    ann.ok("click", element="pumpkin-1")
    plant(ann)
    return ann


def assert_restored(server, dial, secret):
    ann = dial(server.start()).connect(secret)
    me = ann.ok("me")["player"]
    assert (me["name"], me["clicks"], ann.state()["round"]) == ("Ann", 1, 1)
    assert ann.ok("garden.state")["garden"]["plots"][0]
    ann.ok("click", element="pumpkin-1")


def wipe(server, ann, moderate):
    moderate(server).ok("wipe", round=1)
    eventually(lambda: (garden := ann.call("garden.state").get("garden")) and not garden["plots"][0])
    server.kill()


def redis_cli(redis, *arguments):
    command = ["redis-cli", "-h", "127.0.0.1", "-p", str(redis.port), *arguments]
    return subprocess.check_output(command, text=True, stderr=subprocess.STDOUT).strip()


def test_sqlite_comes_back_from_a_wipes_backup_and_from_a_live_one(start_server, dial, moderate, tmp_path):
    server = start_server(scene_stage_max="4")
    data, ann = server.settings["data_dir"], play(server, dial)
    (tmp_path / "saved").mkdir()
    for name in ("room.sqlite", "gardens.sqlite"):
        with closing(sqlite3.connect(data / name)) as live, closing(sqlite3.connect(tmp_path / "saved" / name)) as copy:
            live.backup(copy)
    wipe(server, ann, moderate)

    for path in data.glob("*.sqlite*"):
        path.unlink()
    shutil.copy(data / "backups/room-before-round-2.sqlite", data / "room.sqlite")
    shutil.copy(data / "backups/gardens-0.sqlite", data / "gardens.sqlite")
    assert_restored(server, dial, ann.secret)

    server.kill()
    shutil.rmtree(data)
    shutil.copytree(tmp_path / "saved", data)
    assert_restored(server, dial, ann.secret)


def test_redis_comes_back_from_a_wipes_backup_and_from_a_live_one(start_server, start_redis, dial, moderate, tmp_path):
    redis = start_redis("--repl-diskless-sync-delay", "0")
    server = start_server(scene_stage_max="4", redis_url=redis.url)
    ann = play(server, dial)
    redis_cli(redis, "--rdb", tmp_path / "saved.rdb")
    wipe(server, ann, moderate)

    restore = ("--eval", OPS / "restore-wipe.lua", ",")
    assert "nothing was changed" in redis_cli(redis, *restore, "9")
    eventually(lambda: redis_cli(redis, "exists", "hellowin:lease") == "0")
    assert redis_cli(redis, *restore, "2") == "restored"
    assert_restored(server, dial, ann.secret)

    server.kill()
    redis.kill()
    shutil.rmtree(redis.folder / "appendonlydir")
    shutil.copy(tmp_path / "saved.rdb", redis.folder / "appendonly.aof")
    redis.start()
    assert_restored(server, dial, ann.secret)
