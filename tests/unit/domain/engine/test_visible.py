from random import Random

import msgspec

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine import loop
from hellowin.domain.engine.players import presence
from hellowin.domain.policy.view import Phase
from tests.unit.domain.party import DAY, Party, crowd

STAGE_NEWS = (e.WalkerShown, e.WalkerMoved, e.WalkerLeft, e.Emoted)


def on_stage(party):
    return {walker.id for walker in party.state.walkers}


def off_stage(party):
    return set(party.room.present) - on_stage(party)


def stage_bytes(party):
    return sum(len(msgspec.json.encode(event)) for event in party.events if isinstance(event, STAGE_NEWS))


def test_a_hundred_characters_are_on_stage_and_the_rest_are_a_count():
    party = Party(players=130)
    assert (len(party.state.walkers), party.state.crowd) == (100, 130)
    assert party.me("guest-129").walker.name == "Guest-129"


def test_a_place_that_falls_empty_is_filled():
    party = Party(players=101)
    party.leave("ann")
    party.wait(5200)
    assert on_stage(party) == set(crowd(101)[1:])


def test_whoever_acts_takes_the_place_of_the_stillest():
    party = Party(DAY, players=101)
    [waiting] = off_stage(party)
    for player in on_stage(party) - {"guest-50"}:
        party.call(player, c.Move(5, 50))
    party.click("pumpkin-1", player=waiting)
    party.wait(1000)
    assert off_stage(party) == {"guest-50"}


def test_a_zombie_is_brought_on_stage_where_it_can_be_cured():
    party = Party(Phase.BOSS, players=120)
    party.call("guest-110", c.SayWord("spoon"))
    party.call("guest-111", c.Move(5, 50))
    party.wait(600)
    assert any(it.walker.id == "guest-110" and it.walker.zombie for it in party.heard(e.WalkerShown))


def test_a_restless_crowd_stays_within_the_ration_and_the_last_word_on_each_arrives():
    party, random = Party(DAY, players=150), Random(1)
    shown = {walker.id: walker.walk for walker in party.state.walkers}
    for _ in range(50):
        for player in random.sample(crowd(150), 60):
            loop.apply(party.room, player, c.Move(random.uniform(0, 100), random.uniform(0, 100)))
            loop.apply(party.room, player, c.Emote("🎃"))
        party.tick()
    assert 10 * 2000 < stage_bytes(party) < 10 * 2700 + 8500

    party.wait(20_000)
    for event in party.events:
        match event:
            case e.WalkerShown(walker=walker):
                shown[walker.id] = walker.walk
            case e.WalkerMoved(walker=player, walk=walk):
                shown[player] = walk
            case e.WalkerLeft(walker=player):
                del shown[player]
    assert shown == {walker.id: walker.walk for walker in party.state.walkers}


def test_thousands_who_never_come_back_after_a_restart_leave_without_a_flood():
    party = Party(players=3000)
    party.restart(reconnect=False)
    party.wait(25_000)
    assert party.state.crowd == 0
    assert len(party.heard(e.WalkerLeft)) <= 200


def test_a_whole_stage_leaves_within_the_ration_and_neither_a_restart_nor_a_return_leaves_a_ghost():
    party = Party(DAY, players=200)
    shown, leavers = on_stage(party), sorted(on_stage(party))
    party.room.rations.left["walkers"] = -20_000  # spent, until after they have gone
    party.leave(*leavers)
    party.wait(5200)
    party.click("pumpkin-1", player="guest-151")  # and so asks for a place
    party.wait(1200)
    assert (party.state.crowd, party.heard(e.WalkerLeft)) == (100, [])

    party.restart()
    presence.arrive(party.room, leavers[-1])
    party.wait(20_000)
    for event in party.events:
        if isinstance(event, e.WalkerShown):
            shown.add(event.walker.id)
        elif isinstance(event, e.WalkerLeft):
            shown.remove(event.walker)
        assert len(shown) <= 100
    assert leavers[-1] in shown
    assert (shown, len(shown)) == (on_stage(party), 100)


def test_your_own_effects_reach_you_off_stage_and_nobody_else():
    party = Party(players=101)
    [unseen], seen = off_stage(party), "guest-50"
    party.call(unseen, c.Emote("👻"))
    party.call(seen, c.Emote("🎃"))
    assert party.told(unseen, e.Emoted) == [e.Emoted(unseen, "👻")]
    assert (party.heard(e.Emoted), party.told(seen, e.Emoted)) == ([e.Emoted(seen, "🎃")], [])
