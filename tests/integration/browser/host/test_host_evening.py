"""Two phones and a moderator's panel play the ritual together, on each back end."""

import pytest
from playwright.sync_api import expect

from tests.integration.browser.hosting import NO_FLYERS, hush_owl, open_panel
from tests.integration.browser.phones import Party, Phone
from tests.support.processes import eventually

ONE_TAP_A_STAGE = {f"{it}_{term}": 0 for it in ("pumpkin", "bonfire", "circle") for term in ("base", "per_player")}
SHORT = {"scene_stage_max": "0,1,1", "bonfire_stage_max": "0,0,1", "circle_stages": 2, **ONE_TAP_A_STAGE}


@pytest.mark.quick_case("embedded")
def test_two_players_and_a_moderator_play_from_the_first_pumpkin_to_the_closed_circle(
    start_server, backend, moderate, open_page
):
    server = start_server(**backend, **SHORT, **NO_FLYERS)
    party = Party(server, moderate(server))
    party.jump(1)
    phones = [Phone(open_page(has_touch=True), party).open().join(it) for it in ("Ann", "Bob")]
    panel = open_panel(open_page(), server, "Show")  # which scrolls the live view away, sparing the machine

    def take_turns():
        """The players share whatever still needs a tap. Returns the state once the room is ready."""
        for phone in phones:
            phone.settle()
        state = party.host.state()
        for turn, it in enumerate(state["elements"]):
            if it["open"] and it["stage"] < it["stageMax"] and it["clicks"] < it["threshold"]:
                phones[turn % 2].try_tap("element", id=it["id"])
        return state["ready"] and state

    def tap_until_ready():
        state = eventually(take_turns, "the goal")
        for phone in phones:
            phone.shows("#goal", "Waiting for the host")
        return {(it["type"], it["stage"]) for it in state["elements"]}

    def lead_on(part):
        hush_owl(party.host)
        panel.locator("#next.primary").click()
        expect(panel.locator("#part")).to_have_text(part)

    assert tap_until_ready() == {("pumpkin", 1), ("bonfire", 0), ("circle", 0)}
    lead_on("Sunset")
    assert tap_until_ready() == {("pumpkin", 1), ("bonfire", 1), ("circle", 0)}
    lead_on("The circle")
    assert ("circle", 2) in tap_until_ready()
    expect(panel.locator("#next")).to_contain_text("Next: The dice")
    clicks = [phone.standing()["clicks"] for phone in phones]
    assert min(clicks) >= 9
    assert sum(clicks) == party.host.state()["total"]
