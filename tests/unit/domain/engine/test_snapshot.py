import msgspec
import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine import loop
from hellowin.domain.mechanics.garden.wire import GardenEffect
from hellowin.domain.policy.view import Phase
from hellowin.domain.protocol import Snapshot
from hellowin.policy import Goal, LockstepPolicy
from tests.unit.domain.party import DAY, HOST, Party


class Wordy(LockstepPolicy):
    def goal(self, room):
        return Goal("🎃" * 200, 0, 1, translations={"ru": "🎃" * 200})


def busiest_room(name, **options):
    """A full stage of long walks in costume, a full top and a full sky."""
    players = [f"{number:016x}" for number in range(150)]
    party = Party(Phase.BOSS, players=players, **options)
    for player in players:
        loop.apply(party.room, player, c.Register(name))
        loop.apply(party.room, player, c.SayWord("rapier"))
        loop.apply(party.room, player, c.Move(20.1, 44.4))
    party.tick(20_000)
    for player in players:
        loop.apply(party.room, HOST, GardenEffect(player, 0, 1, costume="witch-hat"))
        loop.apply(party.room, player, c.Move(79.9, 81.1))
    for player in players[:10]:
        party.shoot(player=player)
    for _ in range(40):
        party.host(c.LaunchSpecial("ghost"))
    party.host(c.OwlSay(text="🦉" * 280))
    return party


@pytest.mark.parametrize("name", ["Margaret", "Ж" * 24, ("👨\u200d👩\u200d👧\u200d👦" * 12)], ids=len)
def test_the_busiest_snapshot_is_at_most_40_kb(name):
    party = busiest_room(name, policy=Wordy(), magic_riddle="🗡" * 300)
    assert len(msgspec.json.encode(party.state)) <= 40_000
    assert (len(party.state.top), len(party.state.flyers), party.errors) == (10, 40, [])
    assert len(party.state.walkers) >= 30


@pytest.mark.parametrize("at", [0, DAY, Phase.DICE, Phase.BOSS])
def test_a_snapshot_survives_the_wire_and_a_restart(at):
    party = Party(at, players=5)
    party.call("ann", c.Move(50, 90))
    party.shoot()
    party.wait(9000)
    before = party.state
    party.restart()
    assert msgspec.json.decode(msgspec.json.encode(party.state), type=Snapshot) == before


def test_a_counter_that_changes_back_while_it_waits_is_still_told():
    party = Party(walk_leave_after=0)
    party.join("bob")
    party.join("cy")
    assert party.state.crowd == 3  # what a phone that connects now believes
    party.forget()
    party.leave("cy")
    party.wait(1000)
    assert [it.count for it in party.heard(e.Crowd)] == [2]


def test_an_idle_room_has_no_news():
    party = Party(players=())
    party.wait(10_000)
    assert party.events == []
