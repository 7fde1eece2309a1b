"""The engine knows no mechanic: any one can be left out, with those that use it, and the rest are played."""

from random import Random

import pytest
from msgspec.structs import replace

from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import Plan
from hellowin.domain.engine.hooks.catalog import Catalog
from hellowin.domain.engine.methods import ENGINE_METHODS
from hellowin.domain.game import Game, catalog_with
from hellowin.domain.protocol.messages import FILLED
from hellowin.shows.files import classic

WHOLE = catalog_with()


def game_without(gone):
    catalog = Catalog([it for name, it in WHOLE.mechanics.items() if name not in gone], (), ENGINE_METHODS, FILLED)

    def can_play(name):
        return name not in gone and not gone & {*WHOLE.mechanics[name].needs}

    show = classic().show
    acts = [replace(act, mechanics={n: it for n, it in act.mechanics.items() if can_play(n)}) for act in show.acts]
    catalog.check(show := replace(show, acts=tuple(acts)))
    return Game(show, random=Random(1), catalog=catalog)


@pytest.mark.parametrize("name", WHOLE.mechanics)
def test_an_evening_is_played_to_its_end_without_any_one_mechanic(name):
    evening = Evening(Plan(2, pace=5), game_without(WHOLE.users[name]))
    report = evening.play()
    assert (report.dawn, report.faults) == (True, [])
    assert name not in evening.room.mechanics
    assert report.commands > 100


def test_a_room_opens_and_reaches_its_end_with_no_mechanic_at_all():
    report = Evening(Plan(2, pace=5), game_without({*WHOLE.mechanics})).play()
    assert (report.dawn, report.faults) == (True, [])
