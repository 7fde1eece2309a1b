import pytest

from hellowin.client import commands as c
from hellowin.domain.mechanics.entries.wire import ApproveEntry, ListEntries, TrustText
from hellowin.domain.mechanics.epitaphs.mechanic import Epitaphs
from hellowin.testing import Room

GUESTS = ("ann", "bob", "cy", "di", "ed")


def written(guests=GUESTS, *, trusted=False, **lines):
    room = Room(guests=guests)
    room.host(TrustText(on=trusted))
    run = room.start("epitaphs")
    for guest in guests:
        room.call(guest, c.ActInChallenge(run.id, text=lines.get(guest, f"line of {guest}")))
    return room


def judging(room):
    room.wait_until(lambda: room.challenge.live["stage"] == "judging")
    return room


def entry_of(room, guest):
    return next(it.entry for it in room.host(ListEntries()).entries if it.player == guest)


def judge(room, guest):
    """Prefers the line that comes first in the alphabet. Returns every line that it was shown."""
    seen, choice = set(), None
    while pair := room.call(guest, c.ActInChallenge(room.challenge.id, choice)).own["pair"]:
        seen |= {it["text"] for it in pair}
        choice = min(pair, key=lambda it: it["text"])["number"]
    return seen


def carved(room):
    room.wait_until(lambda: room.challenge.until)
    return [it["text"] for it in room.challenge.live["shown"]]


def test_the_best_lines_are_carved_through_a_restart_and_stay_after_the_challenge():
    room = judging(written(trusted=True))
    for guest in GUESTS:
        assert f"line of {guest}" not in judge(room, guest)
    room.restart(away_ms=3000)
    assert carved(room) == ["line of ann", "line of bob", "line of cy"]
    room.wait_until(lambda: not room.state.challenge)
    assert [it["name"] for it in room.state.views["entries"]["honours"]] == ["Ann", "Bob", "Cy"]


def test_the_game_goes_on_with_the_lines_that_the_host_has_approved():
    room = written()
    room.wait(1000)
    assert "line of ann" not in f"{room.state}{room.phone('bob')}"
    for guest in ("bob", "cy"):
        room.host(ApproveEntry(entry_of(room, guest), on=True))
    assert judge(judging(room), "ed") == {"line of bob", "line of cy"}
    assert carved(room) == ["line of bob", "line of cy"]


def test_a_host_who_trusts_the_room_still_decides_on_what_the_filter_catches():
    room = judging(written(trusted=True, ann="a fucking printer"))
    assert "a fucking printer" not in judge(room, "bob")
    assert [(it["name"], it["flagged"]) for it in room.panel.views["entries"]["queue"]] == [("Ann", True)]


def test_a_line_that_is_changed_after_its_approval_waits_again():
    room = written()
    room.host(ApproveEntry(entry_of(room, "ann"), on=True))
    room.call("ann", c.ActInChallenge(room.challenge.id, text="line of ann"))
    room.wait(200)
    assert room.challenge.live["approved"] == 1
    room.call("ann", c.ActInChallenge(room.challenge.id, text="something else"))
    room.wait(200)
    assert room.challenge.live["approved"] == 0


def test_a_host_who_pauses_can_read_every_line():
    room = written([f"guest{number}" for number in range(30)])
    room.host(c.Pause(on=True))
    for _ in range(30):
        room.wait(1000)
        room.host(ApproveEntry(room.panel.views["entries"]["queue"][0]["entry"], on=True))
    room.wait(200)
    assert room.challenge.live["approved"] == 30


def test_a_verdict_that_is_sent_again_counts_once():
    room = judging(written(trusted=True))
    run, now = room.challenge.id, room.now
    pair = room.call("ann", c.ActInChallenge(run)).own["pair"]
    replies = [room.call("ann", c.ActInChallenge(run, pair[0]["number"], at=now)).own for _ in range(2)]
    assert replies[0] == replies[1]
    assert replies[1]["judged"] == 1


def test_a_ban_takes_a_line_from_the_judges_and_a_stone_from_the_field():
    room = judging(written(trusted=True))
    shown = room.call("ed", c.ActInChallenge(room.challenge.id)).own["pair"][0]["text"]
    room.host(c.Ban(shown.split()[-1]))
    room.wait(600)
    assert shown not in f"{room.screen}{room.phone('ed')}"
    stone = carved(room)[0]
    room.wait_until(lambda: not room.state.challenge)
    room.host(c.Ban(stone.split()[-1]))
    room.wait(400)
    assert stone not in str(room.screen)


def test_two_guests_both_get_a_stone():
    assert sorted(carved(written(("ann", "bob"), trusted=True))) == ["line of ann", "line of bob"]


def test_a_line_that_is_too_long_is_refused_and_the_hosts_prompt_is_shown():
    room = Room()
    room.host(c.StartChallenge("epitaphs", "k", text="Here lies the budget"))
    room.wait(6000)
    assert room.challenge.live["prompt"] == "Here lies the budget"
    assert room.refusal("ann", c.ActInChallenge(room.challenge.id, text="a" * 61)).error == "invalid text"


def test_lines_that_nobody_approves_are_never_shown():
    assert carved(written()) == []


@pytest.mark.parametrize("trusted", [False, True])
def test_the_autopilot_passes_the_act_over_unless_the_room_is_trusted(trusted):
    room = Room(Epitaphs)
    room.host(TrustText(on=trusted))
    room.host(c.SetAutopilot(on=True))
    room.wait_until(lambda: room.state.playing.last)
    assert room.engine.record.challenges_started == trusted
