"""Rooms wake, sleep, change tickers and expire. Times are on a fake clock."""

import asyncio

import pytest

from hellowin.application.errors import StoreError
from hellowin.application.rooms import manager, tickers
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.application.web.connection import Close
from hellowin.domain.engine.host.panel import panel_of
from hellowin.domain.engine.screens import counters
from tests.support.school import School
from tests.support.venue import PATCH_FIRST, SECRET, Phone, in_virtual_time, until


def now_s():
    return asyncio.get_running_loop().time()


@in_virtual_time
async def test_an_idle_room_is_only_stored_and_wakes_at_once_as_it_was():
    async with School(**PATCH_FIRST) as school:
        await asyncio.sleep(1)
        before, gateway = len(asyncio.all_tasks()), await school.new_room()
        ann = await school.join("Ann", gateway)
        await ann.call("click", element="pumpkin-1")
        ann.close()
        await asyncio.sleep(40)
        assert ({*school.tickers.led}, len(asyncio.all_tasks())) == (school.backend.awake.awake, before)
        assert school.backend.awake.awake == {FIRST_ROOM}

        began_s = now_s()
        projector = await school.connect(await school.web.gateways.find(gateway.room.code))
        assert now_s() - began_s < 0.1
        assert (projector.state.total, projector.state.crowd) == (1, 0)
        await asyncio.sleep(20)
        assert list(school.tickers.led) == [FIRST_ROOM, gateway.room.code]


@in_virtual_time
async def test_a_second_ticker_takes_half_and_all_within_3_s_of_the_first_freezing():
    async with School(**PATCH_FIRST) as school:
        phones = [await school.join("Ann", await school.new_room()) for _ in range(3)]
        phones.append(await school.join("Ann", await school.web.gateways.find(FIRST_ROOM)))
        second = school.start_tickers()
        await asyncio.sleep(2)
        assert (len(school.tickers.led), len(second.led)) == (2, 2)

        school.tickers.frozen, began_s = asyncio.Event(), now_s()
        await asyncio.sleep(0.3)
        replies = await asyncio.gather(*(phone.call("click", element="pumpkin-1") for phone in phones))
        assert now_s() - began_s < 3
        assert (len(second.led), [reply["ok"] for reply in replies]) == (4, [True] * 4)
        school.tickers.frozen.set()
        await asyncio.sleep(2)
        assert (len(school.tickers.led), len(second.led)) == (2, 2)
        assert [(await phone.snapshot()).total for phone in phones] == [1] * 4


@in_virtual_time
async def test_the_fullest_room_stays_where_it_is_when_a_ticker_joins():
    async with School() as school:
        full = await school.new_room()
        await school.join("Ann", full)
        await asyncio.sleep(1)
        second = school.start_tickers()
        await asyncio.sleep(2)
        assert ([*school.tickers.led], [*second.led]) == ([full.room.code], [FIRST_ROOM])


@in_virtual_time
async def test_the_first_room_stays_awake_with_nobody_in_it_and_is_in_no_list():
    async with School() as school:
        gateway = await school.web.gateways.find(FIRST_ROOM)
        await asyncio.sleep(1)
        [led] = school.tickers.led.values()
        await asyncio.sleep(60)
        assert ([*school.tickers.led.values()], await school.web.gateways.find(FIRST_ROOM)) == ([led], gateway)
        assert await school.web.newest_first() == []


@in_virtual_time
async def test_a_room_that_is_listed_but_not_stored_is_reported(caplog):
    async with School() as school:
        gateway = await school.new_room()
        await school.join("Ann", gateway)
        school.backend.room(gateway.room.code).store.stored = None
        await asyncio.sleep(3)
    assert f"Cannot store room {gateway.room.code}: the room has vanished" in caplog.messages


@in_virtual_time
async def test_a_batching_ticker_still_moves_the_story_on(monkeypatch):
    monkeypatch.setattr(tickers, "MANY_ROOMS", 1)
    async with School(pumpkin_base=3, pumpkin_per_player=0, **PATCH_FIRST) as school:
        ann = await school.join("Ann", await school.new_room())
        await until(lambda: all(ticker.batching for ticker, _ in school.tickers.led.values()))
        for _ in range(3):
            await ann.call("click", element="pumpkin-1")
        await until(lambda: ann.seen("pumpkin", stage=1), within_s=0.5)


