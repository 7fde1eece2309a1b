"""Teams, as the host sets them up and as the guests and the room see them."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import MARKUP, confirm, open_panel, score
from tests.integration.browser.layout import layout_faults
from tests.integration.browser.looking import violations


def test_the_host_makes_and_names_teams_and_moves_a_guest_who_sees_theirs(new_phone, party, open_page):
    phone = new_phone(locale="ru-RU").open(f"{party.server.url}/?team=1").join()
    panel = open_panel(open_page(viewport={"width": 320, "height": 568}), party.server, "Players")
    panel.click("[data-teams='3']")
    phone.shows("#team-news", "▲ Летучие мыши")

    panel.fill("#team-name-1", MARKUP)
    panel.press("#team-name-1", "Enter")
    phone.shows("#team-news", MARKUP)
    expect(panel.locator("#teams li", has_text=MARKUP)).to_contain_text("1 player")
    assert layout_faults(panel, within="#teams") == []

    panel.click("#found summary")
    panel.select_option("#found [name=team]", index=2)
    panel.get_by_role("button", name="Move").press("Enter")
    phone.shows("#team-news", "Призраки")

    panel.click("[data-teams='0']")
    expect(phone.page.locator("#own-team")).to_be_hidden()


@pytest.mark.slow
def test_a_guest_who_is_already_in_changes_team_by_a_tables_link_and_a_mangled_link_does_no_harm(new_phone, party):
    party.host.ok("teams", count=4)
    phone = new_phone().open(f"{party.server.url}/?team=99").join()
    phone.shows("#team-news", "Pumpkins")
    phone.open(f"{party.server.url}/?team=3").shows("#team-news", "Witches")
    assert (phone.standing()["name"], phone.standing()["team"]) == ("Ann", 3)
    expect(phone.page.locator("#note")).not_to_contain_text("name")


@pytest.mark.slow
def test_the_best_team_is_named_at_the_podium_and_dealing_again_asks_first(new_phone, party, open_page, dial):
    party.host.ok("teams", count=8)
    phone, screen = new_phone().open().join(), open_page(viewport={"width": 1024, "height": 768})
    screen.goto(f"{party.server.url}/screen")
    party.jump(1)
    score(dial(party.server).join("Bob"))
    party.jump(4, 7)
    expect(screen.locator(".team-winners")).to_contain_text("Bats")
    expect(screen.locator(".team-standings li").first).to_contain_text("Bats")
    phone.shows("#dawn .team-winners", "Bats")
    assert layout_faults(screen, "#side, .card") == []
    assert violations(screen) == violations(phone.page) == []

    panel = open_panel(open_page(), party.server, "Players")
    confirm(panel, "[data-teams='2']")
    expect(screen.locator(".team-standings li")).to_have_count(2)
    assert violations(panel) == []
