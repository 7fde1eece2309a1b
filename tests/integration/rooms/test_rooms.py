"""Rooms as their owner, hosts and guests meet them."""

import asyncio

import pytest

from hellowin.client import Client, ConnectError
from tests.integration.observability.watching import plant
from tests.support.processes import PATCH_FIRST, SECRET


def clicks_and_crop(caller):
    return caller.ok("me")["player"]["clicks"], bool(caller.garden()["plots"][0])


@pytest.mark.parametrize("backend", ["embedded", pytest.param("redis", marks=pytest.mark.slow)], indirect=True)
def test_rooms_share_nothing_and_a_deleted_one_comes_back_from_its_backup(
    start_server, backend, dial, moderate, ask, new_room
):
    server = start_server(**backend, **PATCH_FIRST)
    one, two = new_room(server, title=" 5\nA "), new_room(server)
    assert [it["title"] for it in ask(server, "GET", "/api/rooms").json()["rooms"]] == ["", "5 A"]
    in_first, in_one, in_two = (dial(it).join("Ann", "a" * 16) for it in (server, one, two))
    for caller in (in_one, in_one, in_two):
        caller.ok("click", element="pumpkin-1")
    plant(in_one)
    plant(in_two)
    assert list(map(clicks_and_crop, (in_first, in_one, in_two))) == [(0, False), (2, True), (1, True)]

    host = dial(two).connect(moderatorSecret=two.moderatorSecret)
    paths = [f"{two.path}/api/results.json", f"{one.path}/api/results.json", "/api/rooms", f"{two.path}/api/rooms"]
    assert [server.get(path, two.moderatorSecret).status_code for path in paths] == [200, 401, 401, 404]
    host.ok("player.ban", player=in_two.id)
    assert in_two.call("click", element="pumpkin-1")["error"] == "banned"
    host.ok("wipe", round=1)
    assert clicks_and_crop(in_one) == (2, True)
    assert "Round 2 has begun" in server.run("reset", "--room", one.code.lower()).stdout
    assert (in_first.state()["round"], moderate(one).state()["round"]) == (1, 2)

    kept = ask(server, "DELETE", f"/api/rooms/{one.code.lower()}").json()["backup"]
    assert in_one.wait_closed() == dial(one).wait_closed() == 4004
    assert ask(server, "DELETE", f"/api/rooms/{one.code}").status_code == 404
    saved = server.run("backup", str(server.settings["data_dir"] / "all")).stdout
    assert saved.startswith("Saved the first room in round ")
    assert "1 other room" in saved

    server.popen.terminate()
    server.popen.wait()
    assert f"Restored room {one.code}" in server.run("restore", str(server.settings["data_dir"] / kept)).stdout
    assert "1 player and 1 garden" in server.run("restore", "--before-round", "2", "--room", two.code).stdout
    server.start()
    assert clicks_and_crop(dial(one).connect("a" * 16)) == (2, True)
    assert dial(two).connect("a" * 16).ok("me")["player"]["banned"]
    assert dial(one).connect(moderatorSecret=one.moderatorSecret).ok("health")["ready"]
    assert "Traceback" not in server.log


def test_a_room_has_every_page_under_its_code_however_that_is_typed(start_server, ask, new_room):
    server = start_server(public_url="https://party.example", max_rooms=2)
    room = new_room(server, show="family", title="Class 3")
    assert room.panel == f"https://party.example{room.path}/panel#{room.moderatorSecret}"
    assert server.get(f"{room.path.lower()}/api/state").json()["views"]["show"]["title"] == "Class 3"
    assert server.get("/api/words/en").json() != server.get(f"{room.path}/api/words/en").json()
    joining = {"url": room.url, "code": room.code, "joinPage": "https://party.example/join"}
    assert server.get(f"{room.path}/api/join").json() == joining

    spaced = f"/r/ {room.code[:3].lower()}-{room.code[3:]} "
    for typed, page in {room.path: "/", f"{spaced}/": "/", f"{room.path}/panel/": "/panel"}.items():
        reply = server.get(f"{typed}?team=1", follow_redirects=True)
        assert (reply.status_code, reply.url.raw_path.decode()) == (200, f"{room.path}{page}?team=1")
    wrong = server.get("/r/K2P5D7/screen")
    assert (wrong.status_code, 'data-refusal="no such room"' in wrong.text) == (404, True)
    assert server.get("/r/first/api/state").json() == {"ok": False, "error": "no such room"}
    assert server.get("/r/K2P5D7/static/css/base.css").status_code == 200

    async def state_at(path):
        async with Client(server.url + path) as client:
            return client.state

    assert asyncio.run(state_at(f"{room.path}/panel")).views["show"]["title"] == "Class 3"
    with pytest.raises(ConnectError, match="no such room"):
        asyncio.run(state_at("/r/K2P5D7/"))

    for body in ({"show": "/etc/passwd"}, {"show": "title = 1"}, {"title": "x" * 81}, {"name": "x"}, []):
        assert ask(server, "POST", "/api/rooms", json=body).status_code == 400
    assert "classic, family" in ask(server, "POST", "/api/rooms", json={"show": "famly"}).json()["detail"]
    assert ask(server, "POST", "/api/rooms", None).status_code == 401
    assert [ask(server, "POST", "/api/rooms").status_code for _ in range(2)] == [201, 409]
    assert room.code not in server.get("/metrics", SECRET).text


def test_a_guest_may_make_a_few_small_rooms_when_rooms_are_open(start_server, dial, ask, new_room):
    server = start_server(open_rooms="on")
    room = new_room(server, None)
    host = dial(room).connect(moderatorSecret=room.moderatorSecret)
    most = server.get("/api/rooms/limits").json()["bots"]
    assert [host.verdict("bots", count=count)["ok"] for count in (most + 1, most)] == [False, True]
    assert [ask(server, "POST", "/api/rooms", None).status_code for _ in range(10)] == [201] * 9 + [429]
    assert ask(server, "POST", "/api/rooms", None, headers={"X-Forwarded-For": "192.0.2.7"}).status_code == 201
    assert not new_room(server).byGuest
    assert server.get("/api/rooms").status_code == 401
    assert ask(server, "DELETE", f"/api/rooms/{room.code}", None).status_code == 401
