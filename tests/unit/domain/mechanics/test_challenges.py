import msgspec
import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine import loop
from hellowin.policy import Phase
from tests.unit.domain.party import DAY, HOST, Party, crowd

KINDS = ["tug", "freeze", "beat", "vote", "spotlight"]


def playing(kind, players=("ann", "bob"), teams=0):
    party = Party(DAY, players=players)
    party.host(c.SetTeams(teams))
    party.host(c.StartChallenge(kind, "first"))
    party.wait_until(lambda: party.room.now >= party.state.challenge.starts_at)
    return party


def act(party, player="ann", times=1, **fields):
    return [party.call(player, c.ActInChallenge(party.state.challenge.id, **fields)) for _ in range(times)][-1]


def result(party):
    party.wait_until(lambda: party.state.challenge.until)
    return party.state.challenge


def creeping():
    """Freeze, at the first moment at which the owl can be reached."""
    party = playing("freeze")
    opens_at = party.state.challenge.live["looks"][0][1]
    party.wait(opens_at - party.room.now)
    party.room.now = opens_at
    return party


def names(challenge):
    return [row.name for row in challenge.named]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("players", [0, 1])
def test_a_challenge_holds_the_act_for_20_to_45_seconds_and_hands_it_back(kind, players):
    party = Party(DAY, players=players)
    party.host(c.StartChallenge(kind, "key"))
    challenge, elapsed_ms = party.state.challenge, party.room.progress.elapsed_ms
    assert party.click("pumpkin-1").counted is False
    assert 20_000 <= party.wait_until(lambda: party.state.challenge is None) <= 45_000
    assert party.refusal("ann", c.ActInChallenge(challenge.id, 1)).error == "not now"
    assert (party.click("pumpkin-1"), party.state.total, party.room.progress.elapsed_ms) == (None, 1, elapsed_ms)
    assert party.errors == []


