"""A room's host gets that room, and nothing of the owner's, for as long as the owner wishes."""

import socket
from http.client import HTTPConnection

import pytest

from hellowin.entrypoints.web.routes.api import qr_code
from tests.support.processes import SECRET

OWNERS_SHOW = """
title = "private title"
based_on = "family"
wifi = { name = "private network", password = "private password" }
questions = [{ text = "private question", options = ["private answer", "other"], correct = [1] }]
"""


def test_a_guests_room_has_nothing_of_the_owners(start_server, tmp_path, dial, ask, new_room):
    (tmp_path / "show.toml").write_text(OWNERS_SHOW)
    words = {"magic_word": "privateword", "magic_riddle": "private riddle"}
    server = start_server(open_rooms="on", show=tmp_path / "show.toml", **words)

    def all_that_is_told_to_the_host_of(room):
        host = dial(room).connect(moderatorSecret=room.moderatorSecret)
        host.event("panel")
        paths = ["show", "show.json", "shows", "words/en", "state"]
        answers = [server.get(f"{room.path}/api/{path}", room.moderatorSecret).raise_for_status() for path in paths]
        return "".join([*host.frames, *(answer.text for answer in answers)])

    owners = all_that_is_told_to_the_host_of(new_room(server))
    assert all(text in owners for text in ("private title", "private password", "private answer", "privateword"))
    for show in (None, "classic"):
        room = new_room(server, None, show=show)
        assert "private" not in all_that_is_told_to_the_host_of(room)
    back_to_usual = ask(server, "DELETE", f"{room.path}/api/show", room.moderatorSecret)
    assert back_to_usual.json()["show"]["based_on"] == "family"
    assert "private" not in all_that_is_told_to_the_host_of(room)


def test_a_rooms_secret_opens_none_of_the_owners_routes_however_the_path_is_spelt(start_server, new_room):
    server = start_server()
    room = new_room(server)
    for path in ("/api/rooms", "//api/rooms", "/api//rooms", "/api/./rooms", "/%2Fapi/rooms", "//metrics"):
        connection = HTTPConnection("127.0.0.1", server.port)  # it sends the path as it is
        connection.request("GET", room.path + path, headers={"Authorization": f"Bearer {room.moderatorSecret}"})
        assert connection.getresponse().status in (401, 404), path
        connection.close()


def test_a_rooms_sign_in_code_has_its_own_secret_whoever_asks(start_server, new_room):
    server = start_server(public_url="https://party.example")
    room = new_room(server)
    for secret in (SECRET, room.moderatorSecret):
        assert server.get(f"{room.path}/api/sign-in.svg", secret).content == qr_code(room.panel)


@pytest.mark.parametrize("backend", ["embedded", pytest.param("redis", marks=pytest.mark.slow)], indirect=True)
def test_a_new_secret_shuts_out_the_old_one_at_once(start_server, backend, dial, moderate, ask, new_room):
    server = start_server(**backend)
    elsewhere = start_server(role="web", **backend) if backend else server
    room = new_room(elsewhere)
    old, renew = room.moderatorSecret, f"/api/rooms/{room.code.lower()}/secret"
    busy, idle = dial(room), dial(room).connect(moderatorSecret=old)
    old_pass = busy.ok("connect", moderatorSecret=old)["moderatorPass"]
    owner, guest = moderate(room), dial(room).join("Ann")
    assert [ask(server, "POST", renew, secret).status_code for secret in (None, old)] == [401, 401]
    assert ask(server, "POST", "/api/rooms/first/secret").status_code == 404

    with socket.create_connection(("127.0.0.1", elsewhere.port)) as slow:
        head = f"POST {room.path}/api/control/pause HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {old}\r\n"
        slow.sendall(f'{head}Content-Length: 11\r\n\r\n{{"on":'.encode())
        new = ask(server, "POST", renew).json()["moderatorSecret"]
        assert not (busy.call("pause", on=True) or {}).get("ok")
        slow.sendall(b"true}")
        assert slow.recv(12) == b"HTTP/1.1 401"

    assert elsewhere.get(f"{room.path}/api/show", old, headers={"X-Moderator-Pass": old_pass}).status_code == 401
    assert not dial(room).ok("connect", moderatorSecret=old, moderatorPass=old_pass)["moderator"]
    assert busy.wait_closed() == idle.wait_closed() == 4002
    assert not dial(room).connect(moderatorSecret=new).event("panel")["paused"]
    assert owner.ok("pause", on=True)
    assert guest.ok("me")
    assert ask(server, "GET", "/api/rooms").json()["rooms"][0]["panel"].endswith(f"#{new}")
