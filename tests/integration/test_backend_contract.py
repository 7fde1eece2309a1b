"""What `application/ports.py` promises, held against both back ends and the fake that unit tests use."""

import asyncio

import pytest

from hellowin.adapters.embedded import store as embedded_store
from hellowin.adapters.redis import shared_reader
from hellowin.adapters.redis.client import OWN_OPTIONS
from hellowin.application.errors import RoomGone, StartupError
from hellowin.application.messages import Batch, Blob, Call, Changes, Commit, PrivateUpdate, Stored, Update
from hellowin.application.ports import QUEUE_LENGTH, SEIZED, Quota
from hellowin.application.rooms.ports import RoomEntry
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.domain.mechanics.ritual.wire import Click
from hellowin.entrypoints.composition.backends import open_backend
from tests.support.memory_backend import MemoryBackend
from tests.support.processes import PATIENCE_S


@pytest.fixture(params=["embedded", "redis", "memory"])
async def backend(request, tmp_path, start_redis, monkeypatch):
    monkeypatch.setitem(OWN_OPTIONS, "socket_timeout", PATIENCE_S)  # so that a read may wait for a slow test
    if request.param == "memory":
        yield MemoryBackend()
        return
    async with open_backend(tmp_path, start_redis().url if request.param == "redis" else None) as opened:
        yield opened


@pytest.fixture
def ports(backend):
    return backend.room(FIRST_ROOM)


def commit_of(seq, *, previous=None, place=None, mail=None, **changes):
    previous = previous if previous is not None else f"s{seq - 1}" if seq > 1 else ""
    return Commit(Changes(b"head %d" % seq, **changes), Update(seq, f"s{seq}", previous, 0, 1), mail or {}, place)


async def lead(ports, commit):
    assert await ports.lease.hold("leader")
    return await ports.store.commit("leader", commit)


def batch(number):
    return Batch("web", number, [Call("ann", Click("pumpkin-1"))])


@pytest.fixture
async def follow():
    """Returns a queue of the updates that follow, each as its `seq` with the mail for `me`."""
    tasks = []

    async def start(room):
        taken, begun = asyncio.Queue(), asyncio.Event()
        following = room.feed.follow("me", lambda update, mail: taken.put_nowait((update.seq, mail)), begun.set)
        tasks.append(asyncio.create_task(following))
        await begun.wait()
        return taken

    yield start
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def test_one_token_holds_the_lease_until_it_lets_go(ports):
    assert [await ports.lease.hold(token) for token in ("a", "b", "a")] == [True, False, True]
    await ports.lease.release("b")
    assert not await ports.lease.hold("b")
    await ports.lease.release("a")
    assert await ports.lease.hold("b")


async def test_a_seized_lease_stops_commits_until_it_is_released(ports):
    assert await lead(ports, commit_of(1))
    await ports.lease.seize()
    assert await ports.lease.is_seized()
    assert not await ports.store.commit("leader", commit_of(2))
    await ports.lease.release("leader")
    assert not await ports.lease.hold("leader")
    await ports.lease.release(SEIZED)
    assert not await ports.lease.is_seized()
    assert await lead(ports, commit_of(2))


@pytest.mark.parametrize("redis", [False, True])
async def test_a_restarted_child_does_not_create_a_room_that_has_vanished(tmp_path, start_redis, redis):
    url = start_redis().url if redis else None
    for _ in range(2):
        with pytest.raises(StartupError, match=r"vanished|missing"):
            await open_backend(tmp_path, url, create=False).__aenter__()


async def test_commits_load_back_as_they_were_written(ports):
    assert await ports.store.load() == Stored("", b"", {}, [])
    many = {f"p:{number}": bytes([number % 256, 0, 255]) for number in range(5000)}
    assert await lead(ports, commit_of(1, records=many | {"s:gone": b"x"}, entry=b"first"))
    assert await lead(ports, commit_of(2, deleted=["s:gone"], entry=b"second"))
    assert await lead(ports, commit_of(3, records={"p:0": b"new"}, entry=b"third", dropped_entries=1))
    assert await ports.store.load() == Stored("s3", b"head 3", many | {"p:0": b"new"}, [b"second", b"third"])


