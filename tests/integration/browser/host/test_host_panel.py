"""The moderator's panel in a real browser, against a real server."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import (
    MARKUP,
    PARTS,
    confirm,
    hush_owl,
    jump,
    open_panel,
    score,
    wiped,
)
from tests.integration.browser.looking import violations
from tests.support.processes import eventually

TROUBLE = {"problems": ["The disk is full."], "faults": [{"message": MARKUP, "at": 0, "count": 3}]}


@pytest.fixture
def panel(server, host, open_page):
    return open_panel(open_page(), server)


def told(host, **facts):
    eventually(lambda: facts.items() <= host.event("panel").items(), f"a panel with {facts}")


def test_two_panels_stay_in_step_and_neither_loses_what_is_being_typed(server, host, panel, open_page):
    other = open_panel(open_page(), server, "Goals")
    other.locator("#bonus-bar").fill("12")
    for switch in ("#pause", "#lock", "#auto", "#pace-15"):
        panel.locator(switch).click()
    told(host, paused=True, locked=True, auto=True, pace=15)
    host.ok("bonus", goal="bar", value=3)
    host.ok("bonus", goal="boss", value=7)

    expect(other.locator("#bonus-boss")).to_have_value("7")
    expect(other.locator("#chips")).to_have_text(re.compile("to dawn.*Paused.*Autopilot.*Locked"))
    expect(other.locator("#bonus-bar")).to_have_value("12")
    expect(other.locator("#bonus-bar")).to_be_focused()
    other.keyboard.press("Enter")
    expect(panel.locator("#bonus-bar")).to_have_value("12")
    other.get_by_role("button", name="Paused: tap to resume").click()
    expect(panel.locator("#pause")).not_to_be_checked()


def test_each_dial_and_surprise_reaches_the_room(host, panel):
    panel.locator("#owl-hush").click()
    host.event("owl", line="hush")
    panel.get_by_label("Your own words").fill(MARKUP)
    panel.locator("#owl-say").click()
    host.event("owl", text=MARKUP)
    panel.locator("#witch").click()
    panel.locator("#wave").click()
    eventually(lambda: Counter(witch=1, fly=5) <= Counter(it["kind"] for it in host.seen("flyer")))
    expect(panel.locator("body")).not_to_contain_text("rapier")
    panel.locator("#peek").click()
    expect(panel.locator("#magic-word")).to_contain_text("rapier")
    jump(host, 4, 1)
    panel.locator("#owl-roll").click()
    host.event("owlRoll")

    panel.get_by_role("tab", name="Goals").click()
    panel.locator("#k-up").click()
    host.event("limits", k=1.5)
    for goal in ("bar-up", "drinks-down", "zombies-up", "boss-down"):
        panel.locator(f"#bonus-{goal}").click()
    told(host, bonus={"bar": 5, "drinks": -5, "zombies": 5, "boss": -5})

    panel.get_by_role("tab", name="Backstage").click()
    panel.locator("#bots-up").click()
    told(host, bots=5)
    expect(panel.locator("#health")).to_contain_text("running")


def test_skip_jump_reset_and_wipe_ask_first(server, host, panel, dial):
    dial(server).join("Ada")
    panel.locator("#force").click()
    panel.keyboard.press("Enter")  # the safe answer has the focus
    expect(panel.locator("#force")).to_be_focused()
    assert host.state()["scene"] == 0
    confirm(panel, "#force")
    expect(panel.locator("#part")).to_have_text("Daytime")

    panel.get_by_role("tab", name="Backstage").click()
    panel.locator("#jump-to").select_option(label="12. Dawn")
    for button, part in (("#jump", "Dawn"), ("#next", "The bar"), ("#jump", "Dawn"), ("#reset", "The bar")):
        confirm(panel, button)
        expect(panel.locator("#part")).to_have_text(part)
    told(host, players=1)
    confirm(panel, "#wipe")
    told(host, players=0)


def test_a_confirmation_that_was_left_open_does_not_act_on_the_next_party(host, panel):
    panel.locator("#force").click()
    expect(panel.locator("#confirmation")).to_be_visible()
    wiped(host)
    expect(panel.locator("#toast")).to_contain_text("nothing was done")
    expect(panel.locator("#confirmation")).to_be_hidden()


def test_the_large_button_ignores_a_press_that_began_on_another_offer(host, panel):
    jump(host, 4, 7)
    panel.locator("#next.careful", has_text="Play again").hover()
    panel.mouse.down()
    jump(host, 1)
    host.ok("pause", on=True)
    expect(panel.locator("#next.careful")).to_contain_text("Paused")
    sent = panel.evaluate_handle("""() => {
        const [sent, send] = [[], WebSocket.prototype.send];
        WebSocket.prototype.send = function (text) { sent.push(JSON.parse(text).method); send.call(this, text); };
        return sent;
    }""")
    panel.mouse.up()
    assert "pause" not in sent.json_value()


def test_the_large_button_waits_for_the_owl_and_a_double_tap_is_one_step(host, panel):
    jump(host, 4, 2)
    held = panel.locator("#next[aria-disabled=true]", has_text="The owl is still talking")
    eventually(lambda: host.ok("owl.say", line="rising") and held.is_visible(), "the button to wait")
    hush_owl(host)
    expect(panel.locator("#next.primary")).to_be_enabled()
    # Both taps fall before the room answers, and each would be a call of its own.
    sent = panel.evaluate("""() => {
        const [sent, send] = [[], WebSocket.prototype.send];
        WebSocket.prototype.send = function (text) { sent.push(JSON.parse(text).method); send.call(this, text); };
        for (const _tap of [1, 2]) document.getElementById("next").click();
        return sent;
    }""")
    assert sent == ["finale.step"]
    expect(panel.locator("#part")).to_have_text("The twist")


@pytest.mark.slow
def test_a_reload_in_any_part_loses_nothing(host, panel):
    panel.get_by_label("Your own words").fill("Half a thou")
    panel.get_by_role("tab", name="Goals").click()
    cues = set()
    for name, scene, step in PARTS:
        jump(host, scene, step)
        panel.reload()
        expect(panel.locator("#part")).to_have_text(name)
        cues.add(panel.locator("#cue").inner_text())
        assert "panel." not in panel.locator("body").text_content()
    assert len(cues) == len(PARTS)
    expect(panel.locator("#k")).to_be_visible()
    expect(panel.locator("#owl-text")).to_have_value("Half a thou")


def test_the_results_download_in_both_formats(server, host, panel, dial):
    jump(host, 1)
    score(dial(server).join("Мария"))
    panel.get_by_role("tab", name="Players").click()

    def download(button):
        with panel.expect_download() as started:
            panel.locator(button).click()
        return started.value.path().read_text("utf-8-sig")

    assert download("#csv").splitlines()[1].startswith("1,Мария,1,")
    assert [it["name"] for it in json.loads(download("#json"))["players"]] == ["Мария"]


def test_every_tab_passes_axe_on_a_small_phone_in_russian(server, host, open_page, dial):
    dial(server).join("Ш" * 24)
    panel = open_panel(open_page(locale="ru-RU", viewport={"width": 320, "height": 568}), server)
    expect(panel.locator("#part")).to_have_text("Бар")
    for target in ("#tab-show", "#tab-goals", "#tab-backstage", "#tab-players", "#found summary", "text=Выгнать…"):
        panel.locator(target).click()
        if target != "#tab-players":  # checked next, with a row open
            assert violations(panel) == [], target


def test_trouble_shows_as_text_on_every_tab_and_a_silent_server_is_not_live(server, host, open_page):
    page, relay = open_page(), {"open": True}

    def report_trouble(route):
        def pass_on(text):
            frame = json.loads(text)
            for message in frame.get("events", []) + frame.get("replies", []):
                message.update({key: value for key, value in TROUBLE.items() if key in message})
            if relay["open"]:
                route.send(json.dumps(frame))

        route.connect_to_server().on_message(pass_on)

    page.route_web_socket("**/ws", report_trouble)
    open_panel(page, server)
    expect(page.get_by_role("alert")).to_contain_text(["The disk is full.", MARKUP])
    assert violations(page) == []
    page.locator("#new-fault button").press("Enter")
    expect(page.locator("#new-fault")).to_be_hidden()
    expect(page.locator("#faults li")).to_have_text(re.compile(f"{re.escape(MARKUP)}.*×3"))

    expect(page.locator("#status")).to_have_text("Live")
    relay["open"] = False
    expect(page.locator("#status")).not_to_have_text("Live")
    expect(page.locator("#next")).to_be_disabled()


def test_a_minute_without_a_phone_brings_advice_on_the_wifi(server, host, open_page):
    page = open_page()
    page.clock.install()
    open_panel(page, server, "Backstage")
    expect(page.locator("#health")).to_contain_text("running")
    expect(page.locator("#no-guests")).to_be_hidden()
    page.clock.fast_forward("01:00")
    expect(page.locator("#no-guests")).to_have_text(re.compile("client isolation.*firewall"))
    expect(page.locator("#no-guests")).to_be_visible()
    page.get_by_role("button", name="Got it").click()
    expect(page.locator("#no-guests")).to_be_hidden()


def test_a_panel_that_gets_no_snapshot_still_shows_the_problems(server, open_page):
    page = open_page()

    def answer(socket, text):
        call = json.loads(text)
        known = {"moderator": True, "now": 0, "ready": False, "problems": TROUBLE["problems"]}
        socket.send(json.dumps({"replies": [{"id": call["id"], "ok": True, **known}]}))

    page.route_web_socket("**/ws", lambda socket: socket.on_message(lambda text: answer(socket, text)))
    page.goto(f"{server.url}/panel#any")
    expect(page.locator("#problems")).to_contain_text("The disk is full.", use_inner_text=True)
    expect(page.locator("#problems")).to_be_visible()
    expect(page.locator("#tabs")).to_be_hidden()
