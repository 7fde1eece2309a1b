"""A host's picture as a small PNG. Only its pixels are kept, so nothing else in the file reaches a guest."""

import base64
import io

from PIL import Image, ImageOps

from ..domain.engine.problem import Problem
from .faults import ShowError, fault_at

MOST_BYTES = 2_000_000
MOST_PIXELS = 16_000_000
LONGEST_SIDE = 512
MOST_FULL_COLOUR_BYTES = 100_000
SMALL_SIZES = ((288, 144), (192, 96), (128, 64), (64, 32))
MOST_SMALL_BYTES = 4000
FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def logo_from(text: str) -> bytes:
    """From base64, with or without the start of a `data:` address."""
    try:
        return bitmap(base64.b64decode("".join(text.rpartition("base64,")[2].split()), validate=True))
    except ShowError:
        raise
    except ValueError:
        english = "it must be a picture as base64, or in a file on disk the name of a picture beside it"
        raise _refusal(Problem("logo-text", english)) from None


def bitmap(data: bytes) -> bytes:
    if len(data) > MOST_BYTES:
        raise _refusal(Problem("logo-size", "the picture may have at most {limit} MB", limit=MOST_BYTES // 1_000_000))
    too_large = _refusal(
        Problem("logo-pixels", "the picture may have at most {limit} million pixels", limit=MOST_PIXELS // 1_000_000)
    )
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as source:
            fits = source.width * source.height <= MOST_PIXELS
            picture = ImageOps.exif_transpose(source).convert("RGBA") if fits else None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise _refusal(Problem("logo-kind", "it is not a whole PNG, JPEG, GIF or WebP picture")) from None
    if picture is None:
        raise too_large
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info.clear()
    full_colour = _png(picture)
    return full_colour if len(full_colour) <= MOST_FULL_COLOUR_BYTES else _png(picture.quantize())


def small_logo(png: bytes) -> bytes:
    """As a WebP light enough for a guest's first load. Logos are shown on white."""
    with Image.open(io.BytesIO(png)) as source:
        picture = Image.alpha_composite(Image.new("RGBA", source.size, "white"), source.convert("RGBA")).convert("RGB")
    for size in SMALL_SIZES:
        picture.thumbnail(size)
        picture.save(file := io.BytesIO(), "WEBP", quality=70)
        if file.tell() <= MOST_SMALL_BYTES:
            break
    return file.getvalue()


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _refusal(problem: Problem) -> ShowError:
    return ShowError(fault_at(("logo",), problem))