@pytest.mark.parametrize("backend", ["embedded"], indirect=True)
@pytest.mark.parametrize("count", [99, 100, 101])
async def test_a_room_that_is_read_in_pages_is_whole_even_if_a_commit_comes_between_them(ports, monkeypatch, count):
    monkeypatch.setattr(embedded_store, "PAGE_RECORDS", 2)
    old, new = ({f"p:{number}é": value for number in range(count)} for value in (b"old", b"new"))
    assert await lead(ports, commit_of(1, records=old, entry=b"first"))
    assert await ports.store.load() == Stored("s1", b"head 1", old, [b"first"])

    loading = asyncio.create_task(ports.store.load())
    await asyncio.sleep(0)
    assert await lead(ports, commit_of(2, records=new))
    assert not loading.done()
    assert await loading == Stored("s2", b"head 2", new, [b"first"])


async def test_a_wipe_clears_what_was_there_before_writing(ports):
    await lead(ports, commit_of(1, records={"p:old": b"x"}, entry=b"old"))
    assert await lead(ports, commit_of(2, wipe=True, records={"p:new": b"y"}, entry=b"new"))
    assert await ports.store.load() == Stored("s2", b"head 2", {"p:new": b"y"}, [b"new"])


async def test_a_wipes_backup_can_be_put_in_the_rooms_place(ports):
    await lead(ports, commit_of(1, records={"p:old": b"x"}, entry=b"old"))
    before = await ports.store.load()
    assert await ports.store.load_wiped(1) is None
    await lead(ports, commit_of(2, wipe=True, records={"p:new": b"y"}, entry=b"new"))
    assert await ports.store.load_wiped(1) == before

    await ports.store.replace(before)
    assert await ports.store.load() == before
    assert await lead(ports, commit_of(2))


async def test_a_commit_without_the_lease_or_out_of_turn_does_nothing(ports, follow):
    feed = await follow(ports)
    await ports.queue.push(batch(1))
    [(place, _)] = await ports.queue.read(None, 0)
    assert await lead(ports, commit_of(1))

    assert not await ports.store.commit("deposed", commit_of(2, records={"p:x": b"x"}, place=place))
    assert not await lead(ports, commit_of(2, previous="elsewhere", records={"p:x": b"x"}, place=place))
    assert await ports.store.load() == Stored("s1", b"head 1", {}, [])
    assert await ports.queue.depth() == 1
    assert await lead(ports, commit_of(3, previous="s1"))
    assert [await feed.get(), await feed.get()] == [(1, None), (3, None)]


async def test_batches_come_in_order_and_stay_until_a_commit_passes_them(ports):
    for number in (1, 2, 3):
        assert await ports.queue.push(batch(number))
    read = await ports.queue.read(None, 0)
    assert [it for _, it in read] == [batch(1), batch(2), batch(3)]
    assert await ports.queue.read(read[1][0], 0) == read[2:]
    assert await ports.queue.read(read[2][0], 0.01) == []

    await lead(ports, commit_of(1, place=read[1][0]))
    assert await ports.queue.read(None, 0) == read[2:]


async def test_a_waiting_reader_is_woken_by_a_push(ports):
    reading = asyncio.create_task(ports.queue.read(None, 3600))  # far longer than the test may take
    done, _ = await asyncio.wait([reading], timeout=0.1)
    assert not done
    assert await ports.queue.push(batch(1))
    assert [it for _, it in await asyncio.wait_for(reading, PATIENCE_S)] == [batch(1)]


async def test_a_full_queue_refuses(ports):
    assert all([await ports.queue.push(batch(number)) for number in range(1, QUEUE_LENGTH + 1)])
    assert not await ports.queue.push(batch(0))
    assert await ports.queue.depth() == QUEUE_LENGTH


