"""The desk and the settling job on real stores, with the test playing the workers and the room."""

import asyncio
from contextlib import suppress

import pytest

from hellowin.application.errors import OutcomeUnknown, StoreError
from hellowin.application.gardens import service as service_module
from hellowin.application.gardens.ports import GardenRecord, Write
from hellowin.application.gardens.service import GardenService
from hellowin.application.gardens.settle import settle
from hellowin.application.monitor import Monitor
from hellowin.domain.garden.actions import Buy, LightFirework, Plant, Wear
from hellowin.domain.garden.commands import GetGarden, GrantCandy, RunNow, SubmitBatch
from hellowin.domain.mechanics.garden.wire import GardenEffect
from hellowin.domain.wire.base import Refused
from tests.support.processes import PATIENCE_S

NOW = 1_000_000


class World:
    def __init__(self, store):
        self.offers, self.asked, self.shown, self.room_is_up = [], [], [], True
        self.service = GardenService(store, self.offers.append, self.ask_room, Monitor())

    async def ask_room(self, effect):
        self.asked.append(effect)
        if self.room_is_up:
            self.shown.append(effect)
        return self.room_is_up

    async def call(self, command, player="ann"):
        return await self.service.answer(player, command, NOW, NOW)

    async def garden(self, player="ann"):
        return (await self.call(GetGarden(), player)).garden


@pytest.fixture
async def world(store, monkeypatch):
    monkeypatch.setattr(service_module, "KEEP_PERIOD_S", 0.05)
    world = World(store)
    keeper = asyncio.create_task(world.service.keep())
    yield world
    keeper.cancel()
    with suppress(asyncio.CancelledError):
        await keeper


async def until(condition):
    async with asyncio.timeout(PATIENCE_S):
        while not condition():
            await asyncio.sleep(0.01)


def plant(number, plot, revision=0):
    return SubmitBatch(revision, number, [Plant(plot, "corn", NOW)])


def break_down(*_):
    raise StoreError("down")


async def test_four_batches_with_a_cheat_in_the_second(world, store):
    for batch in (plant(1, 0), SubmitBatch(0, 2, [Buy("crown", NOW)]), plant(3, 1), plant(4, 2)):
        await world.call(batch)
    assert await world.service.counts() == (4, 0)
    with pytest.raises(Refused, match="wait"):
        await world.garden()

    settle(store, ["ann"])
    with pytest.raises(Refused, match="resync"):
        await world.call(plant(5, 3))
    garden = await world.garden()
    assert [bool(crop) for crop in garden.plots] == [True, False, False, False, False, False]
    assert (garden.candy, garden.owned, garden.revision, await world.service.counts()) == (9, [], 1, (0, 1))
    await world.call(plant(garden.batch + 1, 3, revision=1))


async def test_a_settling_writes_once_and_a_repeated_job_not_at_all(world, store):
    for number in (1, 2, 3):
        await world.call(plant(number, number))
    for _ in range(2):
        settle(store, ["ann", "nobody"])
    assert store.shard_of("ann").load(["ann"])[1][0].version == 3 + 1
    assert store.shard_of("nobody").load(["nobody"])[1] == [GardenRecord(0, b"")]


async def test_a_batch_stored_while_a_worker_settles_is_not_lost(world, store, monkeypatch):
    shard, loop = store.shard_of("ann"), asyncio.get_running_loop()
    await world.call(plant(1, 0))

    def save_too_late(*args):
        monkeypatch.delattr(shard, "save")
        asyncio.run_coroutine_threadsafe(world.call(plant(2, 1)), loop).result()
        return shard.save(*args)

    shard.save = save_too_late
    await asyncio.to_thread(settle, store, ["ann"])
    assert (await world.garden()).candy == 8


async def test_a_crowds_batches_share_their_jobs(world):
    players = [f"player-{number}" for number in range(200)]
    await asyncio.gather(*(world.call(plant(1, 0), player) for player in players))
    await until(lambda: {player for job in world.offers for player in job} == set(players))
    assert max(map(len, world.offers)) > 20


async def test_a_lost_job_is_offered_again(world):
    await world.call(plant(1, 0))
    await until(lambda: world.offers.count(["ann"]) >= 2)


async def test_the_same_key_at_two_desks_at_once_grants_once(world, open_store):
    desks = [world, World(open_store())]
    await asyncio.gather(*(desk.call(GrantCandy("ann", 5, str(key)), None) for key in range(10) for desk in desks))
    assert (await world.garden()).candy == 10 + 10 * 5


async def test_effects_wait_for_the_room_and_reach_it_in_order(world, store):
    world.room_is_up = False
    await world.call(GrantCandy("ann", 100, "gift"))
    for key, command in enumerate([Buy("cape", NOW), Wear("cape"), LightFirework()]):
        await world.call(RunNow(str(key), command))
    await until(lambda: len(world.asked) >= 2)
    world.room_is_up = True
    await until(lambda: not store.shard_of("ann").due().unrelayed)
    assert world.shown == [
        GardenEffect("ann", 0, 1, candy=100),
        GardenEffect("ann", 0, 2, False, "cape"),
        GardenEffect("ann", 0, 3, True, "cape"),
    ]


async def test_a_garden_is_stored_at_its_first_change_and_dates_from_the_first_look(world, store):
    assert (await world.garden()).candy == 10
    with pytest.raises(Refused, match="not enough candy"):
        await world.call(RunNow("bang", LightFirework()))
    assert store.shard_of("ann").players() == []

    await world.service.answer("ann", plant(1, 0), NOW + 60_000, since_ms=NOW)
    settle(store, ["ann"])
    assert (await world.garden()).plots[0].planted_at == NOW


async def test_a_watcher_has_no_garden(world):
    with pytest.raises(Refused, match="anonymous"):
        await world.garden(None)


@pytest.mark.parametrize(("broken", "outcome", "words"), [("load", Refused, "busy"), ("save", OutcomeUnknown, "down")])
async def test_busy_is_said_only_when_nothing_was_written(world, store, monkeypatch, broken, outcome, words):
    with monkeypatch.context() as outage:
        for method in (broken, "due"):
            outage.setattr(store.shard_of("ann"), method, break_down)
        with pytest.raises(outcome, match=words):
            await world.call(plant(1, 0))
    await world.call(plant(1, 0))
    await until(lambda: world.offers.count(["ann"]) >= 2)


async def test_a_damaged_garden_is_kept_and_harms_no_other(world, store):
    shard = store.shard_of("bob")
    shard.save(0, [Write("bob", 0, b"\xc1", 0, 0, 0)])
    broken, whole = await asyncio.gather(world.garden("bob"), world.garden("ann"), return_exceptions=True)
    assert (broken.error, whole.candy) == ("internal error", 10)
    assert shard.load(["bob"])[1] == [GardenRecord(1, b"\xc1")]


async def test_a_first_batch_that_a_wipe_overtook_never_reaches_the_next_partys_garden(world, store):
    batch = SubmitBatch(0, 1, [Plant(0, "corn", NOW)], (await world.garden()).wipes)
    store.enter_epoch(1)
    with pytest.raises(Refused, match="resync"):
        await world.call(batch)
    garden = await world.garden()
    assert (garden.wipes, garden.batch, garden.candy) == (1, 0, 10)
    await world.call(SubmitBatch(0, 1, batch.commands, garden.wipes))
