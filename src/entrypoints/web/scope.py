"""Which room a request is for. The same routes serve every room, so none of them may keep a gateway."""

from typing import Any

from litestar.connection import ASGIConnection

from ...application.web.gateway import Gateway

GATEWAY = "hellowin.gateway"


def gateway_of(request: ASGIConnection[Any, Any, Any, Any]) -> Gateway:
    gateway: Gateway = request.scope[GATEWAY]  # type: ignore[literal-required]
    return gateway
