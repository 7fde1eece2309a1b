"""Finding the room that a path names, such as `/r/{code}/…`. The rest of the path is served alike in every room."""

import ipaddress
from urllib.parse import quote

import msgspec
from litestar.utils import normalize_path

from ...application.errors import StoreError
from ...application.rooms.code_guesses import CodeGuesses
from ...application.rooms.codes import read_code
from ...application.rooms.gateways import RoomGateways
from ...application.rooms.traits import FIRST_ROOM
from ...domain.wire.base import Refused
from .headers import Headers, Scope, Send, request_headers
from .pages.static import PAGES, ROOM_PAGES, Asset
from .scope import GATEWAY
from .sockets.faults import report_lost_upgrade

STATUS = {"no such room": 404, "rate limited": 429, "busy": 503, "upgrade required": 426}
WHOLE_SERVER = (*(PAGES.keys() - ROOM_PAGES), "/api/rooms", "/metrics")


def client_address(scope: Scope, *, behind_proxy: bool) -> str:
    """Whom limits are counted for. Only a proxy near this server is believed, and an IPv6 network counts as one."""
    forwarded = request_headers(scope).get(b"x-forwarded-for", b"").decode("latin-1").rpartition(",")[2].strip()
    try:
        address = _unmapped(scope["client"][0])
        if forwarded and (address.is_loopback or (behind_proxy and address.is_private)):
            address = _unmapped(forwarded)
    except ValueError:
        return str(scope["client"][0])
    return str(address if address.version == 4 else ipaddress.ip_network((address.packed, 64), strict=False))


def _unmapped(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    address = ipaddress.ip_address(text)
    return getattr(address, "ipv4_mapped", None) or address


class RoomPaths:
    def __init__(self, gateways: RoomGateways, guesses: CodeGuesses, join_page: Asset, *, behind_proxy: bool) -> None:
        self._gateways = gateways
        self._guesses = guesses
        self._join_page = join_page.plain[2]
        self._behind_proxy = behind_proxy

    async def enter(self, scope: Scope, send: Send) -> bool:
        """Give a request its room's gateway, and its path within the room. False if it has been answered."""
        typed, folder, rest = scope["path"].removeprefix("/r/").partition("/")
        if scope["path"].startswith("/r/") and not rest and not (folder and typed.upper() == read_code(typed)):
            code = read_code(typed)
            await _redirect(scope, send, "../" * bool(folder) + (f"{code}/" if code else "../join"))
            return False
        if refusal := await self.find_room(scope):
            await self._refuse(scope, send, refusal)
            return False
        if scope["path"] == "/ws":
            if b"sec-websocket-key" in request_headers(scope):
                report_lost_upgrade()
            await self._refuse(scope, send, "upgrade required")
            return False
        if (page := scope["path"][:-1]) in PAGES and scope["path"].endswith("/") and page != "/":
            await _redirect(scope, send, f"..{page}")  # a page's addresses are relative to its folder
            return False
        return True

    async def find_room(self, scope: Scope) -> str | None:
        """The same, with nothing answered. Returns the reason if there is no gateway."""
        if not scope["path"].startswith("/r/"):
            scope[GATEWAY] = await self._gateways.find(FIRST_ROOM)
            return None
        typed, _, rest = scope["path"].removeprefix("/r/").partition("/")
        scope["path"], code = f"/{rest}", read_code(typed)
        scope["raw_path"] = quote(scope["path"], errors="replace").encode()
        if rest.startswith("static/"):
            return None  # files are the same in every room, and the page that says there is none needs them too
        if normalize_path(scope["path"]).startswith(WHOLE_SERVER):  # as the router will read it
            return "no such room"
        address = client_address(scope, behind_proxy=self._behind_proxy)
        try:
            scope[GATEWAY] = await self._guesses.look_up(address, code, self._gateways.find)
        except Refused as refused:
            return refused.error
        except StoreError:
            return "busy"
        return None if scope[GATEWAY] else "no such room"

    async def _refuse(self, scope: Scope, send: Send, refusal: str) -> None:
        if scope["path"] in ROOM_PAGES:
            kind = b"text/html; charset=utf-8"
            body = self._join_page.replace(b'data-refusal=""', b'data-refusal="%s"' % refusal.encode())
        else:
            kind, body = b"application/json", msgspec.json.encode({"ok": False, "error": refusal})
        await _answer(send, STATUS[refusal], [(b"content-type", kind)], body * (scope["method"] != "HEAD"))


async def _redirect(scope: Scope, send: Send, to: str) -> None:
    query = quote(scope["query_string"], safe="=&%+")
    await _answer(send, 307, [(b"location", (f"{to}?{query}" if query else to).encode())], b"")


async def _answer(send: Send, status: int, headers: Headers, body: bytes) -> None:
    await send(
        {"type": "http.response.start", "status": status, "headers": [*headers, (b"cache-control", b"no-store")]}
    )
    await send({"type": "http.response.body", "body": body})
