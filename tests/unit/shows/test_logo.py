import io

import pytest
from PIL import Image, ImageCms, ImageDraw

from hellowin.shows.logo import bitmap, served_logos
from tests.support.pictures import saved

WHITE, BLACK, NOTHING = (255, 255, 255, 255), (0, 0, 0, 255), (0, 0, 0, 0)
LEFT, RIGHT, CORNER = (25, 25), (75, 25), (2, 2)


def shapes(left, right, outline=None):
    picture = Image.new("RGBA", (100, 50))
    ImageDraw.Draw(picture).rectangle((10, 10, 40, 40), left, outline, 2)
    ImageDraw.Draw(picture).rectangle((60, 10, 90, 40), right, outline, 2)
    return picture


def on_white(data):
    picture = Image.open(io.BytesIO(data)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L")


def both_stand_out(data):
    seen = on_white(data)
    return all(abs(seen.getpixel(it) - seen.getpixel(CORNER)) > 50 for it in (LEFT, RIGHT))


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
@pytest.mark.parametrize("right", [WHITE, BLACK, "orange"])
def test_white_shapes_on_nothing_are_seen_and_so_are_those_beside_them(kind, right):
    logo = bitmap(saved(shapes(WHITE, right), kind))
    assert both_stand_out(logo)
    assert on_white(bitmap(logo)) == on_white(logo), "saving again changes nothing"


def test_a_faint_white_logo_and_one_that_was_stored_white_are_seen():
    assert both_stand_out(bitmap(saved(shapes((255, 255, 255, 110), (255, 255, 255, 110)))))
    assert all(map(both_stand_out, served_logos(saved(shapes(WHITE, WHITE)))))


@pytest.mark.parametrize("picture", [shapes(BLACK, "orange"), shapes(WHITE, WHITE, outline=BLACK)])
def test_a_logo_that_is_seen_on_white_keeps_its_clear_ground(picture):
    assert Image.open(io.BytesIO(bitmap(saved(picture)))).getpixel(CORNER) == NOTHING


def test_a_16_bit_picture_keeps_its_greys_and_its_clear_parts():
    picture = Image.new("I;16", (100, 50), 0x4000)
    picture.paste(Image.new("I;16", (50, 50), 0x8000))
    assert [on_white(bitmap(saved(picture))).getpixel(it) for it in (LEFT, RIGHT)] == [0x80, 0x40]
    assert [on_white(bitmap(saved(picture, transparency=0x4000))).getpixel(it) for it in (LEFT, RIGHT)] == [0x80, 255]


def test_an_animation_that_begins_with_nothing_is_not_blank():
    frames = [Image.new("RGB", (100, 50), "white"), on_white(saved(shapes(BLACK, BLACK))).convert("RGB")]
    assert both_stand_out(bitmap(saved(frames[0], "GIF", save_all=True, append_images=frames[1:])))


def test_colours_are_taken_through_the_pictures_profile_unless_it_is_damaged():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    for profile, seen in [(swapped, (0, 0, 255, 255)), (b"damaged", (255, 0, 0, 255))]:
        logo = Image.open(io.BytesIO(bitmap(saved(shapes("red", "red"), icc_profile=profile))))
        assert (logo.getpixel(LEFT), logo.getpixel(CORNER)[3]) == (pytest.approx(seen, abs=2), 0)
