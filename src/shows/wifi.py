"""The QR code with which a phone joins the show's Wi-Fi."""

import io
import re

import segno

from ..domain.engine.story.show import WiFi


def wifi_svg(wifi: WiFi) -> bytes:
    """segno's own helper leaves commas unescaped, and ends a hidden network's code too early."""
    fields = {"T": wifi.password and "WPA", "S": wifi.name, "P": wifi.password, "H": "true" if wifi.hidden else ""}
    text = "WIFI:" + "".join(f"{key}:{_escaped(value)};" for key, value in fields.items() if value) + ";"
    # Without the ECI mark, a reader guesses at the encoding. Plain ASCII needs none, and so suits the oldest readers.
    code = segno.make_qr(text, encoding="utf-8", eci=not text.isascii())
    code.save(image := io.BytesIO(), kind="svg", light="#fff", omitsize=True)
    return image.getvalue()


def _escaped(value: str) -> str:
    return re.sub(r'[\\;,:"]', r"\\\g<0>", value)
