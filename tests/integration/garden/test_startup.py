"""Opening a store never loses gardens, and never makes them look lost."""

import asyncio
import re
import sqlite3
from contextlib import closing, contextmanager

import pytest
from click.testing import CliRunner
from redis import Redis

from hellowin.adapters.gardens.redis_shard import DATA, NOTES, RedisShard
from hellowin.application.errors import StartupError, StoreError
from hellowin.application.gardens.ports import Write
from hellowin.application.gardens.transact import Change, decode_account, transact
from hellowin.application.rooms.ports import RoomEntry
from hellowin.domain.garden.commands import SubmitBatch
from hellowin.entrypoints.cli import main
from hellowin.entrypoints.composition.backends import backend_for
from hellowin.entrypoints.composition.gardens import move_gardens, open_garden_store
from hellowin.settings.variables import Settings

PLAYERS = [f"player-{number}" for number in range(60)]


@pytest.fixture
def start(tmp_path):
    return lambda urls=(), home=None: closing(open_garden_store(tmp_path, urls, home))


@pytest.fixture
def move(tmp_path):
    def run(old, new, home, *more):
        env = {"HELLOWIN_REDIS_URL": home, "HELLOWIN_DATA_DIR": str(tmp_path)}
        return CliRunner().invoke(main, ["gardens", "--from", ",".join(old), "--to", ",".join(new), *more], env=env)

    return run


def fill(opening, epoch=0):
    """Give each player an unsettled batch and a sum of candy that is theirs alone."""

    def step(account, candy):
        account.grant("gift", candy)
        account.submit(SubmitBatch(0, 1, []), 0)

    with opening as store:
        store.enter_epoch(epoch)
        for candy, player in enumerate(PLAYERS):
            transact(store.shard_of(player), [Change(player, lambda account, n=candy: step(account, n), since_ms=0)])


def assert_whole(opening, epoch=0):
    with opening as store:
        for candy, player in enumerate(PLAYERS):
            found, [stored] = store.shard_of(player).load([player])
            assert (found, decode_account(stored.data).garden.candy) == (epoch, 10 + candy)
        assert store.counts() == (len(PLAYERS), 0)
        assert all(shard.players() for shard in store.shards)


