"""`/api/shelf`: the owner's shows. Under a room's path, the show that is kept or picked is that room's."""

from typing import Annotated, Any

from litestar import Router, delete, get, put
from litestar.params import QueryParameter

from ....application.shows.shelf import MOST_BYTES, MOST_SHOWS, Shelf
from ....application.web.secret_checker import SecretChecker
from ....domain.wire.base import Message
from ..failures import AnyRequest
from ..requests import require
from ..scope import gateway_of
from .shows import EditedShow, Preview, Revision, saved

Name = Annotated[str, QueryParameter(description="The show's name on the shelf")]
Original = Annotated[str | None, QueryParameter(description="Copy the shelf's show of this name, and not the room's")]
Replace = Annotated[bool, QueryParameter(description="Write over a show that has this name")]


class ShelvedShow(Message):
    name: str
    bytes: int


class ShelfList(Message):
    shows: list[ShelvedShow]
    most_shows: int
    most_bytes: int


def shelf_routes(shelf: Shelf, owners: SecretChecker) -> Router:
    """`owners` knows the server's secret and no room's, since a room's host may be a stranger."""

    async def owner_only(request: Any, _handler: object) -> None:
        await require(owners, request, "That is not the server's moderator secret.")

    async def listed() -> ShelfList:
        return ShelfList([ShelvedShow(*it) for it in (await shelf.sizes()).items()], MOST_SHOWS, MOST_BYTES)

    @get("/", summary="The shows on the shelf")
    async def list_shelf() -> ShelfList:
        return await listed()

    @put("/", summary="Keep the room's show on the shelf, or copy one that is there")
    async def keep(request: AnyRequest, name: Name, original: Original = None, replace: Replace = False) -> ShelfList:
        if original is None:
            await shelf.keep(name, gateway_of(request).show, replace=replace)
        else:
            await shelf.copy(name, original, replace=replace)
        return await listed()

    @delete("/", summary="Take a show off the shelf. Rooms that play it keep it", status_code=200)
    async def remove(name: Name) -> ShelfList:
        await shelf.remove(name)
        return await listed()

    @put("/pick", summary="Replace the room's show with one from the shelf")
    async def pick(request: AnyRequest, name: Name, revision: Revision = None, preview: Preview = False) -> EditedShow:
        show, pictures = await shelf.read(name)
        await gateway_of(request).show.pictures.add_stored(pictures)
        return await saved(request, show, revision, preview)

    handlers = [list_shelf, keep, remove, pick]
    return Router("/api/shelf", route_handlers=handlers, guards=[owner_only], security=[{"moderator": []}])
