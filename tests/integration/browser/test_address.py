"""The join address on a laptop with several networks. They are described in a file, and the server is on loopback."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.integration.browser.editing import press
from tests.integration.browser.hosting import MARKUP, confirm, open_panel, scan
from tests.support.processes import SECRET, eventually

WIFI = "wlan0 | 192.168.1.5/24 | 3c:a9:f4:10:22:31 | radio router"
CABLE = f"{MARKUP} | 10.0.0.7/24 | d8:bb:c1:40:11:02 | hardware router"
VPN = "nordlynx | 10.5.0.2/16 | | software p2p"
DESCRIBED_LAPTOP = """
from pathlib import Path
from hellowin.adapters.networks.addresses import Listener
from hellowin.adapters.networks import watch
from tests.support.machines import interface_of
Listener.everywhere, watch.PERIOD_S = True, 0.1
watch.read_interfaces = lambda: list(map(interface_of, Path(__file__).with_name("networks").read_text().splitlines()))
"""


@pytest.fixture
def connect(tmp_path, monkeypatch):
    """`connect(*adapters)` puts the laptop on those networks."""

    def write(*adapters):
        (tmp_path / "draft").write_text("\n".join(adapters))
        (tmp_path / "draft").replace(tmp_path / "networks")

    (tmp_path / "sitecustomize.py").write_text(DESCRIBED_LAPTOP)
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}:{Path(__file__).parents[3]}")
    write(VPN, CABLE, WIFI)
    return write


@pytest.mark.field
def test_every_code_follows_the_hosts_choice_and_a_change_of_network(connect, start_server, open_page):
    server, panel, screen = start_server(), open_page(), open_page(viewport={"width": 800, "height": 450})
    panel.add_init_script("window.print = () => (document.body.dataset.printed = 'yes')")
    open_panel(panel, server)
    screen.goto(f"{server.url}/screen")

    def everything_shows(address):
        for page in (panel, screen):
            expect(page.locator(".invitation-address")).to_have_text(f"{address}:{server.port}")
        eventually(lambda: f"Play:       http://{address}:" in server.log.rpartition("Hellowin is up.")[2])
        return f"http://{address}:{server.port}"

    everything_shows("192.168.1.5")
    expect(panel.locator("#address option")).to_contain_text(["Automatic", "Wi-Fi", MARKUP, "VPN"])
    confirm(panel, "#phone-show")
    panel.select_option("#address", "10.0.0.7")
    url = everything_shows("10.0.0.7")
    eventually(lambda: scan(panel.locator("#phone-code")) == [f"{url}/panel#{SECRET}"], "the sign-in code")
    eventually(lambda: scan(screen.locator(".invitation-code")) == [url], "the projector's code")
    press(panel, "#print-poster")
    expect(panel.locator("body")).to_have_attribute("data-printed", "yes")
    panel.emulate_media(media="print")
    assert scan(panel.locator(".sheet")) == [url]
    panel.emulate_media(media="screen")

    connect(VPN, WIFI)
    everything_shows("192.168.1.5")
    expect(panel.locator("#address-note")).to_contain_text(f"{MARKUP}, is not connected")
    connect()
    expect(screen.get_by_text("on no network")).to_be_visible()


def test_the_choice_is_the_hosts_alone_and_outlives_a_restart_and_a_new_lease(connect, start_server):
    server, as_host = start_server(), {"Authorization": f"Bearer {SECRET}"}
    with server.http() as http:
        assert http.get("/api/addresses").status_code == http.put("/api/addresses", json={}).status_code == 401
        for body, status in (({"address": "party.example"}, 409), ({"address": 1}, 400), ({}, 400)):
            assert http.put("/api/addresses", json=body, headers=as_host).status_code == status
        room = http.post("/api/rooms", headers=as_host).json()
        path, as_rooms_host = f"/r/{room['code']}/api", {"Authorization": f"Bearer {room['moderatorSecret']}"}
        assert http.get(f"{path}/addresses", headers=as_rooms_host).json()["addresses"] == []
        assert http.put(f"{path}/addresses", json={"address": "10.5.0.2"}, headers=as_rooms_host).status_code == 404
        assert http.put("/api/addresses", json={"address": "10.0.0.7"}, headers=as_host).json()["chosen"] == "10.0.0.7"

    connect(WIFI, CABLE.replace("10.0.0.7", "10.0.0.8"))
    server.restart()
    assert server.get(f"{path}/join").json()["url"] == f"http://10.0.0.8:{server.port}/r/{room['code']}/"
    with server.http() as http:
        assert http.put("/api/addresses", json={"address": None}, headers=as_host).json()["chosen"] is None
    assert server.get("/api/join").json() == {"url": f"http://192.168.1.5:{server.port}"}
