"""A store that goes back, is replaced or fills up says so."""

import resource
import shutil
from contextlib import closing, contextmanager

import pytest
from redis import Redis

from hellowin.adapters.gardens.redis_shard import RedisShard
from hellowin.adapters.gardens.sqlite_shard import SqliteShard
from hellowin.application.errors import DamagedStore, StartupError, StoreError
from hellowin.application.gardens.ports import Write
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.entrypoints.composition.backends import open_backend
from hellowin.entrypoints.server.preflight import check_stores
from hellowin.settings.variables import Settings
from tests.integration.test_backend_contract import commit_of, lead


async def problems_at_start(folder, url=None):
    await check_stores(Settings(data_dir=str(folder), redis_url=url))
    async with open_backend(folder, url) as backend:
        return await backend.storage.problems()


@contextmanager
def no_file_can_grow():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def leave_free(monkeypatch):
    real = shutil.disk_usage
    return lambda free: monkeypatch.setattr(shutil, "disk_usage", lambda path: real(path)._replace(free=free))


LOG_DAMAGE = {
    "none": lambda data: data,
    "cut": lambda data: data[: len(data) // 2],
    "one byte": lambda data: data[:-50] + bytes([data[-50] ^ 1]) + data[-49:],
    "emptied": lambda _: b"",
}


@pytest.mark.parametrize("damage", LOG_DAMAGE)
@pytest.mark.parametrize("name", ["room.sqlite", "gardens.sqlite"])
async def test_play_lost_with_a_log_is_told_at_start_and_on_the_panel(tmp_path, caplog, name, damage):
    live, crashed = tmp_path / "live", tmp_path / "crashed"
    async with open_backend(live, None) as backend:
        with closing(SqliteShard(live)) as gardens:
            for number in range(10):
                await backend.storage.replace_secret(f"secret {number}")
                gardens.note("count", str(number), replace=True)
            shutil.copytree(live, crashed, ignore=shutil.ignore_patterns("*-shm"))
    log = crashed / f"{name}-wal"
    log.write_bytes(LOG_DAMAGE[damage](log.read_bytes()))

    problems = await problems_at_start(crashed)
    assert [it.split(" has ")[0] for it in problems] == ([] if damage == "none" else [str(crashed / name)])
    assert caplog.messages == problems


async def test_a_redis_started_from_an_old_snapshot_is_told_once(tmp_path, start_redis, caplog):
    redis = start_redis("--appendonly", "no")
    async with open_backend(tmp_path, redis.url) as backend:
        await lead(backend.room(FIRST_ROOM), commit_of(1))
        Redis.from_url(redis.url).save()
        await lead(backend.room(FIRST_ROOM), commit_of(2))
        await backend.room(FIRST_ROOM).store.load()
        assert await backend.storage.problems() == []
    redis.kill()
    redis.start()

    for _ in range(2):
        async with open_backend(tmp_path, redis.url) as backend:
            assert (await backend.room(FIRST_ROOM).store.load()).stamp == "s1"
            [problem] = await backend.storage.problems()
    assert "has gone back" in problem
    assert caplog.messages == [problem]


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_garden_server_that_has_gone_back_is_told(tmp_path, start_redis, restarted):
    redis = start_redis("--appendonly", "no")
    shard = RedisShard(redis.url, tmp_path)
    shard.layout = shard.note("layout", "one")
    assert shard.save(0, [Write("ann", 0, b"first", 0, 0, 0)]) == [True]
    Redis.from_url(redis.url).save()
    assert shard.save(0, [Write("ann", 1, b"second", 0, 0, 0)]) == [True]
    shard.load(["ann"])
    assert await problems_at_start(tmp_path) == []
    redis.kill()
    redis.start()

    if restarted:
        RedisShard(redis.url, tmp_path).close()
    else:
        shard.load(["ann"])
    [problem] = await problems_at_start(tmp_path)
    assert f"{redis.url} has gone back" in problem
    shard.close()


async def test_a_room_deleted_between_two_starts_is_told(tmp_path):
    async with open_backend(tmp_path, None) as backend:
        await lead(backend.room(FIRST_ROOM), commit_of(1))
    (tmp_path / "room.sqlite").unlink()
    assert "has lost all" in (await problems_at_start(tmp_path))[0]


@pytest.mark.parametrize("name", ["room.sqlite", "room.sqlite-wal"])
async def test_a_file_deleted_during_play_is_saved_again(tmp_path, name):
    async with open_backend(tmp_path / "live", None) as backend:
        await lead(backend.room(FIRST_ROOM), commit_of(1, entry=b"before"))
        (tmp_path / "live" / name).unlink()
        await lead(backend.room(FIRST_ROOM), commit_of(2, entry=b"after"))
        shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    async with open_backend(tmp_path / "crashed", None) as backend:
        assert (await backend.room(FIRST_ROOM).store.load()).journal == [b"before", b"after"]


async def test_nothing_is_acknowledged_while_another_file_stands_in_the_rooms_place(tmp_path):
    path = tmp_path / "room.sqlite"
    async with open_backend(tmp_path, None) as backend:
        path.unlink()
        path.write_text("another")
        with pytest.raises(StoreError):
            await lead(backend.room(FIRST_ROOM), commit_of(1))
        assert "another file" in (await backend.storage.problems())[0]
        assert path.read_text() == "another"

        path.unlink()
        assert await lead(backend.room(FIRST_ROOM), commit_of(1))


async def test_a_nearly_full_disk_is_shown_and_refuses_only_a_wipe(tmp_path, leave_free):
    async with open_backend(tmp_path, None) as backend:
        leave_free(100_000)
        assert "is full, with 100 KB left" in (await backend.storage.problems())[0]
        with pytest.raises(StoreError, match="A wipe needs"):
            await lead(backend.room(FIRST_ROOM), commit_of(1, wipe=True))
        assert await lead(backend.room(FIRST_ROOM), commit_of(1))


async def test_a_start_on_a_full_disk_says_so_and_does_not_spoil_the_next(tmp_path, leave_free):
    for _start in ("first", "later"):
        leave_free(0)
        with pytest.raises(StartupError, match="is full") as refused, no_file_can_grow():
            await problems_at_start(tmp_path)
        assert not isinstance(refused.value, DamagedStore)
        leave_free(10**9)
        assert await problems_at_start(tmp_path) == []


async def test_a_redis_out_of_memory_is_shown_while_it_lasts(tmp_path, start_redis):
    url = start_redis().url
    async with open_backend(tmp_path, url) as backend:
        Redis.from_url(url).config_set("maxmemory", 1)
        assert "out of memory" in (await backend.storage.problems())[0]
        Redis.from_url(url).config_set("maxmemory", 0)
        assert await backend.storage.problems() == []
