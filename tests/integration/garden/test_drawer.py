"""The garden in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.looking import watch
from tests.support.processes import SECRET, eventually

DOUBLE_TAP_MS = 350  # as in public/js/phone/double-tap.js
TWO_TAPS = "() => [1, 2].map(() => ['pointerdown', 'click'].map((type) => new PointerEvent(type, {bubbles: true})))"
OVERFLOWING = """() => [...document.querySelectorAll(".garden, .garden-body, .garden-card, .garden-caption")]
    .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
    .map((it) => it.textContent)"""
GO_DEAF_AT_A_REQUEST = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (text.includes("garden.now")) this.onmessage = null;
        send.call(this, text);
    };
}"""


def tap(button):
    button.page.wait_for_timeout(DOUBLE_TAP_MS)
    button.click()


def double_tap(button, attribute, value):
    """Both taps are dated now, and the second lands once the first has had its effect, however long that takes."""
    button.page.wait_for_timeout(DOUBLE_TAP_MS)
    taps = button.evaluate_handle(TWO_TAPS)
    for _ in range(2):
        button.evaluate("(it, taps) => taps.shift().forEach((event) => it.dispatchEvent(event))", taps)
        expect(button).to_have_attribute(attribute, value)


def enter(page, server):
    page.goto(server.url)
    page.locator("#name").fill("Ann")
    page.locator("#join").click()
    open_drawer(page)


def open_drawer(page):
    page.locator("#garden-button").click()  # unlike a key press, it waits for the button to be shown
    expect(page.locator(".garden-bed")).to_be_visible()


def twin_of(page, dial, server):
    """A second socket of the page's player, to see what the server holds. A moderator's calls are not rationed."""
    secret = page.evaluate("async () => (await import('/static/js/state/session.js')).playerSecret()")
    return dial(server).connect(secret, moderatorSecret=SECRET)


def expect_candy(page, candy):
    expect(page.locator(".garden-purse")).to_have_text(str(candy))


@pytest.mark.parametrize("offline_s", [0, pytest.param(60, marks=pytest.mark.slow)])
def test_a_player_gardens_offline_and_loses_nothing(start_server, open_page, dial, moderate, offline_s):
    server, page = start_server(), open_page()
    enter(page, server)
    twin, plot = twin_of(page, dial, server), page.locator(".garden-plot").first
    moderate(server).ok("garden.grant", player=twin.id, candy=14, key="prize")
    page.keyboard.press("Escape")
    expect(page.locator("#garden-button")).to_be_focused()
    open_drawer(page)
    expect_candy(page, 24)

    page.context.set_offline(True)
    for need in ("plant", "water", "harvest"):
        expect(plot).to_have_attribute("data-need", need)
        plot.press("Enter")
    expect(page.locator(".garden-status")).to_contain_text("No signal")
    lantern = page.locator("[data-item=lantern]")
    tap(lantern)
    expect_candy(page, 1)
    page.wait_for_timeout(offline_s * 1000)
    assert twin.garden()["candy"] == 24

    page.context.set_offline(False)
    expect(page.locator(".garden")).to_have_attribute("data-saved", "true")
    tap(lantern)
    expect(lantern).to_have_attribute("data-state", "worn")
    garden = twin.garden()
    assert (garden["candy"], garden["wearing"], garden["revision"]) == (1, "lantern", 0)
    eventually(lambda: twin.ok("me")["player"]["walker"].get("costume") == "lantern", "the lantern on the field")


def test_unsent_actions_outlive_their_page_and_a_cheat_is_set_right(start_server, open_page, dial):
    server, page = start_server(), open_page()
    enter(page, server)
    twin, plots = twin_of(page, dial, server), page.locator(".garden-plot")

    page.context.set_offline(True)
    expect(page.locator(".garden-status")).to_contain_text("No signal")
    page.locator("[value=toadstool]").check()
    tap(plots.first)
    page.goto("about:blank")
    assert twin.garden()["candy"] == 10
    page.context.set_offline(False)
    page.goto(server.url)
    eventually(lambda: twin.garden()["candy"] == 6, "the stored batch")
    open_drawer(page)

    cheat = {"type": "buy", "item": "crown", "at": twin.ok("time")["now"]}
    twin.ok("garden.submit", revision=0, batch=2, commands=[cheat])
    tap(plots.last)
    page.keyboard.press("Escape")
    eventually(lambda: twin.garden()["plots"][-1], "the honest planting")
    page.reload()
    open_drawer(page)
    expect_candy(page, 5)
    expect(page.locator(".garden-undone")).to_contain_text("undone at no cost: your last few moves")
    page.locator(".garden-undone button").click()
    expect(page.locator(".garden-undone")).to_be_hidden()


def test_a_grant_shows_at_once_and_double_taps_and_lost_replies_count_once(start_server, open_page, dial, moderate):
    server, page = start_server(), open_page()
    enter(page, server)
    twin, told = twin_of(page, dial, server), watch(page.locator(".garden-status"))
    page.locator("[value=pumpkin]").check()
    double_tap(page.locator(".garden-plot").first, "data-need", "water")
    moderate(server).ok("garden.grant", player=twin.id, candy=100, key="prize")
    told("The host gave you 100 candy")
    expect_candy(page, 100)
    for state in ("owned", "worn"):
        double_tap(page.locator("[data-item=lantern]"), "data-state", state)
    expect(page.locator(".garden")).to_have_attribute("data-saved", "true")
    assert twin.garden()["wearing"] == "lantern"

    page.evaluate(GO_DEAF_AT_A_REQUEST)
    tap(page.locator("[data-item=firework]"))
    twin.event("firework", walker=twin.id)
    page.reload()
    page.wait_for_function("(key) => !localStorage.getItem(key)", arg=f"hellowin:garden:{twin.id}")
    open_drawer(page)
    expect_candy(page, 60)
    expect(page.locator(".garden-status")).to_contain_text("Tap a plot")

    page.go_back()
    expect(page.locator(".garden")).to_be_hidden()
    expect(page.locator("#garden-button")).to_be_visible()


def test_the_drawer_fits_a_small_phone_either_way_up_in_both_languages(start_server, open_page):
    server = start_server()
    for locale in ("en", "de"):
        page = open_page(locale=locale, reduced_motion="reduce")
        enter(page, server)
        for width, height in ((320, 568), (568, 320)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OVERFLOWING) == []
            for target in page.locator(".garden button:visible, .garden input").all():
                expect(target).to_be_in_viewport(ratio=0.99)
                box = target.bounding_box()
                assert round(min(box["width"], box["height"])) >= 44
        page.close()


def test_two_offline_tabs_play_one_garden(start_server, open_page, dial):
    server, first = start_server(), open_page()
    enter(first, server)
    second = first.context.new_page()
    second.goto(server.url)
    open_drawer(second)
    twin = twin_of(first, dial, server)
    first.context.set_offline(True)
    for page, plot, candy in ((first, 0, 9), (second, 1, 8)):
        expect(page.locator(".garden-status")).to_contain_text("No signal")
        tap(page.locator(".garden-plot").nth(plot))
        expect_candy(page, candy)
    first.close()
    second.context.set_offline(False)
    eventually(lambda: all(twin.garden()["plots"][:2]), "both tabs' corn")
