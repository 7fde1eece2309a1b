import re
import sys

import pytest
import zxingcpp
from PIL import Image

from hellowin.adapters.networks import addresses
from hellowin.adapters.networks.addresses import Listener
from hellowin.adapters.networks.ranking import Network
from hellowin.adapters.processes.invocation import as_typed
from hellowin.entrypoints.server.banner import Banner
from hellowin.settings.variables import Settings

WIFI, VPN = Network("192.168.1.5", "wlan0", "wifi"), Network("10.5.0.2", "nordlynx", "tunnel")
CELL = 8  # pixels across, and twice as many down


@pytest.fixture
def banner(monkeypatch, capsys):
    def printed(host, *, terminal=True, networks=(WIFI,), then=None, **settings):
        """With `then`, it is what is printed once those have become the networks."""
        monkeypatch.setattr(sys, "argv", [".venv/bin/hellowin", "serve", "--demo"])
        monkeypatch.setenv("PATH", "")
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        monkeypatch.setattr(addresses, "current_networks", lambda: list(networks))
        banner = Banner(Listener(host, 8080), "50% off#1", Settings(**settings))
        banner.print()
        if then is not None:
            capsys.readouterr()
            networks = then
            banner.follow_address()
            banner.follow_address()
        return capsys.readouterr().out

    return printed


def scan_terminal(printed, ink=255, paper=0):
    """What a camera that cannot read a code in negative sees in a terminal with these shades of grey."""
    picture, shades = Image.new("L", (120 * CELL, 80 * CELL), paper), {"16": 0, "231": 255}
    for row, line in enumerate(printed.splitlines(), 1):
        column, colours = 2, {"38": ink, "48": paper}
        for layer, colour, reset, letter in re.findall(r"\x1b\[(\d+);5;(\d+)m|(\x1b\[0m)|(.)", line):
            if not letter:
                colours = {"38": ink, "48": paper} if reset else colours | {layer: shades[colour]}
                continue
            for half, inked in enumerate([letter in "▀█", letter in "▄█"]):
                left, top = column * CELL, (2 * row + half) * CELL
                picture.paste(colours["38" if inked else "48"], (left, top, left + CELL, top + CELL))
            column += 1
    return [code.text for code in zxingcpp.read_barcodes(picture, try_invert=False)]


@pytest.mark.parametrize(("ink", "paper"), [(220, 20), (20, 250)], ids=["dark", "light"])
def test_the_code_scans_on_any_background(banner, ink, paper):
    assert scan_terminal(banner("0.0.0.0"), ink, paper) == ["http://192.168.1.5:8080"]


def test_with_lan_one_link_outlives_a_change_of_network_and_a_phone_can_open_the_other(banner):
    printed = banner("0.0.0.0")
    assert "Panel:      http://127.0.0.1:8080/panel#50%25%20off%231\n" in printed
    assert "http://192.168.1.5:8080/panel#50%25%20off%231\n" in printed


def test_a_new_address_is_printed_once_with_its_code_and_other_changes_are_not(banner):
    printed = banner("0.0.0.0", networks=(), then=[WIFI])
    assert printed.count("has changed") == 1
    assert scan_terminal(printed) == ["http://192.168.1.5:8080"]
    assert banner("0.0.0.0", then=[WIFI, VPN]) == ""


def test_it_warns_when_only_a_vpn_is_left(banner):
    assert "nordlynx looks like a VPN" in banner("0.0.0.0", then=[VPN])


def test_without_lan_it_gives_the_very_command_that_lets_phones_in(banner):
    assert "run: .venv/bin/hellowin serve --demo --lan\n" in banner("127.0.0.1")


def test_with_lan_and_no_network_it_does_not_ask_for_lan(banner):
    assert "on no network" in banner("0.0.0.0", networks=())


def test_off_a_terminal_it_names_the_command_in_place_of_the_secret(banner):
    printed = banner("0.0.0.0", terminal=False, data_dir="our party")
    assert "/panel\n" in printed
    assert ": .venv/bin/hellowin secret --data-dir 'our party'\n" in printed


def test_advice_names_the_program_as_it_can_be_run(monkeypatch, tmp_path):
    (tmp_path / "hellowin").touch(mode=0o700)
    monkeypatch.setattr(sys, "argv", [str(tmp_path / "hellowin")])
    monkeypatch.setenv("PATH", str(tmp_path))
    assert as_typed("Run `hellowin serve`.") == "Run `hellowin serve`."
    monkeypatch.setenv("PATH", "")
    assert as_typed("Run `hellowin serve`.") == f"Run `{tmp_path}/hellowin serve`."
