from random import Random

import pytest

from hellowin.client import commands
from hellowin.domain.engine import loop
from hellowin.domain.engine.field.characters import walker_of
from hellowin.domain.engine.hooks.bots import Brain
from hellowin.domain.engine.screens.snapshots import snapshot_of
from hellowin.domain.game import behaviours_of, catalog_with
from hellowin.domain.wire.base import Refused
from tests.support.games import classic_room


def new_brain(**options):
    return Brain(Random(1), behaviours_of(catalog_with().mechanics.values()), "Ada", **options)


def sent(brain, kind, seconds, *, scene=4, step=None):
    """The commands of one kind that a brain sends while the room stands still, each with its time."""
    room = classic_room(0)
    loop.apply(room, None, commands.Jump(1, scene, step))
    loop.apply(room, "ada", commands.Register("Ada"))
    state, me, now = snapshot_of(room), walker_of(room, room.players["ada"]), 0
    while now < seconds * 1000:
        command, again_at = brain.decide(state, me, now)
        assert again_at > now
        if isinstance(command, kind):
            yield command, now
        now = again_at


@pytest.mark.parametrize("rate", [0.5, 4, 15])
def test_a_brain_taps_at_about_its_rate(rate):
    taps = list(sent(new_brain(rate=rate), commands.Click, 400, scene=1))
    assert len(taps) / 400 == pytest.approx(rate, rel=0.1)


def test_a_brain_takes_up_the_servers_count_of_attempts_and_its_time_to_wait():
    brain = new_brain()
    rolls = sent(brain, commands.Roll, 100, step=1)
    roll, _ = next(rolls)
    brain.learn(roll, Refused("bad attempt", last=7))
    roll, _ = next(rolls)
    assert roll.attempt == 8
    brain.learn(roll, Refused("wait", openAt=50_000))
    assert next(rolls) == (commands.Roll(8), 50_000)


def test_a_brain_guesses_wrongly_at_times_and_rightly_only_when_given_the_words():
    def guesses(words):
        return {guess.text for guess, _ in sent(new_brain(words=words), commands.SayWord, 600, step=6)}

    assert guesses(["sabre"]) > {"sabre"}
    assert "sabre" not in guesses([])
