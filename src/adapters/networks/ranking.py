"""Telling a network that phones can be on from a VPN or a virtual one. No single sign is trusted on every system."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Network
from typing import Literal, NamedTuple

from .interfaces import Interface

Kind = Literal["hotspot", "wifi", "local", "tunnel", "virtual"]
"""Best first. `local` is a cable, or Wi-Fi that the system does not tell apart. Mobile data counts as a `tunnel`."""

ORDER: tuple[Kind, ...] = ("hotspot", "wifi", "local", "tunnel", "virtual")
CONVINCING = 2  # a strong sign weighs this much, and a weak one half

_WIFI_WORDS = re.compile(r"^wl|wi-?fi|wlan|wireless|802\.11|airport")
_TUNNEL_WORDS = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|ww|rmnet)|vpn|tunnel|wireguard|wintun|nordlynx|tailscale|zerotier|hamachi"
    r"|anyconnect|pangp|fortinet|juniper|mobile broadband|cellular"
)
_VIRTUAL_WORDS = re.compile(
    r"^(br-|veth|vnic|cni|flannel|cali|bridge\d)|(lx[cd]|vir|incus|mpqemu)br|docker|podman|vmnet|vbox|virtual|vmware"
    r"|hyper-v|loopback|bluetooth"
)
# TAP-Windows, Cisco, Fortinet, Palo Alto, Hamachi
_TUNNEL_MACS = ("00:ff:", "00:05:9a", "00:09:0f", "02:50:41", "7a:79:")
# VMware twice, VirtualBox twice, Hyper-V, Parallels, QEMU, Xen and LXD, Docker
_VIRTUAL_MACS = (
    *("00:50:56", "00:0c:29", "08:00:27", "0a:00:27", "00:15:5d", "00:1c:42", "52:54:00", "00:16:3e", "02:42:"),
)
# Carriers and Tailscale, proxies that pose as adapters, Hamachi, Radmin
_TUNNEL_RANGES = ("100.64.0.0/10", "198.18.0.0/15", "25.0.0.0/8", "26.0.0.0/8")
# VirtualBox's and QEMU's own, libvirt, Apple's, Parallels twice
_VIRTUAL_RANGES = (
    *("192.168.56.0/24", "10.0.2.0/24", "192.168.122.0/24", "192.168.64.0/24", "10.211.55.0/24", "10.37.129.0/24"),
)
_NO_REAL_IPV4 = "192.0.0.0/29"  # what a system gives itself on a network that has only IPv6
_WINDOWS_HOTSPOT, _MACOS_HOTSPOT = "192.168.137.1", "192.168.2.0/23"


class Network(NamedTuple):
    address: str
    name: str
    kind: Kind

    @property
    def is_likely(self) -> bool:
        """Whether a guest's phone can be on it."""
        return self.kind not in ("tunnel", "virtual")


def ranked(interfaces: Iterable[Interface]) -> list[Network]:
    """The likeliest to be the guests' network first."""

    def doubt(it: Interface) -> tuple[object, ...]:
        signs = _tunnel_signs(it) + _virtual_signs(it)
        return ORDER.index(kind_of(it)), not it.has_router, signs, it.address.is_global, it.address

    return [Network(str(it.address.ip), it.name, kind_of(it)) for it in sorted(interfaces, key=doubt)]


def kind_of(it: Interface) -> Kind:
    if _tunnel_signs(it) >= CONVINCING:
        return "tunnel"
    if _is_hotspot(it):
        return "hotspot"
    # A router shows that even a virtual adapter leads outside, as in a virtual machine or on Hyper-V's own switch.
    if _virtual_signs(it) >= CONVINCING and not it.has_router:
        return "virtual"
    return "wifi" if _is_wireless(it) else "local"


def _tunnel_signs(it: Interface) -> int:
    strong = [
        it.point_to_point,
        not it.mac,
        it.mac.startswith(_TUNNEL_MACS),
        _says(_TUNNEL_WORDS, it),
        _is_in(it, _NO_REAL_IPV4),
    ]
    weak = [
        it.address.network.prefixlen >= 30,  # no room for a party
        it.mtu not in (1500, 9000),
        _is_in(it, *_TUNNEL_RANGES),
    ]
    return CONVINCING * sum(strong) + (0 if _is_wireless(it) or it.has_hardware else sum(weak))


def _virtual_signs(it: Interface) -> int:
    strong = [
        it.has_hardware is False,
        it.mac.startswith(_VIRTUAL_MACS) and not it.has_hardware,
        _says(_VIRTUAL_WORDS, it),
    ]
    weak = [_leads_its_network(it), _has_made_up_mac(it) and not _is_wireless(it), _is_in(it, *_VIRTUAL_RANGES)]
    return CONVINCING * sum(strong) + sum(weak)


def _is_hotspot(it: Interface) -> bool:
    """macOS shares its connection through a bridge like those of its virtual machines, but in another range."""
    is_shared = str(it.address.ip) == _WINDOWS_HOTSPOT and not it.mac.startswith(_VIRTUAL_MACS)
    is_shared |= it.name.startswith("bridge") and _is_in(it, _MACOS_HOTSPOT)
    return _leads_its_network(it) and (is_shared or _is_wireless(it))


def _leads_its_network(it: Interface) -> bool:
    return it.address.ip == it.address.network.network_address + 1 and not it.has_router


def _has_made_up_mac(it: Interface) -> bool:
    """Such an address has the "locally administered" bit. Wi-Fi often has one too, for privacy."""
    return bool(int(it.mac[:2] or "0", 16) & 2)


def _is_wireless(it: Interface) -> bool:
    return it.has_radio or _says(_WIFI_WORDS, it)


def _says(words: re.Pattern[str], it: Interface) -> bool:
    return any(words.search(text.lower()) for text in (it.name, it.model))


def _is_in(it: Interface, *ranges: str) -> bool:
    return any(it.address.ip in IPv4Network(each) for each in ranges)
