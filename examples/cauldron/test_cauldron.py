from cauldron import Cauldron, Scoop

from hellowin.testing import Room


def test_a_guest_scoops_once_from_each_brew_even_across_a_restart() -> None:
    room = Room(Cauldron)
    room.wait_until(lambda: room.state.views["cauldron"]["sweets"] == 2)
    room.call("ann", Scoop())
    room.restart()
    assert room.refusal("ann", Scoop()).error == "already scooped"
    assert (room.me("ann").points, room.state.goal.done) == (2, 1)
