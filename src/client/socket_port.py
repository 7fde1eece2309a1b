"""Opening a socket on the sockets' own port, if the server has one that can be reached, or else beside the pages."""

import asyncio
import http.client
import re
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlsplit

import msgspec

from .websocket import ConnectError, WebSocket

ANSWER_WITHIN_S = 3
HEAD_START_S = 0.25


class SocketAddress(msgspec.Struct, rename="camel", omit_defaults=True):
    """`port` is null if the sockets are served only beside the pages.

    A client that came by another port than `pagesPort` is behind a proxy, and should stay behind it. One that offers
    `challenge` as its subprotocol is first sent `{"proof": …}`, and should send no secret unless that is `proof`.
    """

    port: int | None
    pages_port: int | None = None
    challenge: str = ""
    proof: str = ""


@dataclass
class _Offer:
    """Shared by all the clients of a process, so that a crowd of bots asks only once."""

    address: SocketAddress
    has_proved: bool = False


async def dial(url: str, hear: Callable[[bytes], None]) -> WebSocket:
    """`url` is that of the socket beside the pages. Only a port is taken from the server, and never another host."""
    parts, offer = urlsplit(url), None
    folder = re.sub(r"(/r/[^/]+)?/ws$", "", parts.path)  # a proxy may serve the game under a path
    if parts.scheme == "ws":  # the sockets' own port speaks no TLS
        # Whatever is wrong with the server, dialling it will say so better.
        with suppress(OSError, ValueError, http.client.HTTPException, msgspec.DecodeError):
            offer = await asyncio.to_thread(_ask, parts.netloc, folder)
    if offer is None or offer.address.pages_port != (parts.port or 80):
        return await WebSocket.dial(url, hear)
    host = parts.netloc.removesuffix(f":{parts.port}")
    return await _race(parts._replace(netloc=f"{host}:{offer.address.port}").geturl(), url, offer, hear)


async def _race(own_url: str, url: str, offer: _Offer, hear: Callable[[bytes], None]) -> WebSocket:
    """A port that a firewall drops never fails, so after its head start the pages' port is tried as well."""
    own = asyncio.create_task(_dial_own_port(own_url, offer, hear))
    attempts, winner = [own], None
    try:
        await asyncio.wait(attempts, timeout=HEAD_START_S)
        if offer.has_proved:  # so it is only slow, and a crowd on the pages' port would make the server slower
            await asyncio.wait(attempts, timeout=ANSWER_WITHIN_S)
        if not _has_opened(own):
            attempts.append(asyncio.create_task(WebSocket.dial(url, hear)))
            await asyncio.wait(attempts, return_when=asyncio.FIRST_COMPLETED)
        if not _has_opened(own):
            forget()
        winner = await (own if _has_opened(own) else attempts[-1])
        return winner
    finally:
        for attempt in attempts:
            if not _has_opened(attempt):
                attempt.cancel()
            elif attempt.result() is not winner:
                attempt.result().close()


def forget() -> None:
    """A server that is started again has another port, and other proofs."""
    _ask.cache_clear()


async def _dial_own_port(url: str, offer: _Offer, hear: Callable[[bytes], None]) -> WebSocket:
    first: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    def hear_first(payload: bytes) -> None:
        if not first.done():
            first.set_result(payload)

    socket = await WebSocket.dial(url, hear_first, offer.address.challenge)
    socket.closed.add_done_callback(lambda _closed: hear_first(b""))
    try:
        if await first != msgspec.json.encode({"proof": offer.address.proof}):
            raise ConnectError(f"{url} belongs to another server")
    except BaseException:
        socket.close()
        raise
    socket.hear, offer.has_proved = hear, True
    return socket


def _has_opened(attempt: asyncio.Task[WebSocket]) -> bool:
    return attempt.done() and not attempt.cancelled() and attempt.exception() is None


@cache
def _ask(server: str, folder: str) -> _Offer:
    with closing(http.client.HTTPConnection(server, timeout=ANSWER_WITHIN_S)) as connection:
        connection.request("GET", f"{folder}/api/socket")
        return _Offer(msgspec.json.decode(connection.getresponse().read(1000), type=SocketAddress))
