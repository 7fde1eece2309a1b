"""The pages with mechanics and shows that they were not written for."""

import re

from playwright.sync_api import expect

from tests.integration.browser.phones import DRAWN, FINALE, Party, Phone
from tests.support.processes import SECRET, Server, eventually

BELL = """export default {
  words: { en: { "action.ring": "Ring!", "bell.rung": "Rung {count} times" } },
  phone: ({ t, h }) => ({
    action: ({ state }) => ({ name: "ring", icon: "🔔", run: () => (state.views.bell = (state.views.bell ?? 0) + 1) }),
    card: ({ state }) => state.views.bell && t("bell.rung", { count: state.views.bell }),
    fullScreen: ({ state }) => state.views.bell === 2 && h("button", { onclick: () => state.views.bell++ }, "Dong"),
    update({ state }) { if (state.views.bell > 2) throw new Error("cracked"); },
  }),
};"""
ACTS = [("dice", "moon", "dice = {}"), ("bar", "bar", "beer = {}"), ("dice", "day", "dice = {}"), ("dawn", "dawn", "")]


def test_a_plug_in_has_the_button_a_card_and_the_whole_screen_until_it_throws(new_phone):
    phone = new_phone()
    phone.page.route(
        "**/mechanics/bell/index.js", lambda route: route.fulfill(body=BELL, content_type="text/javascript")
    )
    phone.open().join().read("session.state.plugins.push('bell')")
    phone.shows("#action", "Ring!")
    phone.press("ring")
    phone.shows("#cards", "Rung 1 times")
    phone.press("ring")
    expect(phone.page.locator("#action")).to_be_hidden()
    phone.page.tap("#takeover button")
    phone.shows("#action", "Get a mug")
    expect(phone.page.locator("#cards")).not_to_contain_text("Rung")


def test_a_mechanic_whose_download_broke_off_arrives_all_the_same(new_phone):
    phone = new_phone()
    held = []
    phone.page.route("**/later.js", lambda route: held.append(route), times=1)
    phone.open().join().party.jump(FINALE, 1)
    phone.until("session.state.finale")
    eventually(lambda: phone.read("true") and held, "a request for the dice")[0].abort()
    phone.press("roll")


def test_a_stylesheet_that_fails_is_fetched_again_in_its_place(new_phone):
    phone, names = new_phone(), ["hud.css", "dice.css", "garden.css"]
    for name in names:
        phone.page.route(f"**/{name}", lambda route: route.abort(), times=1)
    phone.open().join().jump(FINALE, 1)
    phone.page.tap("#garden-button")
    applied = """[...document.styleSheets].filter((sheet) => { try { return sheet.cssRules.length } catch {} })
        .map(({href}) => href.split("/").pop())"""
    eventually(lambda: set(names) <= set(phone.read(applied)), "the three stylesheets")
    sheets = phone.read(applied)
    assert sheets.index("hud.css") < sheets.index("door.css")
    phone.page.tap("#garden-button")
    phone.shows(".garden")


def test_mechanics_join_in_one_order_whichever_arrives_first(party, open_page):
    screen, held = open_page(), []
    party.jump(FINALE, 1)  # where a page asks for all of them at once
    screen.route("**/challenges/host.js", lambda route: held.append(route))
    with screen.expect_event("requestfinished", lambda request: request.url.endswith("/question/host.js")):
        screen.goto(f"{party.server.url}/screen")
    eventually(lambda: screen.evaluate(DRAWN) and held, "a request for the challenges")[0].continue_()
    sheets = screen.locator("link[href$='/challenges.css'], link[href$='/question.css']")
    expect(sheets).to_have_count(2)
    expect(sheets.last).to_have_attribute("href", re.compile("question"))


def test_a_guest_fetches_nothing_that_is_for_the_host(new_phone, party):
    phone, fetched = new_phone(), []
    phone.page.on("request", lambda request: fetched.append(request.url))
    phone.open().join().jump(FINALE, 1)
    phone.shows("#dice")
    for joined in [url for url in fetched if url.endswith(("/first.js", "/later.js"))]:
        fetched += [it["map"]["sources"][0] for it in party.server.get(f"{joined}.map").json()["sections"]]
    assert any("/mechanics/dice/" in url for url in fetched)
    assert [url for url in fetched if any(part in url for part in ("/host", "/panel", "/screen"))] == []


def test_the_pages_follow_a_show_with_its_acts_reordered_repeated_and_dropped(tmp_path, cleanup, dial, open_page):
    acts = (f'[[acts]]\nname = "{name}"\nbackdrop = "{look}"\nmechanics = {{ {used} }}\n' for name, look, used in ACTS)
    (tmp_path / "show.toml").write_text('title = "Shuffled"\n' + "".join(acts))
    server = Server(tmp_path / "server", show=tmp_path / "show.toml")
    cleanup.callback(server.kill)
    host = dial(server.start()).connect(moderatorSecret=SECRET)
    phone, panel = Phone(open_page(has_touch=True), Party(server, host)).open().join(), open_page()
    panel.goto(f"{server.url}/panel#{SECRET}")
    for scene, (title, action) in enumerate([("The dice", "roll"), ("The bar", "mug"), ("The dice", "roll")]):
        expect(panel.locator(".now-title")).to_have_text(f"{title}{scene + 1} of 4")
        phone.press(action)
        expect(phone.page.locator("#dice")).to_be_visible(visible=action == "roll")
        host.ok("scene.next", scene=scene, force=True)
    phone.shows("#dawn", "Your night")
    expect(panel.locator("#cue")).to_contain_text("We made it to morning!")
