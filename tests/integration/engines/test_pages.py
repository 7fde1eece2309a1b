"""Short visits in WebKit and Firefox."""

import pytest

from tests.integration.browser.editing import saved_show
from tests.integration.browser.hosting import NO_FLYERS, jump
from tests.integration.engines.evening import NAME, is_drawn, join, open_card
from tests.integration.engines.tab import PROJECTOR
from tests.support.processes import SECRET, eventually


@pytest.mark.parametrize("engine", ["webkit"])
def test_the_guests_page_the_projector_and_the_panel_work_in_safaris_engine(start_server, moderate, open_tab):
    server = start_server(**NO_FLYERS)
    room, tab = moderate(server), open_tab("short", server.url)
    jump(room, 1)
    join(tab)
    tab.tap("#sound")
    eventually(lambda: tab.try_tap_field("element", id="pumpkin-1") and room.state()["total"], "a tap to count")
    is_drawn(tab, "#field")
    assert tab.look("day") == []

    room.ok("challenge.start", kind="question", key="owl", text="Who hoots?", options=["Owl", "Bat"], seconds=240)
    tab.shows(".challenge", "Who hoots?")
    is_drawn(tab, ".challenge > canvas")
    jump(room, 4, 7)
    open_card(tab)

    tab.go(f"{server.url}/screen")
    tab.shows("#picture")
    is_drawn(tab, "#field")
    tab.go(f"{server.url}/panel#{SECRET}")
    tab.shows("#part", "Dawn")


@pytest.mark.field
def test_a_page_that_back_returns_to_plays_on(start_server, moderate, engine, open_tab):
    server = start_server(**NO_FLYERS)
    room, guest = moderate(server), open_tab("guest", server.url)
    join(guest)
    guest.run("addEventListener('pageshow', ({ persisted }) => (window.restored = persisted))")
    guest.go(f"{server.url}/join")
    jump(room, 1)
    guest.run("void setTimeout(() => history.back())")
    guest.shows("#action")
    if engine == "webkit":  # Firefox loads the page afresh
        assert guest.run("window.restored"), "it came from the back-forward cache"
    eventually(lambda: guest.try_tap_field("element", id="pumpkin-1") and room.state()["total"], "a tap to count")
    assert room.ok("player.search", text=NAME)["players"][0]["clicks"]
    is_drawn(guest, "#field")


@pytest.mark.field
def test_the_host_edits_the_show_and_makes_a_room(start_server, open_tab):
    server = start_server()
    host, faults = open_tab("host", f"{server.url}/panel#{SECRET}"), []
    host.tap("#edit-show")
    for section in ("words", "questions", "riddle", "acts", "room", "file", "look"):
        host.tap(f"#section-{section}")
        faults += host.look(section, "#editor")
    host.type("#editor [name=title]", "Boo")
    host.tap("#editor-save")
    eventually(lambda: "Boo" in (saved_show(server) or {}).get("title", ""), "the saved title")
    host.resize(*PROJECTOR)
    faults += host.look("wide", "#editor")

    owner = open_tab("owner", f"{server.url}/rooms")
    owner.type("input[type=password]", SECRET)
    owner.tap("form button")
    owner.type("form input:not([type=password])", "Class 5")
    owner.tap("form button")
    owner.shows("li.card", "Class 5")
    assert faults + owner.look("rooms") == []
