"""Getting a room in: the show's name on every page, the lobby, and what the panel prints."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.integration.browser.editing import crest, drop_show, press, put_show
from tests.integration.browser.hosting import JOIN_URL, MARKUP, open_panel, scan
from tests.integration.browser.layout import SCREENS, layout_faults
from tests.integration.browser.looking import violations
from tests.integration.browser.phone.test_phone_page import MOST_BYTES
from tests.support.processes import eventually

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
WIFI = {"name": "School", "password": "boo-2-you"}
WIFI_CODE = "WIFI:T:WPA;S:School;P:boo-2-you;;"
LOGO = base64.b64encode(crest()).decode()


pytestmark = pytest.mark.usefixtures("usual_show", "host")


def test_the_door_takes_the_shows_title_and_logo_at_once_and_any_accent_can_be_read(server, open_page):
    door = open_page()
    door.goto(server.url)
    expect(door.locator("#join")).to_be_visible()
    usual = door.locator("#join").evaluate("(it) => getComputedStyle(it).backgroundColor")
    put_show(server, title=MARKUP, accent="#000040", logo=LOGO)
    expect(door.locator("#brand")).to_have_text(MARKUP)
    expect(door.locator("#join")).not_to_have_css("background-color", usual)
    eventually(lambda: door.locator("#brand img").evaluate("(it) => it.naturalWidth"), "the logo")
    drop_show(server)
    expect(door.locator("#brand")).to_have_text("Hellwin")
    expect(door.locator("#join")).to_have_css("background-color", usual)


def test_the_lobby_names_arrivals_and_only_a_hosts_screen_has_the_wifi(server, host, dial, open_page):
    put_show(server, title="Class 4B", wifi=WIFI)
    screen = open_page(**PROJECTOR)
    screen.goto(f"{server.url}/screen")
    expect(screen.locator(".logo")).to_have_text("Class 4B")
    dial(server).join("Ann")
    dial(server).join(MARKUP)
    expect(screen.locator("#arrivals li")).to_have_text([MARKUP, "Ann"])
    host.ok("player.kick", player=next(it["id"] for it in host.state()["walkers"] if it["name"] == MARKUP))
    expect(screen.locator("#arrivals li")).to_have_text(["Ann"])
    assert WIFI["password"] not in screen.content()

    panel = open_panel(screen.context.new_page(), server)
    expect(screen.locator(".wifi")).to_contain_text(WIFI["password"])
    eventually(lambda: sorted(scan(screen)) == [WIFI_CODE, JOIN_URL], "both codes")
    press(panel, "#sign-out")
    expect(screen.locator(".wifi")).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("title", ["Ш" * 80, "Year 4 Spooky Night"], ids=["widest", "usual"])
def test_any_title_fits_the_door_the_panel_and_the_lobby(server, dial, open_page, title):
    put_show(server, title=title, logo=LOGO, accent="#000000", wifi={"name": "W" * 32, "password": "W" * 63})
    page = open_page()
    for path, ready, within in (("/", "#brand.own", "#door"), (None, "header .own", "header")):
        page.goto(server.url + path) if path else open_panel(page, server)
        expect(page.locator(ready)).to_be_visible()
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert layout_faults(page, within=within) == [], (within, width)
    dial(server).join("Ш" * 24)
    page.goto(f"{server.url}/screen")
    expect(page.locator(".wifi")).to_be_visible()
    assert layout_faults(page, "#side, .wifi, #heading, #arrivals li") + violations(page) == []
    assert JOIN_URL in scan(page)


@pytest.mark.slow
def test_the_poster_is_one_page_and_each_table_card_seats_its_team(server, open_page):
    put_show(server, title="Ш" * 80, logo=LOGO, wifi=WIFI, teams=["Sales", MARKUP, "Legal", "Ops", "Web"])
    page = open_page(**PROJECTOR)
    page.add_init_script(
        "window.print = () => (document.body.dataset.printed = document.getElementById('sheets').className)"
    )
    open_panel(page, server)
    for kind, pages, codes in (("poster", 1, [JOIN_URL]), ("cards", 2, [f"{JOIN_URL}/?team={n}" for n in range(5)])):
        page.emulate_media(media="screen")
        press(page, f"#print-{kind}")
        expect(page.locator("body")).to_have_attribute("data-printed", kind)
        page.emulate_media(media="print")
        assert [sorted(scan(it)) for it in page.locator(".sheet").all()] == [[WIFI_CODE, code] for code in codes]
        for paper in ("A4", "Letter"):
            assert page.pdf(format=paper).count(b"/Type /Page\n") == pages
    expect(page.locator(".sheet-band").nth(1)).to_contain_text(MARKUP)


def test_printing_the_panel_later_gives_the_panel_and_no_old_password(server, open_page):
    put_show(server, wifi=WIFI)
    page = open_page()
    page.add_init_script("window.print = () => {}")
    open_panel(page, server)
    for kind, go_on in (("poster", lambda: page.keyboard.press("Control")), ("cards", lambda: drop_show(server))):
        press(page, f"#print-{kind}")
        expect(page.locator("#sheets")).to_contain_text(WIFI["password"])
        go_on()
        expect(page.locator("#sheets")).to_have_count(0)
    page.emulate_media(media="print")
    expect(page.locator("#part")).to_be_visible()


@pytest.mark.slow
def test_a_guests_first_load_fits_its_budget_with_the_heaviest_logo(server, host, open_page, record_property):
    Image.effect_noise((512, 512), 90).save(noise := io.BytesIO(), "PNG")
    put_show(server, title="Class 4B", based_on="family", logo=base64.b64encode(noise.getvalue()).decode())
    page, sizes = open_page(locale="ru-RU", has_touch=True, extra_http_headers={"Accept-Encoding": "gzip"}), []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.setBlockedURLs", {"urls": ["*/later.js*"]})
    network.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
    page.goto(server.url)
    page.wait_for_function("() => document.querySelector('#brand.own img')?.naturalWidth")
    record_property("first_load", sum(sizes))
    assert 50_000 < sum(sizes) <= MOST_BYTES
