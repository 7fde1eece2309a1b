"""A picture in a show, and the addresses of its copies.

The show has only the picture's name, which no guest is told. An address cannot be worked out without the name, not even
from the picture's other addresses. So a guest can fetch just those copies that a mechanic has shown.
"""

from hashlib import blake2b
from typing import Annotated

from msgspec import Meta

NAME = "picture-[0-9a-f]{32}"
BLURRED_COPIES = 6

Picture = Annotated[str, Meta(pattern=rf"^{NAME}(?!\n)$", extra={"picture": True})]
"""The type of a picture, anywhere in a `ShowField`. A host gives it as the logo is given."""


def picture_address(picture: Picture, sharpness: float = 1) -> str:
    """The phone's copy, relative to the room. With `?large=true` it is the projector's.

    Below a `sharpness` of 1 it is blurred, and at 0 it is little more than its colours.
    """
    step = int(min(max(sharpness, 0), 1) * BLURRED_COPIES)
    return f"api/pictures/{blob_of(picture)}/{key_of(picture, step)}"


def name_of(file: bytes) -> Picture:
    return f"picture-{_digest(file)}"


def blob_of(picture: Picture) -> str:
    """The id under which its copies are stored."""
    return f"copies-{_digest(picture.encode())}"


def key_of(picture: Picture, step: int) -> str:
    """Which of the copies. Step 0 is the most blurred, and step `BLURRED_COPIES` is sharp."""
    return _digest(f"{picture} {step}".encode())


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()
