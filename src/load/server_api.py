"""The server's HTTP routes that a load run uses."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import quote, urlsplit

import msgspec

from ..application.errors import StartupError
from ..client import ConnectError
from ..client.websocket import socket_url

TIMEOUT_S = 10


class CreatedRoom(msgspec.Struct):
    code: str


def server_of(address: str) -> str:
    """The server's own address, from that of any page or room on it."""
    try:
        return re.sub(r"(/r/[^/]+)?/ws$", "", socket_url(address).replace("ws", "http", 1))
    except ConnectError as error:
        raise StartupError(str(error)) from error


def request(method: str, url: str, token: str, body: object = None) -> bytes:
    """Raises `StartupError` unless it succeeds. No redirect is followed, so the token goes nowhere else."""
    parts = urlsplit(url)
    connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    try:
        with closing(connect(parts.netloc, timeout=TIMEOUT_S)) as connection:
            connection.request(method, parts.path, None if body is None else msgspec.json.encode(body), headers)
            response = connection.getresponse()
            content = response.read()
    except (OSError, HTTPException) as error:
        raise StartupError(f"{method} {url} failed: {error}") from error
    except ValueError:  # its message would quote the token
        raise StartupError(f"{method} {url} failed: the secret has a letter that no header can carry") from None
    if response.status >= 300:
        said = " ".join(content[:200].decode(errors="replace").split())
        raise StartupError(f"{method} {url} was answered {response.status} {said}".strip())
    return content


@contextmanager
def temporary_rooms(address: str, count: int, secret: str) -> Iterator[tuple[str, ...]]:
    """The addresses of new rooms. Each is deleted afterwards, whatever becomes of the run or of the others."""
    server, urls = server_of(address), []
    with ExitStack() as created:
        for number in range(1, count + 1):
            answer = request("POST", f"{server}/api/rooms", secret, {"title": f"Load test {number}"})
            try:
                code = quote(msgspec.json.decode(answer, type=CreatedRoom).code, safe="")
            except msgspec.DecodeError as error:
                raise StartupError(f"{server} did not answer with a room: {error}") from error
            created.callback(request, "DELETE", f"{server}/api/rooms/{code}", secret)
            urls.append(f"{server}/r/{code}/")
        yield tuple(urls)