def test_a_key_starts_once_and_the_host_can_skip():
    party = playing("tug")
    assert party.refusal(HOST, c.StartChallenge("beat", "second")).error == "not now"
    party.host(c.SkipChallenge(party.state.challenge.id))
    party.host(c.StartChallenge("tug", "first"))
    assert party.state.challenge is None
    assert "tug" in party.refusal(HOST, c.StartChallenge("tag", "third")).details["detail"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_restart_in_mid_challenge_changes_nothing(kind):
    def outcome(restart):
        party = playing(kind)
        for _ in range(10):
            act(party, choice=2)
            party.tick()
        own = party.me().more
        if restart:
            party.restart()
        assert party.me().more == own
        act(party, choice=1)
        return result(party).named, party.me().points, party.state.boon

    assert outcome(restart=True) == outcome(restart=False)


@pytest.mark.parametrize("kind", KINDS)
def test_what_phones_are_told_of_a_challenge_does_not_grow_with_the_crowd(kind):
    party = playing(kind, 2000, teams=8)
    party.forget()
    challenge = party.state.challenge
    for _ in range(10):
        for player in crowd(2000):
            loop.apply(party.room, player, c.ActInChallenge(challenge.id, 1))
        party.tick()
    assert sum(len(msgspec.json.encode(it)) for it in party.heard(e.ChallengeChanged)) < 3500


def test_a_small_team_wins_the_tug_by_taps_for_each_head():
    party = Party(DAY, players=[])
    party.host(c.SetTeams(2))
    for player, team in (("ann", 0), ("bob", 1), ("cy", 1), ("dee", 1)):
        party.call(player, c.Register(player.title(), team=team))
    party.host(c.StartChallenge("tug", "key"))
    party.room.online |= dict.fromkeys(party.room.present, False)
    party.room.absent.clear()
    party.wait(6000)
    for player, taps in (("ann", 20), ("bob", 25), ("cy", 15), ("dee", 10)):
        act(party, player, taps)
    assert (result(party).live["winner"], names(result(party))) == (0, ["Ann"])
    assert (party.me().points, party.me("bob").points) == (10, 3)


def test_without_teams_the_room_is_halved_and_the_owl_pulls_against_a_lone_player():
    party = playing("tug", 4)
    assert [act(party, player).own["side"] for player in crowd(4)] == [0, 1, 0, 1]
    alone = playing("tug", 1)
    act(alone, times=30)
    assert (result(alone).live["owl"], result(alone).live["winner"]) == ([1], 1)


def test_a_tap_while_the_owl_looks_sends_you_back_but_not_within_the_allowance():
    party = playing("freeze")
    assert act(party, times=5).own["steps"] == 5
    begins = party.state.challenge.live["looks"][0][0]
    party.room.now = begins + 499
    assert act(party).own == {"steps": 5, "caught": 0, "place": 0}
    party.room.now = begins + 500
    assert act(party, times=3).own == {"steps": 0, "caught": 1, "place": 0}


def test_the_first_to_reach_the_owl_are_named_in_order():
    party = creeping()
    assert [act(party, player, 40).own["place"] for player in ("bob", "ann")] == [1, 2]
    assert (names(result(party)), party.me("bob").points, party.state.boon) == (["Bob", "Ann"], 15, 3)


def test_taps_on_the_beat_raise_the_shield_and_mashing_earns_nothing():
    party = playing("beat")
    starts_at = party.state.challenge.starts_at
    for beat in range(1, 21):
        at = starts_at + beat * 750
        party.room.now = at + 300  # a slow network
        act(party, at=at + 20)
        act(party, "bob", at=at + 60, earlier=[at])
    assert result(party).live["together"] == [50] * 20
    assert (names(result(party)), party.me().points, party.me("bob").points, party.state.boon) == (["Ann"], 10, 0, 5)


def test_a_first_vote_stands_and_greed_doubles_points_at_a_price():
    party = playing("vote")
    assert party.refusal("ann", c.ActInChallenge(party.state.challenge.id, 3)).error == "bad request"
    assert [act(party, choice=2).counted, act(party, choice=1).counted] == [True, False]
    assert result(party).live["votes"] == [0, 1]
    party.wait_until(lambda: party.state.challenge is None)
    assert (party.shoot().points, party.state.boon) == (20, -6)
    party.wait(91_000)
    assert party.shoot().points == 10


def test_the_second_vote_chooses_the_challenge_that_follows():
    party = playing("vote")
    party.host(c.SkipChallenge(party.state.challenge.id))
    party.host(c.StartChallenge("vote", "second"))
    act(party, choice=party.state.challenge.live["keys"].index("beat") + 1)
    party.wait_until(lambda: party.state.challenge.kind != "vote")
    assert party.state.challenge.kind == "beat"


def test_the_spotlight_finds_active_guests_whom_it_has_not_shown_and_passes_over_one_who_does_not_throw():
    party = Party(DAY, players=6)
    active = crowd(6)[:3]
    for player in active:
        party.click("pumpkin-1", player=player)
    party.host(c.StartChallenge("spotlight", "key"))
    drawn = []
    while len(drawn) < 3:
        drawn = list(dict.fromkeys([*drawn, party.state.challenge.live["thrower"]["id"]]))
        party.tick()
    assert sorted(drawn) == sorted(active)

    party.room.now = party.state.challenge.live["turnAt"] + 600  # a quarter of a swing
    assert act(party, drawn[-1]).own == {"hit": True}
    assert (names(result(party)), party.state.boon) == ([drawn[-1].title()], 5)


def test_a_removed_name_leaves_a_challenges_result():
    party = playing("freeze")
    act(party, times=40)
    result(party)
    party.host(c.Kick("ann"))
    party.tick()
    assert b"Ann" not in msgspec.json.encode(party.state)


def test_a_challenge_can_be_played_at_the_ending_and_a_pause_holds_it():
    party = Party(Phase.DAWN)
    party.host(c.StartChallenge("tug", "key"))
    party.wait(7000)
    party.host(c.Pause(True))
    party.wait(30_000)
    assert not party.call("ann", c.ActInChallenge(party.state.challenge.id)).counted
    party.host(c.Pause(False))
    assert party.state.challenge.ends_at - party.room.now == 14_000


def test_a_result_tells_what_it_did_to_the_fight_and_does_nothing_to_one_that_has_begun():
    early, late = Party(DAY), Party(Phase.BOSS)
    for party in (early, late):
        party.host(c.StartChallenge("beat", "key"))
    assert [(result(party).boon, party.state.boon) for party in (early, late)] == [(-3, -3), (0, 0)]


def test_the_owl_offers_no_bargain_about_a_fight_that_has_begun():
    party = Party(Phase.BOSS)
    party.host(c.StartChallenge("vote", "key"))
    assert party.state.challenge.live["topic"] == "next"


def test_freeze_ends_early_once_everyone_is_home():
    party = creeping()
    for player in ("ann", "bob"):
        act(party, player, 40)
    assert result(party).ends_at - result(party).starts_at == 8000


def test_the_first_tap_of_a_tug_pulls():
    party = playing("tug")
    assert act(party).own == {"side": 0}
    assert (result(party).live["pulls"][0], party.me().points) == (1, 3)


def test_a_guest_who_has_just_voted_is_active_for_the_spotlight():
    party = playing("vote", 20)
    act(party, crowd(20)[7], choice=1)
    party.host(c.SkipChallenge(party.state.challenge.id))
    party.host(c.StartChallenge("spotlight", "next"))
    assert party.state.challenge.live["thrower"]["id"] == crowd(20)[7]


def away(party, how):
    if how == "killed":
        party.restart(away_ms=600_000)
    else:
        loop.pass_time(party.room, party.now + 600_000)


@pytest.mark.parametrize("how", ["killed", "frozen"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_time_that_the_server_was_away_does_not_count(kind, how):
    def timing(challenge):
        moments = [challenge.ends_at, challenge.live.get("turnAt"), *(it[0] for it in challenge.live.get("looks", ()))]
        return [moment - challenge.starts_at for moment in moments if moment]

    party = playing(kind)
    party.wait(5000)
    before, left_ms = party.state.challenge, party.state.challenge.ends_at - party.room.now
    away(party, how)
    act(party, choice=1)
    after = party.state.challenge
    assert timing(after) == timing(before)
    assert 3000 <= after.ends_at - party.room.now - left_ms <= 4000
    assert party.wait_until(lambda: party.state.challenge.until) >= left_ms


def test_an_answer_given_while_the_server_was_away_stands_and_a_tap_does_not():
    for kind, choice in ("vote", 2), ("tug", None):
        party = playing(kind)
        party.wait(5000)
        away(party, "killed")
        assert act(party, choice=choice, at=party.room.now - 1000).counted is bool(choice)


def test_double_points_wait_for_the_server():
    party = playing("vote")
    act(party, choice=2)
    party.wait_until(lambda: party.state.challenge is None)
    left_ms = party.state.doubled_until - party.room.now
    away(party, "killed")
    assert 0 < left_ms <= party.state.doubled_until - party.room.now <= left_ms + 1000


def test_each_challenge_is_a_point_for_the_room_or_for_the_villain():
    party = playing("tug")
    act(party)
    assert result(party).boon > 0
    party.wait_until(lambda: party.state.challenge is None)
    for key in ("second", "third"):
        party.host(c.StartChallenge("tug", key))
        party.wait_until(lambda: party.state.challenge is None)
    assert (party.state.tally.room, party.state.tally.villain) == (1, 2)
