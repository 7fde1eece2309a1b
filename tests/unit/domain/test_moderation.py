import msgspec
import pytest

from hellowin.domain.mechanics import presence
from hellowin.domain.mechanics.dice import SIXES
from hellowin.domain.phase import Phase
from hellowin.domain.wire import commands as c
from hellowin.domain.wire import events as e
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
    while party.room.phase is not Phase.DICE:
        party.move_on(force=True)
    party.roll("p1", SIXES)
    while party.room.phase is not Phase.BOSS:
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
    assert b"Zed" not in msgspec.json.encode([everything, stored.core, stored.players])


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
    assert found(party, "")[:2] == ["ann", "guest-79"]
