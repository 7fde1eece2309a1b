import re

import pytest
import zxingcpp
from PIL import Image

from hellowin.domain.engine.story.show import WiFi
from hellowin.shows.wifi import wifi_svg


def scanned(svg):
    """The picture is one path, of moves and strokes to the right."""
    picture, x, y = Image.new("L", (80, 80), 255), 0, 0
    path = re.findall(r' d="([^"]+)"', svg.decode())[-1]
    for right, down, length in re.findall(r"[Mm](-?\d+) (\d+)(?:\.5)?h(\d+)", path):
        x, y = x + int(right), y + int(down)
        picture.paste(0, (x, y, x + int(length), y + 1))
        x += int(length)
    (code,) = zxingcpp.read_barcodes(picture.resize((320, 320), Image.NEAREST), text_mode=zxingcpp.TextMode.ECI)
    return code.text


@pytest.mark.parametrize("name", ["Gäste", "Гости", "ゲスト", "🎃"])
def test_the_code_says_that_it_is_in_utf_8(name):
    assert scanned(wifi_svg(WiFi(name))) == rf"]Q2\000026WIFI:S:{name};;"


def test_what_would_end_a_field_is_escaped_and_a_hidden_network_ends_as_any_other():
    code = scanned(wifi_svg(WiFi("Bats, cats", 'a;b:"c"', hidden=True)))
    assert code.replace("\\\\", "\\").endswith(r"WIFI:T:WPA;S:Bats\, cats;P:a\;b\:\"c\";H:true;;")
