"""The pages and their files: read and compressed once, and answered 304 when the browser has them."""

import gzip
import hashlib
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import brotli

from .headers import Headers

PAGES = {"/": "index.html", "/panel": "panel.html", "/screen": "screen.html"}
MEDIA_TYPES = {
    ".html": b"text/html; charset=utf-8",
    ".js": b"text/javascript; charset=utf-8",
    ".css": b"text/css; charset=utf-8",
    ".svg": b"image/svg+xml",
}


@dataclass(frozen=True, slots=True)
class Asset:
    media_type: bytes
    tag: bytes
    bodies: dict[bytes, bytes]  # by encoding, best first; the empty name is for none

    @property
    def is_document(self) -> bool:
        """A security policy means nothing on a script or a stylesheet, and would add a tenth to the first load."""
        return not self.media_type.startswith((b"text/javascript", b"text/css"))

    def respond(self, request: dict[bytes, bytes]) -> tuple[int, Headers, bytes]:
        headers = [(b"etag", b"W/" + self.tag), (b"cache-control", b"no-cache"), (b"vary", b"accept-encoding")]
        if self.tag in request.get(b"if-none-match", b""):
            return 304, headers, b""
        accepted = request.get(b"accept-encoding", b"")
        encoding = next(name for name in self.bodies if name in accepted)
        body = self.bodies[encoding]
        headers += [(b"content-type", self.media_type), (b"content-length", b"%d" % len(body))]
        return 200, [*headers, (b"content-encoding", encoding)] if encoding else headers, body


def load_assets(folder: Path | None = None) -> dict[str, Asset]:
    """Every file by its path on the site. Nothing else can be asked for, so no path can leave the folder."""
    folder = folder or Path(str(files("hellowin.public")))
    assets = {
        f"/static/{path.relative_to(folder).as_posix()}": _asset(path)
        for path in folder.rglob("*")
        if path.suffix in MEDIA_TYPES
    }
    pages = {route: assets[f"/static/{name}"] for route, name in PAGES.items() if f"/static/{name}" in assets}
    return assets | pages


def _asset(path: Path) -> Asset:
    body = path.read_bytes()
    bodies = {b"br": brotli.compress(body, quality=6), b"gzip": gzip.compress(body, mtime=0), b"": body}
    return Asset(MEDIA_TYPES[path.suffix], b'"%s"' % hashlib.sha256(body).hexdigest()[:16].encode(), bodies)
