"""The projector's screen in a real browser, and what it shares with the panel."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import (
    JOIN_URL,
    MARKUP,
    confirm,
    jump,
    open_panel,
    scan,
    score,
)
from tests.integration.browser.looking import violations
from tests.support.processes import eventually

PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
OFF_CENTRE = """(list) => {
    const boxes = [...list.children].filter((it) => !it.hidden).map((it) => it.getBoundingClientRect());
    const middle = (some) => some.reduce((sum, { left, right }) => sum + left + right, 0) / some.length / 2;
    const centre = middle([list.getBoundingClientRect()]);
    return Math.max(...boxes.map(({ top }) => Math.abs(middle(boxes.filter((it) => it.top === top)) - centre)));
}"""


@pytest.fixture
def screen(server, host, open_page):
    page = open_page(**PROJECTOR)
    page.goto(f"{server.url}/screen")
    return page


def test_the_code_scans_in_the_bar_where_it_is_largest_and_still_at_dawn(host, screen):
    widths = []
    for scene, step, goal in ((0, None, "Grab a mug"), (4, 7, "You survived")):
        jump(host, scene, step)
        expect(screen.locator("#goal")).to_contain_text(goal)
        assert eventually(lambda: scan(screen), "a code") == [JOIN_URL]
        widths.append(screen.locator(".invitation-code").bounding_box()["width"])
    assert widths[0] > widths[1]
    assert violations(screen) == []
    expect(screen.locator(".invitation-address")).to_have_text("party.example:8080")


def test_with_no_address_for_phones_the_screen_says_how_to_get_one(screen):
    screen.route("**/api/join", lambda route: route.fulfill(json={"url": None}))
    screen.reload()
    expect(screen.get_by_text("--lan")).to_be_visible()
    expect(screen.locator(".invitation-code")).to_be_hidden()


@pytest.mark.slow
def test_the_screen_rebuilds_each_overlay_from_state(server, host, screen, dial):
    player = dial(server).join("Ada")

    def shows_after_reload(selector, text):
        screen.reload()
        expect(screen.locator(selector)).to_be_visible()
        expect(screen.locator(selector)).to_contain_text(text)

    jump(host, 1)
    score(player)
    shows_after_reload("#crowd", "1 player here")
    jump(host, 4, 1)
    expect(screen.locator("#goal")).to_contain_text("three sixes")
    expect(screen.locator("#dice-table")).to_be_attached()  # a page that has only just opened fetches it now
    dice = player.ok("roll", attempt=1)["dice"]
    expect(screen.get_by_role("img", name=", ".join(map(str, dice)))).to_be_visible()
    for _ in range(3):
        host.call("dice.owl")  # refused if Ada has won already
    shows_after_reload("#dice-table", "Ada" if dice == [6, 6, 6] else "The owl's throw")
    jump(host, 4, 4)
    shows_after_reload(".reveal", "The server counted everything")
    assert screen.locator(".reveal .figures").evaluate(OFF_CENTRE) < 20  # a wide word may shift its row a little
    jump(host, 4, 6)
    shows_after_reload(".riddle", "Thin as a whisper")
    player.ok("word", text="rapier")
    shows_after_reload("#boss-health", f"{player.ok('strike')['hp']} / ")
    jump(host, 4, 7)
    shows_after_reload(".podium", "Ada")
    assert violations(screen) == []


def test_a_name_stays_text_and_a_kick_takes_it_off_the_screen(server, host, screen, open_page, dial):
    jump(host, 1)
    score(dial(server).join(MARKUP))
    jump(host, 4, 7)
    expect(screen.locator("#leaders bdi, .podium bdi")).to_have_text([MARKUP, MARKUP])
    panel = open_panel(open_page(), server, "Players")
    panel.get_by_role("tabpanel", name="Players").get_by_text(MARKUP).click()
    confirm(panel, "text=Kick…")
    expect(screen.locator("body")).not_to_contain_text("onerror", use_inner_text=True)


def test_a_locked_room_invites_nobody(host, screen):
    expect(screen.get_by_text("Scan to play")).to_be_visible()
    host.ok("room.lock", on=True)
    expect(screen.get_by_text("The room is locked")).to_be_visible()
    for invitation in ("text=Scan to play", "text=Be the first", ".invitation-code"):
        expect(screen.locator(invitation)).to_be_hidden()
    host.ok("room.lock", on=False)
    expect(screen.locator(".invitation-code")).to_be_visible()


def test_a_new_round_at_the_dice_starts_with_a_clear_table(host, screen):
    jump(host, 4, 1)
    expect(screen.locator("#goal")).to_contain_text("three sixes")
    expect(screen.locator("#dice-table")).to_be_attached()  # a new page has the goal's words before the dice's code
    host.ok("dice.owl")
    expect(screen.locator("#dice-table")).to_be_visible()
    jump(host, 4, 1)
    expect(screen.locator("#dice-table")).to_be_hidden()


@pytest.mark.parametrize("address", ["192.168.100.200:18080", "the-long-name-of-a-laptop.office.example:8080"])
def test_the_port_of_the_address_stays_on_one_line(host, screen, address):
    jump(host, 1)  # where the card is narrowest
    screen.route("**/api/join", lambda route: route.fulfill(json={"url": f"http://{address}"}))
    screen.reload()
    shown = screen.locator(".invitation-address")
    expect(shown).to_have_text(address)
    expect(screen.locator("#goal")).to_contain_text("pumpkins")
    lines = shown.evaluate("""(element) => {
        const port = document.createRange();
        port.selectNodeContents(element.lastChild);
        return [port.toString(), port.getClientRects().length];
    }""")
    assert lines == [":" + address.split(":")[1], 1]


def test_the_music_waits_for_a_click(screen):
    screen.add_init_script("""{
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
    }""")
    screen.reload()
    expect(screen.locator("#goal")).to_contain_text("Grab a mug")
    assert screen.evaluate("notes") == 0
    screen.mouse.click(400, 400)
    eventually(lambda: screen.evaluate("notes") > 10)
    expect(screen.locator("#sound")).to_have_text("Mute")
