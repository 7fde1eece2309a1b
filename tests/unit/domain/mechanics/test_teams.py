from collections import Counter

import pytest

from hellowin.client import commands as c
from hellowin.domain.mechanics.teams import mechanic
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
    party.wait(1000)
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


def seated(*teams):
    party = Party(DAY, players=len(teams))
    party.host(c.SetTeams(2))
    for player, team in zip(crowd(len(teams)), teams, strict=True):
        party.call(player, c.Register(player, team=team))
    party.wait(1000)
    return party


def points(party):
    party.wait(1000)
    return [team.points for team in party.state.teams]


def test_standings_are_for_each_head_so_a_small_team_can_win():
    party = seated(0, 1, 1, 1, 1)
    for player in ("ann", *crowd(4)[1:]):
        party.shoot(player=player)
    assert points(party) == [10, 7.5]


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("into_pass_ms", range(0, 1400, 200))
def test_a_crowd_that_is_counted_in_parts_has_each_point_counted_once(monkeypatch, into_pass_ms, restarts):
    monkeypatch.setattr(mechanic, "COUNTED_IN_A_TICK", 1)
    monkeypatch.setattr(mechanic, "COUNTED_ON_OPENING", 1)
    party, guests = seated(0, 0, 0, 1, 1, 1), crowd(6)
    party.wait(2000 + into_pass_ms)
    party.shoot(player=guests[0])
    party.host(c.MoveToTeam(guests[0], 1))
    party.host(c.MoveToTeam(guests[5], 0))
    if restarts:
        party.restart()
    party.wait(3000)
    assert [(it.members, it.points) for it in party.state.teams] == [(3, 3.3), (3, 0)]


def test_no_standing_falls_when_a_latecomer_scores_or_a_guest_leaves():
    party = seated(0, 1)
    for _ in range(3):
        party.shoot()
    assert points(party) == [30, 0]
    party.join("late")
    party.host(c.MoveToTeam("late", 0))
    party.shoot(player="late")
    assert points(party) == [35, 0]
    party.leave("ann")
    party.wait(150_000)
    party.restart()
    assert points(party) == [35, 0]


def test_bots_count_for_no_team():
    party = seated(0)
    party.join("bot-a", "bot-b", "bot-c", bot=True)
    for player in ("ann", "bot-a", "bot-b", "bot-c"):
        party.shoot(player=player)
    assert (points(party), [team.members for team in party.state.teams]) == ([10, 0], [1, 0])


def test_a_tables_link_moves_a_guest_who_has_scored_and_their_points_stay_behind():
    party = seated(0, 1)
    party.shoot()
    assert party.call("ann", c.Register("Ann", team=1)).player.team == 1
    assert points(party) == [10, 0]


def test_the_host_moves_a_guest_and_the_old_link_does_not_move_them_back():
    party = seated(0, 0)
    for _ in range(2):
        party.host(c.MoveToTeam("ann", 1))
    party.call("ann", c.Register("Ann", team=0))
    party.tick()
    assert (party.phone("ann")["teams"], party.walker().team) == ({"team": 1}, 1)
    assert party.refusal(HOST, c.MoveToTeam("ann", 2)).error == "bad request"
    assert party.refusal(HOST, c.MoveToTeam("nobody", 1)).error == "no target"


def test_a_wipe_keeps_the_teams_and_their_names_but_no_standing():
    party = seated(0, 1)
    party.host(c.SetTeams(2, ["Sales", "Support"]))
    party.shoot()
    party.host(c.Wipe(party.state.round))
    party.restart()
    assert [(it.name, it.members, it.points) for it in party.state.teams] == [("Sales", 0, 0), ("Support", 0, 0)]


def test_with_everyone_in_one_team_a_tug_is_between_halves_of_the_room():
    party = seated(1, 1)
    tug = party.start("tug")
    for player in ("ann", "ann", "guest-1"):
        party.call(player, c.ActInChallenge(tug.id))
    party.wait_until(lambda: party.challenge.until)
    assert [party.challenge.live[it] for it in ("byTeam", "pulls", "winner")] == [False, [2, 1], 0]


@pytest.mark.parametrize("teams", [(0,), (0, 0), (0, 1)])
def test_nobody_wins_a_tug_in_which_nobody_taps(teams):
    party = seated(*teams)
    party.start("tug")
    party.wait_until(lambda: party.challenge.until)
    assert (party.challenge.live["pulls"], party.challenge.live["winner"]) == ([0, 0], None)
