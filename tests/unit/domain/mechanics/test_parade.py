"""The costume parade, and the queue in which its photos wait."""

from collections import Counter

import pytest

from hellowin.client import commands as c
from hellowin.domain.mechanics.entries.wire import ApproveEntry, GetEntries, WithdrawEntry
from hellowin.domain.mechanics.parade.mechanic import MOST_PHOTOS, Parade
from hellowin.domain.mechanics.parade.wire import EnterPhoto, OpenEntries
from hellowin.testing import Room


def with_photos(*guests, approved=True, watching=(), **options):
    room = Room(guests=(*guests, *watching), **options)
    room.host(OpenEntries(on=True))
    for guest in guests:
        room.call(guest, EnterPhoto(f"{guest} in a sheet", entry=f"of-{guest}"))
        if approved:
            room.host(ApproveEntry(f"of-{guest}", on=True))
    return room


def vote(room, voter, guest):
    number = next(it["number"] for it in room.challenge.live["shown"] if it["entry"] == f"of-{guest}")
    return room.call(voter, c.ActInChallenge(room.challenge.id, number))


def crowned(room):
    room.wait_until(lambda: room.challenge.until)
    return [(it["name"], it["votes"]) for it in room.challenge.live["shown"]]


def test_no_guest_hears_of_a_photo_until_it_is_approved():
    room = with_photos("ann", approved=False, watching=["bob"])
    room.wait(1000)
    assert "of-ann" not in f"{room.state}{room.phone('bob')}"
    assert room.phone("ann")["entries"]["entries"][0]["status"] == "waiting"
    assert room.refusal(None, c.StartChallenge("parade", "k")).error == "no entries"


def test_a_decision_can_be_undone_and_a_rude_caption_comes_last():
    room = with_photos("bob", "cy", approved=False, watching=["ann"])
    room.call("ann", EnterPhoto("fuck this", entry="a"))
    room.host(ApproveEntry("of-bob", on=False))
    room.host(ApproveEntry("of-bob", on=None))
    room.wait(2000)
    queue = room.panel.views["entries"]["queue"]
    assert [(it["name"], it.get("flagged")) for it in queue] == [("Bob", None), ("Cy", None), ("Ann", True)]


def test_approving_or_erasing_a_photo_twice_does_it_once():
    room = with_photos("ann", "bob", approved=False)
    for command in (ApproveEntry("of-ann", on=True), c.EraseEntry("of-bob")) * 2:
        room.host(command)
    assert [(it.entry, it.status) for it in room.host(GetEntries()).entries] == [("of-ann", "approved")]


def test_a_new_photo_waits_again_and_the_same_one_does_not():
    room = with_photos("ann")
    room.call("ann", EnterPhoto("ann in a sheet", entry="of-ann"))
    assert [it.status for it in room.host(GetEntries()).entries] == ["approved"]
    room.call("ann", EnterPhoto("", entry="other"))
    assert [(it.entry, it.status) for it in room.host(GetEntries()).entries] == [("other", "waiting")]


def test_the_winner_is_crowned_through_a_restart_and_keeps_one_code_to_the_ending():
    room = with_photos("ann", "bob", "cy")
    room.start("parade")
    vote(room, "ann", "cy")
    vote(room, "ann", "bob")
    vote(room, "cy", "bob")
    room.restart(away_ms=5000)
    room.wait(3000)
    vote(room, "cy", "bob")
    vote(room, "bob", "ann")
    assert crowned(room) == [("Bob", 2), ("Ann", 1), ("Cy", 0)]
    code = room.me("bob").views["prizes"]["claim"]
    room.wait_until(lambda: not room.state.challenge)
    room.host(c.Jump(room.state.round, 1))
    assert room.state.playing.last
    assert room.state.views["entries"]["honours"][0]["name"] == "Bob"
    assert room.me("bob").views["prizes"]["claim"] == code


def test_nobody_votes_for_their_own_and_two_guests_still_get_a_winner():
    room = with_photos("ann", "bob")
    room.start("parade")
    own = next(it["number"] for it in room.challenge.live["shown"] if it["id"] == "ann")
    assert room.refusal("ann", c.ActInChallenge(room.challenge.id, own)).error == "own entry"
    vote(room, "ann", "bob")
    vote(room, "bob", "ann")
    assert sorted(crowned(room)) == [("Ann", 1), ("Bob", 1)]


