"""All that is kept of a show's picture: a copy for the projector, one for phones, and some blurred ones."""

import io

from msgspec import Struct, msgpack

from ..domain.engine.story.picture import BLURRED_COPIES, Picture, key_of
from .faults import ShowError, ShowFault, refuse
from .picture_fields import Original, Originals

LEAST_DETAIL, MOST_DETAIL = 6, 64  # the pixels along the longer side from which a blurred copy is made
BLURRED_SIDE = 320


class Copy(Struct, array_like=True):
    """WebP pictures. A blurred one would gain nothing by being large."""

    small: bytes
    large: bytes | None = None


Copies = dict[str, Copy]  # by the key in their address


def copies_from(stored: bytes) -> Copies:
    return msgpack.decode(stored, type=Copies)


def stored_copies(name: Picture, original: Original) -> bytes:
    """It is slow: see `pictures`. Raises `ShowError`."""
    from PIL import Image, ImageFilter  # slow to import

    from .pictures import FOR_PHONE, FOR_PROJECTOR, reencoded, webp_of

    try:
        large, small = reencoded(original.read(), FOR_PROJECTOR, FOR_PHONE, frame=original.frame)
    except ShowError as error:
        raise original.refusal(error.faults[0]) from None
    copies = {key_of(name, BLURRED_COPIES): Copy(small, large)}
    sharp = Image.open(io.BytesIO(small))
    sharp.thumbnail((BLURRED_SIDE, BLURRED_SIDE))
    for step in range(BLURRED_COPIES):
        detail = round(LEAST_DETAIL * (MOST_DETAIL / LEAST_DETAIL) ** (step / (BLURRED_COPIES - 1)))
        coarse = sharp.copy()
        coarse.thumbnail((detail, detail))  # a blur alone could be partly undone
        blurred = coarse.resize(sharp.size).filter(ImageFilter.GaussianBlur(max(sharp.size) / detail / 2))
        copies[key_of(name, step)] = Copy(webp_of(blurred, FOR_PHONE))
    return msgpack.encode(copies)


def check_originals(originals: Originals) -> None:
    """Raises `ShowError` unless each is a picture. It takes far less time than making their copies."""
    found: list[ShowFault] = []
    for original in originals.values():
        from .pictures import Size, reencoded

        try:
            reencoded(original.read(), Size(16, 1000))
        except ShowError as error:
            found += original.refusal(error.faults[0]).faults
    refuse(found)
