"""An earlier format becomes today's by itself, after a backup, and whole or not at all."""

import asyncio
import logging
import shutil
import sqlite3
from contextlib import closing
from itertools import count

import msgspec
import pytest
from redis import Redis

from hellowin.adapters.embedded import files
from hellowin.adapters.embedded.lease import folder_lock
from hellowin.adapters.redis import migration
from hellowin.application.errors import DamagedRoom, StartupError
from hellowin.application.messages import Stored
from hellowin.application.migration.upgrade import upgraded
from hellowin.application.ticker.loaded_room import LoadedRoom
from hellowin.application.ticker.records import RecordKeeper
from hellowin.domain.engine import loop
from hellowin.domain.engine.screens.snapshots import snapshot_of
from hellowin.domain.engine.slices import at_once
from hellowin.domain.wire.commands import GetMe, Pause
from hellowin.entrypoints.commands.data.backup import take_backup
from hellowin.entrypoints.commands.data.restore import backup_of_wipe
from hellowin.entrypoints.server.preflight import check_stores
from hellowin.settings.variables import Settings
from tests.fixtures.acts import PLAYED, recorded
from tests.fixtures.evening import FILES, HERE, only_fields_of, restore_redis, restore_sqlite
from tests.fixtures.school.stored import put_in_place
from tests.fixtures.school.stored import recorded as school
from tests.support.games import classic_game

FORMAT_1 = HERE / "format-1"


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return files.format_of(db), list(db.iterdump())


@pytest.mark.parametrize("act", recorded(), ids=map(str, PLAYED))
def test_a_room_goes_on_from_the_middle_of_any_act(act):
    before, game = act["state"], classic_game(pumpkin_base=3, pumpkin_per_player=0)
    stored = upgraded(msgspec.convert(act["stored"] | {"format": 1}, Stored))
    loaded = at_once(LoadedRoom.loading("test", game, stored, lambda: before["now"], set()))
    expected = {name: value for name, value in before.items() if name not in ("now", "seq")}
    assert only_fields_of(expected, as_json(snapshot_of(loaded.room))) == expected
    me = as_json(loop.apply(loaded.room, act["me"]["id"], GetMe()))["player"]
    expected = {name: value for name, value in act["me"].items() if name != "openAt" or value > before["now"]}
    assert only_fields_of(expected, me) == expected
    assert len(loaded.room.banned) == 1

    loop.apply(loaded.room, None, Pause(False))
    for passed_ms in range(0, 10_000, loop.TICK_MS):
        loaded.cycle([], None, before["now"] + passed_ms)
    assert not loaded.room.record.host.faults


@pytest.mark.parametrize(("old", "every", "copies"), [(1, 1, 2), (2, 17, 1)])
async def test_a_kill_at_any_point_of_the_migration_loses_nothing(tmp_path, monkeypatch, old, every, copies):
    live, killed, connect, statements = tmp_path / "live", [], files.connect, count()
    restore_sqlite(FORMAT_1, live) if old == 1 else put_in_place(live)

    def copy_the_disk(statement):
        if not statement.startswith(("SELECT", "--")) and (next(statements) % every == 0 or statement == "COMMIT"):
            killed.append(shutil.copytree(live, tmp_path / f"killed-{len(killed)}"))

    def connect_traced(*arguments):
        db = connect(*arguments)
        db.set_trace_callback(copy_the_disk)
        return db

    with monkeypatch.context() as patch:
        patch.setattr(files, "connect", connect_traced)
        await check_stores(Settings(data_dir=str(live)))
    whole = await take_backup(Settings(data_dir=str(live)))
    assert len(killed) > 30
    for folder in killed:
        assert await take_backup(Settings(data_dir=str(folder))) == whole
        assert len(list(folder.glob(f"backups/*-format-{old}.sqlite"))) == copies


async def test_the_old_files_are_kept_as_they_were(tmp_path):
    restore_sqlite(FORMAT_1, tmp_path / "data")
    restore_sqlite(FORMAT_1, tmp_path / "old")
    await check_stores(Settings(data_dir=str(tmp_path / "data")))
    for name in FILES:
        assert dump(tmp_path / "data/backups" / name.replace(".", "-format-1.")) == dump(tmp_path / "old" / name)
        assert dump(tmp_path / "data" / name)[0] > 1


async def test_the_old_keys_are_kept_as_they_were(tmp_path, start_redis):
    url = start_redis().url
    restore_redis(FORMAT_1, url)
    with Redis.from_url(url) as redis:

        def read(key):
            return redis.hgetall(key) if redis.type(key) == b"hash" else redis.lrange(key, 0, -1)

        old = {key.decode().removeprefix("hellowin:"): read(key) for key in redis.scan_iter()}
        await check_stores(Settings(data_dir=str(tmp_path), redis_url=url))
        for key, value in old.items():
            assert read(f"hellowin:{key}:format-1" if "gardens" in key else f"hellowin:format-1:{key}") == value
        assert [redis.hget(f"hellowin:{key}", "format") for key in ("room", "gardens:notes")] == [b"3", b"2"]


