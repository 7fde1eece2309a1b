from random import Random

import pytest

from hellowin.client import commands as c
from hellowin.domain.engine.players import presence
from hellowin.domain.engine.screens.snapshots import snapshot_of
from hellowin.domain.mechanics.garden.wire import GardenEffect
from hellowin.domain.mechanics.ritual.spots import SPOTS
from hellowin.domain.wire.base import Refused
from hellowin.policy import LockstepPolicy, RacePolicy, RelayPolicy
from tests.unit.domain.party import HOST, Party, crowd

PLAYERS = crowd(8)
EASY = {"walk_speed": 200, "bar_pour_ms": 200, "dice_cooldown_ms": 200, "walk_leave_after": 400, "max_players": 6}


def a_players_call(random, party, player):
    other, flyers = random.choice(PLAYERS), [it.flyer for it in party.state.flyers]
    return random.choice(
        [
            c.Register(random.choice(["Boo", "Bat", ""])),
            c.Click(random.choice(list(SPOTS))),
            c.Move(random.uniform(-10, 110), random.uniform(-10, 110)),
            c.Emote("🎃"),
            c.Shoot(random.choice([*flyers, "f1"])),
            c.TakeMug(),
            c.TakeBeer("pumpkin-2"),
            c.Clink(random.choice([None, other])),
            c.Drink(),
            c.Roll(party.me(player or "ann").attempt + random.choice([0, 1, 1, 2])),
            c.SayWord(random.choice(["rapier", "spoon"])),
            c.Cure(other),
            c.Strike(),
        ]
    )


def a_moderators_call(random, room):
    someone, on, number = random.choice(PLAYERS), random.random() < 0.3, room.round.number
    return random.choice(
        [
            c.NextScene(room.progress.scene, force=True),
            c.NextStep(min(7, (room.progress.step or 0) + 1), force=on),
            c.Jump(number, 4, random.choice([1, 5, 6])),
            random.choice([c.Reset(number), c.Wipe(number)]),
            c.Pause(on),
            c.LockRoom(on),
            c.SetAutopilot(on),
            c.SetPace(random.choice([None, 5])),
            c.SetMultiplier(random.choice([0.1, 1])),
            c.SetBonus(random.choice(["bar", "drinks", "zombies", "boss"]), -100),
            c.OwlRoll(),
            c.LaunchWave(),
            c.Rename(someone, "Renamed"),
            c.Kick(someone),
            c.Ban(someone, on),
            GardenEffect(someone, room.record.wipes, random.randrange(100), firework=on, costume="cape"),
        ]
    )


def try_call(party, player, command):
    before = party.fingerprint()
    try:
        party.call(player, command)
    except Refused:
        assert party.fingerprint() == before, command


def indexes(room):
    ranks = {player: room.ranking.rank(player) for player in room.ranking.best_first()}
    return set(room.present), room.people, room.named, room.banned, set(room.disposable), list(ranks.items())


@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_in_whatever_order_the_store_holds_the_whole_room(seed):
    random = Random(seed)
    party = Party(policy=[LockstepPolicy, RelayPolicy, RacePolicy][seed % 3](), **EASY)
    for turn in range(1200):
        room, chance, player = party.room, random.random(), random.choice([*PLAYERS, None])
        if chance < 0.65:
            try_call(party, player, a_players_call(random, party, player))
        elif chance < 0.72:
            try_call(party, HOST, a_moderators_call(random, room))
        elif chance < 0.78 and player:
            party.leave(player) if chance < 0.735 else presence.arrive(room, player, bot=player == "guest-7")
            party.commit()
        elif chance < 0.995:
            party.tick(random.choice([200, 200, 3000]))
        else:
            party.restart()
        if turn % 10 == 0:
            room, stored = party.room, party.reloaded()
            assert (stored.players, stored.scores) == (room.players, room.scores)
            assert (snapshot_of(stored), indexes(stored)) == (snapshot_of(room), indexes(room))
    assert party.errors == []
