import asyncio
import json

import pytest

from hellowin.application.web import gateway, history
from hellowin.client import mirror
from tests.support.venue import PATCH_FIRST, Venue, in_virtual_time, until

ENDLESS = {"pumpkin_base": 100_000, **PATCH_FIRST}


async def click_for(seconds, per_s, clicker):
    for number in range(seconds * per_s):
        await clicker.send("click", element=f"pumpkin-{number % 18 + 1}")
        await asyncio.sleep(1 / per_s)


@in_virtual_time
async def test_in_a_quiet_room_a_frame_leaves_at_once():
    async with Venue(**ENDLESS) as venue:
        ann, bob = await venue.join("Ann"), await venue.join("Bob")
        await asyncio.sleep(1)
        await ann.send("click", element="pumpkin-1")
        await asyncio.sleep(0.005)
        assert bob.seen("clicks") == [{"type": "clicks", "total": 1, "elements": {"pumpkin-1": 1}}]


@in_virtual_time
async def test_a_phones_traffic_stays_in_budget_however_fast_the_room_clicks():
    async with Venue(**ENDLESS) as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        ann.frames.clear()
        await click_for(10, 300, host)
        assert sum(map(len, ann.frames)) <= 80_000
        await until(lambda: ann.state.total == 3000)


@in_virtual_time
async def test_among_fifty_steady_players_each_sees_every_click_within_15_ms():
    async with Venue(**ENDLESS) as venue:
        players, now = [await venue.join(f"Guest {it:02}x") for it in range(50)], asyncio.get_running_loop().time
        await asyncio.sleep(15)  # for the news of their entrances to pass
        shown = []

        def check(total):
            shown.append(min(player.state.total for player in players) >= total)

        began = now()
        for number in range(400):  # two clicks a second from each
            await players[number % 50].send("click", element=f"pumpkin-{number % 18 + 1}")
            asyncio.get_running_loop().call_later(0.015, check, number + 1)
            await asyncio.sleep(began + (number + 1) / 100 - now())
        await until(lambda: len(shown) == 400)
        assert all(shown)


@pytest.mark.parametrize("one_commit", [True, False], ids=["one commit", "several commits"])
@in_virtual_time
async def test_personal_events_keep_their_place_among_shared_ones(one_commit):
    async with Venue(**ENDLESS) as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        await asyncio.sleep(1)
        ann.stalled, ann.events = True, []
        call = host.send if one_commit else host.call
        await call("owl.say", text="before")
        await call("player.kick", player=ann.connection.player)
        await host.call("owl.say", text="after")
        ann.stalled = False
        await until(lambda: ann.events)
        told = [it.get("text", it["type"]) for it in ann.events if it["type"] in ("owl", "removed")]
        assert told == ["before", "removed", "after"]


@in_virtual_time
async def test_a_counter_comes_where_it_last_changed():
    async with Venue(**ENDLESS) as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        ann.stalled = True
        await host.call("click", element="pumpkin-1")
        await host.call("owl.say", text="after")
        ann.stalled = False
        await until(lambda: ann.seen("clicks"))
        assert [it["type"] for it in ann.events if it["type"] in ("owl", "clicks")] == ["clicks", "owl"]


@in_virtual_time
async def test_a_phone_that_pauses_gets_all_of_the_story_and_only_the_latest_counters():
    async with Venue(**ENDLESS) as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        ann.stalled = True
        for text in ("one", "two"):
            await host.call("owl.say", text=text)
            await click_for(1, 18, host)
        ann.stalled = False
        await until(lambda: ann.seen("clicks"))
        assert [it["text"] for it in ann.seen("owl")] == ["one", "two"]
        assert [(it["total"], set(it["elements"].values())) for it in ann.seen("clicks")] == [(36, {2})]


@in_virtual_time
async def test_a_phone_that_falls_far_behind_gets_a_snapshot_and_one_that_stays_stalled_is_closed(monkeypatch):
    monkeypatch.setattr(history, "KEPT", 20)
    async with Venue(**ENDLESS) as venue:
        ann, bob, host = await venue.join("Ann"), await venue.join("Bob"), await venue.moderator()
        ann.stalled = bob.stalled = True
        await click_for(2, 30, host)
        ann.stalled = False
        await asyncio.sleep(1)
        assert len(ann.seen("snapshot")) == 2
        assert mirror.differences(ann.state, await ann.snapshot()) == {}
        await until(lambda: bob.close_code == 1001, within_s=12)
        assert ann.close_code is None


@in_virtual_time
async def test_a_reset_is_followed_by_a_snapshot_and_by_no_counter_of_the_old_round():
    async with Venue(**ENDLESS) as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        ann.stalled = True
        await host.call("click", element="pumpkin-1")
        await host.call("reset", round=1)
        ann.stalled = False
        await until(lambda: ann.seen("reset"))
        assert (ann.state.round, ann.state.total, ann.seen("clicks")) == (2, 0, [])


@in_virtual_time
async def test_the_pause_and_the_magic_word_reach_only_the_moderator():
    async with Venue(**ENDLESS) as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        await host.call("jump", round=1, scene=3, step=6)
        await host.call("pause", on=True)
        await until(lambda: host.seen("panel", paused=True))
        await ann.snapshot()
        assert "rapier" in json.dumps(host.events)
        assert not any(word in "".join(ann.frames) for word in ("paused", "rapier", "panel"))


@in_virtual_time
async def test_closing_one_of_two_tabs_leaves_the_character_be():
    async with Venue() as venue:
        old, new = await venue.join("Ann"), await venue.join("Ann", venue.start_gateway())
        old.close()
        await asyncio.sleep(9)
        assert (new.seen("leave"), (await new.snapshot()).crowd) == ([], 1)


@in_virtual_time
async def test_updates_are_kept_only_for_as_long_as_some_phone_lacks_them(monkeypatch):
    histories = []
    monkeypatch.setattr(gateway, "History", lambda: histories.append(history.History()) or histories[-1])
    async with Venue(**ENDLESS) as venue:
        ann, host = await venue.join("Ann"), await venue.moderator()
        await asyncio.sleep(1)
        [kept], before = histories, histories[0].seq
        ann.stalled = True
        await click_for(3, 10, host)
        assert kept.since(before)
        ann.stalled = False
        await asyncio.sleep(2)
        assert kept.since(before) is None
        assert len(ann.seen("snapshot")) == 1
