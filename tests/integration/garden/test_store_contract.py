"""What every garden store promises."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from hellowin.application.errors import StoreError
from hellowin.application.gardens.ports import Due, GardenRecord, Write

NOTHING = GardenRecord(0, b"")


@pytest.fixture
def shard(store):
    return store.shard_of("ann")


def write(player, version=0, data=b"\x00\xff", backlog=0, outbox=0, failed=0):
    return Write(player, version, data, backlog, outbox, failed)


def test_a_write_lands_only_on_the_version_that_was_read(shard):
    assert shard.load(["ann"]) == (0, [NOTHING])
    assert shard.save(0, [write("ann"), write("bob", version=3)]) == [True, False]
    assert shard.save(0, [write("ann", data=b"late"), write("bob", data=b"new")]) == [False, True]
    assert shard.load(["bob", "eve", "ann"]) == (0, [GardenRecord(1, b"new"), NOTHING, GardenRecord(1, b"\x00\xff")])


def test_of_racing_writers_exactly_one_wins(shard):
    with ThreadPoolExecutor(8) as pool:
        for version in range(20):
            verdicts = pool.map(shard.save, [0] * 8, [[write("ann", version)]] * 8)
            assert list(verdicts).count([True]) == 1


def test_the_indexes_follow_each_write(shard):
    shard.save(0, [write("ann", backlog=3, failed=1), write("bob", outbox=1, failed=2)])
    assert (shard.due(), shard.counts()) == (Due(["ann"], ["bob"]), (3, 3))
    shard.save(0, [write("ann", 1, failed=1), write("bob", 1, failed=2), write("eve", 9, backlog=1)])
    assert (shard.due(), shard.counts()) == (Due([], []), (0, 3))


def test_a_wipe_clears_once_and_shuts_out_writes_from_before_it(store, shard):
    shard.save(0, [write("ann", backlog=1, outbox=1, failed=1)])
    store.enter_epoch(1)
    assert (shard.load(["ann"]), shard.due(), store.counts()) == ((1, [NOTHING]), Due([], []), (0, 0))
    assert shard.save(0, [write("ann")]) == [False]
    assert shard.save(1, [write("ann")]) == [True]
    store.enter_epoch(1)
    store.enter_epoch(0)
    assert shard.players() == ["ann"]


def test_gardens_outlive_the_process(open_store, store, shard):
    store.enter_epoch(2)
    shard.save(2, [write("ann", data=b"kept", backlog=1)])
    store.close()
    reopened = open_store().shard_of("ann")
    assert (reopened.load(["ann"]), reopened.due()) == ((2, [GardenRecord(1, b"kept")]), Due(["ann"], []))


def test_a_shard_whose_gardens_were_moved_fails_rather_than_look_empty(shard):
    shard.note("layout", "elsewhere", replace=True)
    with pytest.raises(StoreError):
        shard.load(["ann"])
    with pytest.raises(StoreError):
        shard.save(0, [write("ann")])


def test_rooms_share_no_garden_and_no_wipe(store, shard):
    other = shard.of_room("K2P5D7")
    assert shard.save(0, [write("ann", data=b"first")]) == other.save(0, [write("ann", backlog=1)]) == [True]
    assert (shard.due(), other.due()) == (Due([], []), Due(["ann"], []))
    other.enter_epoch(1)
    assert (other.load(["ann"]), other.wiped(0)) == ((1, [NOTHING]), {"ann": b"\x00\xff"})
    assert sorted(shard.rooms()) == ["K2P5D7", "first"]
    other.reset(0)
    assert (shard.rooms(), shard.load(["ann"])) == (["first"], (0, [GardenRecord(1, b"first")]))
