"""Format 1 becomes format 2 by itself, after a backup, and whole or not at all."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest
from redis import Redis

from hellowin.adapters.embedded import files
from hellowin.adapters.embedded.lease import folder_lock
from hellowin.application.errors import StartupError
from hellowin.application.messages import Stored
from hellowin.application.migration.format_1 import to_format_2
from hellowin.application.ticker.loaded_room import LoadedRoom
from hellowin.domain.engine import loop
from hellowin.domain.engine.slices import at_once
from hellowin.domain.engine.snapshots import snapshot_of
from hellowin.domain.wire.commands import GetMe, Pause
from hellowin.entrypoints.backups.taking import take, take_wiped
from hellowin.entrypoints.preflight import check_stores
from hellowin.entrypoints.settings import Settings
from tests.fixtures.acts import PLAYED, recorded
from tests.fixtures.evening import FILES, HERE, only_fields_of, restore_redis, restore_sqlite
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
    stored = to_format_2(msgspec.convert(act["stored"], Stored))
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


async def test_a_kill_before_any_statement_of_the_migration_loses_nothing(tmp_path, monkeypatch):
    live, killed, connect = tmp_path / "live", [], files.connect
    restore_sqlite(FORMAT_1, live)

    def copy_the_disk(statement):
        if not statement.startswith(("SELECT", "--")):
            killed.append(shutil.copytree(live, tmp_path / f"killed-{len(killed)}"))

    def connect_traced(*arguments):
        db = connect(*arguments)
        db.set_trace_callback(copy_the_disk)
        return db

    with monkeypatch.context() as patch:
        patch.setattr(files, "connect", connect_traced)
        await check_stores(Settings(data_dir=str(live)))
    whole = await take(Settings(data_dir=str(live)))
    assert len(killed) > 30
    for folder in killed:
        assert await take(Settings(data_dir=str(folder))) == whole
        assert len(list(folder.glob("backups/*-format-1.sqlite"))) == 2


async def test_the_old_files_are_kept_as_they_were(tmp_path):
    restore_sqlite(FORMAT_1, tmp_path / "data")
    restore_sqlite(FORMAT_1, tmp_path / "old")
    await check_stores(Settings(data_dir=str(tmp_path / "data")))
    for name in FILES:
        assert dump(tmp_path / "data/backups" / name.replace(".", "-format-1.")) == dump(tmp_path / "old" / name)
        assert dump(tmp_path / "data" / name)[0] == 2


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
        assert redis.hget("hellowin:room", "format") == redis.hget("hellowin:gardens:notes", "format") == b"2"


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

    wiped = asyncio.run(take_wiped(Settings(data_dir=str(tmp_path)), 3))
    assert wiped == asyncio.run(take(Settings(data_dir=str(tmp_path / "unwiped"))))
