import msgspec
import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine.players import presence
from hellowin.domain.mechanics.boss.wire import Boss
from hellowin.domain.mechanics.riddle.wire import Healed
from hellowin.domain.policy.view import Phase
from tests.unit.domain.party import Party

TRIO = ["ann", "bob", "cy"]


def test_the_first_rapier_wakes_the_boss_and_the_owl_names_its_finder_once():
    party = Party(Phase.BOSS, players=TRIO)
    assert (party.state.boss, party.state.goal.key) == (None, "word")
    party.arm("bob")
    party.arm("ann")
    assert (party.state.boss, party.state.goal.key) == (Boss(165, 165), "boss")
    assert [(it.line, it.about.name) for it in party.heard(e.OwlSpoke)] == [("first-blade", "Bob")]


def test_a_wrong_word_makes_a_zombie_who_recovers_alone_after_fifteen_seconds():
    party = Party(Phase.BOSS)
    assert not party.call("ann", c.SayWord("spoon")).correct
    assert party.refusal("ann", c.SayWord("rapier")).error == party.refusal("ann", c.Move(5, 50)).error == "zombified"
    assert party.wait_until(lambda: not party.walker().zombie) == 15_000
    party.arm()


def test_only_the_first_to_cure_a_zombie_earns_five_points():
    party = Party(Phase.BOSS, players=TRIO)
    party.call("ann", c.SayWord("spoon"))
    cures = [party.call(healer, c.Cure("ann")) for healer in TRIO]
    assert cures == [Healed(False, 0), Healed(True, 5), Healed(False, 0)]
    assert (party.walker().zombie, party.heard(e.Cured)) == (False, [e.Cured("ann", "bob")])


def test_an_earlier_spells_timer_does_not_lift_a_later_one():
    party = Party(Phase.BOSS, players=TRIO)
    party.call("ann", c.SayWord("spoon"))
    party.wait(10_000)
    party.call("bob", c.Cure("ann"))
    party.call("ann", c.SayWord("fork"))
    assert party.wait_until(lambda: not party.walker().zombie) == 15_000


def test_one_strike_takes_the_last_health_point_and_dawn_follows_by_itself():
    party = Party(Phase.BOSS, players=TRIO, boss_hp_base=3, boss_hp_per_player=0)
    party.arm("ann")
    party.arm("bob")
    party.call("cy", c.SayWord("spoon"))
    assert [party.call(player, c.Strike()).hp for player in ("ann", "bob", "ann")] == [2, 1, 0]
    assert party.refusal("bob", c.Strike()).error == "not now"
    party.work()
    assert party.state.finale.step == 7
    assert not any(walker.zombie or walker.armed for walker in party.state.walkers)


def test_the_boss_keeps_its_damage_and_a_last_point_when_its_limit_changes():
    party = Party(Phase.BOSS)
    party.arm()
    for _ in range(20):
        party.call("ann", c.Strike())
    party.host(c.SetBonus("boss", 5))
    assert party.state.boss == Boss(30, 50)
    party.host(c.SetBonus("boss", -40))
    assert party.state.boss == Boss(1, 5)
    assert party.call("ann", c.Strike()).hp == 0


def test_the_hints_grow_plainer_over_ninety_seconds_and_never_give_the_word():
    party = Party(Phase.BOSS)
    masks = [party.state.riddle.mask]
    party.wait(1000)
    for _ in range(4):
        party.wait(30_000)
        masks.append(party.state.riddle.mask)
    assert masks == ["______", "r_____", "r____r", "r_p__r", "r_p__r"]


def test_the_answer_reaches_only_the_panel():
    party = Party(Phase.BOSS, magic_word=("lantern",), magic_riddle="I glow.")
    party.call("ann", c.SayWord("lantern"))
    assert b"lantern" not in msgspec.json.encode([party.state, party.events, party.personal])
    assert (party.panel.magic_word, party.state.riddle.text, party.state.riddle.custom) == (
        ["lantern"],
        "I glow.",
        True,
    )


@pytest.mark.parametrize(
    ("at", "player", "command", "error"),
    [
        (Phase.CURSED, "ann", c.SayWord("rapier"), "not now"),
        (Phase.CURSED, "ann", c.Cure("bob"), "not now"),
        (Phase.DAWN, "ann", c.Strike(), "not now"),
        (Phase.BOSS, "ann", c.Strike(), "unarmed"),
        (Phase.BOSS, None, c.Strike(), "unarmed"),
        (Phase.BOSS, None, c.SayWord("rapier"), "no character"),
        (Phase.BOSS, None, c.Cure("ann"), "no character"),
    ],
)
def test_a_call_out_of_turn_is_refused(at, player, command, error):
    assert Party(at).refusal(player, command).error == error


def test_a_rapier_cannot_be_lost_to_a_second_guess():
    party = Party(Phase.BOSS)
    party.arm()
    assert party.refusal("ann", c.SayWord("spoon")).error == "armed"


def test_a_guest_who_drops_out_for_minutes_comes_back_armed_and_where_they_stood():
    party = Party(Phase.BOSS, players=["ann", "bob"])
    party.arm()
    party.run_errand("ann", c.Move(10, 90))
    before = party.walker()
    party.leave("ann")
    party.wait(180_000)
    party.restart()
    presence.arrive(party.room, "ann")
    assert party.walker() == before


def test_dropping_out_neither_lifts_a_spell_nor_makes_it_last():
    party = Party(Phase.BOSS)
    party.call("ann", c.SayWord("needle"))
    party.leave("ann")
    party.wait(6000)
    presence.arrive(party.room, "ann")
    assert party.walker().zombie
    party.wait(10_000)
    assert not party.walker().zombie


def test_a_russian_guest_gets_hints_in_their_own_alphabet():
    party = Party(Phase.BOSS)
    party.wait(31_000)
    assert (party.state.riddle.mask, party.state.riddle.translations["ru"]) == ("r_____", "р_____")
