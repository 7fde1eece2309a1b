"""The routes of a show's pictures."""

from typing import Annotated

from litestar import Response, get, put
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath, QueryParameter

from ....domain.engine.story.picture import BLURRED_COPIES, Picture, blob_of, key_of, name_of
from ....domain.wire.base import Message
from ....shows.picture_fields import MOST_PICTURE_BYTES, Original
from ..failures import AnyRequest
from ..scope import gateway_of

WEBP = "image/webp"
UNCHANGING = {"cache-control": "private, max-age=86400, immutable"}

Large = Annotated[bool, QueryParameter(description="The projector's copy")]


class AddedPicture(Message):
    """`picture` is the name by which a show has it."""

    picture: Picture


@get("/api/pictures/{blob:str}/{key:str}", summary="A picture whose address the room has given", media_type=WEBP)
async def shown_picture(
    blob: FromPath[str], key: FromPath[str], request: AnyRequest, large: Large = False
) -> Response[bytes]:
    return await _picture(request, blob, key, large=large)


def moderator_picture_routes() -> list[HTTPRouteHandler]:
    """For a router at `/api` that lets in only the moderator."""

    @put("/pictures", summary="Store a picture, for a show to name", request_max_body_size=MOST_PICTURE_BYTES)
    async def add(request: AnyRequest) -> AddedPicture:
        name = name_of(file := await request.body())
        await gateway_of(request).show.pictures.add({name: Original(file)})
        return AddedPicture(name)

    @get("/pictures/{picture:str}", summary="The phone's copy of a picture that a show names", media_type=WEBP)
    async def named(picture: FromPath[str], request: AnyRequest) -> Response[bytes]:
        return await _picture(request, blob_of(picture), key_of(picture, BLURRED_COPIES), large=False)

    return [add, named]


async def _picture(request: AnyRequest, blob: str, key: str, *, large: bool) -> Response[bytes]:
    if not (copy := await gateway_of(request).show.pictures.copy(blob, key)):
        raise NotFoundException("There is no such picture.")
    return Response((large and copy.large) or copy.small, media_type=WEBP, headers=UNCHANGING)
