"""The panel's list of players, and what the host can do to each."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import MARKUP, confirm, open_panel
from tests.integration.browser.looking import watch
from tests.support.processes import eventually


@pytest.fixture
def panel(server, host, open_page):
    return open_panel(open_page(), server, "Players")


def row_of(panel, player):
    return panel.locator(f"[data-player='{player.id}']")


def open_row(panel, player):
    row_of(panel, player).locator("summary").press("Enter")
    return row_of(panel, player)


def test_a_double_click_gives_once_and_the_gift_can_be_taken_back_after_a_reload(server, panel, dial):
    ada = dial(server).join("Ada")
    start, row = ada.garden()["candy"], open_row(panel, ada)
    row.get_by_role("button", name="Give").dblclick(delay=100)  # time enough for the first reply
    expect(row.locator(".grants .hint")).to_have_text(["Candy given: 25"])
    assert ada.garden()["candy"] == start + 25
    panel.reload()
    undo = open_row(panel, ada).get_by_role("button", name="Take back")
    expect(undo).to_be_visible()
    undo.press("Enter")
    expect(row.locator(".grants")).to_be_hidden()
    assert ada.garden()["candy"] == start


def test_a_gift_whose_reply_is_lost_counts_once_when_it_is_given_again(server, host, open_page, dial):
    ada, panel, lost = dial(server).join("Ada"), open_page(), []

    def lose_the_first_reply(route):
        upstream = route.connect_to_server()

        def pass_on(text):
            upstream.send(text)
            if "garden.grant" in text and not lost:
                lost.append(route)
                upstream.on_message(lambda _frame: None)

        route.on_message(pass_on)

    panel.route_web_socket("**/ws", lose_the_first_reply)
    start, row = ada.garden()["candy"], open_row(open_panel(panel, server, "Players"), ada)
    row.get_by_role("button", name="Give").click()
    expect(row.locator(".grants")).to_contain_text("Not confirmed")
    eventually(lambda: panel.evaluate("1") and ada.garden()["candy"] == start + 25)
    panel.reload()
    open_row(panel, ada).get_by_role("button", name="Give").click()
    expect(row.locator(".grants .hint")).to_have_text(["Candy given: 25"])
    assert ada.garden()["candy"] == start + 25


def test_the_host_renames_kicks_bans_finds_and_pardons_a_player(server, panel, dial):
    rude, _bystander = dial(server).join(MARKUP), dial(server).join("Ada")
    expect(panel.locator("#found bdi")).to_have_text(["Ada", MARKUP])
    panel.get_by_label("Find by name").fill("onerror")
    expect(panel.locator("#found bdi")).to_have_text([MARKUP])
    row, toasted = open_row(panel, rude), watch(panel.locator("#toast"))
    for name, outcome in (("x" * 25, "A name needs 1 to 24"), ("Guest", "Renamed")):
        row.get_by_label("New name").fill(name)
        row.get_by_role("button", name="Rename").click()
        toasted(outcome)
    expect(row.locator("bdi")).to_have_text("Guest")

    for button, status in (("Kick…", "kicked"), ("Ban…", "banned")):
        confirm(panel, f"details[open] >> text={button}")
        expect(row.locator(".chip")).to_have_text(status)
    panel.get_by_label("Find by name").fill("gues")
    expect(panel.locator("#found bdi")).to_have_text(["Guest"])
    open_row(panel, rude).get_by_role("button", name="Lift the ban").click()
    eventually(lambda: rude.call("register", name="Sorry")["ok"])


def test_the_host_lets_one_guest_into_a_locked_room_and_the_list_stays_live_around_an_open_row(
    server, host, panel, dial
):
    ada = dial(server).join("Ada")
    typing = open_row(panel, ada).get_by_label("New name")
    typing.fill("Half a na")
    host.ok("room.lock", on=True)
    late, stranger = (dial(server).connect(f"{name}-at-the-locked-door") for name in ("late", "odd"))
    for guest, name in ((late, "Late"), (stranger, "Odd")):
        assert guest.call("register", name=name)["error"] == "room locked"
    expect(panel.locator("#found .chip")).to_have_text(["here", "at the door", "at the door"])
    expect(typing).to_be_focused()
    expect(typing).to_have_value("Half a na")

    open_row(panel, late).get_by_role("button", name="Let in").click()
    late.event("admitted")
    late.ok("register", name="Late")
    assert stranger.call("register", name="Odd")["error"] == "room locked"