@in_virtual_time
async def test_a_batching_ticker_shows_each_click_with_its_reply_and_all_else_soon(monkeypatch):
    monkeypatch.setattr(tickers, "MANY_ROOMS", 1)
    async with School(**PATCH_FIRST) as school:
        gateway = await school.new_room()
        ann = await school.join("Ann", gateway)
        await until(lambda: all(ticker.batching for ticker, _ in school.tickers.led.values()))
        for clicks in range(1, 13):
            await ann.call("click", element="pumpkin-1")
            assert ann.state.total == clicks
            await asyncio.sleep(0.11)
        await school.join("Bob", gateway)
        await asyncio.sleep(2)
        assert (ann.state.crowd, ann.state.top[0].points) == (2, 1)
        assert ann.state.goal == (await ann.snapshot()).goal


@in_virtual_time
async def test_a_damaged_room_leaves_the_others_playing():
    async with School(**PATCH_FIRST) as school:
        damaged, sound = await school.new_room(), await school.new_room()
        stored = school.backend.room(damaged.room.code).store.stored
        stored.stamp, stored.head = "x", b"boo"
        assert not await damaged.is_ready()
        assert (await (await school.join("Ann", sound)).call("click", element="pumpkin-1"))["ok"]


@in_virtual_time
async def test_rooms_share_the_processs_sockets_and_a_host_always_gets_in():
    async with School() as school:
        school.web = school.start_web(max_sockets=1)
        one, two = await school.new_room(), await school.new_room()
        ann, turned_away = await school.connect(one), Phone(two)
        await turned_away.call("connect")
        assert turned_away.close_code == Close.ROOM_FULL
        [entry] = await school.backend.directory.find([two.room.code])
        (await school.connect(two, moderatorSecret=entry.secret)).close()
        ann.close()
        await asyncio.sleep(0.1)
        await school.connect(two)


@in_virtual_time
async def test_a_room_is_deleted_in_every_process_but_never_without_its_backup(caplog):
    def full_disk(*_):
        raise StoreError

    async with School() as school:
        entry, other_web = await school.web.create(""), school.start_web()
        ann = await school.join("Ann", await other_web.gateways.find(entry.code))
        other_web.backed_up = full_disk
        with pytest.raises(StoreError):
            await other_web.delete(entry)
        assert (await ann.call("me"))["ok"]

        await school.web.delete(entry)
        await asyncio.sleep(2)
        assert (ann.close_code, school.backed_up) == (Close.NO_SUCH_ROOM, [entry.code])
        assert (await other_web.gateways.find(entry.code), [*school.tickers.led]) == (None, [FIRST_ROOM])
        assert not [it for it in caplog.records if it.levelname in ("WARNING", "ERROR")]


@in_virtual_time
async def test_a_replaced_secret_gives_no_order_in_a_process_that_has_not_heard_of_it():
    async with School() as school:
        entry, other_web = await school.web.create(""), school.start_web()
        far = await other_web.gateways.find(entry.code)
        panel = await school.connect(far, moderatorSecret=entry.secret)
        await asyncio.sleep(1.1 - now_s() % 1)  # just after that process has looked
        secret = await school.web.replace_secret(entry)
        await panel.call("pause", on=True)
        assert panel.close_code == Close.SECRET_REPLACED
        host = await school.connect(far, moderatorSecret=secret)
        await until(lambda: host.seen("panel"))
        assert not host.seen("panel", paused=True)


@in_virtual_time
async def test_only_a_guests_room_that_nobody_has_visited_for_a_day_expires(monkeypatch):
    monkeypatch.setattr(manager, "EXPIRE_EVERY_S", 5)
    async with School() as school:
        owners, unused, visited = [await school.web.create("", by_guest=it) for it in (False, True, True)]
        school.web.clock.unix_jump_s += 25 * 3600
        await school.web.gateways.find(visited.code)
        school.start(school.web.keep_expiring())
        await asyncio.sleep(6)
        assert ({*await school.backend.directory.entries()}, school.backed_up) == ({owners, visited}, [unused.code])


@in_virtual_time
async def test_a_rooms_panel_is_worked_out_only_while_a_moderator_is_connected(monkeypatch):
    async with School() as school:
        gateway, made = await school.new_room(), []
        await school.join("Ann", gateway)
        await asyncio.sleep(10)
        monkeypatch.setattr(counters, "panel_of", lambda room: made.append(room.people) or panel_of(room))
        await asyncio.sleep(10)
        assert 1 not in made
        host = await school.connect(gateway, moderatorSecret=SECRET)
        await asyncio.sleep(10)
        await school.join("Bob", gateway)
        await until(lambda: host.seen("panel", people=2))
