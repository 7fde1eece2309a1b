"""Computers described in text, with one adapter to a line: `name | address | hardware address | signs | model`."""

from ipaddress import IPv4Interface

from hellowin.adapters.networks.interfaces import Interface


def interface_of(line):
    """The signs are `router`, `p2p`, `mtu=N` and, on Linux, `hardware`, `radio` or `software`."""
    name, address, mac, signs, model = [*(part.strip() for part in line.lstrip("* ").split("|")), "", "", ""][:5]
    flags = dict(sign.partition("=")[::2] for sign in signs.split())
    assert set(flags) <= {"router", "p2p", "mtu", "hardware", "radio", "software"}, line
    hardware = True if {"hardware", "radio"} & set(flags) else False if "software" in flags else None
    return Interface(
        name,
        IPv4Interface(address),
        model=model,
        mac=mac,
        mtu=int(flags.get("mtu", 1500)),
        point_to_point="p2p" in flags,
        has_router="router" in flags,
        has_hardware=hardware,
        has_radio="radio" in flags,
    )


def machines_in(path):
    """Each paragraph is a title and its adapters. Gives their interfaces, and the addresses that have a `*`."""
    for paragraph in path.read_text("utf-8").split("\n\n")[1:]:
        title, *lines = paragraph.strip().splitlines()
        right = {str(interface_of(line).address.ip) for line in lines if line.startswith("*")}
        yield title, ([interface_of(line) for line in lines], right)
