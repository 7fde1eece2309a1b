"""The show for adults who do not program."""

import re
from dataclasses import replace

import pytest

from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import Plan
from hellowin.shows.files import read_show
from tests.support.games import classic_game

GAMES = {"tug", "freeze", "beat", "vote", "spotlight"}


def play(minutes):
    report = Evening(Plan(8, pace=minutes), replace(classic_game(), show=read_show("party").show)).play()
    assert report.stuck is None
    assert report.seconds == pytest.approx(minutes * 60, rel=0.25)
    return report


def test_in_a_quarter_of_an_hour_the_villain_comes_at_once_and_little_is_clicking():
    report = play(15)
    stretches = report.timeline
    assert next(it for it in stretches if it.name == "rising").end_ms < 60_000
    assert 0 < sum(it.end_ms - it.start_ms for it in stretches if it.verb == "click") < report.seconds * 1000 / 5
    assert {*[it.name for it in stretches if it.name in GAMES][: len(GAMES)]} == GAMES


def test_a_short_evening_passes_over_the_acts_that_are_for_longer_ones():
    assert [part.name for part in play(5).parts] == ["bar", "rising", "sunset", "staff", "reveal", "boss"]


def test_a_short_evening_has_games_as_well_as_questions():
    played = {it.name for it in play(5).timeline}
    assert "question" in played
    assert played & GAMES


def test_it_has_no_servers_and_no_elephant():
    words = read_show("party").words_in("en")
    assert [text for text in words.values() if re.search("server|php|elephant|trunk|stitch|firewall", text, re.I)] == []
