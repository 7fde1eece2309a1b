"""The classic acts, dropped, repeated and reordered."""

from random import Random

import pytest
from msgspec.structs import replace

from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import Plan
from hellowin.domain.engine.host.panel import panel_of
from hellowin.domain.game import Game
from hellowin.shows.files import classic
from tests.unit.domain.party import Party

SHOWS = {
    "dice first": "dice bar day dawn",
    "two bosses": "bar boss cursed boss dawn",
    "no bar": "day night circle dice reveal dawn",
    "no finale": "bar day sunset dawn",
    "the ritual after the boss": "boss day circle sunset dawn",
    "two acts only": "cursed dawn",
    "everything twice": "bar bar day day dice dice circle circle cursed cursed dawn",
    "nothing to do": "rising reveal dawn",
}


def game_of(title):
    acts = {act.name: act for act in classic().show.acts}
    game = Game(replace(classic().show, acts=tuple(acts[name] for name in SHOWS[title].split())), random=Random(1))
    game.catalog.check(game.show)
    return game


@pytest.mark.parametrize("pace", [None, 5])
@pytest.mark.parametrize("title", SHOWS)
def test_a_crowd_plays_every_act_in_order_and_none_is_forced_or_won_in_advance(title, pace):
    game = game_of(title)
    report = Evening(Plan(4, pace=pace), game).play()
    assert (report.dawn, report.forces, report.faults) == (True, 0, [])
    assert [part.name for part in report.parts] == SHOWS[title].split()[:-1]
    assert all(part.goal.done for part, act in zip(report.parts, game.show.acts, strict=False) if act.mechanics)


@pytest.mark.parametrize("title", SHOWS)
def test_a_jump_reaches_every_act_with_its_goal_still_to_meet(title):
    party = Party(game=game_of(title))
    for index, act in reversed(list(enumerate(party.room.show.acts))):
        party.jump(index)
        party.tick()
        state = party.state
        assert (state.playing.index, state.playing.name) == (index, act.name)
        assert not act.mechanics or state.goal.done < state.goal.need
        assert party.reloaded().progress == party.room.progress
    assert not party.errors


def test_the_panel_is_told_which_mechanics_the_show_has():
    assert panel_of(Party(game=game_of("no finale")).room).mechanics == ["beer", "ritual"]
