import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine import loop
from hellowin.domain.engine.field.paths import length, on_lawn, position
from hellowin.domain.engine.players import presence
from hellowin.domain.mechanics.garden.wire import GardenEffect
from hellowin.domain.wire.parts import Look
from tests.unit.domain.party import DAY, HOST, Party


def test_registering_puts_a_character_on_the_lawn_with_its_look():
    party = Party(players=())
    presence.arrive(party.room, "ann")
    me = party.call("ann", c.Register("  Ann   Lee ", Look(1, 2, 3))).player
    assert (me.name, me.look) == ("Ann Lee", Look(1, 2, 3))
    assert on_lawn(*me.walker.home) == me.walker.home
    assert party.state.walkers == [me.walker] == [it.walker for it in party.heard(e.WalkerShown)]


def test_registering_again_renames_the_one_character_and_keeps_its_look_and_mug():
    party = Party()
    party.fetch_mug()
    look = party.me().look
    party.call("ann", c.Register("Annie"))
    assert [(it.name, it.look, it.mug) for it in party.state.walkers] == [("Annie", look, "full")]


@pytest.mark.parametrize(
    ("player", "command", "error"),
    [
        (None, c.Register("Nobody"), "anonymous"),
        ("bob", c.Register(" "), "invalid name"),
        ("ann", c.Register("x" * 25), "invalid name"),
        ("bob", c.Move(5, 50), "no character"),
        (None, c.Move(5, 50), "no character"),
        ("bob", c.Emote("🎃"), "no character"),
    ],
)
def test_a_character_needs_an_identity_and_a_name(player, command, error):
    assert Party().refusal(player, command).error == error


def test_asking_who_you_are_makes_no_record():
    party = Party(players=())
    assert (party.me("bob").name, party.me(None), party.room.players) == ("", None, {})


def test_a_walk_takes_its_length_over_the_speed_and_everyone_hears_of_it():
    party = Party(DAY)
    walk = party.call("ann", c.Move(1000, -1000)).walk
    assert walk.path[-1] == (97, 44)
    assert walk.arrives_at - walk.started_at == round(length(walk.path) / 12 * 1000)
    assert party.heard(e.WalkerMoved) == [e.WalkerMoved("ann", walk)]


def test_a_new_walk_starts_from_wherever_the_character_has_got_to():
    party = Party(DAY)
    party.run_errand("ann", c.Move(3, 95))
    first = party.call("ann", c.Move(97, 95)).walk
    party.wait(1000)
    assert party.call("ann", c.Move(3, 44)).walk.path[0] == position(first, party.room.now) == (15, 95)


def test_the_bar_has_no_patch_to_walk_around():
    assert Party().call("ann", c.Move(50, 63)).walk.path[1:] == [(50, 63)]


def test_a_character_leaves_five_seconds_after_its_last_tab():
    party = Party()
    party.leave("ann")
    assert party.wait_until(lambda: not party.state.walkers) == 5000
    assert party.heard(e.WalkerLeft) == [e.WalkerLeft("ann")]


def test_a_reload_does_not_drop_or_move_the_character():
    party = Party()
    party.run_errand("ann", c.Move(10, 90))
    before = party.walker()
    party.leave("ann")
    party.wait(4000)
    presence.arrive(party.room, "ann")
    party.wait(10_000)
    assert (party.state.walkers, party.heard(e.WalkerLeft)) == ([before], [])


def test_a_returning_player_gets_their_character_back_without_registering():
    party = Party()
    party.leave("ann")
    party.wait(6000)
    party.forget()
    presence.arrive(party.room, "ann")
    party.commit()
    assert [it.walker.name for it in party.told("ann", e.You)] == [it.name for it in party.state.walkers] == ["Ann"]


def test_a_character_whose_socket_closed_before_it_registered_does_not_stay():
    party = Party(players=())
    party.call("bob", c.Register("Bob"))
    party.wait(5200)
    assert party.state.crowd == 0


def test_a_full_room_drops_only_records_that_nobody_would_miss():
    party = Party(players=["ann", "bob", "cy"], max_players=3)
    party.shoot(player="bob")
    assert party.refusal("dee", c.Register("Dee")).error == "room full"
    party.leave("bob", "cy")
    party.wait(6000)
    party.join("dee")
    assert set(party.room.players) == set(party.reloaded().players) == {"ann", "bob", "dee"}
    assert party.refusal("eve", c.Register("Eve")).error == "room full"


def test_a_stranger_in_a_full_room_still_clicks_but_keeps_no_score():
    party = Party(DAY, max_players=1)
    party.click("pumpkin-1", player="bob")
    assert (party.state.total, party.me("bob").clicks) == (1, 0)


def test_a_gardens_effect_applies_once_and_only_since_the_last_wipe():
    party = Party()
    for effect in (
        GardenEffect("ann", 0, 1, costume="cape"),
        GardenEffect("ann", 0, 2, firework=True),
        GardenEffect("ann", 0, 2, firework=True),
        GardenEffect("ann", 0, 1, costume="late"),
        GardenEffect("ann", 1, 3, costume="wiped"),
        GardenEffect("nobody", 0, 1, firework=True),
    ):
        party.call(HOST, effect)
    assert (party.state.walkers[0].costume, party.heard(e.Firework)) == ("cape", [e.Firework("ann")])


def test_a_guests_own_record_totals_the_hosts_candy_so_that_a_phone_that_was_offline_can_tell_them():
    party = Party()
    party.leave("ann")
    for serial, candy in ((1, 25), (1, 25), (2, 10), (3, -5)):
        loop.apply(party.room, HOST, GardenEffect("ann", 0, serial, candy=candy))
    assert party.me("ann").more == {"candyGiven": 30}
