import msgspec
import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine.players import presence
from hellowin.domain.mechanics.dice.mechanic import SIXES
from hellowin.domain.mechanics.garden.wire import OpenGarden
from hellowin.domain.policy.view import Phase
from hellowin.domain.wire.internal import GetResults
from tests.unit.domain.party import DAY, HOST, NIGHT, Party, crowd


def found(party, text):
    return [player.id for player in party.host(c.Search(text)).players]


@pytest.fixture
def famous():
    """Zed finished the last pumpkin, won the dice, leads the top, and is being praised by the owl."""
    party = Party(NIGHT, players=["ann", "p1"], pumpkin_per_player=0)
    party.call("p1", c.Register("Zed"))
    party.finish(player="p1")
    while party.phase is not Phase.DICE:
        party.move_on(force=True)
    party.roll("p1", SIXES)
    while party.phase is not Phase.BOSS:
        party.move_on(force=True)
    party.arm("p1")
    state = party.state
    places = (state.walkers, state.top, state.owl, state.dice.winner, state.finale.reveal, party.panel)
    assert all(b"Zed" in msgspec.json.encode(place) for place in places)
    party.forget()
    return party


@pytest.mark.parametrize(
    ("command", "name"), [(c.Rename("p1", "Pumpkin"), "Pumpkin"), (c.Kick("p1"), ""), (c.Ban("p1"), "")]
)
def test_a_removed_name_is_gone_from_everywhere_in_the_same_commit(famous, command, name):
    famous.host(command)
    assert famous.heard(e.Renamed) == [e.Renamed("p1", name)]
    assert all(famous.heard(counter) for counter in (e.Top, e.DiceChanged, e.RevealChanged))
    stored = famous.reloaded()
    everything = [famous.state, famous.events, famous.personal, famous.panel, famous.host(GetResults())]
    assert b"Zed" not in msgspec.json.encode([everything, stored.record])
    assert stored.players["p1"].name == name


def test_changing_your_name_does_not_hide_the_old_one_from_a_kick(famous):
    famous.call("p1", c.Register("Angel"))
    famous.host(c.Kick("p1"))
    assert b"Zed" not in msgspec.json.encode(famous.state)


def test_a_name_that_the_moderator_chose_sticks():
    party = Party()
    party.host(c.Rename("ann", "Pumpkin"))
    assert party.call("ann", c.Register("Ann")).player.name == "Pumpkin"


def test_a_kicked_player_is_told_and_may_come_back_with_their_points():
    party = Party()
    party.shoot()
    party.host(c.Kick("ann"))
    presence.arrive(party.room, "ann")
    assert (party.personal["ann"], party.state.crowd) == ([e.You(None), e.Removed(banned=False)], 0)
    party.call("ann", c.Register("Sorry"))
    assert [(row.name, row.points) for row in party.state.top] == [("Sorry", 10)]


@pytest.mark.parametrize(
    "command", [c.Register("Ann"), c.Click("pumpkin-1"), c.Shoot("f1"), c.Move(5, 50), c.Roll(1), c.Emote("🎃")]
)
def test_a_banned_players_actions_count_for_nothing_even_after_a_restart(command):
    party = Party(Phase.DICE)
    party.host(c.Ban("ann"))
    party.restart()
    assert party.refusal("ann", command).error == "banned"
    assert party.me().banned


def test_a_ban_can_be_lifted():
    party = Party()
    party.host(c.Ban("ann"))
    party.host(c.Ban("ann", on=False))
    assert party.call("ann", c.Register("Ann")).player.walker


def test_a_full_room_never_forgets_a_ban():
    party = Party(max_players=1)
    party.host(c.Ban("ann"))
    assert party.refusal("bob", c.Register("Bob")).error == "room full"