async def test_a_reader_gets_later_updates_in_order_with_only_its_own_mail(ports, follow):
    await lead(ports, commit_of(1))
    feed, mine = await follow(ports), PrivateUpdate({7: {}})
    await lead(ports, commit_of(2, mail={"me": mine, "other": PrivateUpdate(snapshot="theirs")}))
    await lead(ports, commit_of(3))
    assert [await feed.get(), await feed.get()] == [(2, mine), (3, None)]


async def test_an_error_in_taking_an_update_ends_the_following_and_not_the_commit(ports):
    begun = asyncio.Event()
    following = asyncio.create_task(ports.feed.follow("me", lambda *_: 1 / 0, begun.set))
    await begun.wait()
    assert await lead(ports, commit_of(1))
    with pytest.raises(ZeroDivisionError):
        await following
    assert await lead(ports, commit_of(2))


async def test_a_key_is_claimed_once_and_can_be_claimed_again_later(backend):
    claims = await asyncio.gather(*(backend.claims.claim(key) for key in ("a", "a", "a", "b")))
    assert (sum(claims[:3]), claims[3]) == (1, True)
    while not await backend.claims.claim("a"):
        await asyncio.sleep(0.1)


ONE, TWO = RoomEntry("K2P5D7", "One", "secret", 10), RoomEntry("X9C6M8", "Two", "other", 20, by_guest=True)


@pytest.fixture
async def rooms(backend):
    assert [await backend.directory.add(entry, 2) for entry in (ONE, TWO)] == [True, True]
    return backend.room(ONE.code), backend.room(TWO.code)


async def test_a_code_is_taken_once_and_no_more_rooms_are_stored_than_allowed(backend, rooms):
    assert not await backend.directory.add(RoomEntry(ONE.code, "Again", "x", 30), 5)
    assert not await backend.directory.add(RoomEntry("F2F2F2", "Third", "x", 30), 2)
    assert (await backend.directory.count(), {*await backend.directory.entries()}) == (2, {ONE, TWO})
    assert await backend.directory.find([TWO.code, "F2F2F2", "first"]) == [TWO]


async def test_rooms_share_no_lease_record_batch_or_update(ports, rooms, follow):
    everywhere = [ports, *rooms]
    feeds = [await follow(it) for it in everywhere]
    for number, room in enumerate(everywhere):
        assert await room.lease.hold(f"leader {number}")
        await room.queue.push(batch(number))
    commits = [
        commit_of(1, records={"p:x": b"%d" % it}, entry=b"%d" % it, mail={"me": PrivateUpdate({it: {}})})
        for it in range(3)
    ]
    assert all(
        await asyncio.gather(*(room.store.commit(f"leader {it}", commits[it]) for it, room in enumerate(everywhere)))
    )
    assert not await rooms[1].store.commit("leader 1", commit_of(2))
    assert await rooms[0].store.commit("leader 1", commit_of(2, wipe=True))
    assert await rooms[0].store.load_wiped(1) == Stored("s1", b"head 1", {"p:x": b"1"}, [b"1"])
    for number in (0, 2):
        room = everywhere[number]
        assert await room.store.load() == Stored("s1", b"head 1", {"p:x": b"%d" % number}, [b"%d" % number])
        assert await room.store.load_wiped(1) is None
        assert [it for _, it in await room.queue.read(None, 0)] == [batch(number)]
        assert await feeds[number].get() == (1, PrivateUpdate({number: {}}))
        assert feeds[number].empty()


@pytest.mark.parametrize("own_connections", [0, 1])
async def test_each_rooms_reader_is_woken_by_its_own_push(rooms, monkeypatch, own_connections):
    monkeypatch.setattr(shared_reader, "MOST_OWN_CONNECTIONS", own_connections)
    readings = []
    for room in rooms:
        readings.append(asyncio.create_task(room.queue.read(None, 3600)))
        assert not (await asyncio.wait(readings, timeout=0.05))[0]
    for number in (1, 0):
        assert not readings[number].done()
        await rooms[number].queue.push(batch(number))
        assert [it for _, it in await asyncio.wait_for(readings[number], PATIENCE_S)] == [batch(number)]


