import asyncio
from unittest.mock import AsyncMock

import pytest

from hellowin.application.errors import StoreError
from hellowin.application.messages import Batch, Call, Stored
from hellowin.application.ports import LEASE_MS
from hellowin.application.replies import BUSY
from hellowin.application.rooms.tickers import STUCK_AFTER_S
from hellowin.application.ticker import ticker
from hellowin.application.ticker.loaded_room import LoadedRoom
from hellowin.domain.engine.hooks.calls import Method
from hellowin.domain.mechanics.emotes.wire import Emote
from hellowin.domain.mechanics.ritual.wire import Click
from tests.support.venue import PATCH_FIRST, Venue, in_virtual_time, secret_of, until

QUICK = {"pumpkin_base": 2, "pumpkin_per_player": 0, **PATCH_FIRST}


@in_virtual_time
async def test_an_idle_room_stores_nothing():
    async with Venue() as venue:
        await venue.moderator()
        await asyncio.sleep(2)
        commits = venue.backend.store.commits
        await asyncio.sleep(20)
        assert venue.backend.store.commits == commits


@in_virtual_time
async def test_a_rule_that_raises_fails_only_its_own_call_and_reaches_the_panel():
    def spoil_and_raise(room, *_):
        room.round.figures["clicks"] = 1000
        raise ZeroDivisionError("boo")

    venue = Venue(**PATCH_FIRST)
    venue.game.catalog.methods[Emote] = Method(spoil_and_raise)
    async with venue:
        host, ann = await venue.moderator(), await venue.join("Ann")
        calls = [await ann.send("click", element="pumpkin-1"), await ann.send("emote", emoji="🎃")]
        calls.append(await ann.send("click", element="pumpkin-2"))

        assert [(await ann.reply(call)).get("error") for call in calls] == [None, "internal error", None]
        assert (await ann.snapshot()).total == 2
        await until(lambda: host.seen("panel")[-1]["faults"])
        assert "ZeroDivisionError: boo" in host.seen("panel")[-1]["faults"][0]["message"]


@in_virtual_time
async def test_a_lost_job_is_offered_again_about_once_a_second():
    class Forgetful(Venue):
        async def work_on(self, move):
            if len(self.offered) >= 3:
                await super().work_on(move)

    async with Forgetful(**QUICK) as venue:
        ann = await venue.join("Ann")
        for _ in range(10):
            await ann.call("click", element="pumpkin-1")
        await until(lambda: ann.seen("pumpkin"), within_s=3)
        assert [move.key for move in venue.offered] == ["1:pumpkin-1:1"] * 3


@in_virtual_time
async def test_an_accepted_scene_change_survives_its_leader():
    class NoWorker(Venue):
        working = False

        async def work_on(self, move):
            if self.working:
                await super().work_on(move)

    async def die_holding_the_lease(_token):
        pass

    async with NoWorker() as venue:
        host = await venue.moderator()
        venue.start_ticker()
        assert (await host.call("scene.next", scene=0, force=True))["ok"]
        venue.backend.lease.release = die_holding_the_lease
        await venue.stop_ticker()
        venue.working = True
        await until(lambda: host.seen("scene", scene=1), within_s=3)


@in_virtual_time
async def test_a_field_action_from_an_earlier_round_is_busy():
    async with Venue(**PATCH_FIRST) as venue:
        host = await venue.moderator()
        await host.call("reset", round=1)
        await venue.backend.queue.push(Batch("late", 1, [Call(None, Click("pumpkin-1"))], round=1))
        assert (await host.snapshot()).total == 0
        [mail] = [mail["late"] for _, mail in venue.backend.feed.log.entries.values() if "late" in mail]
        assert mail.answers[1][0] == BUSY


@in_virtual_time
async def test_a_player_shares_one_rate_limit_across_web_processes():
    async with Venue(**PATCH_FIRST) as venue:
        tabs = [await venue.join("Ann"), await venue.join("Ann", venue.start_gateway())]
        calls = [(tab, await tab.send("click", element="pumpkin-1")) for tab in tabs for _ in range(40)]
        errors = [(await tab.reply(call)).get("error") for tab, call in calls]
        assert (errors.count(None), errors.count("rate limited")) == (40, 40)


