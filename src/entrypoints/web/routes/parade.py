"""The routes of the costume parade's photos."""

import asyncio
import io
from functools import partial
from typing import Annotated
from weakref import WeakKeyDictionary
from zipfile import ZipFile

import regex
from litestar import Response, get, put
from litestar.exceptions import NotAuthorizedException, NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath, QueryParameter

from ....application.photos import MOST_UPLOAD_BYTES, RoomPhotos, Uploads
from ....application.web.gateway import Gateway
from ....application.web.secret_checker import player_id
from ....domain.mechanics.entries.wire import ListedEntry
from ....domain.mechanics.parade.wire import EnterPhoto
from ....domain.wire.base import Message
from ..failures import AnyRequest
from ..requests import bearer_of, body_of, require
from ..scope import gateway_of

PLAYER_SECRET = "x-player-secret"
NOT_THE_HOST = "That is not the moderator secret."
_NOT_FOR_A_FILE_NAME = regex.compile(r"[^\p{L}\p{M}\p{N}]+")

Caption = Annotated[str, QueryParameter(max_length=400, description="Up to 40 characters")]
Name = Annotated[str | None, QueryParameter(max_length=400, description="For the moderator: a guest with no phone")]
Small = Annotated[bool, QueryParameter(description="The copy for phones")]


class Entered(Message):
    """`picture` is an address relative to the room."""

    entry: str
    picture: str


def parade_routes() -> list[HTTPRouteHandler]:
    rooms: WeakKeyDictionary[Gateway, RoomPhotos] = WeakKeyDictionary()
    uploads = Uploads()

    def photos_of(request: AnyRequest) -> RoomPhotos:
        if (gateway := gateway_of(request)) not in rooms:
            rooms[gateway] = RoomPhotos(gateway.show, gateway.blob_changes, uploads)
        return rooms[gateway]

    @put("/api/parade/entry", summary="Enter a photo in the costume parade", request_max_body_size=MOST_UPLOAD_BYTES)
    async def enter(request: AnyRequest, caption: Caption = "", name: Name = None) -> Entered:
        if name is not None:
            await require(gateway_of(request).secrets, request, NOT_THE_HOST)
            player, secret = None, bearer_of(request)
        elif secret := request.headers.get(PLAYER_SECRET, ""):
            player = player_id(secret)
        else:
            raise NotAuthorizedException("Send the header X-Player-Secret.")
        entry = await photos_of(request).enter(player, secret, EnterPhoto(caption, name), partial(body_of, request))
        return Entered(entry, f"api/parade/photos/{entry}")

    @get("/api/parade/photos/{entry:str}", summary="A photo that is approved, or is yours", media_type="image/webp")
    async def photo(entry: FromPath[str], request: AnyRequest, small: Small = False) -> bytes:
        photos = photos_of(request)
        found = await photos.find(entry)
        if found and await _may_see(request, found) and (data := await photos.read(found, small=small)):
            return data
        raise NotFoundException("There is no such photo.")

    @get("/api/parade/photos.zip", summary="Every photo", media_type="application/zip", security=[{"moderator": []}])
    async def download(request: AnyRequest) -> Response[bytes]:
        await require(gateway_of(request).secrets, request, NOT_THE_HOST)
        with ZipFile(file := io.BytesIO(), "w") as archive:
            async for entry, data in photos_of(request).each():
                archive.writestr(_file_name(len(archive.filelist) + 1, entry), data)
                await asyncio.sleep(0)
        saved_as = {"content-disposition": 'attachment; filename="hellowin-costumes.zip"'}
        return Response(file.getvalue(), media_type="application/zip", headers=saved_as)

    return [enter, photo, download]


async def _may_see(request: AnyRequest, entry: ListedEntry) -> bool:
    if entry.status == "approved":
        return True
    if "authorization" in request.headers:
        await require(gateway_of(request).secrets, request, NOT_THE_HOST)
        return True
    return bool(secret := request.headers.get(PLAYER_SECRET)) and player_id(secret or "") == entry.player


def _file_name(number: int, entry: ListedEntry) -> str:
    words = _NOT_FOR_A_FILE_NAME.sub(" ", f"{entry.name} {entry.text}")[:50].strip()
    return f"{entry.status}/{number:03} {words}.webp"
