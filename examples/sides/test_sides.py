from sides import Sides

from hellowin.mechanic import ActInChallenge
from hellowin.testing import Room

GUESTS = ["ann", "bob", "cat", "dan", "eve"]


def sides_in(room: Room) -> list[int]:
    room.wait(400)
    return [room.phone(guest)["challenge"]["side"] for guest in GUESTS]


def test_what_everyone_sees_is_the_same_however_the_sides_fall() -> None:
    one, other = (Room(Sides, guests=GUESTS, seed=seed) for seed in (1, 2))
    for room in (one, other):
        room.call("ann", ActInChallenge(room.start("sides").id, 1))
    assert sides_in(one) != sides_in(other)
    assert one.challenge == other.challenge
    assert one.state.views == other.state.views


def test_sides_survive_a_restart_and_only_a_right_first_guess_earns_points() -> None:
    room = Room(Sides, guests=GUESTS, show={"sides": {"first": "Cats"}})
    challenge = room.start("sides")
    assert challenge.options == ["Cats", "Werewolves"]
    sides = sides_in(room)
    smaller, larger = sorted((1, 2), key=sides.count)
    room.call("ann", ActInChallenge(challenge.id, larger))
    room.call("bob", ActInChallenge(challenge.id, smaller))
    assert not room.call("bob", ActInChallenge(challenge.id, larger)).counted
    assert room.refusal("cat", ActInChallenge(challenge.id, 3)).error == "bad request"

    room.restart()
    assert sides_in(room) == sides
    room.wait_until(lambda: room.challenge.until)
    assert [room.me(guest).points for guest in GUESTS] == [5, 0, 0, 0, 0]
