"""What the page weighs, what it loads, and who can use it."""

import re
import time

from playwright.sync_api import expect

from tests.integration.browser.editing import drop_show, put_show
from tests.integration.browser.looking import violations
from tests.integration.browser.phones import FINALE

MOST_BYTES = 150_000
SOCKET_BYTES = 6000  # about what the socket adds before a guest can play
MOST_REQUESTS_BEFORE_PLAY = 14  # the page, two round trips of a browser's six connections, and `api/socket`
CRAMPED = """() => [...document.querySelectorAll("button, input, summary")]
    .map((element) => [element.id || element.className, element.getBoundingClientRect()])
    .filter(([, box]) => box.width && (Math.min(box.width, box.height) < 44 || box.left < 0 || box.right > innerWidth))
    .map(([name]) => name)"""


def test_the_first_load_fits_its_budget_and_a_second_fetches_nothing_again(new_phone, party, cleanup, record_property):
    # The heaviest case: a theme, a second language, and no Brotli, which browsers do not offer over plain http.
    put_show(party.server, based_on="family")
    cleanup.callback(drop_show, party.server)
    phone = new_phone(locale="ru-RU", extra_http_headers={"Accept-Encoding": "gzip"})
    sizes, statuses = [], []
    network = phone.page.context.new_cdp_session(phone.page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
    network.on("Network.responseReceivedExtraInfo", lambda it: statuses.append(it["statusCode"]))
    phone.open().join().jump(FINALE, 1)
    phone.shows("#dice")  # by now it has the code of every act
    record_property("first_load", f"{sum(sizes)} bytes in {len(sizes)} files")
    assert 50_000 < sum(sizes) <= MOST_BYTES - SOCKET_BYTES

    statuses.clear()
    phone.open().shows("#action")
    assert [it for it in statuses if it != 304] == [200]  # `api/socket`, whose challenge is always new


def test_a_guest_can_play_after_a_few_requests_and_without_the_later_acts(new_phone):
    phone, fetched = new_phone(locale="ru-RU"), []
    phone.page.route("**/later.js", lambda route: None)  # it never arrives
    phone.page.on("response", lambda response: fetched.append(response.url))
    phone.open().join().press("mug")
    assert len(set(fetched)) <= MOST_REQUESTS_BEFORE_PLAY, fetched


def test_the_page_loads_only_our_own_files_and_none_holds_the_magic_word(new_phone, party):
    phone, urls, complaints = new_phone(locale="ru-RU"), set(), []
    phone.page.on("request", lambda request: urls.add(request.url))
    phone.page.on("websocket", lambda socket: urls.add(socket.url))
    phone.page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    phone.open().join().jump(FINALE, 6)
    phone.page.tap("#garden-button")
    phone.shows("#garden-root [role=dialog]")

    own_port = party.server.get("/api/socket").json()["port"]
    files = urls - {party.server.ws_url, f"ws://127.0.0.1:{own_port}/ws"}
    assert [url for url in files if not url.startswith(party.server.url + "/")] == []
    assert complaints == []  # the content security policy reports there what it has blocked
    texts = {url: url + party.server.get(url.removeprefix(party.server.url)).text for url in files}
    assert [url for url, text in texts.items() if re.search("rapier|rapira|рапир", text, re.IGNORECASE)] == []


def test_every_screen_passes_axe_and_has_room_for_fingers_at_320_px(new_phone, party, dial):
    phone = new_phone(viewport={"width": 320, "height": 568}).open()

    def check(selector):
        phone.shows(selector)
        assert (violations(phone.page, ("serious", "critical")), phone.page.evaluate(CRAMPED)) == ([], []), selector

    check("#entry")
    phone.join()
    dial(party.server).join("Bob").ok("shoot", flyer=party.host.ok("flyer.special")["flyer"])
    for button, popup in (("#emote-button", "#emote-tray"), ("#score", "#top-sheet"), ("#menu", "#menu-sheet")):
        phone.page.tap(button)
        check(popup)
        phone.page.keyboard.press("Escape")
    for step, selector in ((1, "#dice"), (4, ".reveal"), (7, "#dawn"), (6, ".riddle")):
        phone.jump(FINALE, step)
        check(selector)
    phone.press("word")
    check("#word-form")


def test_back_closes_what_is_open_and_only_then_leaves_the_game(new_phone):
    phone = new_phone().open().join()
    page, start = phone.page, phone.read("navigation.currentEntry.index")
    phone.jump(FINALE, 6)
    for buttons, opened in (
        (["#score"], "#top-sheet"),
        (["#menu", "#restyle"], "#entry"),
        (["#action[data-action=word]"], "#word-form"),
        (["#garden-button"], "#garden-root [role=dialog]"),
    ):
        for button in buttons:
            page.tap(button)
        phone.shows(opened)
        phone.until("navigation.currentEntry.index === it + 1", start)
        page.evaluate("history.back()")
        expect(page.locator(opened)).to_be_hidden()

    page.tap("#menu")
    page.tap("#restyle")
    page.fill("#name", "Regretted")
    page.tap("#cancel")
    phone.until("navigation.currentEntry.index === it && session.me.name === 'Ann'", start)
    page.go_back()
    assert page.url == "about:blank"


def test_a_double_tap_does_not_undo_itself(new_phone):
    phone = new_phone().open().join()
    mouse = phone.page.context.new_cdp_session(phone.page)
    for button, state in (("#sound", "aria-pressed"), ("#menu", "aria-expanded")):
        box = phone.page.locator(button).bounding_box()
        # Both taps carry one time, so a slow machine cannot pull them apart.
        tap = {"x": box["x"] + 22, "y": box["y"] + 22, "button": "left", "clickCount": 1, "timestamp": time.time()}
        for kind in ("mousePressed", "mouseReleased") * 2:
            mouse.send("Input.dispatchMouseEvent", tap | {"type": kind})
        assert phone.page.get_attribute(button, state) == "true"
