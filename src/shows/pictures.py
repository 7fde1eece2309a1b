"""A host's picture as plain pixels, looking as it does in a viewer. Nothing else in the file is kept."""

import io
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps, ImageStat

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
MOST_FRAMES = 200


def pixels_of(data: bytes, most_pixels: int, longest_side: int) -> Image.Image:
    """Upright, in sRGB with alpha, and shrunk to fit. Raises `DecompressionBombError`, or Pillow's own errors."""
    with Image.open(io.BytesIO(data), formats=FORMATS) as source:
        pixels = source.width * source.height
        if pixels > most_pixels:
            raise Image.DecompressionBombError
        _skip_blank_start(source, min(MOST_FRAMES, most_pixels // pixels))
        picture = _in_8_bits(ImageOps.exif_transpose(source))
        profile = source.info.get("icc_profile")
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
