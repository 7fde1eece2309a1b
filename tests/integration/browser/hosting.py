"""What the tests of the panel and the screen share."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.processes import SECRET, Server, eventually

JOIN_URL = "http://party.example:8080"
MARKUP = "<img src=x onerror=a()>"
NO_FLYERS = {"flyer_interval": "3600000-3600000"}  # so that any flyer is the host's, and none takes a tap
PARTS = [
    ("The bar", 0, None),
    ("Daytime", 1, None),
    ("Sunset", 2, None),
    ("Night", 3, None),
    *(
        (name, 4, step)
        for step, name in enumerate(
            ["The circle", "The dice", "The rising", "The twist", "The reveal", "The curse", "The duel", "Dawn"]
        )
    ),
]


def run_party(tmp_path_factory, **settings):
    """One server for a module's tests, each of which starts with a wipe."""
    server = Server(tmp_path_factory.mktemp("party"), public_url=JOIN_URL, top_interval=100, **NO_FLYERS, **settings)
    try:
        yield server.start()
    finally:
        server.kill()


def wiped(host):
    host.ok("room.lock", on=False)
    host.ok("wipe", round=host.state()["round"])
    return host


def jump(host, scene, step=None):
    host.ok("jump", round=host.state()["round"], scene=scene, step=step)


def score(player):
    """Ten taps on a pumpkin earn a point, and a place in the top ten."""
    for _ in range(10):
        player.ok("click", element="pumpkin-1")


def open_panel(page, server, tab=None):
    page.goto(f"{server.url}/panel#{SECRET}")
    expect(page.locator("#part")).to_be_visible()
    if tab:
        page.get_by_role("tab", name=tab).click()
    return page


def hush_owl(host):
    """A short line replaces whatever the owl has to say. Once it is over, the large button stays as it is."""
    host.ok("owl.say", text="Hm")
    eventually(lambda: (it := host.state()) and all(line["until"] < it["now"] for line in it["owl"]), "silence")


def scan(view):
    """What the QR codes in a page or an element say."""
    return [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(view.screenshot())))]


def confirm(page, button):
    page.locator(button).click()
    page.locator("#confirmation-yes").press("Enter")  # a click so soon, near the first, would be a double tap
