"""What the operating system knows about this computer's IPv4 addresses. Finding out sends nothing."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Interface
from pathlib import Path

import psutil

from .system_tables import read_tables

LINUX_DEVICES = Path("/sys/class/net")


@dataclass(frozen=True)
class Interface:
    """One address of one adapter. `name` may be in any language, and `model` is its maker's name for it."""

    name: str
    address: IPv4Interface
    model: str = ""
    mac: str = ""  # in lower case, with colons
    mtu: int = 1500
    point_to_point: bool = False
    has_router: bool = False
    has_hardware: bool | None = None  # only Linux tells
    has_radio: bool = False  # likewise


def read_interfaces() -> list[Interface]:
    """Those that have a link and an address which another device could use. It may block for a moment."""
    stats = psutil.net_if_stats()
    linked = {name: it for name, it in psutil.net_if_addrs().items() if (at := stats.get(_device(name))) and at.isup}
    addresses = tuple(
        (name, IPv4Interface(f"{entry.address}/{entry.netmask or 32}"))
        for name, entries in linked.items()
        for entry in entries
        if entry.family == socket.AF_INET
    )
    tables = read_tables(addresses)

    def describe(name: str, address: IPv4Interface) -> Interface:
        device = _device(name)
        macs = (it.address.lower().replace("-", ":") for it in linked.get(device, []) if it.family == psutil.AF_LINK)
        mac = next((it for it in macs if it.strip("0:")), "")
        return Interface(
            name,
            address,
            model=tables.models.get(device) or tables.models.get(mac, ""),
            mac=mac,
            mtu=stats[device].mtu,
            point_to_point="pointopoint" in stats[device].flags,
            has_router=not tables.routed.isdisjoint([device, str(address.ip)]),
            has_hardware=_rests_on(folder, "device") if (folder := LINUX_DEVICES / device).is_dir() else None,
            has_radio=_rests_on(folder, "phy80211"),
        )

    return [describe(name, it) for name, it in addresses if not (it.ip.is_loopback or it.ip.is_link_local)]


def _device(name: str) -> str:
    """Linux may label a second address of eth0 as eth0:1. No name on Windows has a colon."""
    return name.partition(":")[0]


def _rests_on(folder: Path, part: str) -> bool:
    """A bridge, a bond or a VLAN is as real as the adapters under it."""
    return (folder / part).exists() or any(_rests_on(lower, part) for lower in folder.glob("lower_*"))