def test_sixty_entrants_each_walk_once_in_the_heats_and_take_under_three_minutes():
    room = with_photos(*(f"guest{number}" for number in range(60)))
    began, heats = room.now, {}
    room.start("parade")
    while not (challenge := room.challenge).until:
        heats[challenge.stage] = challenge.live
        room.wait(2000)
    first = Counter(it["entry"] for live in heats.values() if live["round"] == "heat" for it in live["shown"])
    assert (len(first), set(first.values())) == (60, {1})
    assert room.now - began < 180_000


def test_the_villain_has_no_part_in_it():
    room = with_photos("ann", "bob", show='title = "The classic acts"')
    room.start("parade")
    crowned(room)
    assert room.challenge.boon == 0


def test_the_host_ends_one_heat_however_often_the_call_is_repeated():
    room = with_photos(*"abcdefgh")
    run = room.start("parade")
    for _ in range(2):
        room.host(c.RevealChallenge(run.id, run.stage))
    assert (room.challenge.stage, room.challenge.until) == (2, None)


@pytest.mark.parametrize(
    ("caller", "command"),
    [(None, ApproveEntry("of-ann", on=False)), (None, c.Ban("ann")), ("ann", WithdrawEntry("of-ann"))],
)
def test_a_photo_that_is_taken_down_leaves_every_screen(caller, command):
    room = with_photos("ann", "bob", "cy")
    room.start("parade")
    vote(room, "bob", "ann")
    room.call(caller, command)
    room.wait(400)
    assert "of-ann" not in str(room.screen)
    assert "Ann" not in dict(crowned(room))


def test_only_its_owner_withdraws_a_photo_and_a_winner_who_does_keeps_the_prize():
    room = with_photos("ann", "bob")
    assert room.refusal("bob", WithdrawEntry("of-ann")).error == "forbidden"
    room.start("parade")
    vote(room, "bob", "ann")
    crowned(room)
    room.call("ann", WithdrawEntry("of-ann"))
    winner = room.state.views["entries"]["honours"][0]
    assert (winner["name"], winner["photo"]) == ("Ann", False)
    assert room.me("ann").views["prizes"]["claim"]


def test_a_winner_who_enters_another_photo_keeps_the_prize():
    room = with_photos("ann")
    room.start("parade")
    crowned(room)
    room.host(OpenEntries(on=True))
    room.call("ann", EnterPhoto("", entry="other"))
    assert room.me("ann").views["prizes"]["claim"]
    assert [it.entry for it in room.host(GetEntries()).entries if it.photo] == ["other"]


def test_a_full_room_refuses_a_photo_until_one_is_declined():
    room = with_photos(watching=["ann"])
    for number in range(MOST_PHOTOS):
        room.host(EnterPhoto("", f"Guest {number}", f"photo-{number}"))
    assert room.refusal("ann", EnterPhoto("")).error == "parade full"
    room.host(ApproveEntry("photo-7", on=False))
    room.call("ann", EnterPhoto("", entry="of-ann"))
    room.wait(2000)
    assert room.panel.views["entries"]["counts"]["parade"] == {"approved": MOST_PHOTOS - 1, "waiting": 1}


def test_the_autopilot_passes_the_act_over_when_nobody_approves():
    room = Room(Parade)
    room.host(c.SetAutopilot(on=True))
    room.call("ann", EnterPhoto("", entry="of-ann"))
    room.wait_until(lambda: room.state.playing.last)
    assert room.engine.record.challenges_started == 0
    assert room.refusal("bob", EnterPhoto("")).error == "entries closed"


@pytest.mark.parametrize("kind", ["parade", "epitaphs"])
def test_bots_play_it_in_a_rehearsal_and_leave_no_winner_behind(kind):
    room = Room(guests=())
    room.host(c.Rehearse(room.state.round, on=True))
    room.wait(4000)
    room.start(kind)
    assert crowned(room)[0][1] > 0
    room.host(c.Rehearse(room.state.round, on=False))
    room.wait(1000)
    assert "entries" not in room.state.views
    assert room.errors == []
