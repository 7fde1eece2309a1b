"""The address at which phones can reach this server."""

import ipaddress
import re
import secrets
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from .choice import Choice, Tunnel, read_kept
from .ranking import Network
from .watch import current_networks

BACKLOG = 8192
SERVER_ID_HEADER = "x-server-id"
HOST_HEADER = re.compile(r"(\[[0-9a-fA-F:]+\]|[A-Za-z0-9._-]+)(:\d{1,5})?")


def is_local(host: str) -> bool:
    """Whether this name means a different machine on every phone."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def for_phones(url: str | None) -> bool:
    return not is_local(urlsplit(url or "").hostname or "localhost")


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the venue's Wi-Fi first."""
    return [network.address for network in current_networks()]


@dataclass(frozen=True)
class Listener:
    """`folder` keeps the host's choice of address. `server_id` tells this server from another on the same port.

    A `socket_port` of 0 is yet to be picked. With `proof_key` a socket proves to a client that it is this server's.
    """

    host: str
    port: int
    public_url: str | None = None
    socket_port: int | None = None
    folder: Path | None = None
    server_id: str = field(default_factory=lambda: secrets.token_hex(8))
    proof_key: bytes = field(default_factory=secrets.token_bytes, repr=False)

    @property
    def has_proxy(self) -> bool:
        """Whether the public address cannot be this server's own."""
        public = urlsplit(self.public_url or self.own_url)
        return (public.scheme, public.port or 80, public.path) != ("http", self.port, "")

    @property
    def advertised_socket_port(self) -> int | None:
        """A proxy routes the sockets itself, behind its one public port."""
        return None if self.has_proxy else self.socket_port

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

    @property
    def follows_networks(self) -> bool:
        """Whether the address for phones is any of this machine's, and not one that the settings fix."""
        return self.everywhere and not for_phones(self.public_url)

    def networks(self) -> list[Network]:
        """Those whose addresses phones could be given, the likeliest first."""
        return current_networks() if self.follows_networks else []

    def choice(self) -> Choice | None:
        return read_kept(self.folder, Choice) if self.folder and self.follows_networks else None

    @property
    def takes_tunnel(self) -> bool:
        """Whether the owner may enter a public address in the panel. One in the settings comes first."""
        return self.folder is not None and not for_phones(self.public_url)

    def tunnel(self) -> Tunnel | None:
        return read_kept(self.folder, Tunnel) if self.folder and self.takes_tunnel else None

    def tunnel_url(self) -> str | None:
        """None after a restart, until it is proved again: by then the address may be a stranger's."""
        tunnel = self.tunnel()
        return tunnel.url if tunnel and tunnel.server_id == self.server_id else None

    def join_url(self, opened_at: str | None = None) -> str | None:
        """`opened_at` is the address by which the projector itself came, which phones can usually use too."""
        if for_phones(self.public_url):
            return self.public_url
        if tunnel := self.tunnel_url():
            return tunnel
        networks, choice = self.networks(), self.choice()
        if chosen := choice and choice.among(networks):
            return self._url(chosen.address)
        unlikely = [it.address for it in networks[1:] if not it.is_likely]
        if for_phones(opened_at) and urlsplit(opened_at or "").hostname not in unlikely:
            return opened_at
        host = networks[0].address if networks else self.host
        return None if is_local(host) else self._url(host)

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
