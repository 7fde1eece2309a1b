"""Nothing on the panel or the projector overflows or covers a control, in either language."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import PARTS, jump, open_panel, run_party, score, wiped
from tests.integration.browser.layout import SCREENS, layout_faults
from tests.support.processes import eventually

WIDEST_NAMES = ["Ш" * 24, "W" * 24, "Wilhelmina von Knoblauch"]
REDRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

pytestmark = pytest.mark.parametrize("locale", ["en-US", "ru-RU"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    yield from run_party(tmp_path_factory)


@pytest.fixture
def host(server, moderate, dial):
    host = wiped(moderate(server))
    jump(host, 1)
    guests = [dial(server).join(name) for name in WIDEST_NAMES + [f"Guest {number}" for number in range(7)]]
    for guest in guests + guests[: len(WIDEST_NAMES)]:  # a full top ten, led by the widest
        score(guest)
    return host


def test_every_tab_and_confirmation_of_the_panel_fits_every_screen(server, host, open_page, locale):
    host.ok("room.lock", on=True)
    panel, faults = open_panel(open_page(locale=locale), server), []

    def look(view, within="body"):
        for width, height in SCREENS:
            panel.set_viewport_size({"width": width, "height": height})
            faults.extend((view, width, fault) for fault in layout_faults(panel, ".box", within))

    for tab in ("show", "goals", "players", "backstage"):
        panel.locator(f"#tab-{tab}").press("Enter")
        if tab == "players":
            panel.locator("#found summary").first.click()
            panel.locator("details[open] input[name=candy]").press("Enter")
            expect(panel.locator("details[open] .grants")).to_be_visible()
        look(tab)
    panel.locator("#wipe").press("Enter")
    look("wipe", within="#confirmation")
    assert faults == []


def test_every_part_of_the_evening_fits_the_projector(server, host, open_page, locale):
    screen, faults = open_page(locale=locale, viewport={"width": 1280, "height": 720}), []
    frames = []
    screen.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    screen.goto(f"{server.url}/screen")
    expect(screen.locator("#leaders li")).to_have_count(10)
    for name, scene, step in PARTS:
        frames.clear()
        jump(host, scene, step)
        eventually(lambda: screen.evaluate(REDRAWN) and '"reset"' in "".join(frames), name)
        screen.evaluate(REDRAWN)
        show = layout_faults(screen, "#heading, #cards .card, .owl-bubble", "#picture")
        # The top ten shortens long names, so that ten rows always fit.
        side = [fault for fault in layout_faults(screen, within="#side") if not fault.startswith("BDI")]
        faults.extend((name, fault) for fault in show + side)
    expect(screen.locator(".podium bdi")).to_have_count(len(WIDEST_NAMES))
    assert faults == []
