"""Deleting a room loses nothing that was acknowledged, and guests' rooms stay within their space."""

import asyncio
from itertools import count

import pytest

from hellowin.adapters.backup_folder import BackupFiles
from hellowin.application.backups import deleting
from hellowin.application.backups.contents import read
from hellowin.application.errors import StoreError
from hellowin.application.gardens.layout import copy_of
from hellowin.application.messages import Blob
from hellowin.application.migration.upgrade import upgraded
from hellowin.application.rooms import guest_space, manager
from hellowin.application.ticker.records import RecordKeeper
from tests.support.in_process import serving, settings_for
from tests.support.processes import SECRET
from tests.support.venue import in_virtual_time


async def new_room(server, *, by_guest=False):
    """Its code and a guest who has joined it, or else the refusal."""
    request = server.http.build_request("POST", "/api/rooms")
    if by_guest:
        del request.headers["Authorization"]
    made = (await server.http.send(request)).json()
    if "code" not in made:
        return made
    ann = await server.door(made["code"]).connect(playerSecret="a" * 16)
    assert (await ann.call("register", name="Ann"))["ok"]
    return made["code"], ann


def room_in(settings, name):
    with (settings.folder / name).open("rb") as file:
        return read(file, name, upgraded).rooms[0]


@pytest.fixture
def slow_disk(monkeypatch):
    save = deleting._save

    async def slowly(*arguments):
        await asyncio.sleep(1)
        return await save(*arguments)

    monkeypatch.setattr(deleting, "_save", slowly)


@in_virtual_time
async def test_the_backup_has_every_click_that_was_acknowledged(tmp_path, slow_disk, caplog):
    async with serving(settings := settings_for(tmp_path, scene_stage_max="4")) as server:
        code, ann = await new_room(server)
        for number in count():
            await ann.send("click", element="pumpkin-1")
            await asyncio.sleep(0.15)
            if number == 5:
                deleted = asyncio.create_task(server.http.delete(f"/api/rooms/{code}"))
            if ann.close_code:
                break
        backup = (await deleted).json()["backup"]
    acknowledged = sum(reply["ok"] for reply in ann.replies.values()) - 2  # connecting and joining
    assert RecordKeeper.read(room_in(settings, backup).room).head.room.round.figures["clicks"] == acknowledged >= 5
    assert not [it for it in caplog.records if it.levelname in ("WARNING", "ERROR")]


@in_virtual_time
async def test_the_backup_has_a_garden_that_was_written_meanwhile(tmp_path, slow_disk):
    async with serving(settings := settings_for(tmp_path)) as server:
        code, _ann = await new_room(server)
        [shard] = server.gardens.of_room(code).shards
        shard.save(0, [copy_of("early", 0, b"1")])
        deleted = asyncio.create_task(server.http.delete(f"/api/rooms/{code}"))
        await asyncio.sleep(2)
        shard.save(0, [copy_of("late", 0, b"2")])
        assert room_in(settings, (await deleted).json()["backup"]).gardens == {"early": b"1", "late": b"2"}
        assert not shard.players()


@in_virtual_time
async def test_a_room_whose_backup_fails_plays_on(tmp_path, monkeypatch):
    def full(*_):
        raise StoreError("The disk is full")

    monkeypatch.setattr(BackupFiles, "save", full)
    async with serving(settings_for(tmp_path)) as server:
        code, ann = await new_room(server)
        assert (await server.http.delete(f"/api/rooms/{code}")).json()["detail"] == "The disk is full"
        assert (await ann.call("me"))["player"]["name"] == "Ann"


@in_virtual_time
async def test_guests_get_only_as_many_rooms_as_their_space_holds(tmp_path):
    async with serving(settings_for(tmp_path, open_rooms="on", guest_storage_mb=16)) as server:
        first, _second, third = [await new_room(server, by_guest=True) for _ in range(3)]
        assert third["error"] == "too many rooms"
        assert isinstance(await new_room(server), tuple)
        await server.http.delete(f"/api/rooms/{first[0]}")
        assert isinstance(await new_room(server, by_guest=True), tuple)


@in_virtual_time
async def test_any_blob_of_a_guests_room_counts_toward_their_space(tmp_path):
    async with serving(settings_for(tmp_path, open_rooms="on", guest_storage_mb=16)) as server:
        shows = [(await server.rooms.gateways.find((await new_room(server, by_guest=True))[0])).show for _ in range(2)]
        added = [await it.blobs.add(it.room, [Blob("photo", bytes(1_500_000))], it.quota, 0) for it in shows]
        assert added == [True, False]


@in_virtual_time
async def test_a_guests_room_that_outgrows_its_limit_expires_with_its_wipes_backup(tmp_path, caplog):
    async with serving(settings_for(tmp_path, open_rooms="on")) as server:
        (owners, _), (small, _), (large, _) = [await new_room(server, by_guest=it) for it in (False, True, True)]
        host = await server.door(large).connect(moderatorSecret=SECRET)
        assert (await host.call("wipe", round=1))["ok"]
        bob = await server.door(large).connect(playerSecret="b" * 16)
        assert (await bob.call("register", name="Bob"))["ok"]
        assert len(list(tmp_path.glob(f"backups/*-{large}.sqlite"))) == 2
        for code, epoch in ((owners, 0), (large, 1)):
            server.gardens.of_room(code).shards[0].save(epoch, [copy_of("ann", 0, bytes(guest_space.PLAY_BYTES))])
        await asyncio.sleep(manager.MEASURE_EVERY_S + 1)
        assert {it.code for it in await server.backend.directory.entries()} == {owners, small}
    assert [it.name for it in tmp_path.glob("backups/*")] == [f"expired-{large}.hellowin"]
    assert f"Room {large} has grown" in caplog.text


@in_virtual_time
async def test_the_oldest_backups_of_expired_rooms_make_way(tmp_path):
    folder = BackupFiles(tmp_path)
    for name in ("expired-OLD", "deleted-OLD"):
        folder.save(name, bytes(1_600_000))
    async with serving(settings_for(tmp_path, open_rooms="on", guest_storage_mb=16)) as server:
        code, _ann = await new_room(server, by_guest=True)
        await server.rooms.delete(*await server.backend.directory.find([code]), expired=True)
    assert {it.stem for it in tmp_path.glob("backups/*")} == {"deleted-OLD", f"expired-{code}"}
