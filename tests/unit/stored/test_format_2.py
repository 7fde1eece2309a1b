"""What 0.2.0 stored opens whole: each room answers as that version did, and plays on to the same result."""

import asyncio

import pytest

from hellowin.application.backups.contents import read
from hellowin.application.migration.upgrade import upgraded
from hellowin.entrypoints.commands.data.restore import backup_of_wipe, restore_backup
from tests.fixtures.school.stored import BACKUP, put_in_place, recorded
from tests.fixtures.school.visit import SETTINGS, as_later, assert_same, enter, look, play_on
from tests.support.in_process import serving, settings_for
from tests.support.venue import in_virtual_time
from tests.support.virtual_time import run_virtually

ANSWERS = recorded()
SOON, NEXT_YEAR = ANSWERS["stoppedAt"] + 10_000, ANSWERS["stoppedAt"] + 365 * 86_400_000


async def visit(settings, unix_ms):
    """Each room is woken only when its turn comes, and they then play on side by side."""
    seen, playing = {}, {}
    async with serving(settings, unix_ms) as server:
        rooms = (await server.http.get("/api/rooms")).json()["rooms"]
        for name, code in ANSWERS["codes"].items():
            sockets = await enter(door := server.door(code))
            seen[name] = await look(door, *sockets)
            playing[name] = asyncio.create_task(play_on(name, door, *sockets))
        return {"rooms": rooms, "seen": seen, "playedOn": {name: await it for name, it in playing.items()}}


@pytest.fixture(scope="module", params=["the data folder", "the data folder, a year later", "the backup file"])
def answers(request, tmp_path_factory):
    """Those of 0.2.0, and today's."""
    settings = settings_for(tmp_path_factory.mktemp("data"), **SETTINGS)
    if "backup" in request.param:
        with BACKUP.open("rb") as file:
            run_virtually(restore_backup(settings, read(file, BACKUP.name, upgraded)))
    else:
        put_in_place(settings.folder)
    if "later" in request.param:
        return as_later(ANSWERS), as_later(run_virtually(visit(settings, NEXT_YEAR)))
    return ANSWERS, run_virtually(visit(settings, SOON))


def test_every_room_is_listed(answers):
    then, now = (it["rooms"] for it in answers)
    assert_same(then, now)


@pytest.mark.parametrize("part", ["seen", "playedOn"])
@pytest.mark.parametrize("room", ANSWERS["codes"])
def test_a_room_answers_as_it_did_and_plays_on(answers, room, part):
    then, now = (it[part][room] for it in answers)
    if room in ("tug", "vote") and part == "playedOn":
        then = then | {"boon": then["boon"] + 2}  # every challenge now counts for or against the villain
    assert_same(then, now)


@pytest.mark.parametrize("room", ANSWERS["wiped"])
@in_virtual_time
async def test_a_wipe_can_still_be_undone(tmp_path, room):
    settings, code, then = settings_for(tmp_path, **SETTINGS), ANSWERS["codes"][room], ANSWERS["wiped"][room]
    put_in_place(tmp_path)
    await restore_backup(settings, await backup_of_wipe(settings, 3, code))
    async with serving(settings, SOON) as server:
        now = await look(door := server.door(code), *await enter(door))
    assert_same(then, now)
