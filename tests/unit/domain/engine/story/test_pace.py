import pytest

from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import Plan
from hellowin.client import commands as c
from tests.support.games import classic_game
from tests.unit.domain.party import DAY, Party, crowd


@pytest.mark.parametrize("mugs", [0, 1])
def test_waiting_for_the_doors_is_no_part_of_the_evening(mugs):
    punctual, early = Party(players=41), Party()
    for party in (punctual, early):
        party.host(c.SetPace(5))
    for _ in range(mugs):
        early.drink()
    early.wait(60_000 if mugs else 600_000)
    assert (early.panel.next.key, early.panel.left_ms) == ("begin", 300_000)

    early.join(*crowd(41)[1:])
    early.wait_until(lambda: early.state.limits.players == 41)
    assert early.state.goal.need == punctual.state.goal.need
    early.wait(1000)
    assert early.panel.next.key == "begin"
    assert early.panel.left_ms >= 298_000


@pytest.mark.parametrize("minutes", [5, 15])
def test_pacing_never_moves_a_bar_backwards(minutes, monkeypatch):
    evening, shares = Evening(Plan(8, pace=minutes), classic_game()), {}
    commit = evening._commit

    def watch():
        commit()
        room = evening.room
        for bar in filter(None, (room.goal, room.goal.also)):
            if bar.need and room.record.host.pace:
                shares.setdefault((room.progress.scene, room.progress.step, bar.key), []).append(
                    min(1, bar.done / bar.need)
                )

    monkeypatch.setattr(evening, "_commit", watch)
    assert evening.play().dawn
    assert len(shares) > 10
    assert [bar for bar, seen in shares.items() if seen != sorted(seen)] == []


def test_an_outage_that_hits_many_phones_shrinks_no_goal_until_they_have_really_gone():
    party = Party(DAY, players=40)
    goal = party.state.goal
    party.leave(*crowd(40)[10:])
    party.wait(60_000)
    party.restart()
    party.wait(55_000)
    assert (party.state.crowd, party.state.goal) == (10, goal)
    party.wait(20_000)
    assert party.state.limits.players == 10


def test_the_goals_follow_a_few_who_leave_at_once():
    party = Party(DAY, players=40)
    party.leave("guest-1", "guest-2")
    party.wait(9000)
    assert party.state.limits.players == 38
