"""Whole evenings in WebKit and Firefox. The screenshots stay in pytest's temporary folder."""

import pytest

from tests.integration.browser.host.test_host_evening import SHORT
from tests.integration.browser.hosting import JOIN_URL, NO_FLYERS
from tests.integration.engines.evening import NAME, Evening, grow_candy, is_drawn, join, open_card
from tests.integration.engines.tab import PROJECTOR
from tests.support.processes import SECRET, eventually

pytestmark = pytest.mark.field

ONE_MUG = {"bar_base": 1, "bar_per_player": 0, "cursed_drinks_base": 1, "cursed_drinks_per_player": 0}


def test_a_guest_the_host_and_the_projector_play_from_the_door_to_dawn(start_server, moderate, open_tab):
    server = start_server(public_url=JOIN_URL, walk_speed=400, **SHORT, **ONE_MUG, **NO_FLYERS)
    guest = open_tab("guest", server.url)
    panel = open_tab("panel", f"{server.url}/panel#{SECRET}")
    screen = open_tab("screen", f"{server.url}/screen", PROJECTOR)
    evening = Evening(guest, panel, screen, room := moderate(server))

    evening.look("door")
    join(guest)
    guest.tap("#sound")
    screen.tap("#sound")
    screen.shows("#arrivals", NAME)
    evening.faults += panel.look("bar")
    panel.tap("#tab-players")
    panel.tap("[data-teams='2']")
    guest.shows("#team-news", "Pumpkins")
    evening.faults += panel.look("teams")
    evening.look("bar")
    evening.meet_goal()

    evening.reach("day")
    is_drawn(guest, "#field")
    is_drawn(screen, "#field")
    evening.look("day")
    panel.tap("#tab-show")
    for kind in ("tug", "freeze", "beat"):
        panel.tap(f"#challenge-{kind}")
        evening.play_challenge(kind)
    evening.meet_goal()

    guest.tap("#menu")
    guest.choose("#menu-sheet select", "ru")
    guest.tap("#menu-sheet .close")
    guest.shows("html[lang=ru]")
    evening.reach("sunset")
    for kind in ("vote", "spotlight"):
        panel.tap(f"#challenge-{kind}")
        evening.play_challenge(kind)
    panel.tap("#ask-room summary")
    for field, text in {"text": "Who hoots?", "answer-1": "The owl", "answer-2": "The bat"}.items():
        panel.type(f"#ask-{field}", text)
    panel.tap("#ask-right-1")
    evening.faults += panel.look("question")
    panel.tap("#ask-now")
    evening.play_challenge("question")
    grow_candy(guest)
    evening.look_at_phone("garden", ".garden")
    guest.tap(".garden-close")
    evening.meet_goal()

    evening.reach("circle")
    evening.meet_goal()
    evening.reach("dice")
    guest.tap("#dice")
    room.event("roll")
    evening.look("dice")
    eventually(lambda: room.call("dice.owl") and room.state()["ready"], "the owl's three sixes")
    evening.reach("cursed")
    evening.look("cursed")
    room.ok("bonus", goal="zombies", value=-1_000_000)
    evening.meet_goal()

    evening.reach("boss")
    guest.tap("#action[data-action=word]")
    guest.type("#word", "rapier")
    evening.look("riddle")
    guest.tap("#word-say")
    room.ok("bonus", goal="boss", value=-1_000_000)
    guest.shows("#action[data-action=strike]")
    eventually(lambda: not guest.try_tap("#action[data-action=strike]") and guest.has("#dawn"), "dawn")

    screen.shows(".podium", NAME)
    guest.shows("#claim-code", eventually(lambda: evening.standing().get("claim")))
    evening.look("dawn")
    evening.faults += panel.look("dawn")
    open_card(guest)
    evening.look_at_phone("card", "#keepsake-sheet")
    assert not evening.faults, "\n".join(evening.faults)
