"""A picture as plain pixels, looking as it does in a viewer. Nothing else in the file is kept.

This is slow, and can take much memory, so a server does it in another process.
"""

import io
from contextlib import suppress
from typing import NamedTuple

from pi_heif import register_heif_opener
from PIL import Image, ImageCms, ImageOps, ImageStat

from ..domain.engine.story.problem import Problem
from .backing import WHITE, backed, on
from .faults import ShowError, fault_of
from .picture_fields import WHOLE, Frame

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "HEIF", "AVIF")
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)  # what the decoders raise
MOST_FRAMES = 200
MOST_PIXELS = 52_000_000  # a phone's "50 megapixels" are a few more
QUALITIES = (80, 60, 40)

register_heif_opener()


class Size(NamedTuple):
    longest_side: int
    most_bytes: int


FOR_PHONE, FOR_PROJECTOR = Size(640, 25_000), Size(1280, 150_000)


def reencoded(data: bytes, *sizes: Size, frame: Frame = WHOLE) -> list[bytes]:
    """A WebP of the picture for each size. Raises `ShowError`, whose message says what is wrong with the picture."""
    try:
        pixels = pixels_of(data, MOST_PIXELS, max(it.longest_side for it in sizes) * (2 if any(frame) else 1))
        picture = on(WHITE, backed(_framed(pixels, frame))).convert("RGB")
    except Image.DecompressionBombError:
        english = "the picture may have at most {limit} million pixels"
        raise ShowError(fault_of(Problem("logo-pixels", english, limit=MOST_PIXELS // 1_000_000))) from None
    except DAMAGE:
        english = "it is not a whole PNG, JPEG, HEIC, GIF or WebP picture"
        raise ShowError(fault_of(Problem("logo-kind", english))) from None
    return [data if frame == WHOLE and _is_reencoded(data, it) else webp_of(picture, it) for it in sizes]


def _framed(picture: Image.Image, frame: Frame) -> Image.Image:
    width, height = picture.size
    left, top = int(width * frame.left), int(height * frame.top)
    right, bottom = max(left + 1, round(width * (1 - frame.right))), max(top + 1, round(height * (1 - frame.bottom)))
    return picture.crop((left, top, right, bottom)).rotate(-frame.degrees, Image.Resampling.BICUBIC, expand=True)


def _is_reencoded(data: bytes, size: Size) -> bool:
    """A small WebP that has nothing but pixels is kept, so a show loses no quality by each download and upload."""
    only_pixels = data[8:16] == b"WEBPVP8 " and len(data) == 20 + int.from_bytes(data[16:20], "little")
    return only_pixels and len(data) <= size.most_bytes and max(Image.open(io.BytesIO(data)).size) <= size.longest_side


def webp_of(picture: Image.Image, size: Size) -> bytes:
    """It gives up some quality to fit, and then some pixels."""
    side = min(size.longest_side, max(picture.size))
    while True:
        copy = picture.copy()
        copy.thumbnail((side, side))
        for quality in QUALITIES:
            copy.save(file := io.BytesIO(), "WEBP", quality=quality, method=2)
            if file.tell() <= size.most_bytes:
                return file.getvalue()
        side = int(side * 0.95 * (size.most_bytes / file.tell()) ** 0.5)


def pixels_of(data: bytes, most_pixels: int, longest_side: int) -> Image.Image:
    """Upright, in sRGB with alpha, and shrunk to fit. Raises `DecompressionBombError`, or one of `DAMAGE`."""
    with Image.open(io.BytesIO(data), formats=FORMATS) as source:
        pixels = source.width * source.height
        if pixels > most_pixels:
            raise Image.DecompressionBombError
        source.draft(None, (longest_side, longest_side))  # a JPEG is far quicker to read at a half or a quarter
        _skip_blank_start(source, min(MOST_FRAMES, most_pixels // pixels))
        picture = _in_8_bits(ImageOps.exif_transpose(source))
        profile = source.info.get("icc_profile")
    if picture.mode == "RGB" and not picture.has_transparency_data:  # a photo, whose colours then cost less to convert
        picture.thumbnail((longest_side, longest_side))
    picture = _in_srgb(picture, profile)
    picture.thumbnail((longest_side, longest_side))
    picture.info.clear()
    return picture


def _skip_blank_start(source: Image.Image, most_frames: int) -> None:
    """An animation may begin with nothing, and fade in. Then its frame with the most detail stands for it."""
    if (frames := min(getattr(source, "n_frames", 1), most_frames)) == 1:
        return

    def detail(frame: int) -> float:
        source.seek(frame)
        return sum(ImageStat.Stat(source.convert("RGBA")).stddev)

    if not detail(0):
        source.seek(max(range(frames), key=detail))


def _in_8_bits(picture: Image.Image) -> Image.Image:
    """Pillow turns every 16-bit grey above 255 into white."""
    if not picture.mode.startswith("I"):
        return picture
    wide, clear = picture.convert("I"), picture.info.get("transparency")
    grey = wide.point([level >> 8 for level in range(2**16)], "L")
    return Image.merge("LA", (grey, wide.point([255 * (level != clear) for level in range(2**16)], "L")))


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A logo made for print, or on a Mac, has its colours in another space. A viewer ignores a damaged profile too."""
    plain = picture.convert("RGBA")
    if profile:
        with suppress(ImageCms.PyCMSError):
            colours = picture if picture.mode == "CMYK" else plain
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB")
            if converted:
                converted.putalpha(plain.getchannel("A"))
                return converted
    return plain