@pytest.mark.parametrize("player", ["stranger", None])
@pytest.mark.parametrize("command", [c.Click("pumpkin-1"), c.Shoot("f1")])
def test_a_locked_room_serves_no_strangers(player, command):
    party = Party(DAY)
    party.host(c.LockRoom(on=True))
    assert party.refusal(player, command).error == party.refusal("bob", c.Register("Bob")).error == "room locked"


def test_a_lock_does_not_shut_out_those_already_in():
    party = Party(DAY)
    party.host(c.LockRoom(on=True))
    party.leave("ann")
    party.wait(6000)
    party.join("ann")
    party.click("pumpkin-1")
    assert (party.state.crowd, party.state.total) == (1, 1)


@pytest.mark.parametrize(
    ("command", "error"),
    [
        (c.Rename("nobody", "Name"), "no target"),
        (c.Rename("ann", ""), "invalid name"),
        (c.Kick("nobody"), "no target"),
        (c.Ban("nobody"), "no target"),
    ],
)
def test_moderation_needs_a_real_player_and_a_valid_name(command, error):
    assert Party().refusal(HOST, command).error == error


def test_search_finds_part_of_a_name_in_any_case_or_an_id_newest_first():
    party = Party(players=80)
    party.call("ann", c.Register("Zoë Straße"))
    assert found(party, "ZOE\u0308") == found(party, " strasse") == found(party, "ann") == ["ann"]
    assert found(party, "guest") == found(party, "") == crowd(80)[:-51:-1]
    assert found(party, "nobody") == []


def test_someone_banned_long_ago_can_still_be_found():
    party = Party(players=80)
    party.host(c.Ban("ann"))
    assert found(party, "") == [*crowd(80)[:-50:-1], "ann"]


def rows(party, text=""):
    return [(row.name, row.status) for row in party.host(c.Search(text)).players]


def test_the_removed_are_listed_under_the_name_that_they_had_and_a_kicked_guest_can_be_banned():
    party = Party(players=["ann", "bob"])
    party.host(c.Kick("bob"))
    assert rows(party) == [("Bob", "kicked"), ("Ann", "here")]
    party.host(c.Ban("bob"))
    party.restart()
    assert rows(party, "bo") == [("Bob", "banned")]


def test_bots_never_bury_people_and_departed_ones_are_listed_only_by_name():
    party = Party()
    bots = [f"bot-{number}" for number in range(60)]
    party.join(*bots, bot=True)
    assert rows(party)[0] == ("Ann", "here")
    party.leave(*bots)
    party.wait(6000)
    assert (rows(party), rows(party, "bot-59")) == ([("Ann", "here")], [("Bot-59", "away")])


def test_the_host_sees_who_is_at_a_locked_door_and_can_admit_one_of_them():
    party = Party()
    party.host(c.LockRoom(on=True))
    for guest in ("bob", "eve"):
        presence.arrive(party.room, guest)
        party.refusal(guest, c.Register(guest.title()))
    assert party.state.locked
    assert rows(party) == [("Eve", "waiting"), ("Bob", "waiting"), ("Ann", "here")]

    party.host(c.Admit("bob"))
    assert party.personal["bob"] == [e.Admitted()]
    assert party.call("bob", c.Register("Bob")).player.walker
    assert party.refusal("eve", c.Register("Eve")).error == "room locked"
    party.host(c.Kick("bob"))
    assert party.refusal("bob", c.Register("Bob")).error == "room locked"


def knock(party, guest, name):
    presence.arrive(party.room, guest)
    assert party.refusal(guest, c.Register(name)).error == "room locked"


def test_a_guest_who_was_let_in_is_listed_so_under_their_name_until_they_come():
    party = Party(players=["ann", "bob"])
    for command in (c.LockRoom(on=True), c.Kick("ann"), c.Ban("bob")):
        party.host(command)
    knock(party, "eve", "Eve")
    party.leave("eve")
    for command in (c.Admit("eve"), c.Admit("ann"), c.Ban("bob", on=False)):
        party.host(command)
    party.restart()
    assert rows(party) == [("Eve", "admitted"), ("Bob", "admitted"), ("Ann", "admitted")]
    assert party.me("ann").admitted

    party.host(c.Kick("eve"))
    knock(party, "eve", "Eve")
    party.join("ann")
    assert rows(party) == [("Eve", "waiting"), ("Bob", "admitted"), ("Ann", "here")]


