"""What 0.2.0 stored opens whole on a real server. `tests/unit/stored/` also plays every room on to its result."""

import asyncio

from tests.fixtures.school.doors import ServerDoor
from tests.fixtures.school.stored import put_in_place, recorded
from tests.fixtures.school.visit import SETTINGS, as_later, assert_same, enter, look, play_on
from tests.support.processes import SECRET


def test_every_room_answers_as_it_did_and_a_wipe_can_be_undone(tmp_path, start_server, backend, cleanup):
    then = as_later(recorded("redis" if backend else "embedded"))
    put_in_place(tmp_path / "data", backend.get("redis_url"))
    server = start_server(**backend, **SETTINGS)

    async def compare(name, expected, *, plays_on=False):
        sockets = await enter(door := ServerDoor(server, then["codes"][name], cleanup))
        assert_same(expected[name], await look(door, *sockets))
        if plays_on:
            assert_same(then["playedOn"][name], await play_on(name, door, *sockets))

    assert_same(then["rooms"], server.get("/api/rooms", SECRET).json()["rooms"])
    for name in then["codes"]:
        asyncio.run(compare(name, then["seen"], plays_on=name in ("first", "fight", "waiting")))

    server.popen.terminate()
    server.popen.wait()
    for only in ([], ["--room", then["codes"]["guest's"]]):
        server.run("restore", "--before-round", "3", *only).check_returncode()
    server.start()
    for name in then["wiped"]:
        asyncio.run(compare(name, then["wiped"]))
    assert "Traceback" not in server.log
