"""Pictures for tests to upload, and a look at those that come back."""

import base64
import io
import random

from PIL import Image

ORIENTATION, MAKER = 0x112, 0x10F


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def plain(colour, size=(64, 48)):
    return saved(Image.new("RGB", size, colour))


def noise(size, seed=0):
    """Nothing takes more bytes than this."""
    return saved(Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1])), "JPEG", quality=90)


def sideways_photo():
    """As a phone stores it. Upright it is 64 by 128, and red above blue."""
    picture, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 64, 64))
    exif[ORIENTATION], exif[MAKER] = 6, "A private detail"
    return saved(picture, "JPEG", exif=exif, comment="A private detail")


def as_text(data):
    return base64.b64encode(data).decode()


def opened(data):
    return Image.open(io.BytesIO(data))


def colour_of(data, at=(5, 5)):
    """Each channel as 0 or 255."""
    return tuple(255 * (level > 127) for level in opened(data).convert("RGB").getpixel(at))