@in_virtual_time
async def test_moving_from_one_web_process_to_the_next_renews_no_rate_limit_after_the_first():
    async with Venue(**PATCH_FIRST) as venue:
        accepted = []
        for gateway in [venue.start_gateway() for _ in range(4)]:
            tab = await venue.join("Ann", gateway)
            calls = [await tab.send("click", element="pumpkin-1") for _ in range(35)]
            accepted.append(sum([(await tab.reply(call))["ok"] for call in calls]))
            tab.close()
        assert accepted[:2] == [35, 35]
        assert sum(accepted[2:]) < 35


@in_virtual_time
async def test_the_players_of_a_dead_web_process_leave_and_those_of_a_live_one_stay():
    async with Venue() as venue:
        doomed = venue.start_gateway()
        ann, _bob = await venue.join("Ann"), await venue.join("Bob", doomed)
        doomed.task.cancel()
        await asyncio.sleep(9)
        assert (await ann.snapshot()).crowd == 2
        await asyncio.sleep(3)
        assert [walker.name for walker in (await ann.snapshot()).walkers] == ["Ann"]


@in_virtual_time
async def test_a_room_that_vanishes_is_never_replaced_by_a_new_one_and_plays_on_once_restored(caplog):
    async with Venue() as venue:
        await venue.join("Ann")
        store = venue.backend.store
        backup, commits = store.stored, store.commits
        store.stored = Stored("", b"", {}, [])  # it would take the first commit of a new room
        store.load = AsyncMock(side_effect=StoreError("the room has vanished"))
        await asyncio.sleep(3)
        assert not await venue.gateway.is_ready()
        assert store.commits == commits
        assert "vanished" in caplog.text

        store.stored = backup
        del store.load
        ann = await venue.connect(playerSecret=secret_of("Ann"))
        assert (await ann.call("me"))["player"]["name"] == "Ann"


@pytest.mark.parametrize("dies_after_s", [0, 0.1, 0.2, 0.3, 0.4, 0.5])
@in_virtual_time
async def test_a_standby_waits_out_a_dead_leaders_lease_and_answers_within_three_seconds(dies_after_s):
    async with Venue(**PATCH_FIRST) as venue:
        ann, lease, clock = await venue.join("Ann"), venue.backend.lease, asyncio.get_running_loop().time
        leader = lease.holder
        venue.start_ticker()
        await asyncio.sleep(5 + dies_after_s)
        assert lease.holder == leader

        lease.release, died_at = AsyncMock(), clock()
        await venue.stop_ticker()
        assert (await ann.call("click", element="pumpkin-1"))["ok"]
        assert 1 < clock() - died_at < 3
        assert lease.holder not in (None, leader)


@in_virtual_time
async def test_a_room_that_takes_longer_to_load_than_a_lease_lasts_is_not_passed_between_tickers(monkeypatch):
    loading, load_s, loads = LoadedRoom.loading, 2 * LEASE_MS / 1000, []

    def load_slowly(*arguments):
        loads.append(arguments)
        yield from [None] * round(load_s / ticker.LOAD_PAUSE_S)
        return (yield from loading(*arguments))

    async with Venue(**PATCH_FIRST) as venue:
        ann = await venue.join("Ann")
        await venue.stop_ticker()
        monkeypatch.setattr(ticker, "SLICE", 0)
        monkeypatch.setattr(LoadedRoom, "loading", load_slowly)
        venue.start_ticker()
        venue.start_ticker()
        await asyncio.sleep(3 * load_s)
        assert len(loads) == 1
        assert (await ann.call("click", element="pumpkin-1"))["ok"]


@in_virtual_time
async def test_a_ticker_fails_when_its_loop_is_stuck_but_not_while_it_leads_or_stands_by():
    async with Venue() as venue:
        it, standby = venue.backend, venue.start_ticker()
        watch = asyncio.create_task(standby.tickers.fail_when_stuck())
        await asyncio.sleep(30)
        await venue.stop_ticker()
        await asyncio.sleep(30)
        assert not watch.done()

        it.queue.read = lambda *_: asyncio.Event().wait()
        await until(watch.done, within_s=STUCK_AFTER_S + 3)
        assert "has done nothing" in str(watch.exception())


@in_virtual_time
async def test_a_wipe_tells_the_gardens_once():
    async with Venue() as venue:
        host = await venue.moderator()
        for _ in range(2):
            await host.call("wipe", round=1)
        await asyncio.sleep(2)
        assert venue.epochs == [0, 1]


@in_virtual_time
async def test_a_new_room_beside_older_gardens_can_still_wipe_them():
    venue = Venue()
    venue.epochs.append(5)
    async with venue:
        await (await venue.moderator()).call("wipe", round=1)
        await until(lambda: venue.epochs[-1] == 6)
