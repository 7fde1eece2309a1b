from hellowin.client import events as e
from hellowin.domain.policy.view import Phase
from tests.unit.domain.party import Party, crowd

FREEZE_MS = 30_000


def test_nobody_leaves_because_the_server_was_frozen():
    party = Party(players=10)
    party.leave(*crowd(10))
    party.tick(FREEZE_MS)
    assert (party.state.crowd, party.state.limits.players) == (10, 10)


def test_a_freeze_does_not_use_up_the_time_to_reconnect_after_a_restart():
    party = Party(players=10)
    party.restart(reconnect=False)
    party.tick()
    party.tick(FREEZE_MS)
    assert party.state.crowd == 10


def test_the_flyers_and_zombies_of_the_lost_time_never_come():
    party = Party(Phase.CURSED, players=50)
    party.wait(1000)
    party.forget()
    party.tick(FREEZE_MS)
    assert 1 <= len(party.heard(e.FlyerLaunched)) <= 4


def test_the_owl_sets_down_one_batch():
    party = Party(players=100)
    bar = party.state.bar
    party.tick(FREEZE_MS)
    assert party.state.bar.mugs == bar.mugs + bar.pouring.batch


def test_the_riddle_gives_no_hint_for_it():
    party = Party(Phase.BOSS)
    party.tick(FREEZE_MS)
    assert party.state.riddle.hint == 0
