"""The address at which phones can reach this server."""

import ipaddress
import re
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import psutil

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "tailscale", "vethernet")
HOST_HEADER = re.compile(r"(\[[0-9a-fA-F:]+\]|[A-Za-z0-9._-]+)(:\d{1,5})?")


def is_local(host: str) -> bool:
    """Whether this name means a different machine on every phone."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the venue's Wi-Fi first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not entry.address.startswith(("192.168.", "10.")), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


@dataclass(frozen=True)
class Listener:
    host: str
    port: int
    public_url: str | None = None
    socket_port: int | None = None

    @property
    def advertised_socket_port(self) -> int | None:
        """A proxy routes the sockets itself, behind its one public port."""
        return None if self.public_url else self.socket_port

    @property
    def everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    @property
    def own_host(self) -> str:
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)

    @property
    def own_url(self) -> str:
        """For this machine's own browser and commands."""
        return self._url(self.own_host)

    def join_url(self, opened_at: str | None = None) -> str | None:
        """`opened_at` is the address by which the projector itself came, which phones can use unless it is local."""
        for url in (self.public_url, opened_at):
            if url and not is_local(urlsplit(url).hostname or "localhost"):
                return url
        hosts = own_addresses() if self.everywhere else [] if is_local(self.host) else [self.host]
        return self._url(hosts[0]) if hosts else None

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
