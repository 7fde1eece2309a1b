"""`/api/rooms`: making, listing and deleting rooms, and replacing their secrets."""

import unicodedata
from typing import Annotated, Any, cast

import msgspec
from litestar import Router, delete, get, post
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from msgspec import Meta
from msgspec.structs import replace

from ....adapters.networks.addresses import Listener
from ....application.errors import StoreError
from ....application.rooms import guest_limits
from ....application.rooms.code_guesses import CodeGuesses
from ....application.rooms.codes import read_code
from ....application.rooms.ports import RoomEntry
from ....domain.wire.base import Message, Refused
from ....shows.files import MOST_FILE_BYTES, Upload, read_show, shipped_shows
from ...composition.services import Web
from ..failures import AnyRequest
from ..headers import Scope
from ..requests import json_of, opened_at, require, server_url
from ..room_paths import client_address
from .shows import show_for_new_room


class NewRoom(msgspec.Struct, forbid_unknown_fields=True):
    """`show` is the name of a show that ships, or a show as TOML. `shelf` names one of the owner's instead."""

    title: Annotated[str, Meta(max_length=80)] | None = None
    show: str | None = None
    shelf: str | None = None


class RoomLinks(Message):
    """`panel` signs in whoever opens it."""

    code: str
    title: str
    url: str
    panel: str
    moderator_secret: str
    created_at: int
    by_guest: bool


class RoomList(Message):
    rooms: list[RoomLinks]


class NewSecret(Message):
    moderator_secret: str


class RoomDeleted(Message):
    """`backup` is a file in the data folder."""

    ok: bool
    backup: str | None


class GuestRooms(Message):
    """Whether anyone may create a room, and the limits of such a room.

    `shows` are those that ship, each with what it is called in each language.
    """

    open: bool
    players: int
    bots: int
    unused_hours: int
    shows: dict[str, dict[str, str]]


def room_routes(web: Web, guesses: CodeGuesses, listener: Listener) -> Router:
    rooms = web.rooms

    async def owner_only(request: Any, _handler: object = None) -> None:
        await require(web.owners, request, "That is not the server's moderator secret.")

    def base_url(request: AnyRequest) -> str:
        return server_url(listener, request) or opened_at(request) or listener.own_url

    owner: dict[str, Any] = {"guards": [owner_only], "security": [{"moderator": []}]}

    @post("/", summary="Create a room", security=owner["security"], request_max_body_size=MOST_FILE_BYTES)
    async def create(request: AnyRequest) -> RoomLinks:
        address = client_address(cast("Scope", request.scope), behind_proxy=bool(listener.public_url))
        by_guest, base = rooms.is_open and "authorization" not in request.headers, base_url(request)
        if by_guest:
            rooms.admit_guest(address)
        else:
            await owner_only(request)
        wanted = await json_of(request, msgspec.json.Decoder(NewRoom))
        title = " ".join("".join(it if unicodedata.category(it) != "Cc" else " " for it in wanted.title or "").split())
        if wanted.shelf is None:
            show = await show_for_new_room(wanted.show, title) if wanted.show else None
            entry = await rooms.create(title, show, by_guest=by_guest)
        else:
            await owner_only(request)
            if wanted.show:
                raise Refused("bad request", detail="Give either `show` or `shelf`.")
            kept, pictures = await web.shelf.read(wanted.shelf)
            entry = await rooms.create(title, Upload(replace(kept, title=title or kept.title), {}), pictures)
        guesses.note_known(address, entry.code)
        return _links(entry, base)

    @get("/", summary="Every room but the first, newest first", **owner)
    async def list_rooms(request: AnyRequest) -> RoomList:
        base = base_url(request)
        return RoomList([_links(entry, base) for entry in await rooms.newest_first()])

    @delete("/{code:str}", summary="Back a room up, and delete it", status_code=200, **owner)
    async def delete_room(code: FromPath[str]) -> RoomDeleted:
        for entry in await rooms.directory.find([read_code(code)]):
            try:
                return RoomDeleted(True, await rooms.delete(entry))
            except StoreError as error:
                raise Refused("busy", detail=str(error)) from error
        raise NotFoundException("no such room")

    @post("/{code:str}/secret", summary="Replace a room's secret, and close its panels", status_code=200, **owner)
    async def replace_secret(code: FromPath[str]) -> NewSecret:
        for entry in await rooms.directory.find([read_code(code)]):
            if secret := await rooms.replace_secret(entry):
                return NewSecret(secret)
        raise NotFoundException("no such room")

    @get("/limits", summary="What a guest may create")
    async def limits() -> GuestRooms:
        most = guest_limits.MOST_PLAYERS, guest_limits.MOST_BOTS, guest_limits.UNUSED_HOURS
        return GuestRooms(rooms.is_open, *most, {name: _names_of(name) for name in shipped_shows()})

    return Router("/api/rooms", route_handlers=[create, list_rooms, delete_room, replace_secret, limits])


def _names_of(shipped: str) -> dict[str, str]:
    return {language: it["start.name"] for language, it in read_show(shipped).words.items() if "start.name" in it}


def _links(entry: RoomEntry, base: str) -> RoomLinks:
    url = f"{base}{entry.traits.path}/"
    panel = f"{url}panel#{entry.secret}"
    return RoomLinks(entry.code, entry.title, url, panel, entry.secret, entry.created_at, entry.by_guest)
