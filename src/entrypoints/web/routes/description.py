"""The API's description of itself. Each document is built when it is first asked for, off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from functools import cache
from importlib.metadata import version
from typing import Any

from litestar import Litestar, Router, get
from litestar.handlers import HTTPRouteHandler
from litestar.openapi import OpenAPIConfig
from litestar.openapi.spec import Components, SecurityScheme

from ....settings.content import load_catalog
from ..pages.static import PAGES
from .socket_schema import socket_schema

Routes = Sequence[HTTPRouteHandler | Router]

BEARERS = {
    "moderator": "The moderator secret: the server's, or under /r/{code} also that room's own.",
    "metrics": "HELLOWIN_METRICS_TOKEN, which opens /metrics and nothing else.",
}


def description_routes(every_route: Callable[[], Routes]) -> list[HTTPRouteHandler]:
    http_document, socket_document = (
        cache(lambda: openapi_of(every_route())),
        cache(lambda: socket_schema(load_catalog())),
    )

    @get("/api/openapi.json", summary="The HTTP routes, as OpenAPI")
    async def openapi() -> dict[str, Any]:
        return await asyncio.to_thread(http_document)

    @get("/api/socket.schema.json", summary="The socket's calls, replies and events, as JSON Schema")
    async def socket() -> dict[str, Any]:
        return await asyncio.to_thread(socket_document)

    return [openapi, socket]


def openapi_of(routes: Routes) -> dict[str, Any]:
    """From an application that is never served, so that the real one has no pages that load from a CDN."""
    schemes: dict[str, Any] = {
        name: SecurityScheme("http", meaning, scheme="bearer") for name, meaning in BEARERS.items()
    }
    config = OpenAPIConfig("Hellowin", version("hellowin"), components=Components(security_schemes=schemes))
    document = Litestar(routes, openapi_config=config, logging_config=None).openapi_schema.to_schema()
    document["paths"] |= _beside_litestar()
    return document


def _beside_litestar() -> dict[str, Any]:
    def path(summary: str, status: int, gives: str, **more: object) -> dict[str, Any]:
        return {"get": {"summary": summary, "responses": {str(status): {"description": gives}}, **more}}

    file = {"name": "file", "in": "path", "required": True, "schema": {"type": "string"}}
    return {route: path(f"The page {name}", 200, "HTML") for route, name in PAGES.items()} | {
        "/static/{file}": path("The pages' scripts, styles and images", 200, "The file", parameters=[file]),
        "/ws": path("The game's WebSocket; see /api/socket.schema.json", 101, "Switching protocols"),
    }
