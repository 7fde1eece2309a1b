"""Whatever raises in the room's loop, calls are still answered, and the host and the log are told."""

import asyncio

import pytest

from hellowin.application.bots.rehearsal import Rehearsal
from hellowin.application.messages import Batch
from hellowin.application.ticker.records import RecordKeeper
from hellowin.application.ticker.roster import Roster
from hellowin.domain.engine import loop
from hellowin.domain.mechanics.ritual.mechanic import RitualMechanic
from tests.support.venue import PATCH_FIRST, Venue, in_virtual_time, until


def boom(*_):
    raise ZeroDivisionError("boo")


async def told(host, caplog):
    await until(lambda: any("ZeroDivisionError" in it["message"] for it in host.seen("panel")[-1]["faults"]))
    return "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    "part",
    [(loop, "tick"), (Rehearsal, "act"), (Roster, "drop_silent"), (RitualMechanic, "figures")],
    ids=lambda it: it[1],
)
@in_virtual_time
async def test_clicks_go_on_while_a_part_of_every_cycle_raises(monkeypatch, caplog, part):
    async with Venue(**PATCH_FIRST) as venue:
        host, ann = await venue.moderator(), await venue.join("Ann")
        monkeypatch.setattr(*part, boom)
        await venue.stop_ticker()  # so the room must also load with the fault in place
        venue.start_ticker()
        for _ in range(100):
            assert (await ann.call("click", element="pumpkin-1"))["ok"]
            await asyncio.sleep(0.3)
        assert (await ann.snapshot()).total == 100
        assert await told(host, caplog)


@in_virtual_time
async def test_a_tick_that_raises_is_tried_ever_less_often_and_time_moves_again_once_it_works(monkeypatch):
    tried, real_tick = [], loop.tick
    async with Venue() as venue:
        await venue.join("Ann")
        monkeypatch.setattr(loop, "tick", lambda room: boom(tried.append(room)))
        await asyncio.sleep(60)
        assert 5 < len(tried) < 15

        monkeypatch.setattr(loop, "tick", lambda room: tried.append(real_tick(room)))
        await asyncio.sleep(10)
        tried.clear()
        await asyncio.sleep(10)
        assert len(tried) == pytest.approx(10_000 / loop.TICK_MS, abs=2)


@in_virtual_time
async def test_a_call_whose_result_cannot_be_stored_fails_and_other_batches_do_not(monkeypatch, caplog):
    changes = RecordKeeper.changes

    def choke_on_bob(records, room, delta):
        return boom() if any(it.name == "Bob" for it in delta.players.values()) else changes(records, room, delta)

    async with Venue(**PATCH_FIRST) as venue:
        host, ann = await venue.moderator(), await venue.join("Ann")
        bob = await venue.connect(venue.start_gateway(), playerSecret="b" * 16)
        monkeypatch.setattr(RecordKeeper, "changes", choke_on_bob)
        poison, click = await bob.send("register", name="Bob"), await ann.send("click", element="pumpkin-1")

        assert (await bob.reply(poison))["error"] == "internal error"
        assert (await ann.reply(click))["ok"]
        assert (await ann.snapshot()).total == 1
        assert await told(host, caplog)


@in_virtual_time
async def test_a_batch_that_raises_without_any_call_is_dropped(monkeypatch, caplog):
    hear = Roster.hear
    monkeypatch.setattr(Roster, "hear", lambda roster, batch: boom() if batch.sender == "odd" else hear(roster, batch))
    async with Venue(**PATCH_FIRST) as venue:
        host, ann = await venue.moderator(), await venue.join("Ann")
        await venue.backend.queue.push(Batch("odd", 1, []))
        assert (await ann.call("click", element="pumpkin-1"))["ok"]
        assert await told(host, caplog)
