import sys

import pytest

from hellowin.entrypoints import addresses
from hellowin.entrypoints.addresses import Listener
from hellowin.entrypoints.banner import print_banner
from hellowin.entrypoints.invocation import as_typed
from hellowin.entrypoints.settings import Settings


@pytest.fixture
def banner(monkeypatch, capsys):
    def printed(host, *, terminal=True, networks=("192.168.1.5",), **settings):
        monkeypatch.setattr(sys, "argv", [".venv/bin/hellowin", "serve", "--demo"])
        monkeypatch.setenv("PATH", "")
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        monkeypatch.setattr(addresses, "own_addresses", lambda: list(networks))
        print_banner(Listener(host, 8080), "50% off#1", Settings(**settings))
        return capsys.readouterr().out

    return printed


def test_with_lan_the_panels_link_is_one_that_a_phone_can_open(banner):
    assert "http://192.168.1.5:8080/panel#50%25%20off%231\n" in banner("0.0.0.0")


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
