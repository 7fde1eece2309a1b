"""A host's picture as a small PNG. Only its pixels are kept, so nothing else in the file reaches a guest."""

import io

from PIL import Image

from ..domain.engine.story.problem import Problem
from .backing import WHITE, backed, on
from .faults import ShowError, fault_at
from .pictures import DAMAGE, pixels_of

MOST_BYTES = 2_000_000
MOST_PIXELS = 16_000_000
LONGEST_SIDE = 512
MOST_FULL_COLOUR_BYTES = 100_000
SMALL_SIZES = ((288, 144), (192, 96), (128, 64), (64, 32))
MOST_SMALL_BYTES = 4000


def bitmap(data: bytes) -> bytes:
    if len(data) > MOST_BYTES:
        raise _refusal(Problem("logo-size", "the picture may have at most {limit} MB", limit=MOST_BYTES // 1_000_000))
    try:
        picture = backed(pixels_of(data, MOST_PIXELS, LONGEST_SIDE))
    except Image.DecompressionBombError:
        english = "the picture may have at most {limit} million pixels"
        raise _refusal(Problem("logo-pixels", english, limit=MOST_PIXELS // 1_000_000)) from None
    except DAMAGE:
        raise _refusal(Problem("logo-kind", "it is not a whole PNG, JPEG, HEIC, GIF or WebP picture")) from None
    full_colour = _png(picture)
    return full_colour if len(full_colour) <= MOST_FULL_COLOUR_BYTES else _png(picture.quantize())


def served_logos(png: bytes) -> tuple[bytes, bytes]:
    """A stored logo as a PNG, and as a WebP light enough for a guest's first load."""
    with Image.open(io.BytesIO(png)) as source:
        stored = source.convert("RGBA")
    picture = backed(stored)  # earlier versions stored a white logo as it came
    small = on(WHITE, picture).convert("RGB")
    for size in SMALL_SIZES:
        small.thumbnail(size)
        small.save(file := io.BytesIO(), "WEBP", quality=70)
        if file.tell() <= MOST_SMALL_BYTES:
            break
    return png if picture is stored else _png(picture), file.getvalue()


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _refusal(problem: Problem) -> ShowError:
    return ShowError(fault_at(("logo",), problem))
