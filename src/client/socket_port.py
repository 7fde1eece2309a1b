"""Learning whether a server keeps its sockets on a port of their own."""

import asyncio
import http.client
import re
from contextlib import closing, suppress
from functools import cache
from urllib.parse import urlsplit

import msgspec

ANSWER_WITHIN_S = 2


class SocketAddress(msgspec.Struct):
    """`port` is null if the sockets are served beside the pages."""

    port: int | None


async def direct_url(url: str) -> str:
    """Only the port is taken from the server, so that secrets still go to no other host."""
    parts = urlsplit(url)
    folder = re.sub(r"(/r/[^/]+)?/ws$", "", parts.path)  # a proxy may serve the game under a path
    port = await asyncio.to_thread(_ask, parts.netloc, folder) if parts.scheme == "ws" else None
    host = parts.netloc.removesuffix(f":{parts.port}")
    return parts._replace(netloc=f"{host}:{port}").geturl() if port else url


def forget() -> None:
    """A server that is started again may use another port."""
    _ask.cache_clear()


@cache
def _ask(server: str, folder: str) -> int | None:
    # Whatever is wrong with the server, dialling it will say so better.
    errors = suppress(OSError, ValueError, http.client.HTTPException, msgspec.DecodeError)
    with errors, closing(http.client.HTTPConnection(server, timeout=ANSWER_WITHIN_S)) as connection:
        connection.request("GET", f"{folder}/api/socket")
        return msgspec.json.decode(connection.getresponse().read(100), type=SocketAddress).port
    return None
