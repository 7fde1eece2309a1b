"""What routes read from a request: its secret, its body, and the address by which it came."""

import re
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec
from litestar.exceptions import InternalServerException, NotAuthorizedException, ValidationException

from ...adapters.networks.addresses import Listener
from ...application.web.secret_checker import SecretChecker
from .failures import AnyRequest
from .headers import bearer_token, forwarded, host_of, request_headers
from .scope import gateway_of

PREFIX = re.compile(r"(/[\w.~-]{1,64}){0,8}", re.ASCII)

Body = TypeVar("Body")


def bearer_of(request: AnyRequest) -> str:
    token = bearer_token(request.headers.get("authorization", ""))
    if token is None:
        raise NotAuthorizedException("Send the header Authorization: Bearer <secret>.")
    return token


async def require(secrets: SecretChecker, request: AnyRequest, otherwise: str) -> None:
    if not await secrets.check(bearer_of(request), request.headers.get("x-moderator-pass")):
        raise NotAuthorizedException(otherwise)


async def body_of(request: AnyRequest) -> bytes:
    try:
        return await request.body()
    except InternalServerException as error:  # which is how Litestar reports a client that left in mid-request
        raise ValidationException(str(error)) from error


async def json_of(request: AnyRequest, decoder: "msgspec.json.Decoder[Body]") -> Body:
    """No body counts as an empty object."""
    try:
        return decoder.decode(await body_of(request) or b"{}")
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise ValidationException(str(error)) from error


def opened_at(request: AnyRequest) -> str | None:
    headers = request_headers(dict(request.scope))
    host, prefix = host_of(headers), forwarded(headers, b"prefix").rstrip("/")
    if not PREFIX.fullmatch(prefix):
        raise ValidationException("The X-Forwarded-Prefix header is not a path such as /party.")
    if host is None and "host" in request.headers:
        raise ValidationException("The Host header is too long, or is not a name or an address.")
    scheme = "https" if forwarded(headers, b"proto") == "https" else "http"
    return host and f"{scheme}://{host}{prefix}"


def server_url(listener: Listener, request: AnyRequest) -> str | None:
    """None if the server has no address that a phone could reach."""
    return listener.join_url(opened_at(request))


def room_url(listener: Listener, request: AnyRequest, page: str = "") -> str | None:
    if not (server := server_url(listener, request)):
        return None
    url = server + gateway_of(request).room.path
    return f"{url}/{page}" if page or urlsplit(url).path else url  # a page's folder ends in a slash