async def test_a_push_wakes_a_room_which_sleeps_only_with_an_empty_queue(backend, rooms):
    assert await backend.awake.survey("a", 0.01) == ([], 0)
    surveying = asyncio.create_task(backend.awake.survey("a", 3600))
    await rooms[0].queue.push(batch(1))
    assert await asyncio.wait_for(surveying, PATIENCE_S) == ([ONE.code], 1)
    await backend.awake.put_to_sleep(ONE.code)
    assert await backend.awake.survey("a", 0.01) == ([ONE.code], 1)

    [(place, _)] = await rooms[0].queue.read(None, 0)
    assert await lead(rooms[0], commit_of(1, place=place))
    assert await backend.awake.survey("a", 0.01) == ([], 1)
    await backend.awake.put_to_sleep(ONE.code)
    assert await backend.awake.survey("a", 0.01) == ([], 0)


async def test_a_room_that_is_always_awake_needs_no_push_to_be_offered_to_a_ticker(backend, ports):
    assert await backend.awake.survey("a", 0, [FIRST_ROOM]) == ([FIRST_ROOM], 1)
    assert await ports.lease.hold("leader")
    assert await backend.awake.survey("a", 0, [FIRST_ROOM]) == ([], 1)


async def test_no_commit_brings_a_removed_room_back(backend, rooms):
    assert await lead(rooms[0], commit_of(1, records={"p:x": b"x"}))
    await backend.directory.remove(ONE.code)
    assert not await lead(rooms[0], commit_of(2))
    with pytest.raises(RoomGone):
        await rooms[0].store.load()
    assert await backend.directory.entries() == [TWO]


async def test_an_entry_is_replaced_only_while_its_room_exists(backend, rooms):
    await backend.directory.remove(ONE.code)
    renewed = [RoomEntry(it.code, it.title, "another secret", it.created_at, it.by_guest) for it in (ONE, TWO)]
    assert [await backend.directory.update(entry) for entry in renewed] == [False, True]
    assert await backend.directory.entries() == renewed[1:]


async def test_only_a_guests_room_counts_as_unused(backend, rooms):
    assert [await backend.directory.unused_since(then) for then in (20, 21)] == [[], [TWO.code]]
    await backend.directory.note_use([ONE.code, TWO.code], 50)
    assert [await backend.directory.unused_since(then) for then in (50, 51)] == [[], [TWO.code]]


SHOW, PICTURE, PHOTO = Blob("show", b"s" * 10), Blob("picture", bytes(range(256)) * 400), Blob("photo", b"p" * 10, True)
PLENTY = Quota(10**6)


async def test_a_blob_is_loose_until_a_commit_holds_it_and_gone_once_one_releases_it(backend, rooms):
    blobs, room = backend.blobs, rooms[0]
    assert await blobs.add(ONE.code, [SHOW, PICTURE, PHOTO], PLENTY, 100)
    assert [await blobs.get(it, PICTURE.id) for it in (ONE.code, TWO.code, FIRST_ROOM)] == [PICTURE.data, None, None]
    assert (await room.store.load(with_blobs=True)).blobs == []

    assert not await lead(room, commit_of(1, held=[SHOW.id, "missing"]))
    assert await lead(room, commit_of(1, held=[SHOW.id, PHOTO.id], released=[PICTURE.id, "missing"]))
    assert (await room.store.load(with_blobs=True)).blobs == [PHOTO, SHOW]
    assert (await room.store.load()).blobs == []
    assert await lead(room, commit_of(2, released=[PHOTO.id]))
    assert await blobs.sizes(ONE.code) == {SHOW.id: 10}