@pytest.mark.parametrize("spoil", [lambda data: b"rubbish" + data, lambda data: data[: len(data) // 2]])
def test_a_damaged_file_stops_the_start_and_is_not_touched(start, tmp_path, spoil):
    fill(start())
    path = tmp_path / "gardens.sqlite"
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with pytest.raises(StartupError, match=r"gardens\.sqlite"):
        start()
    assert path.read_bytes() == spoilt


def test_a_newer_format_stops_the_start(start, tmp_path, redis_urls):
    with closing(sqlite3.connect(tmp_path / "gardens.sqlite")) as db:
        db.execute("PRAGMA user_version = 3")
    Redis.from_url(redis_urls[0]).hset(NOTES, "format", 3)
    for home in (None, redis_urls[0]):
        with pytest.raises(StartupError, match="format 3"):
            start([], home)


@pytest.mark.parametrize("url", ["unix://:hunter2@{}/none", "unix://{}/none?password=hunter2", "hunter2"])
def test_an_unreachable_redis_is_named_without_its_password(start, tmp_path, url):
    with pytest.raises(StartupError) as caught:
        start([url.format(tmp_path)])
    assert "hunter2" not in str(caught.value)
    assert "\n" not in str(caught.value)


def test_a_wipe_keeps_a_backup(start, tmp_path, redis_urls):
    for home in (None, redis_urls[0]):
        fill(start([], home))
        with start([], home) as store:
            store.enter_epoch(1)
    with closing(sqlite3.connect(tmp_path / "backups" / "gardens-0.sqlite")) as db:
        assert db.execute("SELECT count(*) FROM gardens").fetchone() == (len(PLAYERS),)
    assert Redis.from_url(redis_urls[0]).hlen(f"{DATA}:backup:0") == len(PLAYERS)


@pytest.mark.parametrize("changed", [[2, 1], [1], [1, 2, 3], [3], [0]], ids=str)
def test_a_changed_list_stops_the_start_until_the_gardens_are_moved(start, move, redis_urls, changed):
    home, old, new = redis_urls[0], redis_urls[1:3], [redis_urls[place] for place in changed]
    fill(start(old, home), epoch=2)
    with pytest.raises(StartupError, match="hellowin gardens --from"):
        start(new, home)
    assert_whole(start(old, home), epoch=2)

    assert move(old, new, home).exit_code == 0
    assert_whole(start(new, home), epoch=2)
    with pytest.raises(StartupError, match="hellowin gardens --from"):
        start(old, home)


def test_gardens_move_between_sqlite_and_redis(start, move, redis_urls):
    fill(start())
    with pytest.raises(StartupError, match="--from sqlite"):
        start(redis_urls[:2])
    assert move(["sqlite"], redis_urls[:2], None).output.startswith(f"Moved {len(PLAYERS)} gardens.")
    assert_whole(start(redis_urls[:2]))
    with pytest.raises(StartupError, match="--to sqlite"):
        start()


def test_gardens_are_not_moved_to_where_no_game_could_open_them(start, move, redis_urls):
    home = redis_urls[0]
    fill(start([], home))
    assert "only without HELLOWIN_REDIS_URL" in move([home], ["sqlite"], home).output
    assert "must stand alone" in move(["sqlite"], ["sqlite", home], None).output
    assert_whole(start([], home))


def test_an_interrupted_move_is_finished_by_running_it_again(start, move, redis_urls, monkeypatch):
    def cut_off(*_):
        raise StoreError("cut off")

    home, old, new = redis_urls[0], redis_urls[:2], redis_urls[1:]
    fill(start(old, home))
    with monkeypatch.context() as outage:
        outage.setattr(RedisShard, "discard", cut_off)
        assert move(old, new, home).exit_code == 1
    for urls in (old, new):
        with pytest.raises(StartupError, match="did not finish"):
            start(urls, home)
    assert move(old, new, home).exit_code == 0
    assert_whole(start(new, home))


def test_a_move_refuses_a_wrong_source_and_an_occupied_target(start, move, redis_urls):
    home, old, neighbour = redis_urls[0], redis_urls[1:3], redis_urls[3]
    fill(start(old, home))
    fill(start([], neighbour))
    assert "--from does not name" in move(old[:1], [home], home).output
    assert "The game on sqlite last had its gardens on no server" in move(old, [home], None).output
    assert "already holds other gardens" in move(old, [neighbour], home).output
    assert_whole(start(old, home))


def test_an_emptied_server_stops_the_start_until_its_loss_is_accepted(start, move, redis_urls):
    home, urls = redis_urls[0], redis_urls[1:3]
    fill(start(urls, home))
    Redis.from_url(urls[0]).flushdb()
    with pytest.raises(StartupError, match="not those that hold the gardens"):
        start(urls, home)
    assert move(urls, urls, home).exit_code == 1
    assert move(urls, urls, home, "--force").exit_code == 0
    with start(urls, home) as store:
        assert [bool(shard.players()) for shard in store.shards] == [False, True]


def test_a_database_cannot_be_listed_twice(start, redis_urls):
    with pytest.raises(StartupError, match="twice"):
        start([redis_urls[0]] * 2)


def test_a_move_takes_the_gardens_and_the_wipes_of_every_room(tmp_path, redis_urls):
    with closing(open_garden_store(tmp_path, [])) as store:
        room = store.of_room("K2P5D7")
        room.enter_epoch(2)
        room.shard_of("ann").save(2, [Write("ann", 0, b"kept", 0, 0, 0)])
    assert move_gardens(tmp_path, ["sqlite"], redis_urls[:2], None, force=False).gardens == 1
    with closing(open_garden_store(tmp_path, redis_urls[:2])) as store:
        assert store.of_room("K2P5D7").shard_of("ann").load(["ann"]) == (2, [(1, b"kept")])
        assert store.shard_of("ann").load(["ann"]) == (0, [(0, b"")])


@pytest.mark.parametrize("back_end", ["sqlite", "redis"])
def test_one_room_moves_to_servers_of_its_own_and_back(start, move, tmp_path, redis_urls, monkeypatch, back_end):
    home = redis_urls[0] if back_end == "redis" else None
    usual, own, code = [home or "sqlite"], redis_urls[1:3], "K2P5D7"

    async def make_room():
        async with backend_for(Settings(data_dir=tmp_path, redis_url=home), create=True) as backend:
            await backend.directory.add(RoomEntry(code, "Class 5", "secret", 0), most=1)

    @contextmanager
    def room(name, urls=()):
        with start(urls, home) as store:
            yield store.of_room(name)

    def list_after(result):
        assert result.exit_code == 0, result.output
        return re.findall(r"redis://[^, ]+", result.output)

    asyncio.run(make_room())
    fill(room(code), epoch=2)
    fill(room("C3F4H7"))
    assert "K2P5D9" in move(usual, own, home, "--room", "K2P5D9").output

    with monkeypatch.context() as outage:
        outage.setattr(RedisShard, "save", lambda *_: [False])
        assert move(usual, own, home, "--room", code).exit_code == 1
    assert list_after(move(usual, own, home, "--room", code.lower())) == own
    assert_whole(room(code, own), epoch=2)
    assert_whole(room("C3F4H7", own))
    with start(own, home) as store:
        assert [shard.rooms() for shard in store.of_room(code).shards] == [[code], [code]]
        assert store.shards[0].of_room(code).players() == []
    with pytest.raises(StartupError, match="hellowin gardens --from"):
        start([], home)

    assert list_after(move(own, usual, home, "--room", code)) == ([home] if home else [])
    assert_whole(room(code), epoch=2)

    move(usual, own, home, "--room", code)
    assert list_after(move(own, redis_urls[3:], home)) == redis_urls[3:]
    assert_whole(room(code, redis_urls[3:]), epoch=2)
    assert_whole(room("C3F4H7", redis_urls[3:]))
