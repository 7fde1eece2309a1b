"""Stored evenings open whole. One that cannot be read stops the start, and is left exactly as it was."""

import json
import sqlite3
from contextlib import closing

import pytest
from redis import Redis

from hellowin.application.errors import StartupError
from hellowin.entrypoints.server.preflight import check_stores
from hellowin.settings.variables import Settings
from tests.fixtures.evening import FILES, HERE, SETTINGS, observe, only_fields_of, restore_redis, restore_sqlite
from tests.support.processes import Server

FORMAT_1 = HERE / "format-1"


def test_an_evening_stored_in_format_1_opens_whole(tmp_path, start_server, backend):
    if backend:
        restore_redis(FORMAT_1, backend["redis_url"])
    else:
        restore_sqlite(FORMAT_1, tmp_path / "data")
    expected = json.loads((FORMAT_1 / f"{'redis' if backend else 'embedded'}-expected.json").read_text())

    assert only_fields_of(expected, observe(start_server(**backend, **SETTINGS))) == expected


async def refusal_of(**settings):
    with pytest.raises(StartupError) as refused:
        await check_stores(Settings(**settings))
    [line] = str(refused.value).splitlines()
    return line


FILE_DAMAGE = {
    "emptied": lambda _: b"",
    "one byte left": lambda data: data[:1],
    "one page left": lambda data: data[:4096],
    "last page lost": lambda data: data[:-4096],
    "garbage": lambda data: b"boo!" * (len(data) // 4),
    "a page of garbage": lambda data: data[:4096] + b"boo!" * 1024 + data[8192:],
    "a newer format": lambda data: data[:60] + (99).to_bytes(4) + data[64:],
}


@pytest.mark.parametrize("damage", FILE_DAMAGE)
@pytest.mark.parametrize("name", FILES)
async def test_a_damaged_or_newer_file_is_named_and_not_touched(tmp_path, name, damage):
    restore_sqlite(FORMAT_1, tmp_path)
    path = tmp_path / name
    path.write_bytes(damaged := FILE_DAMAGE[damage](path.read_bytes()))

    line = await refusal_of(data_dir=str(tmp_path))
    assert str(path) in line
    assert ("Upgrade" in line) == (damage == "a newer format")
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    "damage",
    [
        "DEL hellowin:room",
        "DEL hellowin:records",
        "DEL hellowin:journal",
        "RPOP hellowin:journal",
        "HDEL hellowin:room head",
        "HSET hellowin:room head boo",
        "LSET hellowin:journal 0 boo",
        "HSET hellowin:room format 99",
        *(f"SET hellowin:{key} boo" for key in ("room", "records", "journal", "queue", "feed")),
    ],
)
async def test_a_damaged_or_newer_redis_is_named_and_not_touched(tmp_path, start_redis, damage):
    url = start_redis().url
    restore_redis(FORMAT_1, url)
    with Redis.from_url(url) as redis:
        assert redis.execute_command(*damage.split()) or damage.startswith("HSET")
        writes = redis.info()["rdb_changes_since_last_save"]

        line = await refusal_of(data_dir=str(tmp_path), redis_url=url)
        assert "Redis" in line
        assert ("Upgrade" in line) == ("format" in damage)
        assert redis.info()["rdb_changes_since_last_save"] == writes


def test_the_command_says_so_in_one_line(tmp_path):
    restore_sqlite(FORMAT_1, tmp_path / "data")
    with closing(sqlite3.connect(tmp_path / "data" / "room.sqlite")) as db, db:
        assert db.execute("UPDATE journal SET entry = x'c1'").rowcount

    [line] = Server(tmp_path).start_failing().log.splitlines()
    assert "room.sqlite: the stored room is damaged" in line
