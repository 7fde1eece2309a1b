"""The pages and their files: every answer is made once, at start-up, and is a 304 when the browser has the file."""

import gzip
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import brotli
from litestar import asgi
from litestar.exceptions import NotFoundException
from litestar.handlers import ASGIRouteHandler

from ...domain.engine.mechanic import Mechanic
from .headers import Headers, Scope, Send, request_headers

ROOM_PAGES = {"/": "index.html", "/panel": "panel.html", "/screen": "screen.html"}
PAGES = ROOM_PAGES | {"/join": "join.html", "/rooms": "rooms.html"}
MEDIA_TYPES = {
    ".html": b"text/html; charset=utf-8",
    ".js": b"text/javascript; charset=utf-8",
    ".css": b"text/css; charset=utf-8",
    ".svg": b"image/svg+xml",
}


Response = tuple[int, Headers, bytes]


@dataclass(frozen=True, slots=True)
class Asset:
    tag: bytes
    unchanged: Response
    compressed: dict[bytes, Response]  # by encoding, best first
    plain: Response

    def respond(self, request: dict[bytes, bytes]) -> Response:
        if self.tag in request.get(b"if-none-match", b""):
            return self.unchanged
        accepted = request.get(b"accept-encoding", b"")
        for encoding, response in self.compressed.items():
            if encoding in accepted:
                return response
        return self.plain


def file_routes(assets: dict[str, Asset]) -> list[ASGIRouteHandler]:
    """Plain ASGI handlers, since Litestar's own static files compress for each request and never answer 304."""

    @asgi(list(PAGES), copy_scope=False)
    async def page(scope: Any, receive: Any, send: Any) -> None:
        await _serve(assets.get(scope["path"]), scope, send)

    def mount(prefix: str) -> ASGIRouteHandler:
        @asgi(prefix, is_mount=True, copy_scope=False)
        async def file(scope: Any, receive: Any, send: Any) -> None:
            await _serve(assets.get(f"{prefix}{scope['path']}".rstrip("/")), scope, send)

        return file

    return [page, mount("/static")]


async def _serve(asset: Asset | None, scope: Scope, send: Send) -> None:
    if asset is None or scope.get("method") not in ("GET", "HEAD"):
        raise NotFoundException
    status, headers, body = asset.respond(request_headers(scope))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body if scope["method"] == "GET" else b""})


def load_assets(folder: Path | None = None, socket_port: int | None = None) -> dict[str, Asset]:
    """Every file by its path on the site. Nothing else can be asked for, so no path can leave the folder."""
    assets = _files_of(folder or Path(str(files("hellowin.public"))), "/static")
    for name in ROOM_PAGES.values() if socket_port else ():
        page = (
            assets[f"/static/{name}"].plain[2].replace(b"<html ", b'<html data-socket-port="%d" ' % (socket_port or 0))
        )
        assets[f"/static/{name}"] = asset_of(page, MEDIA_TYPES[".html"])
    return assets | {route: assets[f"/static/{name}"] for route, name in PAGES.items() if f"/static/{name}" in assets}


def plugin_assets(plugins: Iterable[type[Mechanic]]) -> dict[str, Asset]:
    """A plug-in's files stand beside the built-in mechanics', so that the pages load both in one way."""
    assets: dict[str, Asset] = {}
    for plugin in plugins:
        if plugin.client:
            assets |= _files_of(plugin.client, f"/static/js/mechanics/{plugin.name}")
    return assets


def _files_of(folder: Path, prefix: str) -> dict[str, Asset]:
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": asset_of(path.read_bytes(), MEDIA_TYPES[path.suffix])
        for path in folder.rglob("*")
        if path.suffix in MEDIA_TYPES
    }


def asset_of(plain: bytes, media_type: bytes) -> Asset:
    tag = b'"%s"' % hashlib.sha256(plain).hexdigest()[:16].encode()
    always = [(b"etag", b"W/" + tag), (b"cache-control", b"no-cache"), (b"vary", b"accept-encoding")]

    def whole(body: bytes, *more: tuple[bytes, bytes]) -> Response:
        described = [(b"content-type", media_type), (b"content-length", b"%d" % len(body))]
        return 200, [*always, *described, *more], body

    bodies = {b"br": brotli.compress(plain, quality=6), b"gzip": gzip.compress(plain, mtime=0)}
    compressed = {encoding: whole(body, (b"content-encoding", encoding)) for encoding, body in bodies.items()}
    return Asset(tag, (304, always, b""), compressed, whole(plain))
