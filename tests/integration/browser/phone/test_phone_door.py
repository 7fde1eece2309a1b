"""Getting in, staying in, and being kept out."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.looking import watch
from tests.integration.browser.phones import FINALE
from tests.support.processes import eventually

HOSTILE_BROWSER = """
    Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no", "SecurityError") }});
    for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
    for (const name of ["clipboard", "wakeLock", "serviceWorker", "locks", "vibrate"]) delete Navigator.prototype[name];
    for (const name of ["caches", "structuredClone", "OffscreenCanvas"]) delete window[name];
    const trueNow = Date.now;
    Date.now = () => trueNow() + 7 * 3600_000;
"""


def test_a_player_keeps_their_character_and_choices_through_a_reload(new_phone, party):
    phone = new_phone().open()
    page = phone.page
    page.tap("#shuffle")
    page.fill("#name", "x" * 25)
    page.tap("#join")
    phone.shows("#entry-problem", "up to 24")
    me = phone.join().read("session.me")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    page.tap("#sound")

    page.reload()
    phone.shows("#note", "first one here")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    again = phone.read("session.me")
    assert [again[it] for it in ("id", "name", "look")] == [me[it] for it in ("id", "name", "look")]

    page.tap("#menu")
    page.tap("#restyle")
    page.get_by_label("Hat: next").tap()
    phone.join("Anna").until("session.me.name === 'Anna' && session.me.look.hat === it", (me["look"]["hat"] + 1) % 8)


@pytest.mark.parametrize(
    ("locale", "words"), [("en-GB", "Your name Join the party"), ("ru-RU", "Ваше имя На вечеринку!")]
)
def test_a_name_given_before_the_game_has_arrived_is_kept_and_is_not_asked_for_again(new_phone, party, locale, words):
    phone, held = new_phone(locale=locale), []
    page = phone.page
    page.route("**/first.js", lambda route: held.append(route))

    def look():
        parts = [page.locator(it) for it in ("#entry label", "#join")]
        return " ".join(it.inner_text() for it in parts), [it.bounding_box()["y"] for it in parts]

    def arrive():
        eventually(lambda: page.evaluate("true") and held, "a request for the game").pop().continue_()

    page.goto(party.server.url, wait_until="commit")
    page.fill("#name", "x" * 25)
    phone.shows("#join")
    early = look()
    arrive()
    phone.until("session.place === 'outside'")
    phone.shows(".stepper:last-child", "/8")
    assert early[0] == words
    assert look() == (words, pytest.approx(early[1], abs=1))
    expect(page.locator("#name")).to_have_value("x" * 25)

    page.reload(wait_until="commit")
    page.fill("#name", "Ann")
    page.dblclick("#join")
    arrive()
    phone.shows("#action")
    assert [it["name"] for it in party.host.state()["walkers"]] == ["Ann"]

    page.reload(wait_until="commit")
    phone.shows("#brand")
    expect(page.locator("#name")).to_be_hidden()
    arrive()
    phone.shows("#action")


def test_a_russian_latecomer_gets_the_story_so_far_and_can_switch_language(new_phone, party):
    party.jump(FINALE, 6)
    phone = new_phone(locale="ru-RU").open()
    noted = watch(phone.page.locator("#note"))
    phone.join("Аня")
    noted("сшитого слона")
    phone.shows("#riddle", "мушкетёру")
    phone.read("void (session.state.riddle.translations.ru = 'Ж _')")
    phone.shows(".riddle-mask", "Ж")
    phone.page.tap("#menu")
    phone.page.select_option("#menu-sheet select", "en")
    phone.shows("#goal", "magic word")
    phone.page.reload()
    phone.shows("#goal", "magic word")


def test_names_stay_text_whatever_their_markup_or_direction(new_phone, party, dial):
    names = ["<img src=x onerror=a()>", "ليلى 1", "می‌خواهم", "👩‍👩‍👧 नमस्ते"]
    phone = new_phone().open().join("<b>Ann</b>")
    for name in names:
        dial(party.server).join(name).ok("shoot", flyer=party.host.ok("flyer.special")["flyer"])
    phone.jump(FINALE, 7)
    phone.shows("#podium .podium-tie", names[0])
    phone.page.tap("#score")
    eventually(lambda: sorted(phone.page.locator("#top bdi").all_text_contents()) == sorted([*names, "<b>Ann</b>"]))
    assert phone.page.locator("#hud img:not(#keepsake), bdi *").count() == 0


def test_the_door_follows_the_lock_a_kick_a_ban_and_a_wipe(new_phone, party):
    host = party.host
    host.ok("room.lock", on=True)
    phone = new_phone().open()
    phone.shows("#entry-problem", "locked")

    def knock(name):
        phone.page.fill("#name", name)
        phone.page.tap("#join")
        phone.shows("#entry-problem", "as soon as")

    knock("Ann")
    host.ok("room.lock", on=False)
    me = phone.until("session.me?.id")

    host.ok("room.lock", on=True)
    host.ok("player.kick", player=me)
    phone.shows("#entry-problem", "removed your character, and the room is locked")
    knock("Ann again")
    host.ok("player.admit", player=me)
    phone.shows("#action")

    host.ok("player.ban", player=me)
    phone.shows("#door-message", "banned")
    phone.page.reload()
    phone.shows("#door-message", "banned")
    host.ok("player.ban", player=me, on=False)
    phone.shows("#entry-problem", "let you back")
    phone.join()

    host.ok("room.lock", on=False)
    host.ok("wipe", round=host.state()["round"])
    phone.shows("#entry-problem", "afresh")
    phone.settle()
    assert host.state()["crowd"] == 0


def test_a_guest_is_told_of_a_changed_name_and_of_candy(new_phone, party, dial):
    dial(party.server).join("Robin")
    phone = new_phone().open()
    noted = watch(phone.page.locator("#note"))
    me = phone.join("Robin").read("session.me.id")
    noted("Robin (2)")
    party.host.ok("player.rename", player=me, name="Wren")
    noted("Your name is now \u2068Wren")
    phone.page.tap("#menu")
    phone.page.tap("#restyle")
    phone.join("Robin")
    noted("The host chose your name")
    phone.page.tap("#note button")
    party.host.ok("garden.grant", player=me, candy=7, key="gift")
    noted("gave you 7 candy")


def test_a_language_that_failed_to_load_says_so_and_can_be_tried_again(new_phone):
    phone = new_phone().open()
    phone.page.route("**/lang/ru.js", lambda route: route.abort())
    phone.page.select_option("#door select", "ru")
    phone.shows("#door .languages p", "didn't load")
    phone.page.select_option("#door select", "ru")
    phone.shows("#join", "На вечеринку")


def test_a_full_room_says_so(new_phone, start_server, dial):
    server = start_server(max_sockets=1)
    dial(server).join("Bob")
    new_phone().open(server.url).shows("#door-message", "full")


def test_blocked_storage_a_wrong_clock_and_no_secure_context_apis_spoil_nothing(new_phone, party):
    phone = new_phone()
    phone.page.add_init_script(HOSTILE_BROWSER)
    phone.open().join().page.tap("#sound")
    phone.hears_owl("On the server's time")
    phone.jump(1)
    phone.tap("element", id="pumpkin-1")
    eventually(lambda: phone.standing()["clicks"])


def test_a_page_that_cannot_start_says_so(browser, party):
    with browser.new_context() as context:  # not `open_page`, since this page is meant to throw
        page = context.new_page()
        page.route("**/first.js", lambda route: route.fulfill(content_type="text/javascript", body="new syntax !"))
        page.goto(party.server.url)
        expect(page.get_by_text("The game could not start")).to_be_visible()


def test_a_name_and_a_tables_link_outlive_a_download_that_broke_off(new_phone, party):
    phone, held = new_phone(), []
    phone.page.route("**/first.js", lambda route: held.append(route), times=1)
    phone.page.goto(f"{party.server.url}/?team=1", wait_until="commit")
    phone.page.fill("#name", "Ann")
    held[0].abort()
    phone.page.get_by_role("link", name="Try again").tap()
    phone.shows(".stepper:last-child", "/8")
    expect(phone.page.locator("#name")).to_have_value("Ann")
    assert phone.page.url.endswith("?team=1")


def test_a_restart_shows_as_reconnecting_and_taps_made_meanwhile_are_dropped(new_phone, party, moderate):
    phone = new_phone().open().join()
    phone.jump(1)
    party.server.kill()
    phone.shows("#link", "Reconnecting")
    phone.tap("element", id="pumpkin-1")
    party.server.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.page.locator("#link")).to_be_empty()

    party.host = moderate(party.server)
    phone.tap_until(lambda: party.host.state()["total"], "element", id="pumpkin-2")
    state = party.host.state()
    assert [it["id"] for it in state["elements"] if it["clicks"] or it["stage"]] == ["pumpkin-2"]
    assert [it["name"] for it in state["walkers"]] == ["Ann"]
