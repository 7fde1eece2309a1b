"""Which copy of a picture the screens are given, and when."""

import msgspec

from hellowin.domain import protocol as p
from hellowin.domain.engine.story.picture import BLURRED_COPIES, blob_of, name_of
from hellowin.mechanic import picture_address
from tests.unit.domain.mechanics.test_quiz import CHOICE, ask, quiz

BABY, ADULT, LATER = map(name_of, (b"baby", b"adult", b"later"))


def told(room):
    """All that a guest could have read."""
    return msgspec.json.encode([room.state, room.screen, room.phone("ann"), room.me("ann")]).decode()


def test_a_picture_is_told_only_in_its_time_and_never_by_name():
    room = quiz(CHOICE | {"picture": BABY, "result_picture": ADULT}, CHOICE | {"picture": LATER})
    assert blob_of(BABY) not in told(room)
    ask(room)
    assert room.challenge.picture == picture_address(BABY)
    assert not any(it in told(room) for it in (BABY, blob_of(ADULT), blob_of(LATER)))
    room.host(p.RevealChallenge(room.challenge.id))
    assert room.challenge.picture == picture_address(ADULT)
    assert blob_of(LATER) not in told(room)


def test_it_sharpens_step_by_step_while_the_clock_runs_and_not_in_a_pause():
    room = quiz(CHOICE | {"picture": BABY, "sharpen": True})
    ask(room)
    room.host(p.Pause(on=True))
    room.wait(30_000)
    room.restart()
    seen = [room.challenge.picture]
    assert seen == [picture_address(BABY, 0)]
    room.host(p.Pause(on=False))
    while not room.challenge.until:
        seen.append(room.screen.challenge.picture)
        room.wait(500)
    steps = [picture_address(BABY, (it + 0.5) / BLURRED_COPIES) for it in range(BLURRED_COPIES + 1)]
    assert list(dict.fromkeys(seen)) == steps
    assert room.challenge.picture == picture_address(BABY)


def test_an_early_result_shows_it_sharp():
    room = quiz(CHOICE | {"picture": BABY, "sharpen": True})
    ask(room)
    room.host(p.RevealChallenge(room.challenge.id))
    assert room.challenge.picture == picture_address(BABY)
