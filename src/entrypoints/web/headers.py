"""Reading request headers, and the security headers of responses."""

from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from ...adapters.networks.addresses import HOST_HEADER

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]
NO_SNIFFING = (b"x-content-type-options", b"nosniff")
LONGEST_HOST = 259  # a domain name and a port
PROXY_HEADERS = {b"forwarded", b"via", b"x-forwarded-for", b"x-forwarded-host", b"x-forwarded-proto", b"x-real-ip"}


def request_headers(scope: Scope) -> dict[bytes, bytes]:
    return dict(scope["headers"])


def is_forwarded(headers: dict[bytes, bytes]) -> bool:
    return not PROXY_HEADERS.isdisjoint(headers)


def forwarded(headers: dict[bytes, bytes], name: bytes) -> str:
    """What the proxy nearest to the browser said in `X-Forwarded-<name>`. No page can set these for a socket."""
    return headers.get(b"x-forwarded-" + name, b"").decode("latin-1").partition(",")[0].strip()


def host_of(headers: dict[bytes, bytes]) -> str | None:
    """The host that the browser asked for. None unless it is a name or an address that can be put in a URL."""
    host = forwarded(headers, b"host") or headers.get(b"host", b"").decode("latin-1")
    if len(host) <= LONGEST_HOST and HOST_HEADER.fullmatch(host):
        with suppress(ValueError):
            return urlsplit(f"//{host}").netloc
    return None


def bearer_token(authorization: str) -> str | None:
    scheme, _, token = authorization.partition(" ")
    return token if scheme.lower() == "bearer" and token.strip() else None


@lru_cache(maxsize=16)
def security_headers(host: str | None, public_url: str | None = None, *, any_socket: bool = False) -> Headers:
    # Safari 15 does not count the page's own sockets as 'self'.
    hosts = dict.fromkeys((host, public_url and urlsplit(public_url).netloc))
    sockets = "".join(f" ws://{it} wss://{it}" for it in hosts if it and not it.startswith("["))
    if host:  # a page outlives a restart, after which the sockets may have any other port
        sockets += " ws://*:*" if host.startswith("[") else f" ws://{host.partition(':')[0]}:*"
    if any_socket:
        sockets = " ws: wss:"
    policy = (
        f"default-src 'self'; img-src 'self' data: blob:; connect-src 'self'{sockets}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    return [
        (b"content-security-policy", policy.encode()),
        NO_SNIFFING,
        (b"x-frame-options", b"DENY"),
        (b"referrer-policy", b"no-referrer"),
        (b"cross-origin-resource-policy", b"same-origin"),
    ]
