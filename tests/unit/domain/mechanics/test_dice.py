import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine import loop
from hellowin.domain.mechanics.dice.mechanic import SIXES, THROWS, faces
from hellowin.domain.policy.view import Phase
from hellowin.domain.wire.parts import Person
from tests.unit.domain.party import HOST, Party


def test_every_throw_of_three_dice_is_equally_likely():
    sides = range(1, 7)
    assert [faces(throw) for throw in range(THROWS)] == [(x, y, z) for x in sides for y in sides for z in sides]


def test_a_repeated_attempt_returns_its_dice_and_counts_once_even_after_a_restart():
    party = Party(Phase.DICE)
    throws = [party.roll(throw=throw).dice for throw in (7, 100, 33)]
    party.restart()
    before = party.fingerprint()
    assert [party.call("ann", c.Roll(attempt)).dice for attempt in (1, 2, 3)] == throws
    assert party.fingerprint() == before
    assert [it.dice for it in party.heard(e.Rolled)] == throws


def test_the_next_attempt_waits_for_the_cooldown():
    party = Party(Phase.DICE)
    party.roll()
    open_at = party.room.now + 1800
    party.tick(1799)
    refusal = party.refusal("ann", c.Roll(2))
    assert (refusal.error, refusal.details) == ("wait", {"openAt": open_at})
    party.tick(1)
    assert party.call("ann", c.Roll(2)).attempt == 2


@pytest.mark.parametrize("attempt", [-1, 0, 3])
def test_attempts_come_in_order(attempt):
    party = Party(Phase.DICE)
    party.roll()
    refusal = party.refusal("ann", c.Roll(attempt))
    assert (refusal.error, refusal.details) == ("bad attempt", {"last": 1})


def test_attempts_count_from_one_again_in_a_new_round():
    party = Party(Phase.DICE)
    party.roll(throw=7)
    party.jump(Phase.DICE)
    assert party.me().attempt == 0
    assert party.call("ann", c.Roll(1)).dice == (1, 1, 1)


def test_whoever_completes_the_rooms_sixes_wins():
    party = Party(Phase.DICE, players=20)
    party.roll("guest-1", SIXES)
    assert (party.state.ready, party.state.dice.winner, party.state.goal.need) == (False, None, 2)
    party.roll("ann", SIXES)
    assert (party.state.ready, party.state.dice.winner) == (True, Person("ann", "Ann"))
    assert [(it.line, it.about) for it in party.heard(e.OwlSpoke)] == [("dice-won", Person("ann", "Ann"))]


def test_after_the_win_only_a_repeat_is_answered():
    party = Party(Phase.DICE, players=["ann", "bob"])
    party.roll("ann", SIXES)
    assert party.refusal("bob", c.Roll(1)).error == party.refusal(HOST, c.OwlRoll()).error == "not now"
    party.move_on()
    assert party.call("ann", c.Roll(1)).dice == (6, 6, 6)


def test_a_lowered_goal_wins_and_is_ready_in_the_same_commit():
    party = Party(Phase.DICE, players=20)
    party.roll("ann", SIXES)
    loop.apply(party.room, HOST, c.SetMultiplier(0.5))
    assert (party.state.dice.won, party.state.ready) == (True, True)


def test_the_owl_misses_twice_and_then_wins_for_nobody():
    party = Party(Phase.DICE, players=20)
    party.roll("ann", SIXES)
    throws = [party.host(c.OwlRoll()).dice for _ in range(3)]
    assert [throw == (6, 6, 6) for throw in throws] == [False, False, True]
    assert party.owl_lines() == ["owl-miss", "owl-miss", "owl-won"]
    assert (party.state.ready, party.state.dice.winner, party.panel.figures.rolls) == (True, None, 1)


@pytest.mark.parametrize(
    ("at", "player", "command", "error"),
    [
        (Phase.CIRCLE, "ann", c.Roll(1), "not now"),
        (Phase.CIRCLE, HOST, c.OwlRoll(), "not now"),
        (Phase.DICE, "stranger", c.Roll(1), "no character"),
    ],
)
def test_the_table_is_for_characters_in_its_own_step(at, player, command, error):
    assert Party(at).refusal(player, command).error == error
