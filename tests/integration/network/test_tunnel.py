"""A public address that the owner enters in the panel. Caddy on loopback stands in for a tunnel."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.integration.browser.editing import AS_HOST, press
from tests.integration.browser.hosting import open_panel, scan
from tests.support.chromium import launch_chromium
from tests.support.processes import SECRET, Process, eventually, free_port, listens

NAME = "party.example"
CADDYFILE = """{
admin off
skip_install_trust
auto_https disable_redirects
}
https://%s:%d {
bind 127.0.0.1
tls internal
log
reverse_proxy 127.0.0.1:%d {
header_up X-Forwarded-For 203.0.113.7
%s
}
}
"""
OWN_HOST = "header_up Host {upstream_hostport}\nheader_up -X-Forwarded-Host"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        mapped = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield (chromium := launch_chromium(playwright, mapped, "--no-proxy-server", "--ignore-certificate-errors"))
        chromium.close()


@pytest.fixture
def start_tunnel(tmp_path, cleanup):
    def start(server, headers=""):
        port = free_port()
        (folder := Path(tmp_path, str(port))).mkdir()
        (folder / "Caddyfile").write_text(CADDYFILE % (NAME, port, server.port, headers))
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        tunnel = Process(["caddy", "run", "--config", "Caddyfile"], folder / "caddy.log", os.environ | homes)
        cleanup.callback(tunnel.kill)
        tunnel.url = f"https://{NAME}:{port}"
        return tunnel.start().wait_until(lambda: listens(port) and "certificate obtained" in tunnel.log, "the tunnel")

    return start


def enter(panel, address):
    panel.fill("#public-url", address)
    press(panel, "#public-use")


@pytest.mark.field
@pytest.mark.parametrize("headers", ["", OWN_HOST], ids=["passes Host", "rewrites Host"])
def test_the_codes_use_a_tunnel_that_leads_here_and_guests_play_through_it(
    start_server, start_tunnel, open_page, headers
):
    server, panel, screen = start_server(), open_page(), open_page(viewport={"width": 800, "height": 450})
    tunnel = start_tunnel(server, headers)
    panel.add_init_script("window.print = () => (document.body.dataset.printed = 'yes')")
    screen.goto(f"{server.url}/screen")
    enter(open_panel(panel, server), f"{tunnel.url}/panel#{SECRET}")
    expect(panel.locator("#public-note")).to_contain_text("leads to this server. The codes")
    eventually(lambda: scan(screen.locator(".invitation-code")) == [tunnel.url], "the projector's code")
    press(panel, "#print-poster")
    expect(panel.locator("body")).to_have_attribute("data-printed", "yes")
    panel.emulate_media(media="print")
    assert scan(panel.locator(".sheet")) == [tunnel.url]

    guest, dialled = open_page(), []
    guest.on("websocket", lambda socket: dialled.append(socket.url))
    guest.goto(tunnel.url)
    guest.click("#join")
    expect(guest.locator("#action")).to_be_visible()
    assert server.get("/api/socket").json()["port"]
    assert dialled == [f"{tunnel.url.replace('https', 'wss')}/ws"]  # so it never waited for the second port


@pytest.mark.field
def test_an_address_is_used_only_while_it_has_proved_to_lead_here(start_server, start_tunnel, open_page, tmp_path):
    server, panel, sent = start_server(), open_page(), []
    tunnel, astray = start_tunnel(server), start_tunnel(start_server(data_dir=tmp_path / "other"))
    panel.on("websocket", lambda socket: NAME in socket.url and socket.on("framesent", lambda it: sent.append(it)))
    enter(open_panel(panel, server), astray.url)
    expect(panel.locator("#public-note")).to_contain_text("does not lead to this server")
    eventually(lambda: "challenge." in astray.log, "the check, in the tunnel's log")
    assert SECRET not in astray.log
    assert "Authorization" not in astray.log
    assert server.get("/api/join").json() == {"url": None}

    enter(panel, tunnel.url.removeprefix("https://"))
    expect(panel.locator("#public-note")).to_contain_text("leads to this server. The codes")
    server.restart()
    eventually(lambda: panel.wait_for_timeout(50) or server.get("/api/join").json()["url"] == tunnel.url, "a new proof")
    tunnel.kill()
    expect(panel.locator("#public-note")).to_contain_text("has stopped leading")
    press(panel, "#public-stop")
    expect(panel.locator("#public-url")).to_be_visible()
    assert (server.get("/api/join").json(), sent) == ({"url": None}, [])


def test_only_the_owner_enters_an_address_and_no_link_has_it_after_a_restart(start_server):
    server, url = start_server(), f"https://{NAME}"
    with server.http() as http:
        room = http.post("/api/rooms", headers=AS_HOST).json()
        path, as_rooms_host = f"/r/{room['code']}/api", {"Authorization": f"Bearer {room['moderatorSecret']}"}
        assert http.put("/api/addresses/public", json={"url": url}).status_code == 401
        assert http.put(f"{path}/addresses/public", json={"url": url}, headers=as_rooms_host).status_code == 404
        for bad, status in (("javascript:a()", 400), ("http://[:]", 400), (server.url, 409)):
            assert http.put("/api/addresses/public", json={"url": bad}, headers=AS_HOST).status_code == status
        http.put("/api/addresses/public", json={"url": url}, headers=AS_HOST).raise_for_status()
        assert http.get(f"{path}/join").json()["url"] == f"{url}/r/{room['code']}/"
    eventually(lambda: f"Play:       {url}\n  Panel:      {server.url}/panel" in server.log)

    server.restart()
    assert server.get("/api/addresses", SECRET).json()["public"]["url"] == url
    assert NAME not in server.get("/api/rooms", SECRET).text + server.get("/api/join").text
