from dataclasses import replace
from pathlib import Path

import pytest

from hellowin.adapters.networks.ranking import ranked
from tests.support.machines import interface_of, machines_in

TUNING = dict(machines_in(Path(__file__).with_name("tuning.txt")))
each_machine = pytest.mark.parametrize(("interfaces", "right"), TUNING.values(), ids=TUNING)


@each_machine
def test_the_first_address_is_one_that_phones_reach(interfaces, right):
    for listed in (interfaces, interfaces[::-1]):
        assert ranked(listed)[0].address in right
        assert ranked(listed)[0].is_likely


@each_machine
def test_no_name_is_needed_but_that_of_the_bridge_which_is_a_macs_hotspot(interfaces, right):
    nameless = [
        replace(it, name=it.name if it.address.ip.exploded == "192.168.2.1" else "?", model="") for it in interfaces
    ]
    assert ranked(nameless)[0].address in right


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("docker0 | 172.17.0.1/16 | 02:42:7e:11:aa:01 | software", "virtual"),
        ("Ethernet 3 | 192.168.99.1/24 | 0a:00:27:00:00:12", "virtual"),
        ("Подключение | 10.66.0.2/32", "tunnel"),
        ("eth0 | 172.17.0.2/16 | 02:42:ac:11:00:02 | software router", "local"),
    ],
)
def test_an_only_address_is_still_told_for_what_it_is(line, kind):
    assert ranked([interface_of(line)])[0].kind == kind


def test_of_the_machines_that_were_held_back_only_the_known_ones_are_missed():
    machines = dict(machines_in(Path(__file__).with_name("held_back.txt")))
    missed = {title for title, (interfaces, right) in machines.items() if ranked(interfaces)[0].address not in right}
    assert len(machines) == 24
    assert missed == {
        "Linux with a USB modem for the internet and a cable to the party's router",
        "macOS on the venue's Wi-Fi for the internet, with a cable to the party's router",
        "macOS with Multipass in the range that Internet Sharing uses",
    }
