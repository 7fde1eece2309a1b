"""Each check of the simulation, shown to fail when its rule is broken on purpose."""

import pytest

from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import BrokenRule, Plan
from hellowin.domain.mechanics.walkers import character_of
from hellowin.domain.methods import METHODS
from hellowin.domain.wire import commands, events, internal, replies
from hellowin.domain.wire.base import Refused
from hellowin.policy import LockstepPolicy, Tuning


def bottomless_mug(rule, room, player, command):
    reply = rule(room, player, command)
    room.players[player].character.mug = "clinked"
    return reply


def mugs_from_nowhere(rule, room, player, command):
    room.part.mugs += 1
    return rule(room, player, command)


def everyone_hits(rule, room, player, command):
    return replies.Shot(hit=True, points=rule(room, player, command).points)


def shot_and_escaped(rule, room, player, command):
    reply = rule(room, player, command)
    if reply.hit:
        room.announce(events.FlyerEscaped(command.flyer))
    return reply


def cure_does_not_take(rule, room, player, command):
    reply = rule(room, player, command)
    character_of(room, room.players[command.walker]).zombie = True
    return reply


def boss_dies_again(rule, room, player, command):
    return replies.Struck(0) if room.part.boss_beaten else rule(room, player, command)


def stage_skipped(rule, room, player, command):
    rule(room, player, command)
    room.announce(events.StageReached(command.element, command.stage + 2))


def click_counted_twice(rule, room, player, command):
    rule(room, player, command)
    return rule(room, player, command)


def reveal_flatters(rule, room, player, command):
    reply = rule(room, player, command)
    room.round.figures.rolls += 1
    return reply


def refusal_scores(rule, room, player, command):
    try:
        return rule(room, player, command)
    except Refused:
        room.scores[player].clicks += 1
        raise


def change_is_not_saved(rule, room, player, command):
    reply = rule(room, player, command)
    room.news.players.pop(player)
    return reply


@pytest.mark.parametrize(
    ("command", "bug", "complaint"),
    [
        (commands.Drink, bottomless_mug, "a mug is drunk once"),
        (commands.TakeMug, mugs_from_nowhere, "a mug has one winner"),
        (commands.Shoot, everyone_hits, "a flyer has one winner"),
        (commands.Shoot, shot_and_escaped, "never both"),
        (commands.Cure, cure_does_not_take, "a cure has one winner"),
        (commands.Strike, boss_dies_again, "the last health point has one winner"),
        (internal.Advance, stage_skipped, "no stage is skipped"),
        (commands.Click, click_counted_twice, "every click counts once"),
        (commands.Roll, reveal_flatters, "the reveal is true"),
        (commands.Click, refusal_scores, "a refusal changes nothing"),
        (commands.Roll, change_is_not_saved, "stored state reloads equal"),
    ],
)
def test_the_simulation_catches_a_broken_rule(monkeypatch, command, bug, complaint):
    method = METHODS[command]
    monkeypatch.setitem(METHODS, command, method._replace(rule=lambda *call: bug(method.rule, *call)))
    with pytest.raises(BrokenRule, match=complaint):
        Evening(Plan(60, pace=5), Tuning(), LockstepPolicy()).play()