@pytest.mark.slow
async def test_nothing_is_migrated_under_an_earlier_version_that_still_runs(tmp_path, backend):
    if backend:
        restore_redis(FORMAT_1, backend["redis_url"])
        Redis.from_url(backend["redis_url"]).set("hellowin:lease", "old")
    else:
        restore_sqlite(FORMAT_1, tmp_path)
    with folder_lock(tmp_path), pytest.raises(StartupError, match="earlier version"):
        await check_stores(Settings(data_dir=str(tmp_path), **backend))


def test_a_backup_that_a_wipe_left_in_format_1_can_be_restored(tmp_path):
    restore_sqlite(FORMAT_1, tmp_path)
    (tmp_path / "backups").mkdir()
    shutil.copy(FORMAT_1 / "room.sqlite", tmp_path / "backups/room-before-round-3.sqlite")
    shutil.copy(FORMAT_1 / "gardens.sqlite", tmp_path / "backups/gardens-0.sqlite")
    with closing(sqlite3.connect(tmp_path / "gardens.sqlite")) as db:
        db.executescript("DELETE FROM gardens; UPDATE notes SET value = '1' WHERE name = 'epoch'")
    restore_sqlite(FORMAT_1, tmp_path / "unwiped")

    wiped = asyncio.run(backup_of_wipe(Settings(data_dir=str(tmp_path)), 3))
    assert wiped == asyncio.run(take_backup(Settings(data_dir=str(tmp_path / "unwiped"))))


def keys_in(url):
    with Redis.from_url(url) as redis:
        read = {b"hash": redis.hgetall, b"list": lambda key: redis.lrange(key, 0, -1)}
        return {key.decode(): read.get(redis.type(key), redis.dump)(key) for key in redis.scan_iter()}


async def test_redis_has_every_room_in_format_2_until_one_stroke_keeps_them_all(tmp_path, start_redis, monkeypatch):
    url, draft, at_each_kill = start_redis().url, migration._draft, []
    put_in_place(tmp_path, url)
    old, settings = keys_in(url), Settings(data_dir=str(tmp_path), redis_url=url)

    async def watched(*arguments):
        drafted = await draft(*arguments)
        at_each_kill.append({key: it for key, it in keys_in(url).items() if ":migrating:" not in key})
        return drafted

    with monkeypatch.context() as patch:
        patch.setattr(migration, "_draft", watched)
        await asyncio.gather(check_stores(settings), check_stores(settings))  # as compose starts them
    assert at_each_kill[: len(school("redis")["codes"])] == [old] * len(school("redis")["codes"])
    new = keys_in(url)
    assert not [key for key in new if ":migrating:" in key]
    for key in old:
        start, _, part = key.rpartition(":")
        if part in ("room", "records", "journal") and "before" not in key:
            assert new[f"{start}:format-2:{part}"] == old[key]


async def test_redis_stays_in_format_2_while_any_room_has_a_leader(tmp_path, start_redis, monkeypatch):
    monkeypatch.setattr(migration, "LEASE_MS", 1)
    put_in_place(tmp_path, url := start_redis().url)
    Redis.from_url(url).set(f"hellowin:r:{school('redis')['codes']['dawn']}:lease", "old")
    old = keys_in(url)
    with pytest.raises(StartupError, match="earlier version"):
        await check_stores(Settings(data_dir=str(tmp_path), redis_url=url))
    assert keys_in(url) == old


async def test_a_damaged_room_stays_as_it_was_and_holds_up_no_other(tmp_path, backend, caplog):
    put_in_place(tmp_path, url := backend.get("redis_url"))
    code = school("redis" if url else "embedded")["codes"]["dawn"]
    if url:
        Redis.from_url(url).hset(f"hellowin:r:{code}:records", "m:show", b"\xc1")
    else:
        with closing(sqlite3.connect(tmp_path / "room.sqlite")) as db, db:
            db.execute("UPDATE records SET value = x'c1' WHERE room = ? AND key = 'm:show'", [code])

    with caplog.at_level(logging.ERROR):
        rooms = {it.room_id: it.room for it in (await take_backup(Settings(data_dir=str(tmp_path), **backend))).rooms}
    assert f"Room {code} is left in format 2" in caplog.text
    damaged = rooms.pop(code)
    assert damaged.records["m:show"] == b"\xc1"
    assert {room.format for room in rooms.values()} == {3}
    with pytest.raises(DamagedRoom):
        RecordKeeper.read(damaged)