@pytest.mark.parametrize(("name", "kicked_as"), [("Angel", "Ann"), ("Ann", None)])
def test_a_kicked_guest_who_knocks_under_another_name_is_listed_and_found_by_both(name, kicked_as):
    party = Party()
    for command in (c.LockRoom(on=True), c.Kick("ann")):
        party.host(command)
    knock(party, "ann", name)
    for text in ("", "Ann", name):
        (row,) = party.host(c.Search(text)).players
        assert (row.name, row.status, row.kicked_as) == (name, "waiting", kicked_as)


def test_a_lifted_ban_reaches_the_guest_and_lets_them_past_the_lock():
    party = Party()
    for command in (c.Ban("ann"), c.LockRoom(on=True), c.Ban("ann", on=False)):
        party.host(command)
    assert party.personal["ann"][-1] == e.Admitted()
    assert party.call("ann", c.Register("Ann")).player.walker


def test_a_wipe_keeps_the_lock_and_the_bans():
    party = Party(players=["ann", "bob"])
    for command in (c.Ban("bob"), c.LockRoom(on=True), c.Wipe(1)):
        party.host(command)
    party.restart()
    assert (party.state.locked, rows(party)) == (True, [("Bob", "banned")])


def test_a_wipe_that_could_not_be_backed_up_is_refused():
    party = Party()
    party.room.wipe_refusal = "The disk is full."
    refusal = party.refusal(HOST, c.Wipe(1))
    assert (refusal.error, refusal.details) == ("no backup", {"detail": "The disk is full."})


def test_a_later_guest_with_the_same_name_or_a_look_alike_is_marked_and_told():
    party = Party(players=["robin"])
    party.restart()
    replies = [
        party.call(player, c.Register(name)) for player, name in (("b", "Robin"), ("c", "Rоbin"), ("b", "Robin"))
    ]
    assert [(it.player.name, it.name_change) for it in replies] == [
        ("Robin (2)", "taken"),
        ("Rоbin (3)", "taken"),
        ("Robin (2)", "taken"),
    ]
    party.host(c.Kick("robin"))
    assert party.call("d", c.Register("Robin")).name_change is None
    party.host(c.Rename("c", "robin"))
    assert party.me("c").name == "robin (3)"


def test_a_guest_is_told_when_their_name_was_replaced_in_their_language_or_is_the_hosts_choice():
    party = Party()
    reply = party.call("ann", c.Register("Shithead", language="ru"))
    assert (reply.name_change, reply.player.name.isascii()) == ("rude", False)
    party.host(c.Rename("ann", "Pumpkin"))
    assert party.call("ann", c.Register("Ann")).name_change == "fixed"


@pytest.mark.parametrize("playing", [False, True])
def test_nameless_visitors_to_the_garden_give_way_to_a_guest(playing):
    party = Party(players=[], max_players=3)
    for visitor in "xyz":
        party.call(visitor, OpenGarden(playing))
    party.restart()
    party.join("ann", "bob", "eve")
    assert party.state.crowd == 3


def test_a_garden_that_was_only_looked_at_holds_no_place_but_a_played_one_does():
    party = Party(players=["ann", "bob"], max_players=2)
    party.call("ann", OpenGarden(playing=True))
    party.call("bob", OpenGarden(playing=False))
    party.leave("ann", "bob")
    party.wait(6000)
    party.join("eve")
    assert party.refusal("zed", c.Register("Zed")).error == "room full"
    assert party.me("ann").name == "Ann"
