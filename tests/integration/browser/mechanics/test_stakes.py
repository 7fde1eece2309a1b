"""The fight against a deadline, both endings, and what winners and everyone else take away."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.integration.browser.hosting import confirm, open_panel
from tests.integration.browser.layout import SCREENS, layout_faults
from tests.integration.browser.looking import violations, watch
from tests.integration.browser.phones import FINALE
from tests.integration.browser.test_layout import BOXES, LONG_NAMES, SHOWN
from tests.support.processes import eventually

DUEL, DAWN = 6, 7
FIGHT_MS = 60_000  # the shortest fight, with time to spare


def open_screen(open_page, party):
    screen = open_page(viewport={"width": 1280, "height": 720})
    screen.goto(f"{party.server.url}/screen")
    expect(screen.locator("#solver")).to_be_attached()
    return screen


def shoot(phone, party):
    assert phone.read("session.call('shoot', {flyer: it})", party.host.ok("flyer.special")["flyer"])["points"]


def faults_on_every_screen(phone, within="body"):
    faults = []
    for width, height in SCREENS:
        phone.page.set_viewport_size({"width": width, "height": height})
        for language in ("de", "en"):
            phone.read("(await import('/static/js/i18n.js')).setLanguage(it)", language)
            phone.read(SHOWN)
            found = layout_faults(phone.page, f"{BOXES}, #deadline", within)
            faults += [f"{width}x{height}, {language}: {fault}" for fault in found]
    return faults


def test_a_guest_with_no_blade_sees_the_deadline_dazzles_and_can_still_answer(new_phone, party, dial):
    phone = new_phone().open().join()
    party.host.ok("pace", minutes=15)
    phone.jump(FINALE, DUEL)
    dial(party.server).join("Bob").ok("word", text="rapier")
    phone.shows("#deadline", "seconds")
    for _ in range(4):
        phone.page.tap("#dazzle")
        phone.page.keyboard.press("q")
    phone.tap_until(lambda: phone.standing()["points"] == 1, "boss")

    phone.press("word")
    phone.page.fill("#word", "rapier")
    phone.page.keyboard.press("Enter")
    phone.press("strike")
    expect(phone.page.locator("#dazzle")).to_be_hidden()


def test_a_winner_and_the_host_see_one_code_and_the_guest_saves_a_picture(new_phone, party, open_page):
    phone = new_phone().open().join()
    phone.jump(FINALE, DUEL)
    shoot(phone, party)
    phone.jump(FINALE, DAWN)
    code = phone.standing()["claim"]
    phone.shows("#claim-code", code)
    phone.shows("#dawn .awards", "Best shot")
    panel = open_panel(open_page(), party.server)
    expect(panel.locator("#winners dl")).to_have_text(f"Annplace 1 · Best shot{code}")

    phone.page.keyboard.press("c")
    phone.shows("#keepsake[alt*='Ann'][alt*='place 1'][alt*='Best shot']")
    with phone.page.expect_download() as saved:
        phone.page.tap("#keepsake-save")
    assert Image.open(io.BytesIO(saved.value.path().read_bytes())).size == (1080, 1350)

    panel.click("#tab-backstage")
    confirm(panel, "#fresh")
    phone.until("session.profile.points === 0 && session.me")
    expect(phone.page.locator("#prize")).to_be_hidden()


@pytest.mark.slow
@pytest.mark.timeout(180)
def test_a_room_that_runs_out_of_time_gets_the_other_ending_and_a_rematch(new_phone, party, open_page, dial):
    party.host.ok("teams", count=2, names=["W" * 24])
    phone, screen = new_phone().open().join(LONG_NAMES[0]), open_screen(open_page, party)
    panel = open_panel(open_page(viewport={"width": 320, "height": 568}), party.server)
    party.host.ok("pace", minutes=5)
    phone.jump(FINALE, DUEL)
    shoot(phone, party)
    saw_solver = watch(screen.locator("#solver"))
    dial(party.server).join(LONG_NAMES[1]).ok("word", text="rapier")
    party.host.ok("pause", on=True)
    saw_solver(LONG_NAMES[1])
    for page in (phone.page, screen, panel):
        expect(page.locator("#deadline")).to_be_visible()
    assert faults_on_every_screen(phone) == []
    assert violations(phone.page) == []

    party.host.ok("pause", on=False)
    expect(screen.locator("#goal")).to_contain_text("The monster wins", timeout=FIGHT_MS)
    expect(panel.locator("#cue")).to_contain_text("rematch")
    expect(screen.locator("#awards")).to_contain_text(LONG_NAMES[0], timeout=FIGHT_MS)
    new_phone().open().join("Late").shows("#note", "he won")
    phone.shows("#claim-code")
    assert faults_on_every_screen(phone) == []
    assert violations(phone.page) == violations(screen) == violations(panel) == []
    phone.page.tap("#keepsake-open")
    phone.shows("#keepsake[alt*='last second']")
    assert faults_on_every_screen(phone, "#keepsake-sheet") == []

    confirm(panel, "#rematch")
    eventually(lambda: party.host.state()["playing"]["name"] == "boss", "the duel")
    expect(panel.locator("#rematch")).to_be_hidden()
