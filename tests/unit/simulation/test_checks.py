"""Each check of the simulation, shown to fail when its rule is broken on purpose."""

import msgspec
import pytest

from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import Plan
from hellowin.client import commands, events, replies
from hellowin.domain import protocol as internal
from hellowin.domain.engine.hooks.invariants import BrokenRule
from hellowin.domain.wire.base import Refused
from tests.support.games import classic_game


def bottomless_mug(rule, mechanic, player, command):
    reply = rule(mechanic, player, command)
    mechanic.players[player].character.traits["mug"] = "clinked"
    return reply


def mugs_from_nowhere(rule, mechanic, player, command):
    mechanic.state.mugs += 1
    return rule(mechanic, player, command)


def everyone_hits(rule, mechanic, player, command):
    return replies.Shot(hit=True, points=rule(mechanic, player, command).points)


def shot_and_escaped(rule, mechanic, player, command):
    reply = rule(mechanic, player, command)
    if reply.hit:
        mechanic.announce(events.FlyerEscaped(command.flyer))
    return reply


def cure_does_not_take(rule, mechanic, player, command):
    reply = rule(mechanic, player, command)
    mechanic.field.set_trait(mechanic.players[command.walker], "zombie", True)
    return reply


def boss_dies_again(rule, mechanic, player, command):
    rule(mechanic, player, command)
    return replies.Struck(0)


def stage_skipped(rule, mechanic, player, command):
    rule(mechanic, player, command)
    mechanic.announce(events.StageReached(command.element, command.stage + 2))


def click_counted_twice(rule, mechanic, player, command):
    rule(mechanic, player, command)
    return rule(mechanic, player, command)


def reveal_flatters(rule, mechanic, player, command):
    reply = rule(mechanic, player, command)
    mechanic.advance("rolls")
    return reply


def refusal_scores(rule, mechanic, players, commands):
    try:
        return rule(mechanic, players, commands)
    except Refused:
        mechanic.award(players[0], 1)
        raise


def change_is_not_saved(rule, mechanic, player, command):
    reply = rule(mechanic, player, command)
    mechanic._engine.delta.players.pop(player)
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
def test_the_simulation_catches_a_broken_rule(command, bug, complaint):
    game = classic_game()
    method = game.catalog.methods[command]
    game.catalog.methods[command] = msgspec.structs.replace(method, rule=lambda *call: bug(method.rule, *call))
    with pytest.raises(BrokenRule, match=complaint):
        Evening(Plan(60, pace=5), game).play()
