import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.mechanics.ritual.spots import PUMPKINS
from hellowin.domain.policy.view import Phase
from hellowin.shows.files import classic
from tests.unit.domain.party import DAY, HOST, Party


def test_the_owl_has_a_line_for_every_turn_of_the_story():
    party = Party()
    party.play_to_dawn()
    patch_with_bonfire = "last-pumpkin bonfire-open bonfire-done scene-ready"
    assert " ".join(party.owl_lines()) == (
        f"bar-ready day last-pumpkin scene-ready sunset {patch_with_bonfire} night {patch_with_bonfire} "
        "circle circle-done dice dice-won rising twist reveal cursed cursed-done riddle first-blade dawn"
    )


def test_the_owl_welcomes_the_first_guest_only():
    party = Party(players=())
    party.join("ann", "bob")
    assert party.owl_lines() == ["welcome"]


def test_the_owl_names_whoever_finished_the_last_pumpkin_not_whoever_clicked_after():
    party = Party(DAY, players=["ann", "bob"], scene_stage_max=(0, 1), pumpkin_per_player=0)
    party.finish(*PUMPKINS[1:])
    party.click("pumpkin-1", 2, "bob")
    party.click("pumpkin-1", 1, "ann")
    party.work()
    thanks, ready = party.state.owl
    assert (thanks.line, thanks.about.name, ready.line) == ("last-pumpkin", "Bob", "scene-ready")
    assert ready.started_at == thanks.until


@pytest.mark.parametrize("line", ["cheer", "dice-won"])
def test_the_moderators_line_cuts_in_and_lasts_its_known_time(line):
    party = Party(Phase.REVEAL)
    party.host(c.OwlSay(line=line))
    assert party.state.owl == [e.OwlSpoke(party.room.now, party.room.now + classic().show.lines[line], line)]
    party.wait(classic().show.lines[line])
    assert party.state.owl == []


def test_free_text_stays_text_and_lasts_longer_the_longer_it_is():
    party = Party()
    party.host(c.OwlSay(text=" <b>Pizza</b>\nis here "))
    party.host(c.OwlSay(text="Hoo! " * 50))
    short, long = party.heard(e.OwlSpoke)
    assert (short.text, party.state.owl) == ("<b>Pizza</b> is here", [long])
    assert short.until < long.until


@pytest.mark.parametrize("command", [c.OwlSay(), c.OwlSay(text=" \n"), c.OwlSay(line="unheard-of")])
def test_the_owl_needs_something_to_say(command):
    refusal = Party().refusal(HOST, command)
    assert refusal.error == "bad request"
    assert "cheer" in refusal.details["detail"]


@pytest.mark.parametrize("tick_ms", [200, 750])
def test_the_autopilot_waits_a_minute_for_an_owl_that_never_stops_however_slow_the_ticks(tick_ms):
    party = Party(DAY, players=["ann"])
    party.meet_goal()
    party.host(c.OwlSay(text="And another thing."))
    party.host(c.SetAutopilot(on=True))
    began, scene = party.now, party.state.scene
    while party.state.scene == scene and party.now - began < 300_000:
        party.host(c.OwlSay(text="And another thing."))
        party.tick(tick_ms)
    assert 60_000 <= party.now - began <= 62_000
