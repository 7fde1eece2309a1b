"""Who stands on the podium and who gets an award, with ties and bots in the room."""

from hellowin.client import commands as c
from hellowin.policy import Phase
from tests.unit.domain.party import Party


def at_dawn(**shots):
    party = Party(Phase.BOSS, players=[name for name in shots if name != "bot"])
    party.join("bot", bot=True)
    for player, count in shots.items():
        for _ in range(count):
            party.shoot(player=player)
    party.move_on(force=True)
    party.wait(2000)
    return party


def awarded(party):
    return [(it["for"], it["id"], it["figure"]) for it in party.screen.views["prizes"]["awards"]]


def test_an_award_goes_to_the_person_who_did_most_even_if_they_are_on_the_podium():
    assert awarded(at_dawn(ann=3, bob=2, cy=1, dee=1, bot=5)) == [("shots", "ann", 3)]


def test_a_few_who_are_level_share_an_award_and_of_many_nobody_stands_out():
    assert awarded(at_dawn(ann=2, bob=2, cy=1)) == [("shots", "ann", 2), ("shots", "bob", 2)]
    assert awarded(at_dawn(ann=1, bob=1, cy=1, dee=1)) == []


def test_everyone_who_ties_for_the_podium_has_a_code_and_is_listed_for_the_host():
    party = at_dawn(ann=2, **{f"guest-{number}": 1 for number in range(12)}, idle=0)
    winners = party.panel.views["prizes"]["winners"]
    assert [it["place"] for it in winners] == [1] + [2] * 12
    assert all(party.phone(it["id"])["prizes"]["claim"] == it["claim"] for it in winners)
    assert len(party.screen.top) + party.screen.tied == 13
    assert party.me("idle").claim is None


def test_no_point_and_no_count_changes_after_dawn():
    party = at_dawn(ann=1, bob=1)
    before = party.me()
    party.room.mechanics.run("flyers", "award", "ann", 10, "shots")
    party.room.mechanics.run("flyers", "count", "ann", "shots")
    assert (party.me().points, party.me().shots) == (before.points, before.shots) == (10, 1)


def test_a_rematch_pays_nothing_twice_and_tells_how_much_weaker_the_boss_is():
    party = Party(Phase.CURSED, players=("ann", "bob"))
    party.host(c.SetPace(15))
    party.move_on(force=True)
    assert party.call("ann", c.SayWord("rapier")).points == 15
    weaker = []
    for _ in range(2):
        party.wait_until(lambda: party.state.ending == "lost", 300_000)
        party.host(c.Rematch(party.state.round))
        assert party.call("bob", c.SayWord("rapier")).points == 0
        weaker.append(party.state.boss.weaker)
    assert 0 < weaker[0] < weaker[1]
    assert [party.me(it).points for it in ("ann", "bob")] == [15, 0]
