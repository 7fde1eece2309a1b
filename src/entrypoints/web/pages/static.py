"""The pages and their files: every answer is made once, and is a 304 when the browser has the file."""

import fnmatch
import gzip
import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

import brotli
from litestar import asgi
from litestar.exceptions import NotFoundException
from litestar.handlers import ASGIRouteHandler

from ....domain.engine.hooks.hooks import Hooks
from ....languages.shipped import codes
from ..headers import Headers, Scope, Send, request_headers
from .plain_phrases import in_every_language

ROOM_PAGES = {"/": "index.html", "/panel": "panel.html", "/screen": "screen.html"}
PAGES = ROOM_PAGES | {"/join": "join.html", "/rooms": "rooms.html"}
MEDIA_TYPES = {
    ".html": b"text/html; charset=utf-8",
    ".js": b"text/javascript",  # the pages read it as UTF-8
    ".css": b"text/css; charset=utf-8",
    ".svg": b"image/svg+xml",
    ".map": b"application/json",
}
# The files that are made by joining modules, each with patterns for those that it is for: see joined.py.
# A module belongs to the first that fits.
JOINED = {
    "/static/js/first.js": ["/static/js/main.js"],
    "/static/js/rare.js": [f"/static/js/mechanics/{name}/index.js" for name in ("entries", "parade", "epitaphs")],
    "/static/js/later.js": [f"/static/js/{folder}/index.js" for folder in ("challenges", "stakes", "mechanics/*")],
    "/static/js/theme-family.js": ["/static/js/themes/family/index.js"],
    "/static/js/theme-party.js": ["/static/js/themes/party/index.js"],
}
# The pages for finding and making rooms share no module with a game, so they have a small file of their own.
ROOMS = "/static/js/rooms"
# Comments and needless spaces in a stylesheet. Text in quotes is matched so that it can be kept.
_CSS_PADDING = re.compile(rb"""(?P<text>"[^"\n]*"|'[^'\n]*')|/\*(?s:.*?)\*/\s*|(?<=[;{},:])\s+|;?\s+(?=[{}])""")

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


class Assets:
    """The files are those of start-up, whatever an upgrade does to the disk. Each answer is made when first needed."""

    def __init__(self, own: dict[str, bytes], plugins: dict[str, bytes]) -> None:
        self._own = own
        self._plugins = plugins  # never joined, so that a broken one spoils nothing else
        self._made: dict[str, Asset] = {}

    def get(self, path: str) -> Asset | None:
        path = f"/static/{PAGES[path]}" if path in PAGES else path
        if path not in self._made and (body := self._body(path)) is not None:
            self._made[path] = asset_of(body, MEDIA_TYPES[Path(path).suffix])
        return self._made.get(path)

    def _body(self, path: str) -> bytes | None:
        if path.endswith(".html") and path in self._own:
            return in_every_language(self._own[path])
        if path.endswith(".css") and path in self._own:
            return _CSS_PADDING.sub(rb"\g<text>", self._own[path])
        if not path.endswith((".js", ".js.map")):
            return self._own.get(path, self._plugins.get(path))
        body = self._scripts.get(path, self._plugins.get(path))
        folder, _, name = path.rpartition("/")
        if body is None and name.removesuffix(".js") in codes()[1:]:  # a folder of words that lacks this language
            return self._body(f"{folder}/en.js")
        return body

    @cached_property
    def _scripts(self) -> dict[str, bytes]:
        from .joined import join_modules  # a server that is asked for no page is spared the parser
        from .phrases import by_language

        own = by_language(self._own)
        entries: dict[str, list[str]] = {}
        for joined, patterns in JOINED.items():
            fitting = {path for pattern in patterns for path in fnmatch.filter(own, pattern)}
            entries[joined] = sorted(fitting.difference(*entries.values()))
        rooms = join_modules(own, {f"{ROOMS}.js": sorted(fnmatch.filter(self._own, f"{ROOMS}/*.js"))})
        return own | join_modules(own, entries) | {path: it for path, it in rooms.items() if path.startswith(ROOMS)}


def file_routes(assets: Assets) -> list[ASGIRouteHandler]:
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


def own_files(folder: Path | None = None) -> dict[str, bytes]:
    """Every file by its path on the site. Nothing else can be asked for, so no path can leave the folder."""
    return _files_of(folder or Path(str(files("hellowin.public"))), "/static")


def plugin_files(plugins: Iterable[type[Hooks]]) -> dict[str, bytes]:
    """A plug-in's files stand beside the built-in mechanics', so that the pages load both in one way."""
    found: dict[str, bytes] = {}
    for plugin in plugins:
        if plugin.client:
            found |= _files_of(plugin.client, f"/static/js/mechanics/{plugin.name}")
    return found


def _files_of(folder: Path, prefix: str) -> dict[str, bytes]:
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in folder.rglob("*")
        if path.suffix in MEDIA_TYPES
    }


def asset_of(plain: bytes, media_type: bytes) -> Asset:
    tag = b'"%s"' % hashlib.sha256(plain).hexdigest()[:10].encode()
    always = [(b"etag", b"W/" + tag), (b"cache-control", b"no-cache"), (b"vary", b"accept-encoding")]

    def whole(body: bytes, *more: tuple[bytes, bytes]) -> Response:
        described = [(b"content-type", media_type), (b"content-length", b"%d" % len(body))]
        return 200, [*always, *described, *more], body

    bodies = {b"br": brotli.compress(plain, quality=6), b"gzip": gzip.compress(plain, mtime=0)}
    compressed = {encoding: whole(body, (b"content-encoding", encoding)) for encoding, body in bodies.items()}
    return Asset(tag, (304, always, b""), compressed, whole(plain))
