from hypothesis import given
from hypothesis import strategies as st

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine.players.ranking import Ranking
from hellowin.domain.engine.players.scores import award
from hellowin.domain.policy.view import Phase
from hellowin.domain.wire.internal import GetResults
from tests.unit.domain.party import DAY, Party, crowd, seeded


def top(party):
    return [(row.name, row.points) for row in party.state.top]


def test_every_tenth_click_or_strike_earns_a_point():
    party = Party(Phase.BOSS)
    party.arm()
    assert party.click("pumpkin-1", 9) is None
    assert party.call("ann", c.Strike()).points == 1
    assert party.click("pumpkin-1", 10).points == 1
    assert (party.me().clicks, party.me().strikes, party.me().points) == (19, 1, 15 + 2)


def test_the_top_has_ten_rows_and_everyone_has_a_rank_however_low():
    party = Party(DAY, players=13)
    for points, player in enumerate(crowd(13)[1:], 1):
        for _ in range(points):
            party.click("pumpkin-1", 10, player)
            party.tick(1000)
    assert top(party) == [(f"Guest-{points}", points) for points in range(12, 2, -1)]
    assert [party.me(player).rank for player in ("guest-12", "guest-1", "ann")] == [1, 12, 13]


def test_equals_share_a_rank_and_whoever_got_there_first_stays_ahead_after_a_restart():
    party = Party(players=["ann", "bob", "cy"])
    party.shoot(player="bob")
    party.shoot(player="ann")
    party.restart()
    assert top(party) == [("Bob", 10), ("Ann", 10)]
    assert [party.me(player).rank for player in ("ann", "bob", "cy")] == [1, 1, 3]


def test_the_top_is_announced_at_most_twice_a_second_and_ends_up_true():
    party = Party(DAY)
    for _ in range(30):
        award(party.room, "ann", 1)
        party.tick(100)
    assert 5 <= len(party.heard(e.Top)) <= 7
    party.wait(600)
    assert party.heard(e.Top)[-1].board == party.state.top


def test_bots_count_toward_limits_but_not_for_the_top_or_the_results():
    party = Party()
    party.join("robot", bot=True)
    party.shoot(player="robot")
    party.wait(3200)
    assert (party.state.limits.players, party.panel.people) == (2, 1)
    assert (top(party), party.me("robot").rank, party.me().rank) == ([], None, 1)
    assert [row.name for row in party.host(GetResults()).players] == ["Ann"]


def test_points_earned_before_registering_are_kept():
    party = Party(DAY, players=())
    party.click("pumpkin-1", 20, "bob")
    assert top(party) == []
    party.join("bob")
    assert top(party) == [("Bob", 2)]


def test_scores_outlive_leaving_and_a_reset():
    party = Party()
    party.shoot()
    party.leave("ann")
    party.wait(6000)
    party.host(c.Reset(1))
    [row] = party.host(GetResults()).players
    assert (top(party), row.points, row.shots, row.here) == ([("Ann", 10)], 10, 1, False)


@seeded
@given(
    st.dictionaries(st.sampled_from("abcdef"), st.integers(0, 20)),
    st.lists(st.tuples(st.sampled_from("abcdefgh"), st.none() | st.integers(1, 10))),
)
def test_the_ranking_agrees_with_sorting_everyone(points, changes):
    ranking = Ranking()
    ranking.fill(dict(points))
    for player, gain in changes:
        before = points.pop(player, 0)
        if gain is None:
            ranking.remove(player)
        else:
            points[player] = before + gain
            ranking.put(player, before + gain)
    assert list(ranking.best_first()) == sorted(points, key=lambda player: -points[player])
    for player in "abcdefgh":
        expected = 1 + sum(other > points[player] for other in points.values()) if player in points else None
        assert ranking.rank(player) == expected


def test_the_podium_is_final_at_dawn():
    party = Party(Phase.BOSS, players=["ann", "bob"])
    party.shoot()
    party.move_on(force=True)
    top = party.state.top
    assert [party.shoot(player="bob").points, party.click("pumpkin-1", 10, "bob")] == [0, None]
    assert party.state.top == top
