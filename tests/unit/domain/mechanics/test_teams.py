from collections import Counter

from hellowin.client import commands as c
from tests.unit.domain.party import DAY, HOST, Party, crowd


def sizes(party):
    return sorted(Counter(party.me(player).team for player in party.room.present).values())


def test_guests_and_latecomers_are_spread_evenly_and_keep_their_team():
    party = Party(players=10)
    party.host(c.SetTeams(3))
    assert sizes(party) == [3, 3, 4]
    party.restart()
    team = party.me().team
    party.join("late", "later", "ann")
    party.host(c.SetTeams(3, ["Sales", " "]))
    assert (sizes(party), party.me().team, party.walker().team) == ([4, 4, 4], team, team)
    assert [(it.name, it.members, it.custom) for it in party.state.teams[:2]] == [
        ("Sales", 4, True),
        ("Bats", 4, False),
    ]
    party.host(c.SetTeams(0))
    assert (party.me().team, party.state.teams) == (None, [])
    assert party.refusal(HOST, c.SetTeams(1)).error == "bad request"


def test_a_tables_link_holds_even_if_the_teams_are_made_later():
    party = Party(players=4)
    for player in crowd(3):
        party.call(player, c.Register(player, team=1))
    party.host(c.SetTeams(2))
    assert [party.me(player).team for player in crowd(4)] == [1, 1, 1, 0]


def test_standings_are_for_each_active_member_so_a_small_team_can_win():
    party = Party(DAY, players=5)
    party.host(c.SetTeams(2))
    for player, team in zip(crowd(5), (0, 1, 1, 1, 1), strict=True):
        party.call(player, c.Register(player, team=team))
    for player in ("ann", "ann", *crowd(4)[1:]):
        party.shoot(player=player)
    party.wait(1000)
    assert [(team.members, team.points) for team in party.state.teams] == [(1, 20), (4, 10)]


def test_a_guest_who_has_scored_cannot_take_their_points_to_another_team():
    party = Party(DAY)
    party.host(c.SetTeams(2))
    party.shoot()
    assert party.call("ann", c.Register("Ann", team=1)).player.team == 0
