"""Ann has a clean link and Bob a bad one. They make the same taps at the same moments."""

import random
from collections import defaultdict

import pytest

from hellowin.client import commands as c
from tests.unit.domain.mechanics.test_challenges import act, names, playing, result
from tests.unit.domain.party import DAY, Party

DELAY_MS, JITTER_MS, DROP_MS = 300, 150, 10_000
LINKS = pytest.mark.parametrize("drop_at", [None, 1000], ids=["slow", "slow with a drop"])


def advance(party, moment):
    while party.room.now < moment:
        party.tick(min(200, moment - party.room.now))


def play_both(party, moments, drop_at=None, choice=None):
    """`moments` and `drop_at` are in ms of play. What a drop holds back arrives in one call. Bob's socket is lost."""
    challenge, jitter = party.state.challenge, random.Random(1)
    calls, arrives = defaultdict(list), 0
    for ms in moments:
        held = drop_at is not None and drop_at <= ms < drop_at + DROP_MS
        arrives = max(arrives, drop_at + DROP_MS if held else ms + DELAY_MS + jitter.randint(0, JITTER_MS))
        calls[ms, "ann"].append(challenge.starts_at + ms)
        calls[arrives, "bob"].append(challenge.starts_at + ms)
    if drop_at is not None:
        calls[drop_at + DELAY_MS + JITTER_MS, "leave"], calls[drop_at + DROP_MS, "back"] = [], []
    for (ms, who), taps in sorted(calls.items()):
        advance(party, challenge.starts_at + ms)
        if who in ("leave", "back"):
            (party.leave if who == "leave" else party.join)("bob")
        elif not party.state.challenge.until:
            party.call(who, c.ActInChallenge(challenge.id, choice, taps[-1], taps[:-1]))
    result(party)
    return [party.me(player).more["challenge"] for player in ("ann", "bob")]


def asking(players=("ann", "bob")):
    party = Party(DAY, players=players)
    party.host(c.StartChallenge("question", "key", "Two and two?", ["3", "4"], [2], 20))
    advance(party, party.state.challenge.starts_at)
    return party


@LINKS
def test_every_pull_counts_to_the_last(drop_at):
    party = playing("tug")
    play_both(party, range(0, 15_000, 120), drop_at)
    assert ([it.taps for it in party.room.notes.values()], result(party).live["winner"]) == ([125, 125], None)


@LINKS
def test_every_beat_is_judged_alike(drop_at):
    errors = [-140, 140, 160, 0] * 5
    ann, bob = play_both(playing("beat"), [750 * beat + error for beat, error in enumerate(errors, 1)], drop_at)
    assert ann["hits"] == bob["hits"] == 15


@LINKS
@pytest.mark.parametrize(("stops_after_ms", "caught"), [(300, False), (650, True)])
def test_the_owl_catches_both_or_neither(drop_at, stops_after_ms, caught):
    party = playing("freeze")
    start, looks = party.state.challenge.starts_at, party.state.challenge.live["looks"]
    still = [range(begins + stops_after_ms - start, ends - start) for begins, ends in looks]
    ann, bob = play_both(party, [ms for ms in range(0, 14_000, 120) if not any(ms in it for it in still)], drop_at)
    assert (ann["steps"], ann["caught"]) == (bob["steps"], bob["caught"])
    assert (bob["caught"] > 0, bob["place"] > 0) == (caught, not caught)


def test_the_first_to_reach_the_owl_is_first_even_if_their_taps_come_last():
    party = playing("freeze", ("ann", "bob", "cy", "dee"))
    start = party.state.challenge.live["looks"][0][1]
    advance(party, start + 9000)
    for player, later_ms in (("ann", 10), ("cy", 20), ("dee", 30), ("bob", 0)):
        *earlier, at = range(start + later_ms, start + later_ms + 40 * 50, 50)
        act(party, player, at=at, earlier=earlier)
    assert names(result(party)) == ["Bob", "Ann", "Cy"]
    assert [party.me(player).points for player in ("bob", "ann", "cy", "dee")] == [15, 12, 10, 8]


def test_freeze_does_not_end_early_on_a_guest_who_has_dropped():
    party = playing("freeze")
    party.leave("bob")
    advance(party, party.state.challenge.live["looks"][0][1])
    assert act(party, times=40).own["place"] == 1
    assert result(party).ends_at - result(party).starts_at == 24_000


@pytest.mark.parametrize("ms", [2000, 9999])
def test_a_vote_counts_at_the_last_moment(ms):
    party = playing("vote")
    play_both(party, [ms], choice=2)
    assert result(party).live["votes"] == [0, 2]


@pytest.mark.parametrize("ms", [700, 2900, 19_999])
def test_an_answer_earns_the_same_points_for_speed(ms):
    party = asking()
    play_both(party, [ms], choice=2)
    assert party.me().points == party.me("bob").points >= 10
    assert len({row.points for row in result(party).named}) == 1


def test_an_answer_from_a_drop_is_waited_for_and_no_lie_earns_more_than_a_second():
    party = asking()
    play_both(party, [1000], drop_at=1000, choice=2)
    assert [(row.name, row.points) for row in result(party).named] == [("Ann", 1000), ("Bob", 10_000)]


def test_a_throw_at_the_last_moment_is_judged_by_what_the_thrower_saw():
    party = playing("spotlight")
    live = party.state.challenge.live
    at = live["turnAt"] + 6750  # the arrow is just inside the cauldron's far edge
    act(party, {"ann": "bob", "bob": "ann"}[live["thrower"]["id"]], times=15)
    advance(party, at + DELAY_MS + JITTER_MS)
    assert act(party, live["thrower"]["id"], at=at).own == {"hit": True}


def test_a_thrower_who_drops_gives_way_and_a_late_cheer_is_never_a_throw():
    party = playing("spotlight")
    first = party.state.challenge.live["thrower"]["id"]
    party.leave(first)
    party.wait_until(lambda: party.state.challenge.live["thrower"]["id"] != first)
    live = party.state.challenge.live
    advance(party, live["turnAt"] + 600)
    assert not act(party, live["thrower"]["id"], choice=1, at=party.room.now - 100).counted
    assert act(party, live["thrower"]["id"], at=party.room.now).own == {"hit": True}
    party.join(first)
    act(party, first, choice=1, at=party.room.now - 3000)
    result(party)
    assert party.me(first).points == 3


def test_a_tap_that_is_sent_again_counts_once_even_after_a_restart():
    party = playing("tug")
    start = party.room.now
    party.wait(1000)
    act(party, at=start + 200, earlier=[start + 100])
    party.restart()
    act(party, at=start + 200, earlier=[start + 100])
    assert party.room.notes["ann"].taps == 2
    act(party, at=start + 300, earlier=[start + 100, start + 200])
    assert party.room.notes["ann"].taps == 3


def test_naming_moments_gives_a_script_no_more_pulls_than_tapping_would():
    party = playing("tug")
    start = party.state.challenge.starts_at
    advance(party, start + 15_900)
    for first in range(start - 7000, start + 20_000, 200):
        act(party, at=first + 199, earlier=list(range(first, first + 199)))
    assert party.room.notes["ann"].taps == 40 + 10 * 15.8


def test_a_script_cannot_reach_the_owl_before_its_first_look():
    party = playing("freeze")
    advance(party, party.state.challenge.live["looks"][0][0] - 1)
    assert 28 <= act(party, times=100).own["steps"] < 40
