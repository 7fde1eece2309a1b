"""The sockets' own port as `serve` picks it, and who is told of it."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.support.processes import PATIENCE_S, Server, eventually


def proof_from(port, challenge):
    with connect(f"ws://127.0.0.1:{port}/ws", subprotocols=[challenge], proxy=None) as socket:
        return json.loads(socket.recv(PATIENCE_S))["proof"]


def test_two_servers_each_have_a_port_and_a_page_that_is_led_to_the_wrong_one_tells_it_nothing(
    start_server, tmp_path, open_page
):
    ours, other = start_server(), start_server(data_dir=tmp_path / "other")
    offer, wrong_port = ours.get("/api/socket").json(), other.get("/api/socket").json()["port"]
    assert proof_from(offer["port"], offer["challenge"]) == offer["proof"] != proof_from(wrong_port, offer["challenge"])
    assert ours.get("/api/socket").json()["proof"] != offer["proof"]
    for header in ("X-Forwarded-For", "Forwarded", "Via"):
        assert ours.get("/api/socket", headers={header: "a"}).json() == {"port": None}

    guest, told = open_page(), set()
    astray = f"constructor(url, it) {{ super(url.replace(':{offer['port']}', ':{wrong_port}'), it) }}"
    guest.add_init_script(f"window.WebSocket = class extends WebSocket {{ {astray} }}")
    guest.on("websocket", lambda socket: socket.on("framesent", lambda _: told.add(urlsplit(socket.url).port)))
    guest.goto(ours.url)
    guest.click("#join")
    expect(guest.locator("#action")).to_be_visible()
    assert told == {ours.port}
    eventually(lambda: f"did not reach the sockets' port {offer['port']}" in ours.log)


@pytest.mark.parametrize("port", ["0", "none"])
def test_a_port_that_is_no_port_is_explained(tmp_path, port):
    assert "from 1 to 65535, or off" in Server(tmp_path, "--socket-port", port).start_failing().log
