"""The garden in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.looking import watch
from tests.support.processes import SECRET, eventually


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
    lantern.click()
    expect_candy(page, 1)
    page.wait_for_timeout(offline_s * 1000)
    assert twin.garden()["candy"] == 24

    page.context.set_offline(False)
    expect(page.locator(".garden")).to_have_attribute("data-saved", "true")
    lantern.click()
    expect(lantern).to_have_attribute("data-state", "worn")
    garden = twin.garden()
    assert (garden["candy"], garden["wearing"], garden["revision"]) == (1, "lantern", 0)
    eventually(lambda: twin.ok("me")["player"]["walker"].get("costume") == "lantern", "the lantern on the field")


def test_unsent_chores_outlive_their_page_and_a_cheat_is_set_right(start_server, open_page, dial):
    server, page = start_server(), open_page()
    enter(page, server)
    twin, plots = twin_of(page, dial, server), page.locator(".garden-plot")
    for target in page.locator(".garden button, .garden input").all():
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44

    page.context.set_offline(True)
    expect(page.locator(".garden-status")).to_contain_text("No signal")
    page.locator("[value=toadstool]").check()
    plots.first.click()
    page.goto("about:blank")
    assert twin.garden()["candy"] == 10
    page.context.set_offline(False)
    page.goto(server.url)
    eventually(lambda: twin.garden()["candy"] == 6, "the stored batch")
    open_drawer(page)

    cheat = {"type": "buy", "item": "crown", "at": twin.ok("time")["now"]}
    twin.ok("garden.submit", revision=0, batch=2, commands=[cheat])
    told = watch(page.locator(".garden-status"))
    plots.last.click()
    page.keyboard.press("Escape")
    open_drawer(page)
    told("The owl recounted")
    expect_candy(page, 6)
    expect(plots.last).to_have_attribute("data-need", "plant")
