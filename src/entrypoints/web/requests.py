"""What routes read from a request: its secret, and the address by which it came."""

from litestar.exceptions import NotAuthorizedException, ValidationException

from ...application.web.secret_checker import SecretChecker
from ..addresses import Listener
from .failures import AnyRequest
from .headers import bearer_token, host_of, request_headers
from .scope import gateway_of


def bearer_of(request: AnyRequest) -> str:
    token = bearer_token(request.headers.get("authorization", ""))
    if token is None:
        raise NotAuthorizedException("Send the header Authorization: Bearer <secret>.")
    return token


async def require(secrets: SecretChecker, request: AnyRequest, otherwise: str) -> None:
    if not await secrets.check(bearer_of(request), request.headers.get("x-moderator-pass")):
        raise NotAuthorizedException(otherwise)


def opened_at(request: AnyRequest) -> str | None:
    host = host_of(request_headers(dict(request.scope)))
    if host is None and "host" in request.headers:
        raise ValidationException("The Host header is too long, or is not a name or an address.")
    scheme = "https" if request.headers.get("x-forwarded-proto") == "https" else "http"
    return host and f"{scheme}://{host}"


def server_url(listener: Listener, request: AnyRequest) -> str | None:
    """None if the server has no address that a phone could reach."""
    return listener.join_url(opened_at(request))


def room_url(listener: Listener, request: AnyRequest, page: str = "") -> str | None:
    url, code = server_url(listener, request), gateway_of(request).code
    return url and (f"{url}/r/{code}/{page}" if code else f"{url}/{page}" if page else url)
