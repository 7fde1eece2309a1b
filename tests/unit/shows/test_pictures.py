from pathlib import Path

import pytest
from PIL import Image

from hellowin.shows.faults import ShowError
from hellowin.shows.pictures import FOR_PHONE, FOR_PROJECTOR, reencoded
from tests.support.pictures import colour_of, noise, opened, saved, sideways_photo

HEIC = Path(__file__).with_name("sideways.heic").read_bytes()


@pytest.mark.parametrize("photo", [sideways_photo(), HEIC], ids=["jpeg", "heic"])
def test_a_photo_from_a_phone_is_upright_and_keeps_only_its_pixels(photo):
    [copy] = reencoded(photo + b"A private detail", FOR_PHONE)

    assert opened(copy).size == (64, 128)
    assert (colour_of(copy, (32, 10)), colour_of(copy, (32, 118))) == ((255, 0, 0), (0, 0, 255))
    assert b"private" not in copy
    assert not opened(copy).getexif()


def test_the_busiest_picture_fits_each_size():
    large, small = reencoded(noise((1400, 700)), FOR_PROJECTOR, FOR_PHONE)

    assert len(large) <= 150_000
    assert len(small) <= 25_000
    assert opened(large).width > opened(small).width > 200


@pytest.mark.parametrize("ink", ["black", "white"])
def test_a_drawing_on_nothing_stays_visible(ink):
    drawing = Image.new("RGBA", (100, 100))
    drawing.paste(ink, (30, 30, 70, 70))
    [copy] = reencoded(saved(drawing), FOR_PHONE)

    assert colour_of(copy, (50, 50)) != colour_of(copy, (5, 5))


@pytest.mark.parametrize("data", [b"", b"<svg/>", noise((64, 64))[:900], HEIC[:-40]], ids=range(4))
def test_what_is_no_whole_picture_is_refused(data):
    with pytest.raises(ShowError, match="not a whole PNG"):
        reencoded(data, FOR_PHONE)


def test_too_many_pixels_are_refused():
    with pytest.raises(ShowError, match="52 million pixels"):
        reencoded(saved(Image.new("1", (8000, 7000))), FOR_PHONE)
