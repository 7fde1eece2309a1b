"""Nothing on the panel or the projector overflows or covers a control, in either language."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import PARTS, hush_owl, jump, open_panel, score, wiped
from tests.integration.browser.layout import PROJECTORS, SCREENS, SMALL_PRINT, layout_faults
from tests.support.processes import eventually

WIDEST_NAMES = ["Ш" * 24, "W" * 24, "Wilhelmina von Knoblauch"]
REDRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
STYLED = "[...document.styleSheets].some(({ href }) => href?.includes('epitaphs.css'))"
BOXES = "#heading > *, #cards .card, .owl-bubble, #advice, #awards li, #side"

pytestmark = pytest.mark.parametrize("locale", ["en-US", "de-DE"])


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


@pytest.mark.quick_case("de-DE")
def test_every_part_of_the_evening_fits_the_projector_and_can_be_read_from_the_back(
    server, host, open_page, dial, locale
):
    screen, faults = open_page(locale=locale, reduced_motion="reduce"), []
    frames = []
    screen.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    host.ok("teams", count=2, names=["Customer Success", WIDEST_NAMES[1]])
    screen.goto(f"{server.url}/screen")
    expect(screen.locator("#leaders li")).to_have_count(5)
    eventually(lambda: screen.evaluate(STYLED), "the last mechanic's styles")

    def look(part, within="main"):
        for width, height in PROJECTORS:
            screen.set_viewport_size({"width": width, "height": height})
            screen.evaluate(REDRAWN)
            found = layout_faults(screen, BOXES, within) + screen.evaluate(SMALL_PRINT, "main")
            faults.extend(f"{part}, {width}x{height}: {fault}" for fault in found)

    for name, scene, step in PARTS:
        frames.clear()
        host.ok("pace", minutes=30 if name == "The duel" else None)  # for the deadline
        jump(host, scene, step)
        eventually(lambda: screen.evaluate(REDRAWN) and '"reset"' in "".join(frames), name)
        look(name)
        if name == "Sunset":
            host.ok("challenge.start", kind="tug", key=locale)
            host.ok("challenge.reveal", challenge=host.state()["challenge"]["id"])
            expect(screen.locator(".villain-score")).to_contain_text("0 : 1")
            look("The villain's taunt", "#takeover")
    expect(screen.locator(".podium bdi")).to_have_count(len(WIDEST_NAMES))
    host.ok("owl.say", text="Sunrise! He had a long look at himself, saw nobody, and booked a holiday. There is cake!")
    expect(screen.locator(".owl-bubble")).to_contain_text("cake")
    look("The owl at dawn")
    hush_owl(host)
    expect(screen.locator(".card:has(.team-winners)")).to_have_css("opacity", "1")
    look("The winning team")
    assert not faults, "\n".join(faults)
