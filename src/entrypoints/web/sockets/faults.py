"""Telling the operator why a guest has no socket, and what mends it."""

import logging
import time

from ....application.rate_limits import RateLimit

LONGEST_QUOTE = 200

log = logging.getLogger(__name__)
_limit = RateLimit(per_s=1 / 60, burst=1)  # every phone keeps trying, and anyone can send these requests


def report_origin(origin: bytes, host: bytes, public_url: str | None) -> None:
    _warn(
        "Refused a socket from a page at %r, since the request names the host %r and HELLOWIN_PUBLIC_URL is %s. "
        "If that page is this game, set HELLOWIN_PUBLIC_URL to its address, "
        "or have the proxy pass the Host header unchanged, with its port",
        *(it[:LONGEST_QUOTE].decode("latin-1") for it in (origin, host)),
        public_url or "not set",
    )


def report_lost_upgrade() -> None:
    _warn(
        "A request for a socket arrived without its Upgrade and Connection headers. "
        "Have the proxy pass both on over HTTP/1.1. If the guests' network removes them, serve the game over https"
    )


def report_blockade() -> None:
    _warn(
        "A guest gets the pages but no socket, so a proxy or their network blocks WebSockets. "
        "Have the proxy pass upgrades on /ws and /r/*/ws, serve the game over https, or use another network"
    )


def report_closed_port(port: int) -> None:
    _warn(
        "A guest did not reach the sockets' port %d in time, and plays through the pages' port. That matters only with "
        "thousands of guests: choose the port with --socket-port N, and open it in the firewall or publish it. "
        "To use one port alone, pass --socket-port off",
        port,
    )


def _warn(message: str, *values: object) -> None:
    if _limit.allows(message, time.monotonic() * 1000):
        log.warning(message, *values)
