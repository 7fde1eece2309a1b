"""What the tests of the editor and the lobby share."""

import io
import re

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.integration.browser.hosting import open_panel
from tests.support.processes import SECRET

AS_HOST = {"Authorization": f"Bearer {SECRET}"}


def saved_show(server):
    return server.get("/api/show.json", SECRET).json()["show"]


def put_show(server, **fields):
    with server.http() as client:
        client.put("/api/show.json", json={"title": "Hellowin"} | fields, headers=AS_HOST).raise_for_status()


def drop_show(server):
    with server.http() as client:
        client.delete("/api/show", headers=AS_HOST).raise_for_status()


def press(page, selector):
    """By the keyboard, since clicks in quick succession could count as one double tap."""
    page.locator(selector).press("Enter")


def open_editor(page, server, section="look"):
    press(open_panel(page, server), "#edit-show")
    press(page, f"#section-{section}")
    return page


def save(page):
    press(page, "#editor-save:enabled")
    expect(page.locator("#editor-status")).to_contain_text(re.compile("All saved|Saved|Всё|^Сохранено"))


def choose_file(page, picker, name, data, kind="application/octet-stream"):
    page.locator(f"#editor-{picker}-file").set_input_files({"name": name, "mimeType": kind, "buffer": data})


def crest():
    """A dark logo on nothing, larger than the server keeps."""
    picture, file = Image.new("RGBA", (1200, 1200)), io.BytesIO()
    pen = ImageDraw.Draw(picture)
    pen.polygon([(150, 100), (1050, 100), (1050, 700), (600, 1150), (150, 700)], fill="#14306b")
    pen.ellipse((380, 280, 820, 720), fill="#f2b632")
    picture.save(file, "PNG")
    return file.getvalue()


def box(page, name):
    return page.locator(f'[name="{name}"]')