async def test_only_blobs_that_have_long_been_loose_expire(backend, rooms):
    for room in (ONE.code, FIRST_ROOM):
        await backend.blobs.add(room, [SHOW, PICTURE, PHOTO], PLENTY, 100)
    await lead(rooms[0], commit_of(1, held=[SHOW.id]))
    await backend.blobs.add(ONE.code, [SHOW, PHOTO], PLENTY, 200)
    for before, left in ((200, {SHOW.id, PHOTO.id}), (201, {SHOW.id})):
        await backend.blobs.drop_loose(before)
        assert [{*await backend.blobs.sizes(room)} for room in (ONE.code, FIRST_ROOM)] == [left, set()]


async def test_a_wipe_erases_personal_blobs_and_its_backup_has_the_others_that_were_held(backend, rooms):
    room, loose = rooms[0], Blob("loose", b"x")
    await backend.blobs.add(ONE.code, [SHOW, PICTURE, PHOTO, loose, Blob("loose-photo", b"x", True)], PLENTY, 0)
    await lead(room, commit_of(1, held=[SHOW.id, PICTURE.id, PHOTO.id]))
    whole = await room.store.load(with_blobs=True)
    await lead(room, commit_of(2, wipe=True, released=[PICTURE.id]))
    assert {*await backend.blobs.sizes(ONE.code)} == {SHOW.id, loose.id}
    assert (await room.store.load_wiped(1)).blobs == [PICTURE, SHOW]

    await room.store.replace(whole)
    assert await room.store.load(with_blobs=True) == whole
    assert loose.id not in await backend.blobs.sizes(ONE.code)


async def test_a_room_keeps_to_its_quota_and_a_refusal_adds_nothing(backend, rooms):
    assert not await backend.blobs.add(ONE.code, [SHOW, PHOTO], Quota(19), 0)
    assert await backend.blobs.sizes(ONE.code) == {}
    assert await backend.blobs.add(ONE.code, [SHOW, SHOW, PHOTO], Quota(20), 0)
    assert [await backend.blobs.add(ONE.code, [it], Quota(20), 0) for it in (SHOW, Blob("x", b"x"))] == [True, False]


async def test_guests_rooms_share_a_quota_in_which_each_counts_at_its_peak_until_it_is_removed(backend, rooms):
    other, quota = RoomEntry("F2F2F2", "", "x", 30, by_guest=True), Quota(100, shared_bytes=25)
    await backend.directory.add(other, 5)
    await backend.blobs.add(ONE.code, [PICTURE], PLENTY, 0)
    assert await backend.blobs.add(TWO.code, [SHOW, PHOTO], quota, 0)
    await lead(rooms[1], commit_of(1, released=[SHOW.id, PHOTO.id]))
    assert [await backend.blobs.add(it.code, [SHOW], quota, 0) for it in (other, TWO)] == [False, True]

    await backend.directory.remove(TWO.code)
    assert await backend.blobs.add(other.code, [SHOW, PHOTO], quota, 0)
    assert await backend.blobs.sizes(TWO.code) == {}
    with pytest.raises(RoomGone):
        await backend.blobs.add(TWO.code, [SHOW], PLENTY, 0)


async def test_a_name_on_the_shelf_is_replaced_whole_and_never_expires(backend):
    blobs, name = backend.blobs, "Квиз: 5 * A"
    await blobs.shelve(name, [SHOW, PICTURE])
    await blobs.shelve("first", [SHOW, PICTURE])
    await blobs.shelve("first", [SHOW])
    await blobs.drop_loose(2**50)
    assert await blobs.shelf() == {name: 10 + len(PICTURE.data), "first": 10}
    assert (await blobs.shelved(name), await blobs.sizes(FIRST_ROOM)) == ([PICTURE, SHOW], {})
    await blobs.shelve(name, [])
    assert (await blobs.shelf(), await blobs.shelved(name)) == ({"first": 10}, [])
